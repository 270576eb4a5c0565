"""Drawing, searching, and looking at the top of a library or at a hand."""

from __future__ import annotations

from pychecker.compiler import pronouns
from pychecker.compiler.build import both, is_located, parts_of, seq, times, uses
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.scope import Refusal, Scope, is_several, require
from pychecker.terms import Term, name_of


@rule("cards", "<count> [additional|more] cards? <for_each>")
def cards(count: Term, per: Term) -> Term:
    return times(count, per)


rules(
    "cards",
    {
        "[a number of] cards equal to <amount>": "$1",
        "another card": "1",
        "<that_much> cards minus <number>": "minus($1,$2)",
    },
)
rules("sought", {"any card": "(exactly(1),card)"})

rules(
    "action",
    {
        "draws? <cards>": "draw($actor,$1)",
        "(scry|scries) <count>": "scry($actor,$1)",
        "surveils? <count>": "surveil($actor,$1)",
        "shuffles? [(your|their) library]": "shuffle($actor)",
    },
)


@rule("action", "draws? up to <count> cards?")
def draw_up_to(scope: Scope, count: Term) -> Term:
    number = scope.variable()
    return seq(
        ("choose_number", number, scope.actor, ("up_to", count)), ("draw", scope.actor, number)
    )


@rule("action", "mills? <cards>")
def mill(scope: Scope, count: Term) -> Term:
    """The cards are named first, in case the text goes on to speak of them (701.17c)."""
    milled = scope.did("milled", scope.variable())
    scope.hoist(("top_cards", milled, scope.actor, ("as_milled", count)))
    scope.looked_at, scope.taken = milled, ()
    return ("mill", scope.actor, count)


rules(
    "cards",
    {
        "half (your|their) library , rounded down": "half_down(stat_of(library_size,$actor))",
        "half (your|their) library , rounded up": "half_up(stat_of(library_size,$actor))",
    },
)
rules(
    "among",
    {
        "from among (them|those cards)": "among",
        "from among the (revealed cards|cards revealed this way)": "among",
        "from among the (milled cards|cards milled this way)": "among",
    },
)


@rule("action", "discards? cards equal to <amount>", "discards? a card for each <per>")
def discard_counted(scope: Scope, count: Term) -> Term:
    hand = both(("zone", "hand"), ("owned_by", scope.actor))
    return ("discard", scope.choose(("exactly", count), hand))


@rule("sought", "<quantity> <sort>")
def sought(quantity: Term, kind: Term) -> tuple[Term, Term]:
    require(not is_located(kind) and "card" in parts_of(kind), "only cards are searched for")
    return quantity, kind


@rule("action", "(search|searches) <whose> library for <sought>")
def search(scope: Scope, owner: Term, wanted: tuple[Term, Term]) -> Term:
    scope.clause += 1  # What helped to describe the card is no rival antecedent.
    found = scope.mention(scope.variable(), wanted[1], is_several(wanted[0]))
    scope.looked_at, scope.shown_library = found, owner
    return ("search", found, scope.actor, owner, *wanted)


@rule("action", "shuffles? and puts? (that card|the card|it) on top")
def shuffle_and_put_on_top(scope: Scope) -> Term:
    """701.24b: the card is left out of the shuffle, so no other is on top in between."""
    card = pronouns.that(scope, "card")
    return ("together", ("shuffle", scope.actor), ("move", card, "library_top"))


@rule("top_cards", "the top [<count=1>] cards? of <whose> library")
def top_cards(scope: Scope, count: Term, owner: Term) -> Term:
    cards_ = scope.variable()
    scope.hoist(("top_cards", cards_, owner, count))
    scope.looked_at, scope.shown_library = cards_, owner
    return scope.mention(cards_, "card", plural=count != 1)


@rule("top_cards", "the top [<count=1>] cards? of <each_library>")
def top_cards_of_several(scope: Scope, count: Term, owners: Term) -> Term:
    cards_ = top_cards(scope, count, owners)
    scope.mentions = scope.mentions[:-1]
    return scope.mention(cards_, "card", plural=True)


rules("each_library", {"each player's library": "players", "each opponent's library": "opponents"})
rules("picked", {"<top_cards>": "$1"})


@rule("action", "reveals? <objects>")
def reveal_objects(scope: Scope, objects: Term) -> Term:
    """In "draw a card and reveal it", no reference holds the card that was drawn."""
    described = (m.tests for m in scope.mentions if m.reference == objects)
    is_card = any("card" in tests for tests in described) or uses(objects, "v", "all")
    require(is_card or objects == "self", "not a hidden card")
    return reveal(scope, objects)


@rule("action", "reveals? <top_cards>")
def reveal(scope: Scope, cards_: Term) -> Term:
    return ("show", scope.did("revealed", cards_), "players")


@rule("action", "looks? at <top_cards>")
def look_at(scope: Scope, cards_: Term) -> Term:
    return ("show", scope.did("revealed", cards_), scope.actor)


@rule("action", "looks? at <objects>")
def look_at_objects(scope: Scope, objects: Term) -> Term:
    """708.5, 406.3: only what is face down needs looking at."""
    said = {test for m in scope.mentions if m.reference == objects for test in m.tests}
    require("face_down" in said or ("exiled", objects) in scope.affected, "nothing is hidden")
    return ("show", objects, scope.actor)


