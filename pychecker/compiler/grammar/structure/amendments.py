"""Sentences that change or continue the one before: "If you do", "instead", "Otherwise"."""

from __future__ import annotations

from collections.abc import Callable

from pychecker.compiler.branches import BRANCH, as_cost
from pychecker.compiler.build import (
    BATTLEFIELD,
    ONE,
    PREPARATIONS,
    both,
    flatten,
    parts_of,
    rewrite,
    seq,
    uses,
    with_argument,
)
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.scope import Refusal, Scope, require
from pychecker.terms import Term, arguments, name_of

_OPTIONS = ("may", "pay", "try")
# These cannot tell whether they were "done".
_NOT_ACTIONS = (*BRANCH, "apply", "for_each", "reflexive", "search", "targeting")
# Whoever declines what may be done instead of these is not simply left with them.
_DEPENDENT = tuple(name for name in BRANCH if name != "may")

rules("decider", {"you|they|(that|the) player": "decider"})


def _last(instruction: Term) -> Term:
    return flatten("seq", instruction)[-1]


def _open_ends(instruction: Term) -> list[Term]:
    """The last step, the last step of what follows its success, and so on inwards."""
    last = _last(instruction)
    if name_of(last) not in ("if", "delayed", *_OPTIONS):
        return [] if last == "nothing" else [last]
    return [last, *_open_ends(arguments(last)[BRANCH[name_of(last)] - 1])]


def _amended(instruction: Term, depth: int, change: Callable[[list[Term]], Term]) -> Term:
    """Apply a change to the steps that end in the open end at this depth."""
    steps = flatten("seq", instruction)
    if not depth:
        return change(steps)
    position = BRANCH[name_of(steps[-1])]
    inner = _amended(arguments(steps[-1])[position - 1], depth - 1, change)
    return seq(*steps[:-1], with_argument(steps[-1], position, inner))


def _all_or_none(steps: list[Term]) -> Term:
    """118.3, 118.12: a cost of several objects is not paid with fewer."""
    *preparations, action = steps
    for step in preparations:
        if name_of(step) == "choose" and name_of(arguments(step)[2]) == "exactly":
            chosen, chooser, quantity, _ = arguments(step)
            if quantity != ONE and chooser == "you":
                enough: Term = ("compare", ("count", chosen), "ge", *arguments(quantity))
                action = ("if", enough, action, "nothing")
    return seq(*preparations, action)


def _gives_control(step: Term) -> bool:
    effect = arguments(step)[0] if name_of(step) == "apply" else "nothing"
    return name_of(effect) == "modify" and name_of(arguments(effect)[1]) == "controlled_by"


def _once_controlled(scope: Scope, step: Term, outcome: Deferred) -> Term:
    """A player gains control only of what was another's, and is theirs afterwards."""
    permanent, theirs = arguments(arguments(step)[0])
    require(not scope.is_plural(permanent), "all of them, or some?")
    taken = scope.variable()
    before: Term = ("all", both(BATTLEFIELD, ("is", permanent), ("non", theirs)))
    after: Term = ("exists", ("all", both(("is", taken), theirs)))
    return seq(("let", taken, before), step, ("if", after, scope.step(outcome), "nothing"))


def _with_outcome(scope: Scope, outcome: Deferred, succeeded: bool) -> Term:
    """Fill in what follows if the action that was written last was, or was not, done."""
    previous = scope.previous()
    ends = _open_ends(previous)
    require(ends, "nothing was done")
    depth = len(ends) - 1
    options = [index for index, end in enumerate(ends) if name_of(end) in _OPTIONS]
    if not succeeded and options:  # "You may A. If you do, B. If you don't, C."
        require(len(options) == 1, "not clear which option was declined")
        depth = options[0]
    passed = [end for end in ends[:depth] if name_of(end) == "if"]
    require(succeeded or not passed, "it may also cover the case that the condition is false")
    require(all(arguments(end)[2] == "nothing" for end in passed), "which branch is meant?")

    def filled(steps: list[Term]) -> Term:
        if succeeded and _gives_control(steps[-1]):
            return seq(*steps[:-1], _once_controlled(scope, steps[-1], outcome))
        if name_of(steps[-1]) not in _OPTIONS:
            require(name_of(steps[-1]) not in _NOT_ACTIONS, "not clear which action is meant")
            require(not uses(steps[-1], "may", "pay"), "which player?")
            start = len(steps) - 1
            while start and name_of(steps[start - 1]) in PREPARATIONS:
                start -= 1
            steps[start:] = [("try", _all_or_none(steps[start:]), "nothing", "nothing")]
        last = steps.pop()
        if name_of(last) == "may":
            last = with_argument(last, 2, as_cost(arguments(last)[1]))
        require(name_of(last) == "try" or not scope.is_plural(arguments(last)[0]), "which player?")
        position = BRANCH[name_of(last)] + (not succeeded)
        branch = seq(arguments(last)[position - 1], scope.step(outcome))
        return seq(*steps, with_argument(last, position, branch))

    return _amended(previous, depth, filled)


