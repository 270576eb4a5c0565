"""Going through a library from the top: revealing until, exploring, clashing and making piles."""

from __future__ import annotations

from pychecker.compiler.build import ONE, both, flatten, is_located, seq
from pychecker.compiler.grammar.effects.keyword_actions import report
from pychecker.compiler.grammar.effects.library import reveal, sought, top_cards
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.scope import Refusal, Scope, require
from pychecker.compiler.templates import fill
from pychecker.terms import Term, arguments, name_of

_FROM_THE_TOP = "cards from the top of (your|their) library until (you|they)"


def _until(scope: Scope, kind: Term) -> tuple[Term, Term]:
    """The instruction that goes down to the first such card, and all the cards that it passes."""
    require(not is_located(kind), "the cards are in the library")
    found, seen = scope.variable(), scope.variable()
    scope.looked_at, scope.taken = seen, (found,)
    scope.clause += 1
    scope.mention(found, kind)
    return ("top_cards_until", seen, found, scope.actor, kind), seen


@rule("action", f"reveals? {_FROM_THE_TOP} reveal <a_kind>")
def reveal_until(scope: Scope, kind: Term) -> Term:
    instruction, seen = _until(scope, kind)
    return seq(instruction, reveal(scope, seen))


@rule("action", "reveals? cards from the top of (your|their) library until <a_kind> is revealed")
def reveal_until_revealed(scope: Scope, kind: Term) -> Term:
    return reveal_until(scope, kind)


@rule("action", f"reveals? {_FROM_THE_TOP} reveal <count> <kinds>")
def reveal_until_several(scope: Scope, count: Term, kind: Term) -> Term:
    """Each round goes down to the next such card."""
    require(not is_located(kind) and name_of(scope.actor) != "v", "not one library")
    found, seen, last = scope.variable(), scope.variable(), scope.variable()
    scope.looked_at, scope.taken = seen, (found,)
    scope.clause += 1
    scope.mention(found, kind, plural=True)
    digging = fill(
        "seq(new_group($1),seq(new_group($2),repeat($4,"
        "seq(top_cards_until($2,$3,$5,and($6,non(is($1)))),join_group($1,$3)))))",
        [found, seen, last, count, scope.actor, kind],
    )
    return seq(digging, reveal(scope, seen))


@rule(
    "action",
    f"reveals? {_FROM_THE_TOP} reveal <count> <kinds> , "
    "then puts? those cards into (your|their) graveyard",
    longest=True,
)
def grind(scope: Scope, count: Term, kind: Term) -> Term:
    """With no word of the rest, "those cards" are all that were revealed."""
    digging = reveal_until_several(scope, count, kind)
    seen = dict(scope.affected)["revealed"]
    scope.forget()
    return seq(digging, ("move", seen, "graveyard"))


@rule("action", f"exiles? {_FROM_THE_TOP} exile <a_kind>")
def exile_until(scope: Scope, kind: Term) -> Term:
    instruction, seen = _until(scope, kind)
    return seq(instruction, ("move", scope.did("exiled", seen), "exile"))


@rule(
    "picked",
    "all other cards revealed this way",
    overrides=["this_way"],
)
def the_others(scope: Scope) -> Term:
    if scope.looked_at is None or not scope.taken:
        raise Refusal("no cards were picked out")
    return (
        "all",
        both(("is", scope.looked_at), *(("non", ("is", taken)) for taken in scope.taken)),
    )


@rule("top_cards", "<count> cards from the top of <whose> library")
def so_many_from_the_top(scope: Scope, count: Term, owner: Term) -> Term:
    return top_cards(scope, count, owner)


@rule("behavior", "explores")
def explore(scope: Scope) -> Term:
    """701.44a"""
    require(not scope.is_plural(scope.subject), "several would explore one at a time")
    exploring = fill(
        "seq(top_cards($1,controller_of($2),1),seq(show($1,players),"
        "if(fits($1,type(land)),move($1,hand),seq(put_counters($2,pt(1,1),1),"
        "may(controller_of($2),move($1,graveyard),nothing,nothing)))))",
        [scope.variable(), scope.subject],
    )
    return seq(exploring, report("explore", scope.subject))


