"""Reads the step `repeat`."""

from __future__ import annotations

from collections.abc import Iterator

from pychecker.scenario import limits, nodes
from pychecker.scenario.conditions import Conditions
from pychecker.scenario.model import Happening, Open, Repeat
from pychecker.scenario.nodes import Node
from pychecker.scenario.script import REPEAT_KEYS, Script, step_fields


def read_repeat(value: Node, step: Node, script: Script, conditions: Conditions) -> Repeat:
    found = nodes.fields(value, "`repeat`", REPEAT_KEYS)
    if "times" not in found and "until" not in found:
        hint = "Write `repeat: {times: 5, steps: [...]}`."
        raise nodes.error(value, "`repeat` needs `times` or `until`", hint)
    listed = nodes.required(found, "steps", value, "`repeat`")
    if not (steps := tuple(_steps(listed, script, conditions))):
        raise nodes.wrong_type(listed, "`steps`", "a list of one or more steps")
    times = (
        nodes.integer(found["times"], "`times`", 0, limits.NUMBER - 1) if "times" in found else None
    )
    until = conditions.condition(found["until"]) if "until" in found else None
    return Repeat(steps, times, until, line=step.line, text=nodes.one_line(step))


def _steps(listed: Node, script: Script, conditions: Conditions) -> Iterator[Happening | Repeat]:
    for node in nodes.items(listed):
        verb, found = step_fields(node)
        if verb == "repeat":
            yield read_repeat(found[verb], node, script, conditions)
            continue
        step = None if verb in ("assume", "expect") else script.happening(verb, found, node)
        if step is None or isinstance(step, Open):
            hint = "Put it before or after the `repeat`. To settle a choice, use `choose`."
            raise nodes.error(node, f"`{verb}` cannot be repeated", hint)
        yield step
