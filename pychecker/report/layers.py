"""What the layers did to one object, in words."""

from __future__ import annotations

from collections.abc import Collection
from itertools import groupby

from pychecker.checks.results import Layers, LayerStep
from pychecker.language.english.phrases import listed
from pychecker.report.outline import Item
from pychecker.report.wording import Wording
from pychecker.terms import Term, arguments, name_of


def layer_items(
    wording: Wording, layers: Layers, this: Term, only: Collection[str] | None = None
) -> list[Item]:
    """Nothing if the object is just as printed. `only` has the layers that are of interest."""
    steps = [step for step in layers.steps.get(this, ()) if only is None or step.layer in only]
    resized = any(step.layer in ("base_sizes", "boosts", "switches") for step in steps)
    steps = [step for step in steps if resized or name_of(step.what) != "starts_as"]
    return [_item(wording, layers, list(alike)) for _, alike in groupby(steps, _effect_of)]


def _effect_of(step: LayerStep) -> object:
    is_change = name_of(step.what) in ("changed", "lapsed")
    return (step.layer, name_of(step.what), arguments(step.what)[0]) if is_change else step


def _item(wording: Wording, layers: Layers, steps: list[LayerStep]) -> Item:
    """The changes that one effect makes in one layer are one statement."""
    first = steps[0]
    if name_of(first.what) in ("changed", "lapsed"):
        changes = [wording.say(arguments(step.what)[1], "Change", layers.names) for step in steps]
        origin = wording.say(arguments(first.what)[0], "Origin", layers.names)
        lead = (
            "because of {},"
            if name_of(first.what) == "changed"
            else "{} has lost the ability by which"
        )
        text = f"{lead.format(origin)} it {listed(changes, 'and')}"
    else:
        text = wording.say(first.what, "InLayer", layers.names)
    return Item(f"{wording.say(first.layer, 'Layer')}: {text}", first.rule)
