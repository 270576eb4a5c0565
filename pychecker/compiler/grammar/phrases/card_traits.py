"""Cards and abilities described by several alternatives, or by an earlier choice."""

from __future__ import annotations

from pychecker.compiler.build import ONE, both, join, unzoned, uses
from pychecker.compiler.grammar.replacing.entering_choices import name_of_card
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.scope import Refusal, Scope, require
from pychecker.terms import Term, arguments, name_of

rules(
    "card_trait",
    {
        "are <type_word> [cards]": "$1",
        "<type_word> cards": "$1",
        "are named <card_name>": "name($1)",
        "have <feature>": "$1",
    },
)


@rule("qualifier", "that <card_trait+or>", "that <card_trait+and/or>", longest=True)
def with_any_trait(traits: list[Term]) -> Term:
    """ "That are Oozes or are named ~"."""
    require(len({*map(name_of, traits)}) > 1, "alternatives of one sort share their verb")
    return join("or", traits)


rule("choice", "an <kind> name")(name_of_card)


@rule("qualifier", "with that name")
def with_the_name_of_such_a_card(scope: Scope) -> Term:
    require(name_of(scope.named or "nothing") == "name_of_card", "no name was chosen")
    return ("has_chosen", "card_name")


@rule("picked", "all <kinds> from it <qualifier+>")
def all_from_shown_hand(scope: Scope, kind: Term, more: list[Term]) -> Term:
    if scope.shown_hand is None:
        raise Refusal("no hand was revealed")
    return ("all", both(kind, ("zone", "hand"), ("owned_by", scope.shown_hand), *more))


@rule("object", "target loyalty ability of <a_kind>")
def loyalty_ability_of(scope: Scope, source: Term) -> Term:
    require(not uses(source, "controlled_by"), "whose is it, the ability or its source?")
    kind = both(("zone", "stack"), "loyalty_ability", ("from_source", unzoned(source)))
    return scope.mention(scope.target(ONE, kind), "spell")


@rule("action", "chooses? a creature type other than <type_word>")
def name_another_type(scope: Scope, barred: Term) -> Term:
    require(name_of(barred) == "subtype" and arguments(barred)[0] == "creature", "no such type")
    scope.named = "creature_type"
    return ("name_a", scope.actor, ("creature_type_other_than", arguments(barred)[1]))
