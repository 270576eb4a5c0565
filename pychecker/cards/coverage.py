"""How much of the card pool is supported, and which wordings would add the most."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from pychecker.cards.catalog import line_of
from pychecker.cards.support import Gap, gaps_in
from pychecker.compiler.model import Card, OracleCard, OracleFace
from pychecker.language import is_supported
from pychecker.terms import Term

POPULAR_RANK = 1000

_ABOUT_MANA = re.compile(r"\b(?:could produce|for mana)\b")
_NOT_IN_A_DECK = {"planar", "scheme", "vanguard"}
_REMINDER = re.compile(r" ?\([^()]*\)")
_MANA = re.compile(r"(?:\{(?![TQE]\})[^{}]+\})+")
_NUMBER = re.compile(r"\b(?:\d+|two|three|four|five|six|seven)\b")


@dataclass
class Share:
    """So many supported, of so many."""

    supported: int = 0
    total: int = 0

    def count(self, supported: bool) -> None:
        self.supported += supported
        self.total += 1


@dataclass
class Coverage:
    """`mana_wordings` and the words in `unsupported` need card text, so imported data."""

    cards: Share = field(default_factory=Share)
    popular_cards: Share = field(default_factory=Share)
    trigger_conditions: Share = field(default_factory=Share)
    mana_wordings: Share = field(default_factory=Share)
    # The names of the cards with each unsupported wording, most played first.
    unsupported: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))

    def commonest(self, limit: int) -> list[tuple[str, list[str]]]:
        return sorted(self.unsupported.items(), key=lambda item: (-len(item[1]), item[0]))[:limit]


def measure(cards: Iterable[Card], oracles: Iterable[OracleCard]) -> Coverage:
    """Count over compiled cards, quoting the text of those that are among `oracles`."""
    texts = {oracle.name: oracle for oracle in oracles}
    coverage = Coverage()
    ranks: dict[str, float] = {}
    for card in cards:
        gaps, oracle = gaps_in(card), texts.get(card.name)
        ranks[card.name] = card.edhrec_rank or float("inf")
        coverage.cards.count(not gaps)
        if ranks[card.name] <= POPULAR_RANK:
            coverage.popular_cards.count(not gaps)
        for face in card.faces:
            for trigger in filter(None, map(_trigger_of, face.abilities)):
                coverage.trigger_conditions.count(is_supported(trigger))
        if oracle and card.layout not in _NOT_IN_A_DECK:
            _count_mana_wordings(oracle, gaps, coverage.mana_wordings)
        for wording in {_wording(gap, oracle) for gap in gaps}:
            coverage.unsupported[wording].append(card.name)
    for names in coverage.unsupported.values():
        names.sort(key=ranks.__getitem__)
    return coverage


def _trigger_of(ability: Term) -> Term | None:
    match ability:
        case ("from", _, inner):
            return _trigger_of(inner)
        case ("triggered", trigger, *_):
            return trigger
    return None


def _count_mana_wordings(oracle: OracleCard, gaps: list[Gap], share: Share) -> None:
    unread = {(gap.face, gap.line) for gap in gaps}
    for index, face in enumerate(oracle.faces):
        for number, line in enumerate((face.text or "").split("\n"), 1):
            if _ABOUT_MANA.search(_REMINDER.sub("", line)):
                share.count((index, number) not in unread)


def _wording(gap: Gap, oracle: OracleCard | None) -> str:
    if oracle and (line := line_of(oracle.faces[gap.face], gap.line)):
        return _generalised(line, oracle.faces[gap.face])
    return f"({gap.part})"


def _generalised(line: str, face: OracleFace) -> str:
    """The line without what varies within a family: the card's name, mana and numbers."""
    line = (_REMINDER.sub("", line) or line).replace(face.name, "~")
    return _NUMBER.sub("N", _MANA.sub("{M}", line))
