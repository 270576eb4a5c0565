"""What a search leaves out for as long as no step and no check turns out to read it.

The search starts with the coarsest abstraction. A step that needs more says so, and the search
starts again with that put back, so the one that finishes has left out nothing that matters.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import reduce

from pychecker.scenario import model
from pychecker.scenario.model import Property, Scenario
from pychecker.scenario.model.steps import Written
from pychecker.scenario.walk import parts_of
from pychecker.search.options import Options
from pychecker.search.reductions.veil import Veil
from pychecker.terms import Term

EVERY_CARD = "every_card"
_EVERY_DIVISION = "every_division"
# Steps that name what they use, and checks that read only what they name at the end of a line.
_SCRIPTED = (
    *(model.Use, model.Declare, model.Effect, model.Concede, model.Resolve, model.Advance),
    *(model.Assume, model.Expect, model.Quantified, model.Values),
)


@dataclass(frozen=True)
class Abstraction:
    veil: Veil
    spare_damage: bool = False
    """One division of damage stands for all that are lethal to the same blockers."""
    meets: bool = False
    """Alike payments give way to their meet, so lines are only an upper bound (`tapping.py`)."""
    free_payments: bool = False
    """Every cost in mana counts as paid, which is a looser bound (`free-payments.lp`)."""

    @classmethod
    def none(cls, scenario: Scenario) -> Abstraction:
        return cls(Veil(scenario))

    @classmethod
    def coarsest(cls, scenario: Scenario, options: Options) -> Abstraction:
        if not only_ends_matter(scenario):
            return cls.none(scenario)
        read = {wanted.name for wanted in parts_of((scenario.play, scenario.expect), Property)}
        return cls(
            Veil(scenario) if "hidden-cards" in options.without else Veil.over(scenario),
            spare_damage="spare-damage" not in options.without and "damage" not in read,
        )

    @property
    def settings(self) -> set[str]:
        used = {"spare_damage": self.spare_damage, "free_payments": self.free_payments}
        return {name for name in used if used[name]}

    def for_lines(self) -> Abstraction:
        """The one under which a line has the choices that it has with no abstraction at all."""
        return Abstraction(self.veil.lifted())

    def refined(self, needs: Iterable[Term]) -> Abstraction:
        """Always a finer one: if the needs put nothing back, everything is."""
        finer = reduce(Abstraction._with, needs, self)
        return self.none(self.veil.scenario) if finer == self else finer

    def _with(self, need: Term) -> Abstraction:
        if need == _EVERY_DIVISION:
            return replace(self, spare_damage=False)
        return replace(self, veil=self.veil.refined(need))


class TooCoarse(Exception):
    """Unwinds a search that has left out something that matters."""

    def __init__(self, needs: Iterable[Term] = ()) -> None:
        super().__init__()
        self.needs = tuple(needs)


def only_ends_matter(scenario: Scenario) -> bool:
    """Whether the checks ask only which values the lines end with, and not how or how often."""
    written = parts_of((scenario.play, scenario.expect), Written)
    return not scenario.choices and all(isinstance(part, _SCRIPTED) for part in written)
