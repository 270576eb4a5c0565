"""The legal actions of a position in words, each with the step that takes it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from typing import Any

import yaml

from pychecker.checks.moves import Candidate, Candidates
from pychecker.checks.results import Coverage
from pychecker.report import shortfalls
from pychecker.report.outline import Item, outline_text
from pychecker.report.verdicts import coverage_json, coverage_outline
from pychecker.report.wording import Wording
from pychecker.scenario.model import Scenario
from pychecker.scenario.nodes import Data
from pychecker.scenario.writer.script import step_data
from pychecker.scenario.writer.spelling import Spelling


@dataclass(frozen=True)
class Move:
    """`step` can be added to the scenario's `play`. It leaves targets and other choices open."""

    player: str
    label: str
    step: Data
    in_every_line: bool = True
    """False if it depends on a choice that the script leaves open."""
    reasons: tuple[str, ...] = ()
    """Why it is illegal, with the rule, or why that is undecided."""


@dataclass(frozen=True)
class MovesResult:
    """What could be the script's next step, for every player."""

    scenario: Scenario
    legal: tuple[Move, ...]
    illegal: tuple[Move, ...]
    undecided: tuple[Move, ...]
    coverage: Coverage

    @property
    def complete(self) -> bool:
        return not (self.undecided or self.coverage.doubts)


def worded(candidates: Candidates) -> MovesResult:
    scenario = candidates.scenario
    wording, spelling = Wording(scenario), Spelling(scenario)

    def move(candidate: Candidate) -> Move:
        doubts = shortfalls.doubts_words(wording, candidate.doubts)
        refusals = shortfalls.refusals(wording, candidate)
        return Move(
            scenario.player(candidate.player).name,
            wording.say(candidate.action, "Move", candidate.names),
            step_data(candidate.step, spelling),
            candidate.lines == candidates.lines,
            tuple(doubts or (f"{fact} ({rule})" for rule, fact in refusals)),
        )

    found = [(candidate, move(candidate)) for candidate in candidates.found]
    legal = [move for candidate, move in found if not (candidate.illegal or candidate.doubts)]
    # Of the cards that are refused in the same words, one is enough.
    illegal = {(m.player, m.label, m.reasons): m for c, m in reversed(found) if c.illegal}
    undecided = [move for candidate, move in found if candidate.doubts]
    return MovesResult(
        scenario,
        _told_apart(legal),
        tuple(reversed(illegal.values())),
        tuple(undecided),
        candidates.coverage,
    )


def moves_text(result: MovesResult) -> Iterator[str]:
    wording = Wording(result.scenario)
    items = list(coverage_outline(wording, result.coverage))
    for player in result.scenario.players:
        for heading, moves in (
            ("can", result.legal),
            ("might (undecided)", result.undecided),
            ("cannot", result.illegal),
        ):
            if parts := tuple(Item(_line(m)) for m in moves if m.player == player.name):
                items.append(Item(f"{player.name} {heading}:", parts=parts))
    if result.complete and not (result.legal or result.coverage.no_line):
        items.append(Item("the game is over"))
    yield from outline_text(items)


def moves_json(result: MovesResult) -> dict[str, Any]:
    found = {"legal": result.legal, "illegal": result.illegal, "in_doubt": result.undecided}
    moves = {key: list(map(asdict, some)) for key, some in found.items()}
    coverage = coverage_json(Wording(result.scenario), result.coverage)
    return {"name": result.scenario.name, "complete": result.complete} | moves | coverage


def _told_apart(moves: list[Move]) -> tuple[Move, ...]:
    """No two of a player's moves have one label."""
    counts = Counter((move.player, move.label) for move in moves)
    seen: Counter[tuple[str, str]] = Counter()
    found = []
    for move in moves:
        key = move.player, move.label
        seen[key] += 1
        found.append(
            replace(move, label=f"{move.label} ({seen[key]})") if counts[key] > 1 else move
        )
    return tuple(found)


def _line(move: Move) -> str:
    label = move.label + ("" if move.in_every_line else ", in some lines")
    if move.reasons:
        return f"{label}: {'; '.join(move.reasons)}"
    step = yaml.safe_dump(
        move.step, default_flow_style=True, sort_keys=False, allow_unicode=True, width=1 << 30
    )
    return f"{label}  {step.strip()}"
