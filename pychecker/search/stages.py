"""A script as the stages that every line goes through, and the checks that stand between them."""

from __future__ import annotations

from typing import NamedTuple

from pychecker.scenario.model import (
    Action,
    Assume,
    Can,
    Check,
    Concede,
    Count,
    Declare,
    Effect,
    Expect,
    Resolve,
    Scenario,
    StackIs,
    Step,
    Use,
)
from pychecker.scenario.tasks import step_task
from pychecker.scenario.walk import parts_of
from pychecker.terms import Term

SETTLE = "settle"
_FIX_ORDER = "fix_stack_order"


class Stage(NamedTuple):
    """Tasks that lead from one idle state to the next. `step` is the script's, if it has one."""

    tasks: tuple[Term, ...]
    step: Step | None = None

    @property
    def may_be_illegal(self) -> bool:
        return isinstance(self.step, Use | Declare | Effect | Concede)


class Plan(NamedTuple):
    """Each check comes with the number of stages before it."""

    stages: tuple[Stage, ...]
    checks: tuple[tuple[int, Check], ...] = ()


def plan_of(scenario: Scenario) -> Plan:
    stages = [Stage(("begin",))]
    checks: list[tuple[int, Check]] = []
    for step in scenario.play:
        if isinstance(step, Assume | Expect) and _reads_stack_order(step):
            stages.append(Stage((_FIX_ORDER,)))
        if isinstance(step, Expect):
            checks += [(len(stages), check) for check in step.checks]
        elif isinstance(step, Assume):
            stages.append(Stage((), step))
        else:
            stages.append(Stage((step_task(step), SETTLE), step))
    stages.append(Stage((step_task(Resolve()),)))
    checks += [(len(stages), check) for check in scenario.expect]
    return Plan(tuple(stages), tuple(checks))


def attempt_of(action: Action) -> Stage:
    """An action as `can` tries it: any payment will do, and what follows it does not matter."""
    task = step_task(action)
    assert isinstance(task, tuple)
    within, environment, inner = task
    return Stage(((within, ("env", ("given", "any_payment"), "yes", environment), inner),), action)


def _reads_stack_order(step: Assume | Expect) -> bool:
    return (
        any(parts_of(step, StackIs))
        or any(count.of == "outcomes" for count in parts_of(step, Count))
        or any(isinstance(can.action, Declare) for can in parts_of(step, Can))
    )