@rule("sentence", "if <decider> (do|does) , <@open_clauses>")
def if_done(scope: Scope, _decider: str, outcome: Deferred) -> Term:
    return _with_outcome(scope, outcome, succeeded=True)


@rule("sentence", "if <decider> (don't|doesn't|can't) , <@open_clauses>")
def if_not_done(scope: Scope, _decider: str, outcome: Deferred) -> Term:
    return _with_outcome(scope, outcome, succeeded=False)


@rule(
    "sentences_together",
    "when you do , if <@condition> , <@block>",
    overrides=["sentence"],
    longest=True,
)
def when_done_if(scope: Scope, condition: Deferred, block: Deferred) -> Term:
    """603.4: the condition is tested on triggering and again on resolution."""

    def trigger() -> Term:
        with scope.setting(resolving=False):
            test = condition()
        body = scope.announced(lambda: ("if", test, block(), "nothing"))
        return ("if", test, ("reflexive", body), "nothing")

    return _with_outcome(scope, trigger, succeeded=True)


@rule("sentences_together", "when you do , <@body>", longest=True)
def when_done(scope: Scope, body: Deferred) -> Term:
    return _with_outcome(scope, lambda: reflexive(scope, body), succeeded=True)


def reflexive(scope: Scope, body: Deferred) -> Term:
    """603.12: its targets are chosen once what came before has been done."""
    with scope.setting(settled=scope.variable_count):
        return ("reflexive", body())


@rule("sentence", "if it (doesn't|isn't) , <@open_clauses>")
def if_it_does_not(scope: Scope, alternative: Deferred) -> Term:
    ends = [name_of(end) for end in _open_ends(seq(*scope.sentences[-1:]))]
    require(ends[:1] == ["if"] and not {*ends[1:]} & {"if", *_OPTIONS}, "no condition to deny")
    return otherwise(scope, alternative)


@rule("sentence", "otherwise , <@open_clauses>")
def otherwise(scope: Scope, alternative: Deferred) -> Term:
    previous = scope.previous()
    ends = [name_of(end) for end in _open_ends(previous)]
    forks = [index for index, name in enumerate(ends) if name in ("if", *_OPTIONS)]
    require(forks, "no condition to be otherwise than")
    require(len(forks) == 1 or ends[forks[-1]] == "if", "otherwise than which of the two?")

    def filled(steps: list[Term]) -> Term:
        *values, unused = arguments(steps[-1])
        require(unused == "nothing", "the alternative is already given")
        if not uses(seq(*scope.sentences, *steps[:-1]), "create", "create_sized", "create_copy"):
            # The other branch's token does not exist in this one.
            scope.mentions = tuple(m for m in scope.mentions if m.reference != "created")
        return seq(*steps[:-1], (name_of(steps[-1]), *values, scope.step(alternative)))

    return _amended(previous, forks[-1], filled)


def _verbs(instruction: Term) -> list[str]:
    names = (name_of(step) for step in flatten("seq", instruction))
    return [name for name in names if name not in PREPARATIONS]


def _replace_within(previous: Term, condition: Term, replacement: Term) -> Term:
    """The earlier action depends on a condition or a payment."""
    *before, fork = flatten("seq", previous)
    then, otherwise = arguments(fork)[-2:]
    # "Counter it unless its controller pays {1}. If ..., counter it instead."
    if name_of(fork) != "may" and {then, otherwise} == {"nothing", flatten("seq", replacement)[0]}:
        return seq(*before, ("if", condition, replacement, fork))
    is_alike = name_of(then) == name_of(replacement) != "seq" and otherwise == "nothing"
    require(is_alike and name_of(fork) != "if", "not clear what is replaced")
    return seq(*before, with_argument(fork, 3, ("if", condition, replacement, then)))


