"""What two sets of rules do differently with a scenario."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import NamedTuple

from pychecker.checks.run import check_scenario
from pychecker.errors import EncodingError
from pychecker.regression.behaviour import Behaviour, Difference, Entry, difference, observe
from pychecker.regression.drafts import Draft, read_draft
from pychecker.regression.generate import shrink
from pychecker.report import shortfalls
from pychecker.report.lines import line_text
from pychecker.scenario.model import Expect, Scenario
from pychecker.scenario.reader import Unreadable
from pychecker.search.options import Options
from pychecker.solver import Encodings


class Comparison(NamedTuple):
    """With `doubts`, there may be more differences than were found."""

    scenario: Scenario
    difference: Difference
    doubts: list[str]


@dataclass(frozen=True)
class Versions:
    """Two sets of rules."""

    old: Encodings
    new: Encodings

    def compare(self, pair: tuple[Scenario, Scenario], options: Options) -> Comparison:
        """The pair is one scenario, as the old compiler read it and as the new one does."""
        scenario = pair[1]
        sides: list[Behaviour] = []
        for version, rules in zip(pair, (self.old, self.new), strict=True):
            sides.append(_behaviour(version, replace(options, encodings=rules)))
            if sides[-1].cut_short:
                return Comparison(scenario, Difference([], []), sides[-1].doubts)
        old, new = sides
        doubts = sorted({*old.doubts, *new.doubts})
        return Comparison(scenario, difference(old.entries, new.entries), doubts)

    def compare_draft(self, draft: Draft, options: Options) -> Comparison | None:
        """`None` if the draft is not a valid scenario."""
        scenario = read_draft(draft)
        return (
            None
            if isinstance(scenario, Unreadable)
            else self.compare((scenario, scenario), options)
        )

    def smallest(self, draft: Draft, options: Options) -> Comparison | None:
        """The comparison of a draft that differs, after taking out all that it can do without."""

        def differs(smaller: Draft) -> bool:
            found = self.compare_draft(smaller, options)
            return bool(found and found.difference)

        return self.compare_draft(shrink(draft, differs), options)


def _behaviour(scenario: Scenario, options: Options) -> Behaviour:
    """Checks count too, since `can` and `can_force` ask what no outcome shows."""
    try:
        entries, doubts, cut_short = observe(scenario, options)
    except EncodingError as error:
        return Behaviour(
            [Entry(f"fault: {error.cause}", witness=(str(error),))], [error.cause], False
        )
    entries += (Entry(f"doubt: {doubt}") for doubt in doubts)
    if not cut_short and (scenario.expect or any(isinstance(s, Expect) for s in scenario.play)):
        result = check_scenario(scenario, options)
        if limit := result.coverage.limit:
            return Behaviour(entries, [shortfalls.limit_words(limit)], True)
        for check in result.checks:
            witness = line_text(check.line) if check.line else ()
            entries.append(Entry(f"verdict: {check.verdict}", (check.check.text,), witness))
    return Behaviour(entries, doubts, cut_short)
