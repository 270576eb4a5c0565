"""Choices between two actions, prices or places that are offered with a bare "or"."""

from __future__ import annotations

from collections.abc import Callable

from pychecker.compiler.build import ONE, both, join, seq, uses, with_argument
from pychecker.compiler.grammar.effects.library import top_cards
from pychecker.compiler.grammar.effects.zones import move
from pychecker.compiler.grammar.phrases.history import nth_resolution
from pychecker.compiler.grammar.triggering.counting_triggers import nth_draw
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, arguments, name_of


@rule("action", "may pay <@one_price+or>", overrides=["action: may pay <@price>"])
def may_pay_either(scope: Scope, prices: Callable[[], list[Term]]) -> Term:
    *others, choice = (("pay_in_full", price) for price in prices())
    require(others and not uses(seq(*others, choice), "x"), "not several fixed prices")
    offer: Term = choice
    for other in reversed(others):
        offer = ("one_of", scope.actor, other, offer)
    return ("pay", scope.actor, ("perform", offer), "nothing", "nothing")


@rule("action", "put <object> onto the battlefield or into your hand")
def to_battlefield_or_hand(scope: Scope, card: Term) -> Term:
    """A card that cannot enter is no option (608.2d)."""
    return (
        "one_of",
        scope.actor,
        move(scope, card, ("battlefield", "plain")),
        ("move", card, "hand"),
    )


@rule("action", "put <picked> both on top of your library or both on the bottom of your library")
def both_to_one_end(scope: Scope, cards: Term) -> Term:
    return (
        "one_of",
        scope.actor,
        ("move", cards, "library_top"),
        ("move", cards, "library_bottom"),
    )


@rule("sentence", "<this> deals <damage> or <this> deals <damage>")
def either_damage(_this: Term, first: Term, _again: Term, second: Term) -> Term:
    require(not uses(seq(first, second), "target"), "a target that only one version has")
    return ("one_of", "you", *(first, second))


@rule("sentence", "if you do or if <@condition> , <@open_clauses>")
def if_done_or(scope: Scope, condition: Deferred, outcome: Deferred) -> Term:
    option, done = scope.previous(), scope.variable()
    require(
        name_of(option) == "may" and arguments(option)[2:] == ("nothing", "nothing"), "no option"
    )
    offer = with_argument(
        with_argument(option, 3, ("let_number", done, 1)), 4, ("let_number", done, 0)
    )
    scope.mentions = tuple(m for m in scope.mentions if m.reference == "self")
    test: Term = ("or", ("compare", done, "eq", 1), condition())
    return seq(offer, ("if", test, scope.step(outcome), "nothing"))


@rule("per", "times this ability has resolved this turn")
def resolutions_so_far(scope: Scope) -> Term:
    return arguments(nth_resolution(scope, 1))[0]


@rule("bare_trigger", "whenever <player_party> draws? (your|their) first or second card each turn")
def first_or_second_draw(scope: Scope, player: Term) -> Term:
    trigger = nth_draw(scope, player, 2)
    return with_argument(trigger, 1, with_argument(arguments(trigger)[0], 2, "le"))


@rule("fact", "<player> (has|have) exactly <number> or exactly <number> <holding>")
def has_either_number(player: Term, first: int, second: int, stat: Term) -> Term:
    return join("or", [("compare", ("stat_of", stat, player), "eq", n) for n in (first, second)])


rules("zone_of_yours", {"hand": "hand", "graveyard": "graveyard", "library": "library"})


@rule("action", "exchange your <zone_of_yours> and <zone_of_yours>")
def exchange_zones(scope: Scope, first: Term, second: Term) -> Term:
    """701.12d, 701.12f. A library that gets cards this way is always shuffled next."""

    def into(zone: Term) -> Term:
        return "library_shuffled" if zone == "library" else zone

    def cards(zone: Term) -> Term:
        if zone != "library":
            return scope.reference(("all", both(("zone", zone), ("owned_by", "you"))))
        return top_cards(scope, ("stat_of", "library_size", "you"), "you")

    moves = ("move", cards(first), into(second)), ("move", cards(second), into(first))
    scope.forget()
    return ("together", *moves)


@rule("picked", "(a|an) <kind> of an opponent's choice [from <place=anything>]")
def picked_by_an_opponent(scope: Scope, kind: Term, place: Term) -> Term:
    rival = scope.variable()
    scope.hoist(("choose", rival, "you", ONE, both("player", ("is", "opponents"))))
    wanted = both(kind, place, scope.implied)
    with scope.setting(actor=rival):
        return scope.choose(ONE, wanted)


rules(
    "qualifier",
    {"that's blocking <antecedent>": "blocks($1)", "<this> is blocking": "blocked_by($1)"},
)
