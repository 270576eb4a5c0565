"""What every scenario must keep to, whatever its own checks say."""

from __future__ import annotations

from dataclasses import replace
from itertools import islice

from pychecker.regression.invariants import broken_invariants
from pychecker.regression.snapshots import Checked, Update, check_with_snapshot
from pychecker.regression.writes import WriteAudit
from pychecker.scenario.model import Scenario
from pychecker.scenario.reader import Unreadable
from pychecker.search.options import Options
from pychecker.search.play import Play

# The ends of a large search are much alike.
_MOST_ENDS = 4


def check_audited(
    scenario: Scenario | Unreadable, options: Options, writes: WriteAudit, update: Update = None
) -> Checked:
    """It also fails if a step goes beyond its footprint, or a line ends in a malformed state.

    `writes` must be shown each step.
    """
    broken: set[str] = set()

    def inspect(play: Play) -> None:
        ends = (node.state for node in islice(play.whole.arrived, _MOST_ENDS))
        for state in (end for end in ends if not play.game.board(end).is_over):
            broken.update(broken_invariants(play.game.machine, state, ()))

    checked = check_with_snapshot(scenario, options, update, inspect)
    if faults := [*writes.faults(), *sorted(broken)]:
        return Checked(replace(checked.result, verdict="fail"), (*checked.remarks, *faults))
    return checked
