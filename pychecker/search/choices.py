"""The `choices:` of a scenario, which pin one line of play."""

from __future__ import annotations

import re
import zlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from pychecker.errors import InputError
from pychecker.scenario.model import Scenario
from pychecker.search.game import Game, top_task
from pychecker.search.graph import Kind, Node
from pychecker.search.options import Options, Widening
from pychecker.solver import Branch, State
from pychecker.terms import Term, arguments, parse, render

# These reductions change which choices there are, so a line names those that were off.
_SHAPING = frozenset(
    {"symmetry", "lazy-order", "commutation", "listing", "floating"}
    | {"mana-batching", "mana-order", "mana-bound", "cost-order"}
)
_WITHOUT = "without "
_WIDENING = re.compile(r"with any (payments\(\d+(?:,(?:\d+|made\(\d+\)))*\))")
# The choices of these tasks may be left out of a line, and are then explored.
_PAYING = ("pay_mana", "spend_mana", "pay_parts")
_LONGEST_LABEL = 70

_Way = tuple[int, tuple[Branch, State]]


def labels(game: Game, state: State, branches: Sequence[Branch]) -> list[str]:
    """A text for each branch of a choice, unlike the others'."""
    board = game.board(state)
    found: list[str] = []
    seen: Counter[str] = Counter()
    for branch in branches:
        what = " ".join(map(render, branch.chose)).replace('"', "") or "nothing"
        if len(what) > _LONGEST_LABEL:
            what = f"{what[: _LONGEST_LABEL - 12]}... {zlib.crc32(what.encode()):08x}"
        label = f"{board.name(branch.decider or 'nobody')} chooses {what}"
        seen[label] += 1
        found.append(f"{label} #{seen[label]}" if seen[label] > 1 else label)
    return found


def preamble(options: Options) -> tuple[str, ...]:
    """What a recorded line starts with."""
    texts = [_WITHOUT + name for name in sorted(options.without & _SHAPING)]
    if wider := options.widening:
        texts.append(f"with any {render(('payments', wider.stages, *wider.spare))}")
    return tuple(texts)


def options_for(scenario: Scenario, options: Options) -> Options:
    """The options under which the scenario's choices were recorded."""
    if not scenario.choices:
        return options
    off = {name for name in _SHAPING if _WITHOUT + name in scenario.choices}
    found = next(filter(None, map(_WIDENING.fullmatch, scenario.choices)), None)
    widening = _widening(parse(found[1])) if found else None
    return replace(options, without=(options.without - _SHAPING) | off, widening=widening)


def _widening(payments: Term) -> Widening:
    stages, *spare = arguments(payments)
    assert isinstance(stages, int)
    return Widening(stages, tuple(spare))


class Replay:
    """Takes the listed choices in turn. Whatever is open after the last one is explored."""

    def __init__(self, game: Game) -> None:
        self._game = game
        recorded = preamble(game.options)
        self._choices = [text for text in game.scenario.choices if text not in recorded]
        self._places: dict[Node, int] = {}
        self._left_open: set[Node] = set()

    def narrow(self, node: Node, ways: list[_Way]) -> list[_Way]:
        """The way that the next choice names, or all of them if no choice is left."""
        place = self._places[node]
        if place == len(self._choices):
            return ways
        offered = labels(self._game, node.state, [branch for _, (branch, _) in ways])
        if self._choices[place] in offered:
            return [ways[offered.index(self._choices[place])]]
        if top_task(node.state) in _PAYING:
            self._left_open.add(node)
            return ways
        if self._left_open:
            return []
        raise self._error(place, "is not on offer", "On offer: " + "; ".join(offered[:8]))

    def place_after(self, node: Node) -> int:
        """How many choices are used up on leaving a node."""
        uses_one = node.kind is Kind.CHOICE and node not in self._left_open
        return min(self._places.get(node, 0) + uses_one, len(self._choices))

    def put(self, node: Node, place: int) -> None:
        self._places[node] = place

    def require_all_used(self) -> None:
        used = max((self.place_after(node) for node in self._places), default=0)
        if used < len(self._choices) and self._game.budget.reached is None:
            raise self._error(used, "never comes up", "Remove it, or save the line again.")

    def _error(self, place: int, problem: str, suggestion: str) -> InputError:
        scenario = self._game.scenario
        cause = f"choice {place + 1}, {self._choices[place]!r}, {problem}"
        return InputError(cause, scenario.file, scenario.line, suggestion)
