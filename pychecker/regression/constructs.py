"""Which rules read each construct of the ability language, and which a scenario uses."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterator

from pychecker.language import Construct, constructs, constructs_in
from pychecker.lint.usage import terms_in
from pychecker.scenario.model import Effect, Scenario
from pychecker.scenario.walk import parts_of
from pychecker.solver import Encodings

# Rules compare a value of these sorts as a whole, so one needs no rule of its own.
_LABELS = {
    *("CardType", "Color", "Counter", "Designation", "Duty", "ManaType", "Step", "Supertype"),
    *("GameAspect", "Link", "Tally"),
}
_OF_UNREAD = ("GameAspect", "Reach", "Risk", "Watched")
# Rules make these, and no card's text has them.
_MADE_BY_RULES = {"Characteristic.base_power/1", "Characteristic.base_toughness/1"}
_MADE_BY_RULES |= {"Symbol.only/1", "Kind.takes_initiative/0"}
_MADE_BY_RULES |= {"Trigger.as_extra_phase_begins/1", "Trigger.as_extra_turn_begins/1"}
# It asks for nothing to be done.
_INERT = "Risk.harmless/0"


class Readers:
    """The rules that name each construct."""

    def __init__(self, encodings: Encodings) -> None:
        self._rules: dict[tuple[str, int], set[int]] = defaultdict(set)
        for number, rule in enumerate(encodings.rules):
            for term in terms_in(rule):
                self._rules[term].add(number)

    def of(self, construct: Construct) -> set[int]:
        return self._rules[construct.name, len(construct.parameters)]

    def unread(self) -> list[Construct]:
        """The constructs that would be silently ignored."""
        return [one for one in constructs() if not self.of(one) and not _is_label(one)]

    def exercised(self, scenario: Scenario, fired: Collection[int]) -> set[Construct]:
        """Those that the scenario's cards or effects use, and that a rule which fired reads."""
        return {
            construct
            for construct in used_by(scenario)
            if _is_label(construct) or not self.of(construct).isdisjoint(fired)
        }


def playable_constructs() -> list[Construct]:
    """All that a card can have, but for unread text, which no passing scenario can play."""
    return [
        construct
        for construct in constructs()
        if not construct.name.startswith("unread")
        and construct.sort not in _OF_UNREAD
        and str(construct) not in _MADE_BY_RULES
    ]


def used_by(scenario: Scenario) -> set[Construct]:
    """The constructs of its cards and effects."""
    return {construct for some in _used(scenario) for construct in some}


def _is_label(construct: Construct) -> bool:
    return construct.sort in _LABELS or str(construct) == _INERT


def _used(scenario: Scenario) -> Iterator[set[Construct]]:
    for card in {listed.card for listed in scenario.cards if listed.card}:
        for face in card.faces:
            yield from (constructs_in(term, "Characteristic") for term in face.characteristics)
            yield from (constructs_in(term, "Ability") for term in face.abilities)
    yield from (constructs_in(listed.token, "Token") for listed in scenario.cards if listed.token)
    for step in parts_of(scenario.play, Effect):
        yield constructs_in(step.compiled, "Instruction")
