"""The results of `board`, as text and as JSON."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from itertools import groupby
from typing import Any

from pychecker.checks.doubt import Doubt
from pychecker.checks.layers import BoardResult, ExplainedBoard
from pychecker.checks.results import Layers
from pychecker.language import describe
from pychecker.language.english.phrases import listed
from pychecker.report import shortfalls
from pychecker.report.english import counted
from pychecker.report.layers import layer_items
from pychecker.report.lines import choices_made
from pychecker.report.outline import Item, flattened, merged, outline_json, outline_text
from pychecker.report.page.board import permanent_of
from pychecker.report.rules import glossary
from pychecker.report.verdicts import coverage_json, coverage_outline
from pychecker.report.wording import Wording
from pychecker.search.board import Board
from pychecker.terminal import paint
from pychecker.terms import Term, arguments


def board_text(result: BoardResult, wanted: Collection[Term] | None = None) -> Iterator[str]:
    wording = Wording(result.scenario)
    items = list(board_outline(wording, result, wanted))
    yield from outline_text(items)
    yield from outline_text(coverage_outline(wording, result.coverage))
    yield from shortfalls.advice(wording, result.coverage.doubts)
    if rules := glossary(item.rule for item in flattened(items)):
        yield ""
        yield from (paint(f"{rule:8} {summary}", "dim") for rule, summary in rules.items())


def board_outline(
    wording: Wording, result: BoardResult, wanted: Collection[Term] | None = None
) -> Iterator[Item]:
    """Outcomes that show the same are told once."""
    shown: dict[tuple[Item, ...], ExplainedBoard] = {}
    for board in result.boards:
        shown.setdefault(tuple(_players(wording, board, wanted)), board)
    for items, board in shown.items():
        if len(shown) == 1:
            yield from items or [Item("There is no such permanent at the end of the script.")]
        else:
            choices = "; ".join(choices_made(wording, board.line)) or "nobody has a choice"
            yield Item(f"If {choices}:", parts=items or (Item("there is no such permanent"),))
    if more := result.count - len(result.boards):
        yield Item(f"... and {counted(more, 'more outcome')}. An `assume` step picks out some.")


def board_json(result: BoardResult, wanted: Collection[Term] | None = None) -> dict[str, Any]:
    wording = Wording(result.scenario)
    boards = [
        {
            "choices": choices_made(wording, board.line),
            "permanents": [
                _permanent_json(wording, board, this) for this in _permanents(board, wanted)
            ],
        }
        for board in result.boards
    ]
    found = {"count": result.count, "complete": result.complete, "boards": boards}
    return found | coverage_json(wording, result.coverage)


def _permanents(board: ExplainedBoard, wanted: Collection[Term] | None) -> list[Term]:
    """`wanted` has the numbers of listed cards, and `made(N)` for tokens."""
    end = board.line.end
    found = (
        this
        for seat in end.players
        for this in sorted(end.in_zone(seat.seat, "battlefield"), key=_in_file_order)
    )
    return [this for this in found if wanted is None or arguments(this)[0] in wanted]


def _in_file_order(this: Any) -> tuple[int, str]:
    return (this[1], "") if isinstance(this[1], int) else (1 << 30, repr(this))


def _players(
    wording: Wording, board: ExplainedBoard, wanted: Collection[Term] | None
) -> Iterator[Item]:
    end = board.line.end
    for holder, theirs in groupby(_permanents(board, wanted), lambda this: end.object(this).holder):
        items = (_permanent(wording, end, board.layers, this) for this in theirs)
        yield Item(end.name(holder or "nobody"), parts=tuple(merged(items)))


def _permanent(wording: Wording, board: Board, layers: Layers, this: Term) -> Item:
    tile, it = permanent_of(wording, board, this), board.object(this)
    colors = listed((describe(color, "Color") for color in it.colors), "and") or "colorless"
    kind = " ".join(filter(None, (tile.size, colors, tile.type_line)))
    keywords = f" with {listed(said, 'and')}" if (said := _keywords(board, this)) else ""
    summary = "; ".join((f"{tile.name}: {kind}{keywords}", *tile.status))
    return Item(summary, parts=tuple(_why(wording, board, layers, this)))


def _why(wording: Wording, board: Board, layers: Layers, this: Term) -> list[Item]:
    reasons = (why for subject, _, why in board.rows("doubted") if subject == this)
    doubts = shortfalls.doubts_words(wording, map(Doubt, reasons))
    return [*layer_items(wording, layers, this), *(Item(f"undecided: {why}") for why in doubts)]


def _keywords(board: Board, this: Term) -> list[str]:
    keywords = board.object(this).traits("keyword")
    return sorted(describe(keyword, "Keyword") for _, keyword in keywords)


def _permanent_json(wording: Wording, board: ExplainedBoard, this: Term) -> dict[str, Any]:
    end = board.line.end
    tile, it = permanent_of(wording, end, this), end.object(this)
    return {
        "name": tile.name,
        "controller": end.name(it.holder or "nobody"),
        "type_line": tile.type_line,
        "colors": [color.upper() for color in it.colors],
        "power": it.number("power"),
        "toughness": it.number("toughness"),
        "keywords": _keywords(end, this),
        "status": list(tile.status),
        "why": outline_json(_why(wording, end, board.layers, this)),
    }
