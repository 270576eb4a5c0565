"""Part of a group that the text has named, and objects picked out by where or what they are."""

from __future__ import annotations

from pychecker.compiler import noting, pronouns
from pychecker.compiler.build import BATTLEFIELD, ONE, both, is_located, tests_of
from pychecker.compiler.grammar.effects.library import from_among
from pychecker.compiler.grammar.phrases.nouns import Noun
from pychecker.compiler.grammar.phrases.objects import every, those
from pychecker.compiler.grammar.phrases.picking import Wanted, fitting_targets
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, name_of


@rule("picked", "either of (them|those <noun>)")
def either_of_them(scope: Scope, noun: Noun | None) -> Term:
    """The choice is not mentioned, so that "them" stays the whole group."""
    group, chosen = scope.reference(those(scope, noun)), scope.variable()
    scope.hoist(("choose", chosen, scope.actor, ONE, both(BATTLEFIELD, ("is", group))))
    return chosen


def _those_that(scope: Scope, noun: Noun | None, test: Term) -> Term:
    return ("all", both(("is", scope.reference(those(scope, noun))), test))


@rule("objects", "any of (them|those <noun>) that are <state>")
def any_that_are(scope: Scope, noun: Noun | None, state: Term) -> Term:
    return _those_that(scope, noun, state)


@rule("chosen_cards", "any number of those cards")
def any_number_of_those(scope: Scope) -> Term:
    return from_among(scope, "any_number")


rules("picked", {"<chosen_cards> of their choice": "$1"})
rules("among", {"from among cards (milled|revealed) this way": "among"})


@rule("qualifier", "attached to them")
def attached_to_them(scope: Scope) -> Term:
    groups = {m.reference for m in scope.mentions if m.plural and not pronouns.is_player(m)}
    require([*map(name_of, groups)] == ["target"], "attached to which?")
    return ("attached_to", groups.pop())


@rule("qualifier", "that had a <counter> counter put on (it|them) this way")
def given_such_a_counter(scope: Scope, counter: Term) -> Term:
    return ("is", noting.request(scope, "subject", ("gets_counters", counter), "given counters"))


@rule("object", "another target <kind>")
def target_apart_from_dealers(scope: Scope, kind: Term) -> Term:
    """ "Two target creatures each deal damage to another target creature": other than both."""
    dealing = scope.subject == dict(scope.affected).get("dealer")
    require(dealing and len(scope.targets) == 1, "not after several dealers")
    dealers: Term = ("target", scope.target_count)
    require(scope.is_plural(dealers), "not after several dealers")
    return scope.target(ONE, both(kind, ("non", ("is", dealers))))


@rule("object", "that target")
def that_target(scope: Scope) -> Term:
    require([quantity for _, quantity, _ in scope.targets] == [ONE], "which target?")
    return scope.mention(("target", scope.targets[0][0]), scope.targets[0][2])


@rule("recipient", "each of those permanents and/or players")
def those_targets(scope: Scope) -> Term:
    require(len(scope.targets) == 1 and "player" in tests_of(scope.targets[0][2]), "which?")
    return ("target", scope.targets[0][0])


@rule("objects", "<quantity> target spells and/or abilities")
def targets_on_the_stack(scope: Scope, quantity: Term) -> Term:
    target = scope.target(quantity, both(("zone", "stack"), ("or", "spell", "stack_ability")))
    return scope.mention(target, "spell", plural=True)


@rule("objects", "all <kinds> from the battlefield")
def all_permanents(scope: Scope, kind: Term) -> Term:
    require(BATTLEFIELD in tests_of(kind), "not permanents")
    return every(scope, kind)


rules(
    "wide_place",
    {
        "<whose> hand and graveyard": "and(or(zone(hand),zone(graveyard)),owned_by($1))",
        "all hands and graveyards": "or(zone(hand),zone(graveyard))",
        "all hands": "zone(hand)",
    },
)


@rule("objects", "all <kinds> from <wide_place>", overrides=["whole_zone"])
def all_from_there(scope: Scope, kind: Term, place: Term) -> Term:
    require("card" in tests_of(kind) and not is_located(kind), "not cards")
    return every(scope, both(kind, place))


rules(
    "qualifier",
    {
        "cast from <cast_zone>": "$1",
        "that wasn't cast from its owner's hand": "non(was_cast_from(hand))",
    },
)
rules(
    "together_that",
    {"with different controllers": "(anything,compare(variety(controller,_),eq,count(_)))"},
)


@rule("action", "exchange control of two target <kinds> <together_that>")
def exchange_fitting_pair(scope: Scope, kind: Term, together: Wanted) -> Term:
    pair = fitting_targets(scope, ("exactly", 2), kind, together, None)
    first, second = scope.variable(), scope.variable()
    scope.hoist(("choose", first, "you", ONE, ("is", pair)))
    scope.hoist(("let", second, ("all", both(("is", pair), ("non", ("is", first))))))
    return ("exchange_control", first, second)


rules(
    "wide_place",
    {
        "all opponents' hands and graveyards": (
            "and(or(zone(hand),zone(graveyard)),owned_by(opponents))"
        )
    },
)
