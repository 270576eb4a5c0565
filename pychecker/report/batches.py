"""What to call the triggers of a batch."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import product

from pychecker.checks.tally import Pair
from pychecker.language.english.phrases import listed
from pychecker.report.wording import Wording
from pychecker.search.orders.batches import Batch, Trigger


class Labels:
    """A trigger goes by its source's name, and by as much more as tells it from the others."""

    def __init__(self, wording: Wording, batch: Batch) -> None:
        self._wording = wording
        self._batch = batch
        self.triggers = [trigger for group in batch.groups for trigger in group.triggers]
        self._labels = {trigger: self._label(trigger) for trigger in dict.fromkeys(self.triggers)}

    def __getitem__(self, trigger: Trigger) -> str:
        return self._labels[trigger]

    def controller(self, trigger: Trigger) -> str:
        return self._batch.names[trigger.controller]

    def cause(self, trigger: Trigger) -> str:
        return self._wording.say(trigger.cause, "Cause", self._batch.names)

    def effect(self, trigger: Trigger) -> str:
        return self._wording.say(trigger.instruction, "Quoted", self._batch.names)

    def after(self, pair: Pair) -> str:
        """That the second of the pair resolves after the first."""
        return f"{self._of_kind(pair[0], pair[2])} resolves after {self._of_kind(*pair[:2])}"

    def all_after(self, pairs: Iterable[Pair]) -> list[str]:
        """The same for many pairs, in few sentences."""
        sentences = []
        for earlier, later in self._grouped(pairs):
            verb = "resolves" if len(later) == 1 else "resolve"
            sentences.append(f"{listed(later)} {verb} after {listed(earlier)}")
        return sentences

    def rivals(self, pairs: Sequence[Pair]) -> list[str]:
        """Pairs whose order matters, whichever way round they are given."""
        both_ways = [*pairs, *((group, second, first) for group, first, second in pairs)]
        told: set[tuple[str, str]] = set()
        found = []
        for these, those in self._grouped(both_ways):
            if not told >= set(product(these, those)):
                told |= set(product(those, these))
                link = " and" if len(these) == len(those) == 1 else ", against"
                found.append(f"{listed(those)}{link} {listed(these)}")
        return found

    def _grouped(self, pairs: Iterable[Pair]) -> Iterable[tuple[tuple[str, ...], list[str]]]:
        """Each set of first triggers, with the second ones that are paired with just those."""
        firsts: dict[str, list[str]] = defaultdict(list)
        for group, first, second in sorted(pairs):
            firsts[self._of_kind(group, second)].append(self._of_kind(group, first))
        seconds: dict[tuple[str, ...], list[str]] = defaultdict(list)
        for second_label, labels in firsts.items():
            seconds[tuple(labels)].append(second_label)
        return seconds.items()

    def _of_kind(self, group: int, kind: int) -> str:
        return self[next(t for t in self._batch.groups[group].triggers if t.kind == kind)]

    def _label(self, trigger: Trigger) -> str:
        rivals = [other for other in self.triggers if other.name == trigger.name]
        own_kind = trigger.controller, trigger.kind
        details = []
        tellers: list[Callable[[Trigger], str]] = [self.controller, self.effect, self.cause]
        for tell in tellers:
            unlike = [rival for rival in rivals if (rival.controller, rival.kind) != own_kind]
            if any(tell(rival) != tell(trigger) for rival in unlike):
                details.append(tell(trigger))
                rivals = [rival for rival in rivals if tell(rival) == tell(trigger)]
        kinds = sorted({rival.kind for rival in rivals})
        if len(kinds) > 1:
            details.append(f"#{kinds.index(trigger.kind) + 1}")
        return f"{trigger.name} ({', '.join(details)})" if details else trigger.name