@rule("action", "reveals? any number of <kinds>")
def reveal_any_number(scope: Scope, kind: Term) -> Term:
    require({("zone", "hand"), ("owned_by", "you")} <= {*parts_of(kind)}, "not from your hand")
    return reveal(scope, scope.choose("any_number", kind))


@rule("action", "reveals? <chosen_cards>")
def reveal_chosen(scope: Scope, cards_: Term) -> Term:
    return reveal(scope, cards_)


def left_to_pick(scope: Scope) -> Term:
    """The cards being looked at that have not yet been picked out."""
    if scope.looked_at is None:
        raise Refusal("no cards are being looked at")
    # Where several players each turned over their own cards, each picks among those.
    several = ("players", "opponents", scope.by_everyone and scope.by_everyone.each)
    is_own = name_of(scope.actor) == "v" and scope.shown_library and scope.shown_library in several
    own: Term | None = ("owned_by", scope.actor) if is_own else None
    return both(("is", scope.looked_at), own, *(("non", ("is", taken)) for taken in scope.taken))


rules("this_way", {"milled this way": "milled"})


@rule("this_way", "revealed this way")
def revealed_this_way(scope: Scope) -> str:
    shown = dict(scope.affected).get("revealed")
    require(shown == scope.looked_at or shown not in scope.taken, "only some were revealed")
    return "revealed"


@rule("chosen_cards", "<quantity> <sort> <among>")
@rule("chosen_cards", "<quantity> <sort> <this_way>")
@rule("chosen_cards", "<quantity> [of (them|those cards)]")
def from_among(scope: Scope, quantity: Term, kind: Term = "card", _among: str = "") -> Term:
    require(("all", left_to_pick(scope)) not in scope.moved, "the rest have been put away")
    scope.clause += 1
    chosen = scope.choose(quantity, both(kind, left_to_pick(scope)))
    scope.taken += (chosen,)
    return chosen


@rule("picked", "(all|each) <sort> (<among>|<this_way>)")
def all_from_among(scope: Scope, kind: Term, among: str | None, _how: str | None) -> Term:
    # Unlike "the rest", it includes a card that was only picked out. "All cards revealed this way"
    # includes even one that has been put somewhere.
    gone = {*scope.moved, *(what for how, what in scope.affected if how in ("exiled", "discarded"))}
    put_away = tuple(each for each in scope.taken if each in gone)
    with scope.setting(taken=() if kind == "card" and not among else put_away):
        group = scope.reference(("all", both(kind, left_to_pick(scope))))
    scope.taken += (group,)
    return scope.mention(group, kind, plural=True)


@rule("picked", "the (rest|other) [of the (cards|revealed cards)]")
def the_rest(scope: Scope) -> Term:
    require(scope.taken, "no cards were picked out")
    return ("all", left_to_pick(scope))


rules("picked", {"<chosen_cards>": "$1"})

rules(
    "destination",
    {
        "on the bottom [<any_order>]": "library_bottom",
        "on the bottom in a random order": "library_bottom_random",
        "back [on top] <any_order>|on top of that library|back on top of your library": (
            "library_top"
        ),
        "on the bottom of that library [<any_order>]": "library_bottom",
    },
)


@rule("placement", "<picked> <destination>")
def placement(scope: Scope, cards_: Term, destination: Term) -> Term:
    scope.moved += (cards_,)
    return ("move", cards_, destination)


@rule("action", "puts? <placement> (,|[,] and) <placement+and>")
def put_several(first: Term, rest: list[Term]) -> Term:
    return seq(first, *rest)


@rule("action", "reveals? (your|their) hand")
def reveal_hand(scope: Scope) -> Term:
    return _show_hand(scope, scope.actor, "players")


@rule("action", "looks? at <whose> hand")
def look_at_hand(scope: Scope, owner: Term) -> Term:
    return _show_hand(scope, owner, scope.actor)


def _show_hand(scope: Scope, owner: Term, viewers: Term) -> Term:
    scope.shown_hand = owner
    return ("show", ("all", both(("zone", "hand"), ("owned_by", owner))), viewers)


@rule("picked", "<quantity> <sort> from it [<qualifier+>]")
def from_shown_hand(scope: Scope, quantity: Term, kind: Term, more: list[Term] | None) -> Term:
    if scope.shown_hand is None:
        raise Refusal("no hand was revealed")
    hand = both(("zone", "hand"), ("owned_by", scope.shown_hand))
    return scope.choose(quantity, both(kind, hand, *(more or ())))


@rule("picked", "all the cards from (your|their) graveyard")
def whole_graveyard(scope: Scope) -> Term:
    return ("all", both("card", ("zone", "graveyard"), ("owned_by", scope.actor)))


rules(
    "static",
    {
        "if an opponent would mill one or more cards , they mill twice that many cards instead": (
            "rule(opponents,mills_double)"
        ),
        "you may look at the top card of your library any time": "rule(you,top_card_known)",
        "play with the top card of your library revealed": "rule(you,top_card_revealed)",
        "players play with the top card of their libraries revealed": (
            "rule(players,top_card_revealed)"
        ),
    },
)
