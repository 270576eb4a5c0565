"""Sentences that change or continue the one before: "If you do", "instead", "Otherwise"."""

from __future__ import annotations

from pychecker.cards.grammar.build import flatten, parts_of, rewrite, seq, uses, with_argument
from pychecker.cards.grammar.families.sentences import BRANCH
from pychecker.cards.grammar.parser import Deferred, rule, rules
from pychecker.cards.grammar.scope import Scope, require
from pychecker.terms import Term, arguments, name_of

#: Instructions that only prepare for an action.
PREPARATIONS = ("let", "let_number", "choose", "choose_at_random", "top_cards")

rules("decider", {"you|they|(that|the) player": "decider"})


def _with_outcome(scope: Scope, outcome: Deferred, succeeded: bool) -> Term:
    """Fill in what follows if the previous sentence's last action was, or was not, done."""
    steps = flatten("seq", scope.previous())
    if name_of(steps[-1]) not in ("may", "pay", "try"):
        require(name_of(steps[-1]) not in BRANCH, "not clear which action is meant")
        start = len(steps) - 1
        while start and name_of(steps[start - 1]) in PREPARATIONS:
            start -= 1
        steps[start:] = [("try", seq(*steps[start:]), "nothing", "nothing")]
    last = steps.pop()
    require(name_of(last) == "try" or not scope.is_plural(arguments(last)[0]), "which player?")
    position = BRANCH[name_of(last)] + (not succeeded)
    return seq(*steps, with_argument(last, position, seq(arguments(last)[position - 1], outcome())))


def _amend_innermost(scope: Scope, outcome: Deferred, succeeded: bool) -> Term:
    """ "If C, you may A. If you do, B" puts B inside the "if"."""
    *before, last = flatten("seq", scope.previous())
    if name_of(last) == "if" and arguments(last)[2] == "nothing":
        scope.sentences += (arguments(last)[1],)
        return seq(*before, with_argument(last, 2, _with_outcome(scope, outcome, succeeded)))
    scope.sentences += (seq(*before, last),)
    return _with_outcome(scope, outcome, succeeded)


@rule("sentence", "if <decider> (do|does) , <@open_clauses>")
def if_done(scope: Scope, _decider: str, outcome: Deferred) -> Term:
    return _amend_innermost(scope, outcome, succeeded=True)


@rule("sentence", "if <decider> (don't|doesn't|can't) , <@open_clauses>")
def if_not_done(scope: Scope, _decider: str, outcome: Deferred) -> Term:
    return _amend_innermost(scope, outcome, succeeded=False)


@rule("sentences_together", "when you do , <@body>")
def when_done(scope: Scope, body: Deferred) -> Term:
    return _amend_innermost(scope, lambda: ("reflexive", body()), succeeded=True)  # 603.12


@rule("sentence", "otherwise , <open_clauses>")
def otherwise(scope: Scope, alternative: Term) -> Term:
    *before, last = flatten("seq", scope.previous())
    require(name_of(last) in ("if", "may", "pay"), "no condition to be otherwise than")
    require(arguments(last)[-1] == "nothing", "the alternative is already given")
    require(name_of(last) != "if" or not uses(last, "may"), "otherwise than which of the two?")
    return seq(*before, with_argument(last, len(arguments(last)), alternative))


def _verbs(instruction: Term) -> list[str]:
    names = (name_of(step) for step in flatten("seq", instruction))
    return [name for name in names if name not in PREPARATIONS]


def replace_previous(scope: Scope, condition: Term, replacement: Term) -> Term:
    """608.2c: the replacement takes the place of the earlier action of the same kind."""
    previous = scope.previous()
    kept = [step for step in flatten("seq", previous) if name_of(step) in ("let", "top_cards")]
    bound = {arguments(step)[0] for step in flatten("seq", previous) if name_of(step) == "choose"}
    require(not bound & set(parts_of(("and", condition, replacement))), "needs the earlier choice")
    old, new = _verbs(previous), _verbs(replacement)
    if old == new or (len(old) == 1 and old[0] not in BRANCH):
        rest = [step for step in flatten("seq", previous) if step not in kept]
        numbers = [step for step in rest if name_of(step) == "let_number"]
        shared = [s for s in numbers if arguments(s)[0] in parts_of(replacement)]
        rest = [step for step in rest if step not in shared]
        return seq(*kept, *shared, ("if", condition, replacement, seq(*rest)))
    require(len(new) == 1 and old.count(new[0]) == 1, "not clear what is replaced")
    steps = flatten("seq", previous)
    return seq(*(("if", condition, replacement, s) if name_of(s) == new[0] else s for s in steps))


@rule(
    "sentence",
    "if <condition> , <@open_clauses> instead",
    "if <condition> , instead <@open_clauses>",
)
def instead(scope: Scope, condition: Term, replacement: Deferred) -> Term:
    targets = scope.target_count
    instruction = replacement()
    require(scope.target_count == targets, "a target that only one version has")
    return replace_previous(scope, condition, instruction)


@rule("sentence", "<@open_clauses> instead if <@condition>")
def instead_if(scope: Scope, replacement: Deferred, condition: Deferred) -> Term:
    targets = scope.target_count
    instruction = replacement()
    require(scope.target_count == targets, "a target that only one version has")
    return replace_previous(scope, condition(), instruction)


@rule(
    "sentence",
    "(it|they|that creature|those creatures) can't be regenerated",
    "(a creature|creatures|artifacts) destroyed this way can't be regenerated",
)
def no_regeneration(scope: Scope) -> Term:
    previous = scope.previous()
    require(uses(previous, "destroy"), "nothing is destroyed")

    def final(part: Term) -> Term:
        is_destroy = name_of(part) == "destroy"
        return ("destroy_without_regeneration", *arguments(part)) if is_destroy else part

    return rewrite(previous, final)
