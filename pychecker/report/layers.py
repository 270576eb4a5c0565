"""What the layers did to one object, in words."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from itertools import groupby

from pychecker.checks.layer_steps import FOR_RULINGS
from pychecker.checks.results import Layers, LayerStep
from pychecker.language.english.phrases import listed
from pychecker.report.outline import Item
from pychecker.report.wording import Wording
from pychecker.terms import Term, arguments, name_of

_IN_ADDITION = " in addition to "


def layer_items(
    wording: Wording, layers: Layers, this: Term, only: Collection[str] | None = None
) -> list[Item]:
    """Nothing if the object is just as printed. `only` has the layers that are of interest."""
    steps = [step for step in layers.steps.get(this, ()) if only is None or step.layer in only]
    resized = any(
        step.layer in ("base_sizes", "boosts", "switches") and name_of(step.what) not in FOR_RULINGS
        for step in steps
    )
    untold = FOR_RULINGS if resized else (*FOR_RULINGS, "starts_as")
    return [
        Item(f"{wording.say(step.layer, 'Layer')}: {text}", step.rule)
        for step, text in layer_statements(wording, layers, steps)
        if name_of(step.what) not in untold
    ]


def layer_statements(
    wording: Wording, layers: Layers, steps: Iterable[LayerStep]
) -> Iterator[tuple[LayerStep, str]]:
    """The changes that one effect makes in one layer are one statement, under their first step."""
    for _, group in groupby(steps, _effect_of):
        alike = list(group)
        if text := _words(wording, layers, alike):
            yield alike[0], text


def _effect_of(step: LayerStep) -> object:
    is_change = name_of(step.what) in ("changed", "lapsed")
    return (step.layer, name_of(step.what), arguments(step.what)[0]) if is_change else step


def _words(wording: Wording, layers: Layers, steps: list[LayerStep]) -> str:
    first = steps[0]
    if name_of(first.what) in ("changed", "lapsed"):
        changes = [wording.say(arguments(step.what)[1], "Change", layers.names) for step in steps]
        origin = wording.say(arguments(first.what)[0], "Origin", layers.names)
        lead = (
            "because of {},"
            if name_of(first.what) == "changed"
            else "{} has lost the ability by which"
        )
        return f"{lead.format(origin)} it {_together(changes)}"
    return wording.say(first.what, "InLayer", layers.names)


def _together(changes: list[str]) -> str:
    """What several changes share at their end is said once: "is an Elf and is a Druid in..."."""
    if len(changes) > 1 and all(change.startswith("has ") for change in changes):
        return f"has {listed(change.removeprefix('has ') for change in changes)}"
    starts = [change.partition(_IN_ADDITION)[0] for change in changes[:-1]]
    return listed(
        [*starts, changes[-1]] if all(_IN_ADDITION in change for change in changes) else changes
    )
