"""The position after the script: its board, its open choice, and the moves on offer."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from pychecker.checks.moves import find_candidates
from pychecker.checks.position import Position, find_position
from pychecker.report.changes import Changed, changed, shared_changes
from pychecker.report.choices import chooser_words, option_words, source_words
from pychecker.report.moves import Move, worded
from pychecker.report.verdicts import coverage_outline
from pychecker.report.wording import Wording
from pychecker.scenario.model import STEPS
from pychecker.search.options import Options
from pychecker.web import documents
from pychecker.web.messages import Reply, Request
from pychecker.web.pictures import picture_of
from pychecker.web.rendering import part

_MOST_OPTIONS = 60
_MOST_OUTCOMES = 3
_MOST_MANA_ABILITIES = 2


class _Option(NamedTuple):
    """`outcomes` are the first of so many in `total`, without what all options share."""

    label: str
    choices: tuple[str, ...]
    total: int
    outcomes: list[list[Changed]]


def position(request: Request, options: Options) -> Reply:
    scenario = documents.read(request.text)
    parts = {"now": "", "choice": ""}
    if not scenario.play:
        return {"parts": parts}
    wording, found = Wording(scenario), find_position(scenario, options)
    if found.board:
        picture = picture_of(wording, found.board, found.surveyed)
        parts["now"] = part("now", picture=picture, count=found.count)
    if found.options:
        parts["choice"] = part(
            "choice",
            chooser=chooser_words(wording, found.options[0].choice),
            source=source_words(wording, found.options[0].choice),
            options=list(_options(wording, found)),
            left_out=len(found.options[_MOST_OPTIONS:]),
            complete=not found.coverage.doubts,
        )
    return {"parts": parts}


def legal_moves(request: Request, options: Options) -> Reply:
    scenario = documents.read(request.text)
    wording, moves = Wording(scenario), worded(find_candidates(scenario, options))
    declarations = _declarations(moves.legal)
    declared = [move for pairs in declarations.values() for move, _ in pairs]
    # Costs are paid without them, so they would only crowd out the other moves.
    for_mana = [move for move in moves.legal if " for mana" in move.label]
    folded = for_mana if len(for_mana) > _MOST_MANA_ABILITIES else []
    html = part(
        "moves",
        scenario=scenario,
        moves=moves,
        declarations=declarations,
        folded=folded,
        others=[move for move in moves.legal if move not in (*declared, *folded)],
        steps={step: wording.say(step, "Step") for step in STEPS},
        caveats=list(coverage_outline(wording, moves.coverage)),
    )
    return {"parts": {"moves": html}}


def _options(wording: Wording, found: Position) -> Iterator[_Option]:
    shared = shared_changes([changes for option in found.options for changes in option.outcomes])
    for option in found.options[:_MOST_OPTIONS]:
        outcomes = [
            changed(wording, (change for change in changes if change not in shared))
            for changes in option.outcomes[:_MOST_OUTCOMES]
        ]
        label = option_words(wording, option.choice)
        yield _Option(label, option.choices, len(option.outcomes), outcomes)


def _declarations(moves: Iterable[Move]) -> dict[str, list[tuple[Move, Any]]]:
    """Attackers and blockers are listed one at a time, but declared together."""
    found: dict[str, list[tuple[Move, Any]]] = {}
    for move in moves:
        match move.step:
            case {"attack": dict(pair)}:
                found.setdefault("attack", []).append((move, pair))
            case {"block": dict(pair)}:
                found.setdefault("block", []).append((move, pair))
    return found