@rule("behavior", "explores again")
def explore_again(scope: Scope) -> Term:
    return explore(scope)


rules("destination", {"into <owners> library <ordinal> from the top": "library_at($2)"})


@rule(
    "action",
    "puts? <objects> on (the|your choice of the|their choice of the) top or bottom "
    "of <owners> library",
)
def top_or_bottom(scope: Scope, card: Term, _owner: str) -> Term:
    require(not scope.is_plural(card), "each card would be a choice of its own")
    return ("one_of", scope.actor, ("move", card, "library_top"), ("move", card, "library_bottom"))


@rule("action", "clash with (an opponent|<player>)")
def clash(scope: Scope, player: Term | None) -> Term:
    """701.30"""
    rival = player or scope.choose(ONE, both("player", ("is", "opponents")))
    ours, theirs = scope.did("clashed", scope.variable()), scope.did("clashed", scope.variable())
    clashing = fill(
        "seq(top_cards($1,you,1),seq(top_cards($2,$3,1),seq(show(both($1,$2),players),"
        "for_each($4,both(you,$3),"
        "may($4,move(all(and(or(is($1),is($2)),owned_by($4))),library_bottom),nothing,nothing)))))",
        [ours, theirs, rival, scope.variable()],
    )
    return seq(clashing, report("clash", ("both", "you", rival)))


@rule("fact", "you (win|won)")
def wins_clash(scope: Scope) -> Term:
    cards = [card for how, card in scope.affected if how == "clashed"]
    require(len(cards) == 2, "not after a single clash")
    return fill(
        "and(exists($1),or(negated(exists($2)),"
        "compare(stat_of(mana_value,$1),gt,stat_of(mana_value,$2))))",
        cards,
    )


@rule("object", "the topmost <kind> in your library")
def topmost(scope: Scope, kind: Term) -> Term:
    require(not is_located(kind), "the card is in the library")
    found = scope.variable()
    scope.hoist(("top_cards_until", scope.variable(), found, "you", kind))
    return scope.mention(found, kind)


@rule("top_cards", "the bottom card of <whose> library")
def bottom_card(scope: Scope, owner: Term) -> Term:
    whole, above, card = scope.variable(), scope.variable(), scope.variable()
    size: Term = ("stat_of", "library_size", owner)
    scope.hoist(("top_cards", whole, owner, size))
    scope.hoist(("top_cards", above, owner, ("not_below_zero", ("minus", size, 1))))
    scope.hoist(("let", card, ("all", both(("is", whole), ("non", ("is", above))))))
    return scope.mention(card, "card")


@rule("top_cards", "all but the bottom [<count=1>] cards? of <whose> library")
def all_but_the_bottom(scope: Scope, count: Term, owner: Term) -> Term:
    return top_cards(
        scope, ("not_below_zero", ("minus", ("stat_of", "library_size", owner), count)), owner
    )


@rule("action", f"exiles? {_FROM_THE_TOP} exile <count> <kinds>")
def exile_until_several(scope: Scope, count: Term, kind: Term) -> Term:
    *digging, showing = flatten("seq", reveal_until_several(scope, count, kind))
    return seq(*digging, ("move", scope.did("exiled", arguments(showing)[0]), "exile"))


@rule(
    "action",
    "reveal cards from the top of your library until you reveal a number of <kinds> equal to "
    "<amount>",
)
def reveal_until_so_many(scope: Scope, kind: Term, count: Term) -> Term:
    return reveal_until_several(scope, count, kind)


@rule("sought", "a number of <kinds> equal to <amount>")
def so_many_sought(kind: Term, count: Term) -> tuple[Term, Term]:
    return sought(("exactly", count), kind)


@rule("behavior", "explores <x> times", overrides=["clause"])
def explore_repeatedly(scope: Scope, count: Term) -> Term:
    return ("repeat", count, explore(scope))


@rule(
    "action",
    "put <object> into its owner's library just beneath the top <count> cards of that library",
)
def put_beneath(card: Term, depth: Term) -> Term:
    return ("move_beneath", card, depth)
