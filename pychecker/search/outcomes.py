"""When two states are the same result: a form that ignores which object is which."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator

from pychecker.search.board import Board
from pychecker.solver.declarations import Kind
from pychecker.terms import Term, Text

_STACKED = Kind("stacked")

# A fact with its objects taken out, those objects, and how many copies of it there are.
_Link = tuple[int, tuple[Term, ...], int]


class OutcomeForms:
    """Gives equal forms to the states of one game that differ only in the names of objects."""

    def __init__(self) -> None:
        self._numbers: dict[Hashable, int] = {}
        self._split: dict[Term, tuple[int, tuple[Term, ...]]] = {}

    def form(self, board: Board) -> Hashable:
        copies: Counter[Term] = Counter()
        for fact, count in _compared_facts(board):
            copies[fact] += count
        links = [(*self._without_objects(fact), count) for fact, count in copies.items()]
        colors = {
            this: self._number(board.object(this).whereabouts or board.plain_name(this))
            for this in {this for _, objects, _ in links for this in objects}
        }
        return self._canonical(links, colors)

    def _canonical(self, links: list[_Link], colors: dict[Term, int]) -> Hashable:
        """Colour objects by their facts; while linked ones look alike, single one out."""
        linked = {this for _, objects, _ in links if len(set(objects)) > 1 for this in objects}
        while True:
            colors = self._refined(links, colors)
            classes: dict[int, list[Term]] = defaultdict(list)
            for this in linked:
                classes[colors[this]].append(this)
            alike = {color for color, objects in classes.items() if len(objects) > 1}
            entangled = alike and _entangled(links, colors, alike)
            if not entangled:
                break
            color = min(entangled)
            colors[classes[color][0]] = self._number(("singled out", color))
        return frozenset(
            Counter((fact, *map(colors.get, objects), n) for fact, objects, n in links).items()
        )

    def _refined(self, links: list[_Link], colors: dict[Term, int]) -> dict[Term, int]:
        """Split each colour by the facts and colours around it, until none splits."""
        while True:
            seen: dict[Term, list[tuple[int, ...]]] = defaultdict(list)
            for fact, objects, count in links:
                around = [colors[this] for this in objects]
                for place, this in enumerate(objects):
                    seen[this].append((fact, place, count, *around))
            finer = {this: self._number((colors[this], *sorted(seen[this]))) for this in colors}
            if len(set(finer.values())) == len(set(colors.values())):
                return finer
            colors = finer

    def _number(self, key: Hashable) -> int:
        return self._numbers.setdefault(key, len(self._numbers))

    def _without_objects(self, fact: Term) -> tuple[int, tuple[Term, ...]]:
        if fact not in self._split:
            objects: list[Term] = []
            self._split[fact] = self._number(_blanked(fact, objects)), tuple(objects)
        return self._split[fact]


def _entangled(links: list[_Link], colors: dict[Term, int], alike: set[int]) -> set[int]:
    """The shared colours that a fact links to another; only there can colours hide a difference."""
    found: set[int] = set()
    for _, objects, _ in links:
        shared = [colors[this] for this in set(objects) if colors[this] in alike]
        if len(shared) > 1:
            found.update(shared)
    return found


def _blanked(term: Term, objects: list[Term]) -> Term:
    """The term with a blank for each object. Those are appended to `objects`."""
    if not isinstance(term, tuple):
        return term
    if term[0] == "obj":
        objects.append(term)
        return "_"
    return tuple(_blanked(part, objects) for part in term)


def _compared_facts(board: Board) -> Iterator[tuple[Term, int]]:
    """What a result consists of, each fact with its number of copies."""
    # An unknown card in a library is the same whether or not an object has been made for it.
    objects = map(board.object, board.objects.values())
    present = [it.term for it in objects if it.zone != "library" or not it.is_unknown]
    present += (player.seat for player in board.players if player.status != "lost")
    for subject in (None, *present):
        for kind, _, what, copies in board.counted(subject):
            if kind != _STACKED:
                yield (kind.predicate, subject or "game", what), copies
    # Once the game is over nothing will resolve, and the order of what is left may never be chosen.
    goes_on, place = not board.is_over, 0
    for _, (_, _, source, *rest), count in sorted(board.rows("stacked"), key=lambda row: row[0]):
        for _ in range(count):
            if goes_on:
                place += 1
            yield ("stacked", place, Text(board.plain_name(source)), *rest), 1
