"""What to call the triggers of a batch."""

from __future__ import annotations

from collections.abc import Callable

from pychecker.checks.tally import Pair
from pychecker.report.wording import Wording
from pychecker.search.batches import Batch, Trigger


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

    def pair(self, pair: Pair, relation: str) -> str:
        triggers = self._batch.groups[pair[0]].triggers
        first, second = (next(t for t in triggers if t.kind == kind) for kind in pair[1:])
        return f"{self[first]} {relation} {self[second]}"

    def after(self, pair: Pair) -> str:
        group, earlier, later = pair
        return self.pair((group, later, earlier), "resolves after")

    def _label(self, trigger: Trigger) -> str:
        rivals = [other for other in self.triggers if other.name == trigger.name]
        details = []
        tellers: list[Callable[[Trigger], str]] = [self.controller, self.effect, self.cause]
        for tell in tellers:
            unlike = [
                r for r in rivals if (r.controller, r.kind) != (trigger.controller, trigger.kind)
            ]
            if any(tell(rival) != tell(trigger) for rival in unlike):
                details.append(tell(trigger))
                rivals = [rival for rival in rivals if tell(rival) == tell(trigger)]
        kinds = sorted({rival.kind for rival in rivals})
        if len(kinds) > 1:
            details.append(f"#{kinds.index(trigger.kind) + 1}")
        return f"{trigger.name} ({', '.join(details)})" if details else trigger.name
