"""Revealing from a hand, the ends of a library, and cards outside the game (400.11)."""

from __future__ import annotations

from pychecker.compiler import pronouns
from pychecker.compiler.build import ONE, both, flatten, seq, uses
from pychecker.compiler.grammar.effects.library import reveal, top_cards
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.printed import subtype
from pychecker.compiler.scope import Scope, is_several, require
from pychecker.compiler.templates import fill
from pychecker.terms import Term, arguments, name_of


def _hand(player: Term) -> Term:
    return both(("zone", "hand"), ("owned_by", player))


@rule("action", "reveals? <quantity> <sort> at random from (your|their) hand")
def reveal_at_random(scope: Scope, quantity: Term, kind: Term) -> Term:
    return _revealing(
        scope, scope.choose(quantity, both(kind, _hand(scope.actor)), "choose_at_random")
    )


@rule("action", "reveals? a number of cards from (your|their) hand equal to <amount>")
def reveal_so_many(scope: Scope, count: Term) -> Term:
    return _revealing(scope, scope.choose(("exactly", count), both("card", _hand(scope.actor))))


@rule("action", "reveals? (a|an) <kind> in your hand")
def reveal_one(scope: Scope, kind: Term) -> Term:
    return _revealing(scope, scope.choose(ONE, both(kind, _hand("you"))))


def _revealing(scope: Scope, cards: Term) -> Term:
    scope.looked_at, scope.taken = cards, ()
    return reveal(scope, cards)


@rule("action", "looks? at a card at random in <whose> hand")
def look_at_random(scope: Scope, owner: Term) -> Term:
    return ("show", scope.choose(ONE, both("card", _hand(owner)), "choose_at_random"), scope.actor)


@rule("action", "draws? <count> cards? and reveals? (it|them)", longest=True)
def draw_and_reveal(scope: Scope, count: Term) -> Term:
    """121.6c: a draw that is replaced gives no card to reveal."""
    drawn = scope.mention(scope.variable(), "card", plural=count != 1)
    drawing: Term = ("noting", drawn, "subject", "draws", ("draw", scope.actor, count))
    return seq(drawing, reveal(scope, drawn))


@rule("picked", "[all] the cards (from|in) (your|their) hand")
def whole_hand(scope: Scope) -> Term:
    require(not uses(scope.implied, "hand"), "a hand that is discarded")
    return ("all", _hand(scope.actor))


@rule("whole_zone", "<quantity> target <player_kind> 's graveyards")
def graveyards_of_targets(scope: Scope, quantity: Term, kind: Term) -> Term:
    return ("all", both(("zone", "graveyard"), ("owned_by", scope.target(quantity, kind))))


@rule("whole_zone", "(your|their) graveyard and hand")
def graveyard_and_hand(scope: Scope) -> Term:
    return ("all", both(("or", ("zone", "hand"), ("zone", "graveyard")), ("owned_by", scope.actor)))


# The top of a library


@rule("top_cards", "[a number of] cards from the top of <whose> library equal to <amount>")
def so_many_from_the_top(scope: Scope, owner: Term, count: Term) -> Term:
    return top_cards(scope, count, owner)


@rule("top_cards", "the top half of <whose> library , rounded <rounding>")
def top_half(scope: Scope, owner: Term, rounding: str) -> Term:
    return top_cards(scope, (rounding, ("stat_of", "library_size", owner)), owner)


@rule("action", "shuffles? (your|their) library [,] then <top_verb> the top [<count=1>] cards?")
def shuffle_then_top(scope: Scope, verb: str, count: Term) -> Term:
    def from_the_top() -> Term:
        cards = top_cards(scope, count, scope.actor)
        return (
            reveal(scope, cards)
            if verb == "reveal"
            else ("move", scope.did("exiled", cards), "exile")
        )

    return seq(("shuffle", scope.actor), scope.step(from_the_top))


rules("top_verb", {"reveals?": "reveal", "exiles?": "exile"})


@rule("action", "shuffles? and puts? (those cards|them) on top [in any order]")
def shuffle_and_stack(scope: Scope) -> Term:
    """701.24b"""
    return ("together", ("shuffle", scope.actor), ("move", pronouns.those(scope), "library_top"))


@rule("action", "shuffles? and puts? that card <ordinal> from the top")
def shuffle_and_bury(scope: Scope, place: int) -> Term:
    card = pronouns.that(scope, "card")
    return ("together", ("shuffle", scope.actor), ("move", card, ("library_at", place)))


