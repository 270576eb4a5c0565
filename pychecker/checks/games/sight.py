"""What some players see of play, by `encodings/4-zones/hidden-zones.lp`.

They see what a card is, and never which object it is: the search takes the first of alike cards
for all of them, so its numbers would give away what was drawn before.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Hashable
from functools import cache
from itertools import groupby

from pychecker.search.board import Board
from pychecker.search.chances import is_chance
from pychecker.search.explorer import Explorer
from pychecker.search.graph import Edge, Node
from pychecker.search.lines import steps_of
from pychecker.search.open_play.offers import is_open
from pychecker.solver import State
from pychecker.solver.protocol import Signal
from pychecker.terms import Term, name_of, subterms

_ON_THE_TABLE = ("zone", "face", "is", "life", "pool", "library_size", "shown", "position")


class Sight:
    """Of several `seats`, only what each of them sees."""

    def __init__(self, explorer: Explorer, seats: Collection[Term]) -> None:
        self._explorer = explorer
        self._game = explorer.game
        self._seats = seats
        self._hidden = cache(self._conceal)
        self._pictures: dict[tuple[int, frozenset[Term]], Hashable] = {}

    def is_secret(self, node: Node) -> bool:
        """Whether chance or another player picks among cards that they cannot see."""
        branches = [edge.branch for edge in node.edges or () if edge.branch]
        if len(branches) < 2 or [branches[0].decider] == list(self._seats):
            return False
        if is_open(branches[0]) and Signal.IN_SECRET not in branches[0].signals:
            return False
        named = {part for b in branches for label in b.chose for part in subterms(label)}
        return not named.isdisjoint(self._hidden(node.state))

    def option(self, node: Node, edge: Edge) -> Hashable:
        """A player sees the cards that they choose among, unless those are face down."""
        board, hidden = self._game.board(node.state), self._hidden(node.state)
        unseen = {this for this in hidden if board.object(this).face_down}
        chose = edge.branch.chose if edge.branch else ()
        return frozenset(Counter(_described(board, label, unseen) for label in chose).items())

    def along(self, node: Node, edge: Edge) -> tuple[Hashable, ...]:
        """All that they see on an edge, in order."""
        seen: list[Hashable] = []
        if edge.branch and (len(node.edges or ()) > 1 or not is_chance(node)):
            hidden = self._hidden(node.state)
            board = self._game.board(node.state)
            seen.append(tuple(_described(board, label, hidden) for label in edge.branch.chose))
        for before, branch, after in steps_of(self._explorer, node, edge):
            if Signal.SHOWS in branch.signals:
                # The state after the step may have left the frame in which the cards are shown.
                seen.append(self._picture(before._replace(facts=before.facts | branch.added)))
            elif (before.facts ^ after.facts) & self._game.machine.table.by_predicate["zone"]:
                seen.append(self._picture(after))
        return tuple(each for each, _ in groupby(seen))

    def _picture(self, state: State) -> Hashable:
        masks = self._game.machine.table.by_predicate
        hidden = self._hidden(state)
        key = state.facts & sum(masks[predicate] for predicate in _ON_THE_TABLE), hidden
        if key not in self._pictures:
            board = self._game.board(state)
            # A hidden card of a library may have no object yet.
            in_sight = (
                this
                for this in board.objects.values()
                if this not in hidden or board.object(this).zone != "library"
            )
            cards = Counter(_described(board, this, hidden) for this in in_sight)
            players = ((p.life, p.pool, p.library_size) for p in board.players)
            self._pictures[key] = frozenset(cards.items()), tuple(players)
        return self._pictures[key]

    def _conceal(self, state: State) -> frozenset[Term]:
        game = self._game
        asked = (game.ways(game.machine.push(state, ("conceal_from", s))) for s in self._seats)
        return frozenset(this for ways in asked for (this,) in ways[0][0].signalled(Signal.HIDDEN))


def _described(board: Board, term: Term, hidden: Collection[Term]) -> Hashable:
    """The term, with what can be seen of each object in its place."""
    if name_of(term) == "obj":
        it = board.object(term)
        place = it.zone, it.holder, it.tapped
        if term in hidden:
            return place
        return place, it.face, it.position, it.damage, frozenset(it.counters.items())
    if isinstance(term, tuple):
        return tuple(_described(board, part, hidden) for part in term)
    return term
