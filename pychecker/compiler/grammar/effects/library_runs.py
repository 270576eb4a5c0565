"""Going through libraries for as long as something holds, or once for each of several things."""

from __future__ import annotations

from pychecker.compiler.build import (
    ONE,
    both,
    flatten,
    is_located,
    parts_of,
    seq,
    uses,
    with_argument,
)
from pychecker.compiler.grammar.effects.digging import reveal_until
from pychecker.compiler.grammar.effects.library import search
from pychecker.compiler.grammar.effects.searching import extract
from pychecker.compiler.grammar.structure.amendments import if_done
from pychecker.compiler.grammar.structure.this_way import Group
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.compiler.templates import fill
from pychecker.terms import Term, arguments, name_of

_LAND: Term = ("type", "land")


@rule(
    "action",
    "choose land or nonland (and|.) reveal cards from the top of your library until you reveal a "
    "card of the chosen kind",
)
def reveal_until_either(scope: Scope) -> Term:
    digging, showing = flatten("seq", reveal_until(scope, "card"))
    ways = (with_argument(digging, 4, both("card", kind)) for kind in (_LAND, ("non", _LAND)))
    return seq(("one_of", "you", *ways), showing)


@rule(
    "statement",
    "<player> mills a card , then repeats this process until <a_kind> or <count> cards have been "
    "put into their graveyard this way , whichever comes first",
)
def mill_until(scope: Scope, player: Term, kind: Term, most: Term) -> Term:
    """If no card reaches the graveyard, it ends only when the library is empty."""
    buried = scope.did("buried", scope.variable())
    return fill(
        "seq(new_group($1),repeat_while("
        "seq(noting($2,subject,moves(anywhere,graveyard),mill($3,1)),join_group($1,$2)),"
        "and(negated(exists(all(and(is($1),$4)))),and(compare(count($1),lt,$5),"
        "compare(stat_of(library_size,$3),ge,1)))))",
        [buried, scope.variable(), player, kind, most],
    )


@rule("fact", "one or more <kinds> were put into that graveyard this way")
def some_were_buried(scope: Scope, kind: Term) -> Term:
    require("buried" in dict(scope.affected), "nothing was milled so")
    cards = scope.reference(("all", both(("is", dict(scope.affected)["buried"]), kind)))
    return ("exists", scope.mention(cards, kind, plural=True))


@rule("sentence", "if you do , repeat this process")
def repeat_from_the_top(scope: Scope) -> Term:
    """Two sentences are one process if the second is about the card that the first turns over."""
    require(len(scope.sentences) == 2, "not clear how much is repeated")
    first, second = scope.sentences
    is_one = name_of(flatten("seq", first)[0]) == "top_cards"
    require(is_one and scope.looked_at in set(parts_of(second)), "not clear how much is repeated")
    again = scope.variable()
    tried = if_done(scope, "", lambda: ("let_number", again, 1))
    process = seq(("let_number", again, 0), scope.previous(), tried)
    return ("repeat_while", process, ("compare", again, "eq", 1))


# The controllers of what was removed get something in its place (608.2f).

_THEN_SHUFFLE = "onto the battlefield [<token_state>] , then shuffle ."


def _compensated(removed: Term, finding: Term, cards: Term, state: Term | None) -> Term:
    arrival = both("under_owner", state)
    return seq(
        ("new_group", cards),
        finding,
        ("move", cards, ("battlefield", arrival)),
        ("shuffle", ("controller_of", removed)),
    )


@rule(
    "sentences_together",
    "for each <done_group> , its controller reveals cards from the top of their library until "
    "<a_kind> is revealed and exiles that card . "
    f"those players put the exiled cards {_THEN_SHUFFLE}",
)
def dig_for_each(scope: Scope, group: Group, kind: Term, state: Term | None) -> Term:
    require(name_of(group.selection) == "noted" and not is_located(kind), "not permanents")
    cards, each, seen, found = (scope.variable() for _ in range(4))
    digging = fill(
        "for_each($1,as_last_known($2),seq(top_cards_until($3,$4,controller_of($1),$5),"
        "seq(show($3,players),seq(move($4,exile),join_group($6,$4)))))",
        [each, group.selection, seen, found, kind, cards],
    )
    return _compensated(group.selection, digging, cards, state)