def replace_previous(scope: Scope, condition: Term, replacement: Term) -> Term:
    """608.2c: the replacement takes the place of the earlier action of the same kind."""
    previous = scope.previous()
    kept = [step for step in flatten("seq", previous) if name_of(step) in ("let", "top_cards")]
    bound = {arguments(step)[0] for step in flatten("seq", previous) if name_of(step) == "choose"}
    require(not bound & set(parts_of(("and", condition, replacement))), "needs the earlier choice")
    replaces_tokens = uses(previous, "create", "create_sized", "create_copy")
    require(not (replaces_tokens and uses(condition, "created")), "the token is not there yet")
    old, new = _verbs(previous), _verbs(replacement)
    require(old, "what is replaced only names some cards")
    require(not uses(replacement, "noted"), "it reads what it replaces")
    only_resizes = uses(replacement, "set_power") and not uses(replacement, "add", "become")
    require(not (only_resizes and uses(previous, "add", "become")), "it may replace only the size")
    if new == ["may"] == [name_of(replacement)] and len(old) == 1 and old[0] not in _DEPENDENT:
        require(previous == _last(previous), "declining would need the earlier choice")
        return ("if", condition, with_argument(replacement, 4, previous), previous)
    if len(old) == 1 and old[0] in ("if", "may", "pay") and old != new:
        return _replace_within(previous, condition, replacement)
    if new == ["may"] and old == ["move"] and name_of(replacement) == "may":
        # Whoever declines the other way takes the usual one.
        require(name_of(previous) == "move", "not just one action")
        return ("if", condition, with_argument(replacement, 4, previous), previous)
    require("may" not in new or old == new, "declining would leave nothing in its place")
    if old == new or (len(old) == 1 and old[0] not in BRANCH):
        rest = [step for step in flatten("seq", previous) if step not in kept]
        numbers = [step for step in rest if name_of(step) == "let_number"]
        shared = [s for s in numbers if arguments(s)[0] in parts_of(replacement)]
        rest = [step for step in rest if step not in shared]
        return seq(*kept, *shared, ("if", condition, replacement, seq(*rest)))
    require(len(new) == 1 and old.count(new[0]) == 1, "not clear what is replaced")
    following = old[old.index(new[0]) + 1 :]
    require(new != ["draw"] or "discard" not in following, "the discard may be replaced too")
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
    "(it|they|(that|the) creature|those creatures) can't be regenerated",
    "(a creature|artifacts) destroyed this way can't be regenerated",
)
def no_regeneration(scope: Scope) -> Term:
    return without_regeneration(scope.previous())


@rule("sentence", "creatures destroyed this way can't be regenerated")
def creatures_not_regenerated(scope: Scope) -> Term:
    """Whatever else is destroyed can be."""
    creature: Term = ("type", "creature")

    def spared(part: Term) -> Term:
        group = arguments(part)[0] if name_of(part) == "destroy_without_regeneration" else "nothing"
        if name_of(group) != "all" or creature in flatten("and", arguments(group)[0]):
            return part
        creatures, others = (both(*arguments(group), t) for t in (creature, ("non", creature)))
        return (
            "together",
            with_argument(part, 1, ("all", creatures)),
            ("destroy", ("all", others)),
        )

    return rewrite(no_regeneration(scope), spared)


@rule("clause", "<simple_clause> and it can't be regenerated")
def without_regeneration(previous: Term) -> Term:
    require(uses(previous, "destroy"), "nothing is destroyed")

    def final(part: Term) -> Term:
        is_destroy = name_of(part) == "destroy"
        return ("destroy_without_regeneration", *arguments(part)) if is_destroy else part

    return rewrite(previous, final)


@rule(
    "sentence",
    "if that spell is countered this way , <countered_goal> instead of "
    "[putting it] into (its owner's|that player's) graveyard",
)
def countered_elsewhere(scope: Scope, goal: Term) -> Term:
    previous = scope.previous()
    require(uses(previous, "counter"), "nothing is countered")

    def diverted(part: Term) -> Term:
        return ("counter_to", *arguments(part), goal) if name_of(part) == "counter" else part

    return rewrite(previous, diverted)


rules("countered_goal", {"exile it": "exile", "put (it|that card) <destination>": "$1"})


@rule("sentence", "if you pay , <@open_clauses>")
def if_you_pay(scope: Scope, outcome: Deferred) -> Term:
    require(uses(seq(*scope.sentences[-1:]), "pay"), "no payment was offered")
    return if_done(scope, "you", outcome)


def steps_before(scope: Scope, name: str) -> list[Term]:
    """The instructions of that name in the sentence before."""
    return [part for part in parts_of(seq(*scope.sentences[-1:])) if name_of(part) == name]


def only_before(scope: Scope, name: str) -> Term:
    found = steps_before(scope, name)
    require(len(found) == 1, "not clear what is meant")
    return found[0]


@rule("sentence", "otherwise , <players> loses? that much life", overrides=["sentence"])
def otherwise_loses(scope: Scope, players: Term) -> Term:
    fork = flatten("seq", seq(*scope.sentences[-1:]))[-1]
    require(
        name_of(fork) == "if" and name_of(arguments(fork)[1]) in ("gain_life", "lose_life"),
        "no amount",
    )
    return otherwise(scope, lambda: ("lose_life", players, arguments(arguments(fork)[1])[1]))


@rule("sentence", "if you don't , <@open_clauses>")
def if_it_stays(scope: Scope, outcome: Deferred) -> Term:
    """After "if it's a land card, you may put it onto the battlefield": for either reason."""
    *before, fork = flatten("seq", scope.previous())
    match fork:
        case (
            "if",
            ("fits", card, _),
            ("may", "you", ("move", moved, _), "nothing", "nothing") as option,
            "nothing",
        ) if card == moved:
            instruction = scope.step(outcome)
            return seq(
                *before,
                with_argument(
                    with_argument(fork, 2, with_argument(option, 4, instruction)), 3, instruction
                ),
            )
    raise Refusal("not an option to move the card that was tested")
