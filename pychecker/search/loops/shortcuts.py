"""Where an explorer takes a shortcut through a loop (732), and which."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cache, cached_property
from itertools import dropwhile, islice
from typing import TYPE_CHECKING

from pychecker.scenario.model import Condition
from pychecker.search.game import Game, top_task
from pychecker.search.graph import Kind, Node
from pychecker.search.loops import DRIFT, REPEATS, SKIPPED
from pychecker.search.paying.payments import Ways
from pychecker.search.pins import Pins
from pychecker.search.reductions.abstraction import TooCoarse
from pychecker.search.stages import Stage
from pychecker.search.unknown import Truth, Unknown
from pychecker.solver import State
from pychecker.terms import Term

# Most searches meet no loop, so these are imported only when one does.
if TYPE_CHECKING:
    from pychecker.search.loops.census import Census
    from pychecker.search.loops.mandatory import MandatoryLoops, Skipped
    from pychecker.search.loops.offered import OfferedLoops
    from pychecker.search.loops.scripted import ScriptedLoops

_FEWEST_SKIPPED = 20
_CHOICES_IN_A_ROUND = 8
_CHOOSING = "choose_action("


class Shortcuts:
    """The players in `offered_to` may choose to repeat a loop many times at once."""

    def __init__(
        self,
        game: Game,
        stages: Sequence[Stage],
        holds: Callable[[Condition, State], Truth],
        pins: Pins,
    ) -> None:
        self._game = game
        self._stages = stages
        self._pins = pins
        wanted = game.options.without.isdisjoint({"loop-shortcuts", "footprints"})
        # Other encodings may have no rules for shortcuts.
        self._is_on = wanted and game.machine.encodings.slicer.handles(DRIFT)
        self._holds = holds
        self._mandatory = cache(self._mandatory_in)
        self._offered = cache(self._offered_at)
        self._sightings: Counter[Hashable] = Counter()
        self._proved: set[Hashable] = set()
        recorded = any(REPEATS in choice for choice in game.scenario.choices)
        seats = (("p", player.number) for player in game.scenario.players)
        self.offered_to: list[Term] = list(seats) if recorded else []
        self.openings: list[Node] = []
        """Where another player could have stepped into a loop that has just been gone round."""

    def after_round(self, stage: int, state: State) -> State | Unknown:
        repetitions = self._stages[stage].repetitions
        return self._scripted.after_round(state, repetitions, self._successors(stage))

    def taken_at(self, node: Node, earlier: Iterable[Node]) -> Skipped | None:
        """A loop that nobody can stop. At a player's priority, one may be offered in its place."""
        if not self._is_on or node.kind not in (Kind.CHOICE, Kind.PAUSE):
            return None
        if top_task(node.state).startswith(_CHOOSING):
            for seat in self.offered_to:
                self.openings += self._offered(seat).offer(node, earlier)
            return None
        key = self._sign_of_a_loop(node, earlier)
        if key is None:
            return None
        # Where there has been none, it is looked for only at each power of two.
        self._sightings[key] += 1
        if self._sightings[key].bit_count() > 1 and key not in self._proved:
            return None
        found = self._mandatory(node.stage).skip(node.state)
        if found is None or (found.state and found.rounds < self._fewest_skipped(node)):
            return None
        if self._game.is_abstract:
            # A line is told by playing it again with nothing left out, step by step.
            raise TooCoarse
        del self._sightings[key]
        if node.kind is Kind.CHOICE:
            self._proved.add(key)
        state = found.state and self._game.machine.push(found.state, (SKIPPED, found.rounds))
        return found._replace(state=state)

    @cached_property
    def _census(self) -> Census:
        from pychecker.search.loops.census import Census

        return Census(self._game)

    @cached_property
    def _scripted(self) -> ScriptedLoops:
        from pychecker.search.loops.scripted import ScriptedLoops

        return ScriptedLoops(self._game, lambda: self._census, self._holds)

    def _mandatory_in(self, stage: int) -> MandatoryLoops:
        from pychecker.search.loops.mandatory import MandatoryLoops

        return MandatoryLoops(self._game, self._census, self._successors(stage))

    def _offered_at(self, seat: Term) -> OfferedLoops:
        from pychecker.search.loops.offered import OfferedLoops

        return OfferedLoops(self._game, self._census, seat)

    def _sign_of_a_loop(self, node: Node, earlier: Iterable[Node]) -> Hashable | None:
        """A long run without choices, or a choice that was just made at other life totals."""
        if node.kind is Kind.PAUSE:
            return node.stage
        but_life = ~self._game.machine.table.by_predicate["life"]
        key = node.stage, node.state.agenda, node.state.facts & but_life
        # In a lazy search, an option that leads straight to this choice has its state.
        earlier = dropwhile(lambda n: n.kind is Kind.CHOSEN and n.state == node.state, earlier)
        recent = islice(earlier, _CHOICES_IN_A_ROUND)
        seen = any((n.stage, n.state.agenda, n.state.facts & but_life) == key for n in recent)
        return key if seen else None

    def _fewest_skipped(self, node: Node) -> int:
        """A recorded line may have made each choice of the loop."""
        recorded = len(self._game.scenario.choices) * (node.kind is Kind.CHOICE)
        return max(_FEWEST_SKIPPED, recorded)

    def _successors(self, stage: int) -> Callable[[State], Ways]:
        pins = self._stages[stage].pins

        def pinned(state: State) -> Ways:
            ways = self._game.successors(state)
            if len(ways) < 2 or not pins:
                return ways
            return [way for _, way in self._pins.narrow(pins, state, list(enumerate(ways)))]

        return pinned
