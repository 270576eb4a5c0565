"""A script as the stages that every line goes through, and the checks that stand between them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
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
    Happening,
    Open,
    Pin,
    Reference,
    Repeat,
    Resolve,
    Scenario,
    Scripted,
    StackIs,
    Step,
    Use,
)
from pychecker.scenario.tasks import step_task
from pychecker.scenario.walk import parts_of
from pychecker.search.open_play.open_stages import SETTLE as SETTLE
from pychecker.search.open_play.open_stages import any_payments, scripted_tasks
from pychecker.search.options import Widening
from pychecker.terms import Term

ROUND_ENDS = "round_ends"
_BEGIN = "begin"
_FIX_ORDER = "fix_stack_order"


_TasksOf = Callable[[Scenario, Happening, Sequence[Step]], tuple[Term, ...]]


class Repetition(NamedTuple):
    """A `repeat`, and the tasks of one round."""

    step: Repeat
    tasks: tuple[Term, ...]


class Stage(NamedTuple):
    """Tasks that lead from one idle state to the next. `step` is the script's, if it has one."""

    tasks: tuple[Term, ...]
    step: Step | None = None
    any_payment: bool = False
    """Every legal payment is tried, and not only the minimal ones."""
    pins: tuple[Pin, ...] = ()
    repetitions: tuple[Repetition, ...] = ()
    """By the index that the task `round_ends` gives."""

    @property
    def may_be_illegal(self) -> bool:
        """So may the listed board be, or an answer that is pinned."""
        acts = isinstance(self.step, Use | Declare | Effect | Concede | Repeat)
        return acts or bool(self.pins) or _BEGIN in self.tasks


class Plan(NamedTuple):
    """Each check comes with the number of stages before it."""

    stages: tuple[Stage, ...]
    checks: tuple[tuple[int, Check], ...] = ()

    @property
    def has_pins(self) -> bool:
        return any(stage.pins for stage in self.stages)


def plan_of(
    scenario: Scenario,
    widening: Widening | None = None,
    tasks_of: _TasksOf = scripted_tasks,
) -> Plan:
    """`tasks_of` gives the tasks of a step, knowing the steps after it."""
    stages = [Stage((_BEGIN,))]
    checks: list[tuple[int, Check]] = []
    for place, step in enumerate(scenario.play, 1):
        if isinstance(step, Assume | Expect) and _reads_stack_order(step):
            stages.append(Stage((_FIX_ORDER,)))
        if isinstance(step, Expect):
            checks += [(len(stages), check) for check in step.checks]
        elif isinstance(step, Assume):
            stages.append(Stage((), step))
        elif isinstance(step, Repeat):
            stages.append(_repeating(scenario, step, scenario.play[place:], tasks_of))
        else:
            any_payment = isinstance(step, Use) and step.any_payment
            stages.append(Stage(tasks_of(scenario, step, scenario.play[place:]), step, any_payment))
    # Each resolution is followed by its own `settle`.
    stages.append(Stage(tuple(t for t in tasks_of(scenario, Resolve(), ()) if t != SETTLE)))
    checks += [(len(stages), check) for check in scenario.expect]
    return Plan(tuple(_with_payments(scenario, _with_pins(stages), widening)), tuple(checks))


def _repeating(
    scenario: Scenario, step: Repeat, later: Sequence[Step], tasks_of: _TasksOf
) -> Stage:
    """One stage for all the rounds, and for those of any `repeat` within."""
    repetitions: list[Repetition] = []
    to_come = (*parts_of(step, Use), *parts_of(step, Effect), *later)

    def tasks(inner: Happening | Repeat) -> tuple[Term, ...]:
        if not isinstance(inner, Repeat):
            return tasks_of(scenario, inner, to_come)
        repetitions.append(Repetition(inner, sum(map(tasks, inner.steps), ())))
        return (ROUND_ENDS, len(repetitions) - 1, 0), SETTLE

    first, any_payment = tasks(step), any(use.any_payment for use in parts_of(step, Use))
    return Stage(first, step, any_payment, repetitions=tuple(repetitions))


def _with_payments(
    scenario: Scenario, stages: Iterable[Stage], widening: Widening | None
) -> Iterator[Stage]:
    """Each stage, which first says what payments are tried if that is not as in the last."""
    allowed = minimal = allowing("minimal")
    for number, stage in enumerate(stages):
        wanted = minimal
        if stage.any_payment:
            wanted = allowing("all")
        elif widening and number < widening.stages:
            wanted = allowing("sequel", widening.spare)
        elif isinstance(stage.step, Open):
            wanted = allowing("sequel", any_payments(scenario).spare)
        yield stage if wanted == allowed else stage._replace(tasks=(*wanted, *stage.tasks))
        allowed = wanted


def allowing(payments: str, spare: Iterable[Term] = ()) -> tuple[Term, ...]:
    return ("allow_payments", payments), *(("allow_spare", card) for card in spare)


def _with_pins(stages: Iterable[Stage]) -> Iterator[Stage]:
    """A source's answers hold until a later step gives it others."""
    lasting: dict[Reference, Pin] = {}
    for stage in stages:
        steps = parts_of(stage.step, Scripted) if stage.repetitions else [stage.step]
        own = [pin for step in steps if isinstance(step, Scripted) for pin in step.pins]
        lasting |= {pin.source: pin for pin in own if pin.source}
        yield stage._replace(pins=(*lasting.values(), *(pin for pin in own if not pin.source)))


def attempt_of(action: Action) -> Stage:
    """An action as `can` tries it: any payment will do, and what follows it does not matter."""
    return Stage((*allowing("legality"), step_task(action)), action)


def _reads_stack_order(step: Assume | Expect) -> bool:
    return (
        any(parts_of(step, StackIs))
        or any(count.of == "outcomes" for count in parts_of(step, Count))
        or any(isinstance(can.action, Declare) for can in parts_of(step, Can))
    )
