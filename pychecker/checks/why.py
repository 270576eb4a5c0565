"""Why a permanent could produce a type of mana, or could not (106.7).

The encodings record every step of the survey and the layers. This collects that record.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from pychecker.checks.chains import Because, Chains
from pychecker.checks.mana import ManaResult, Producer, survey_of
from pychecker.checks.survey_record import SurveyRecord, as_types
from pychecker.scenario.facts import object_term
from pychecker.scenario.model import Mana, Scenario
from pychecker.search.game import Game
from pychecker.search.names import Names, names_in
from pychecker.search.options import Options
from pychecker.search.unknown import Unknown
from pychecker.terms import Term, arguments, name_of


@dataclass(frozen=True)
class Explained:
    """A survey, with what the layers did to each object, in order."""

    survey: ManaResult
    layers: dict[Term, list[Because]]
    names: Names

    def concerns_mana(self, permanent: Producer) -> bool:
        """Whether it has an ability that could add mana, or might have, or has lost one."""
        this = object_term(permanent.number)
        lost = any(name_of(link.what) == "lost" for link in self.layers.get(this, ()))
        return lost or bool(permanent.doubts or self.record.keys(this))

    @cached_property
    def record(self) -> SurveyRecord:
        return SurveyRecord(self.survey.board)

    def feeders(self, permanent: Producer) -> dict[Term, Mana]:
        """The other permanents whose types this one's abilities copy."""
        found: dict[Term, set[str]] = defaultdict(set)
        for this, _, other, kind in self.survey.board.rows("takes_type"):
            if this == object_term(permanent.number) and other != this:
                found[other].add(kind)
        return {other: as_types(found[other]) for other in sorted(found, key=repr)}

    def why(self, permanent: Producer, wanted: Mana = ()) -> tuple[Because, ...]:
        """A chain for the wanted types that it has, and one for the rest. By default, for all."""
        return tuple(Chains(self.record, self.layers).about(object_term(permanent.number), wanted))


def explain_mana(scenario: Scenario, options: Options, earlier: Game | None = None) -> Explained:
    game = Game(scenario, options, ["explain"], earlier)
    survey = survey_of(game)
    layers: dict[Term, list[Because]] = defaultdict(list)
    listed = game.as_listed()
    state = game.machine.push(game.start if isinstance(listed, Unknown) else listed, "refresh")
    while survey.board.rows("has") and state.agenda and (ways := game.ways(state)):
        branch, state = ways[0]
        for this, link in _layer_links(branch.notes):
            layers[this].append(link)
    objects, seats = survey.board.objects.values(), (p.seat for p in survey.board.players)
    return Explained(survey, dict(layers), names_in([*objects, *seats], survey.board))


def _layer_links(notes: Iterable[tuple[str, Term]]) -> list[tuple[Term, Because]]:
    """What one step of the layers did to each object, in the order in which it applied."""
    told: list[Any] = [(rule, *arguments(n)) for rule, n in notes if name_of(n) == "in_layers"]
    return [(this, Because(rule, what)) for rule, _, this, what in sorted(told, key=_when)]


def _when(told: Any) -> tuple[int, str, int, str]:
    _, (_, (_, timestamp, effect), place), _, what = told
    return timestamp, repr(effect), place, repr(what)