@rule(
    "sentences_together",
    "for each <done_group> , its controller searches their library for <a_kind> . "
    f"those players put those cards {_THEN_SHUFFLE}",
)
def search_for_each(scope: Scope, group: Group, kind: Term, state: Term | None) -> Term:
    """701.23h: several searches before one shuffle are one search."""
    require(name_of(group.selection) == "noted" and kind != "card", "not a search for a quality")
    cards, player, found = (scope.variable() for _ in range(3))
    searching = fill(
        "for_each($1,controller_of($2),seq(search($3,$1,$1,"
        "up_to(how_many_fit($2,controlled_by($1))),$4),join_group($5,$3)))",
        [player, group.selection, found, kind, cards],
    )
    return _compensated(group.selection, searching, cards, state)


@rule(
    "sentence",
    "for each player , search that player's library for <sought> and exile it , then that player "
    "shuffles",
    overrides=["open_clauses"],
)
def search_every_library(scope: Scope, wanted: tuple[Term, Term]) -> Term:
    cards, player, found = (scope.variable() for _ in range(3))
    scope.did("exiled", scope.mention(cards, "card", plural=True))
    return fill(
        "seq(new_group($1),seq(for_each($2,players,seq(search($3,you,$2,$4,$5),join_group($1,$3))),"
        "seq(move($1,exile),shuffle(players))))",
        [cards, player, found, *wanted],
    )


@rule("action", "search your library for <sought> and cast that card <terms>")
def search_and_cast(scope: Scope, wanted: tuple[Term, Term], terms: Term) -> Term:
    """701.23b: to find a card that cannot be cast comes to the same as finding none."""
    require(wanted[0] == ONE and wanted[1] != "card", "a card has to be found")
    searching = search(scope, "you", wanted)
    return seq(searching, ("cast_now", "you", ("is", arguments(searching)[0]), "anything", terms))


@rule(
    "action",
    "search the graveyard , hand , and library of <player> for <how_many_found> <kinds> , "
    "exile those cards",
)
def extract_from(scope: Scope, owner: Term, how_many: Term, kind: Term) -> Term:
    return extract(scope, owner, how_many, kind)


# Draws that are replaced


@rule("replacement", "they reveal it instead", overrides=["consequence"])
def reveal_instead(scope: Scope) -> Term:
    require(scope.watched == ("draws",), "no card would be drawn")
    card = scope.mention(scope.variable(), "card")
    scope.clause += 1
    return fill("instead(seq(top_cards($1,event(player),1),show($1,players)))", [card])


@rule("any_player", "any other player")
def any_but_that_player(scope: Scope) -> Term:
    players = {m.reference for m in scope.mentions if "player" in m.tests}
    require(players == {("event", "player")}, "other than which player?")
    return ("opponents_of", ("event", "player"))


@rule("conditional_event", "<proposed> during your draw step")
def in_your_draw_step(pattern: Term) -> Term:
    require(uses(pattern, "draws"), "not a draw")
    return fill("provided(and(fits(active_player,is(you)),during(draw)),$1)", [pattern])


rules(
    "replacement",
    {"instead you may skip that draw . if you do , <consequence>": "optional(instead($1))"},
)


@rule(
    "open_clauses",
    "for each <kind> , its owner puts it on their choice of the top or bottom of their library",
)
def to_either_end(scope: Scope, kind: Term) -> Term:
    """101.4: all owners choose, and then the cards move at once."""
    require(is_located(kind), "objects in no particular zone")
    top, bottom = scope.variable(), scope.variable()
    return seq(
        ("choose", top, "players", "any_number", both(kind, ("owned_by", "chooser"))),
        ("let", bottom, ("all", both(kind, ("non", ("is", top))))),
        ("together", ("move", top, "library_top"), ("move", bottom, "library_bottom")),
    )