@rule("action", "puts? <object> into their library <ordinal> from the top or on the bottom")
def near_top_or_bottom(scope: Scope, card: Term, place: int) -> Term:
    near: Term = ("move", card, ("library_at", place))
    return ("one_of", scope.actor, near, ("move", card, "library_bottom"))


rules(
    "destination",
    {
        "back on top of (their|that player's) library [<any_order>]": "library_top",
        "back on top of your library <any_order>": "library_top",
        "on the bottom of (that library|their owners' libraries) in a random order": (
            "library_bottom_random"
        ),
    },
)


@rule("objects", "those cards")
@rule("counted", "those cards")
@rule("loose_cards", "them")
def those_turned_over(scope: Scope) -> Term:
    """After "until they reveal a land card" or "mills five cards", all of them."""
    require(not any(m.plural and not pronouns.is_player(m) for m in scope.mentions), "a group")
    done = dict(scope.affected)
    require(scope.looked_at is not None and scope.looked_at in done.values(), "no cards were seen")
    assert scope.looked_at is not None
    return scope.mention(scope.looked_at, "card", plural=True)


@rule("action", "fateseals? <count>")
def fateseal(scope: Scope, count: Term) -> Term:
    """701.29a"""
    rival = scope.choose(ONE, both("player", ("is", ("opponents_of", scope.actor))))
    return fill(
        "seq(top_cards($1,$3,$4),seq(show($1,$5),seq(choose($2,$5,any_number,is($1)),"
        "arranged_by($5,seq(move($2,library_bottom),"
        "move(all(and(is($1),non(is($2)))),library_top))))))",
        [scope.variable(), scope.variable(), rival, count, scope.actor],
    )


@rule("action", "search your library and graveyard for <sought>")
def search_both(scope: Scope, wanted: tuple[Term, Term]) -> Term:
    """701.23b: what is in the graveyard cannot be overlooked."""
    quantity, kind = wanted
    require(name_of(quantity) in ("exactly", "up_to"), "no number")
    most, yours = arguments(quantity)[0], both(kind, ("owned_by", "you"))
    buried, found, cards = scope.variable(), scope.variable(), scope.variable()
    there = both(("zone", "graveyard"), yours)
    left: Term = (name_of(quantity), ("minus", most, ("count", buried)))
    enough = fill(
        "such_that(or(compare(count($1),eq,$2),compare(count($3),eq,count(all($4)))))",
        [cards, most, buried, there],
    )
    searched = both(("or", ("zone", "library"), ("zone", "graveyard")), yours)
    scope.did("chosen", scope.mention(cards, searched, is_several(quantity)))
    return seq(
        ("also_searches", "you", there),
        ("choose", buried, "you", ("up_to", most), there),
        ("search", found, "you", "you", left, kind),
        ("let", cards, ("both", buried, found)),
        enough if name_of(quantity) == "exactly" else "nothing",
    )


# Outside the game

_SIDEBOARD = both(("zone", "sideboard"), ("owned_by", "you"))

rules("qualifier", {"you own from outside the game": "and(zone(sideboard),owned_by(you))"})


@rule("action", "reveal (a|an) <kind>")
def reveal_from_outside(scope: Scope, kind: Term) -> Term:
    require(("zone", "sideboard") in flatten("and", kind), "not from outside the game")
    return reveal(scope, scope.choose(ONE, kind))


@rule(
    "steps",
    "reveal (a|an) <kind> or choose (a|an) <kind>",
    overrides=["steps: <step> or <step>"],
)
def reveal_or_choose(scope: Scope, hidden: Term, visible: Term) -> Term:
    """It is one choice, so that "that card" is whichever was taken."""
    require(("zone", "sideboard") in flatten("and", hidden), "not from outside the game")

    def choice() -> Term:
        card = scope.choose(ONE, ("or", hidden, visible))
        return ("show", ("all", both(("is", card), ("zone", "sideboard"))), "players")

    return scope.step(choice)


@rule("action", "learn")
def learn(scope: Scope) -> Term:
    """701.48a"""
    require(scope.actor == "you", "whose sideboard?")
    return fill(
        "may(you,seq(choose($1,you,exactly(1),$3),discard($1)),draw(you,1),"
        "may(you,seq(choose($2,you,exactly(1),$4),seq(show($2,players),move($2,hand))),"
        "nothing,nothing))",
        [scope.variable(), scope.variable(), _hand("you"), both(subtype("Lesson"), _SIDEBOARD)],
    )
