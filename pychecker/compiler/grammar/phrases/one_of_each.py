"""One object for each color, type or graveyard: "for each card type, put a card of that type"."""

from __future__ import annotations

from pychecker.compiler import printed
from pychecker.compiler.build import both, flatten, is_located, join, seq
from pychecker.compiler.grammar.effects.library import left_to_pick
from pychecker.compiler.grammar.effects.naming import choose_every_type
from pychecker.compiler.grammar.effects.zones import move
from pychecker.compiler.grammar.phrases.picking import Wanted, one_for_each
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term

_PERMANENT_TYPES = ("artifact", "battle", "creature", "enchantment", "land", "planeswalker")
_QUALITIES: dict[Term, list[Term]] = {
    "color": [("color", color) for color in printed.COLORS.values()],
    "card": [("type", name) for name in printed.CARD_TYPES],
    "permanent": [("type", name) for name in _PERMANENT_TYPES],
}
rules("quality_family", {"color": "color", "card type": "card", "permanent type": "permanent"})


@rule(
    "sentence",
    "for each <quality_family> , return up to one target <kind> of that (color|type) from "
    "<place> <destination>",
)
def one_target_of_each(
    scope: Scope, family: Term, kind: Term, place: Term, destination: Term
) -> Term:
    cards = [scope.target(("up_to", 1), both(kind, each, place)) for each in _QUALITIES[family]]
    scope.forget()
    return ("move", join("both", cards), destination)


def _one_of_each(scope: Scope, family: Term, among: Term) -> Term:
    wanted: list[Wanted] = [(("up_to", 1), each) for each in _QUALITIES[family]]
    return scope.mention(one_for_each(scope, wanted, among), "card", plural=True)


@rule(
    "sentence",
    "for each <quality_family> , you may put a card of that (color|type) <among> <destination>",
)
def one_of_each_from_among(scope: Scope, family: Term, _among: Term, destination: Term) -> Term:
    cards = _one_of_each(scope, family, left_to_pick(scope))
    scope.taken += (cards,)
    return move(scope, cards, destination)


@rule(
    "sentence",
    "for each <quality_family> , return up to one card of that (color|type) from <place> "
    "<destination>",
)
def one_of_each_returned(scope: Scope, family: Term, place: Term, destination: Term) -> Term:
    return move(scope, _one_of_each(scope, family, place), destination)


@rule("picked", "up to one card of each <quality_family> from <place>")
def one_of_each_from(scope: Scope, family: Term, place: Term) -> Term:
    return _one_of_each(scope, family, place)


@rule("picked", "<quantity> <sort> (from|in) each graveyard")
def from_each_graveyard(scope: Scope, quantity: Term, kind: Term) -> Term:
    require("card" in flatten("and", kind) and not is_located(kind), "not cards")
    cards, player, some = scope.variable(), scope.variable(), scope.variable()
    theirs = both(kind, ("zone", "graveyard"), ("owned_by", player))
    choice = seq(("choose", some, scope.actor, quantity, theirs), ("join_group", cards, some))
    # An empty graveyard does not make the option impossible.
    scope.hoist(("new_group", cards))
    scope.hoist(("for_each", player, "players", ("try", choice, "nothing", "nothing")))
    return scope.mention(cards, kind, plural=True)


@rule("action", "chooses from the <kinds> (a|an) <kind> <every_type>")
def every_type_from(scope: Scope, among: Term, kind: Term, family: str) -> Term:
    return choose_every_type(scope, both(among, kind), family)
