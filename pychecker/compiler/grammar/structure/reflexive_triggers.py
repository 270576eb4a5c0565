"""Reflexive triggered abilities that name what they wait for: "when you search" (603.12)."""

from __future__ import annotations

from pychecker.compiler.build import flatten, parts_of, rewrite, seq, substitute, uses
from pychecker.compiler.grammar.effects.copies import may_enter_as_copy
from pychecker.compiler.grammar.effects.keyword_actions import report
from pychecker.compiler.grammar.effects.searching import library_was_searched
from pychecker.compiler.grammar.phrases.history import nth_resolution
from pychecker.compiler.grammar.phrases.nouns import Noun
from pychecker.compiler.grammar.phrases.objects import affected
from pychecker.compiler.grammar.structure.amendments import reflexive
from pychecker.compiler.parser import Deferred, rule
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, arguments, name_of


@rule(
    "spell_line",
    "as an additional cost to cast this spell , you may sacrifice one or more <kinds> . "
    "when you do , copy this spell for each <noun> sacrificed this way .",
)
def copied_for_each_sacrifice(scope: Scope, kind: Term, noun: Noun) -> list[Term]:
    require(noun.meaning in flatten("and", kind), "only some of them count")
    victims = scope.variable()
    copying: Term = ("copy_spell", "you", "self", ("count", victims), "same_targets")
    payment = seq(
        ("choose", victims, "you", "any_number", ("and", kind, ("controlled_by", "you"))),
        ("sacrifice", "you", victims),
        ("if", ("compare", ("count", victims), "ge", 1), ("reflexive", copying), "nothing"),
    )
    return [("additional_cost", ("perform", payment))]


@rule(
    "line",
    "you may have <copier> enter as a copy of <@original_kind> [<exceptions>] . "
    "when you do , <@body>",
)
def when_it_copies(
    scope: Scope, this: Term, described: Deferred, parts: list[Term] | None, body: Deferred
) -> list[Term]:
    (ability,) = may_enter_as_copy(scope, this, None, described, parts)
    copying = next(part for part in parts_of(ability) if name_of(part) == "enter_as_copy")
    scope.did("copied permanent", arguments(copying)[0])
    scope.clause += 1
    followed = seq(copying, ("reflexive", body()))
    return [rewrite(ability, lambda part: followed if part == copying else part)]


@rule("object", "the copied <noun>")
def the_original(scope: Scope, noun: Noun) -> Term:
    return scope.mention(affected(scope, "copied permanent"), noun.meaning)


@rule("sentences_together", "when it connives this way , <@body>", longest=True)
def when_it_connives(scope: Scope, instructions: Deferred) -> Term:
    """603.12. A permanent connives even if it can do none of it (701.50b)."""
    last = flatten("seq", seq(*scope.sentences[-1:]))[-1]
    require(last == report("connive", "self"), "it has not just connived")
    return ("reflexive", instructions())


@rule("sentences_together", "when you search your library this way , <@body>", longest=True)
def when_you_search(scope: Scope, instructions: Deferred) -> Term:
    return ("if", library_was_searched(scope), ("reflexive", instructions()), "nothing")


@rule("sentences_together", "when you do , <@body>", longest=True)
def when_you_have_amassed(scope: Scope, body: Deferred) -> Term:
    """701.47a: nothing keeps a player from amassing."""
    require(len(scope.sentences) == 1 and "amassed" in dict(scope.affected), "nothing was amassed")
    require(not uses(scope.sentences[0], "may", "pay"), "it was an option")
    return reflexive(scope, body)


@rule(
    "sentences_together",
    "when this ability resolves for the <ordinal> time this turn , <@body>",
    longest=True,
)
def on_the_nth_resolution(scope: Scope, nth: int, body: Deferred) -> Term:
    return ("if", nth_resolution(scope, nth), reflexive(scope, body), "nothing")


@rule(
    "line",
    "you may have <copier> enter as a copy of <@original_kind> [<exceptions>] . "
    "when you do , <@body>",
)
def copy_and_then(
    scope: Scope, this: Term, kind: Deferred, parts: list[Term] | None, body: Deferred
) -> list[Term]:
    """603.12"""
    [ability] = may_enter_as_copy(scope, this, None, kind, parts)
    copying = next(part for part in parts_of(ability) if name_of(part) == "enter_as_copy")
    choice = next(part for part in parts_of(ability) if name_of(part) == "choose")
    original, _, _, description = arguments(choice)
    scope.forget()
    scope.mention(original, description)
    scope.clause += 1
    then = body()
    require(not uses(then, "self", "as_long_as"), "the permanent has yet to enter")
    return [substitute(ability, copying, seq(copying, ("reflexive", then)))]
