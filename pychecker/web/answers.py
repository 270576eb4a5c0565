"""The questions that take a search, answered in the words of `pychecker.report`."""

from __future__ import annotations

import io
from collections.abc import Callable
from contextlib import redirect_stdout
from dataclasses import replace
from itertools import islice

from pychecker.checks.games.solving import solve_puzzle
from pychecker.checks.layers import explain_board
from pychecker.checks.loops import find_loops
from pychecker.checks.moves import find_candidates
from pychecker.checks.outcomes import OutcomesResult, find_orders, find_outcomes, without_checks
from pychecker.checks.results import Coverage, ScenarioResult
from pychecker.checks.run import check_scenario
from pychecker.checks.stepping import step_through
from pychecker.checks.tally import orders_of
from pychecker.checks.why import explain_mana
from pychecker.errors import InputError
from pychecker.report import shortfalls
from pychecker.report.batches import Labels
from pychecker.report.board import board_outline
from pychecker.report.lines import walk_through
from pychecker.report.loop_lists import loops_heading, loops_outline
from pychecker.report.mana import why_outline
from pychecker.report.moves import worded
from pychecker.report.orders import order_words, orders_json
from pychecker.report.outcomes import Outcomes, unchanged_words
from pychecker.report.outline import Item
from pychecker.report.page import Findings, render
from pychecker.report.rulings import brief_text, rulings_of
from pychecker.report.solutions import solution_json
from pychecker.report.verdicts import check_outline, coverage_outline
from pychecker.report.wording import Wording
from pychecker.scenario.model import Force, Odds, Reference, Scenario
from pychecker.scenario.puzzles import Puzzle
from pychecker.scenario.walk import parts_of
from pychecker.scenario.writer import write
from pychecker.search.lines import Line
from pychecker.search.options import Options
from pychecker.web import documents
from pychecker.web.edits import edited, listed_card
from pychecker.web.messages import Reply, Request
from pychecker.web.pictures import picture_of
from pychecker.web.rendering import part

_MOST_OUTCOMES = 100
_MOST_ORDERS = 24
_MOST_EVENTS = 120
_MOST_FRAMES = 300


def _answer(name: str, **values: object) -> Reply:
    return {"parts": {"answer": part(name, **values)}}


def _caveats(wording: Wording, coverage: Coverage) -> list[Item]:
    advice = shortfalls.advice(wording, coverage.doubts)
    return [*coverage_outline(wording, coverage), *map(Item, advice)]


def _told(result: OutcomesResult) -> dict[str, object]:
    outcomes = Outcomes(result)
    return {
        "outcomes": outcomes,
        "told": list(islice(outcomes, _MOST_OUTCOMES)),
        "unchanged": unchanged_words(outcomes),
        "caveats": _caveats(outcomes.wording, result.coverage),
        "played": write(without_checks(result.scenario)),
    }


def _outcomes(request: Request, options: Options) -> Reply:
    return _answer("outcomes", **_told(find_outcomes(documents.read(request.text), options)))


def _orders(request: Request, options: Options) -> Reply:
    result = find_orders(documents.read(request.text), options)
    wording = Wording(result.played.scenario)
    diagrams = {tally.batch: tally.diagram for tally in result.played.tallies}
    orders = (
        order_words(Labels(wording, batch), *order)
        for batch in filter(None, result.batches)
        for order in orders_of(batch, diagrams.get(batch, 0))
    )
    return _answer(
        "orders",
        decided=result.decided,
        batches=orders_json(result)["batches"],
        orders=list(islice(orders, _MOST_ORDERS)),
        **_told(result.played),
    )


def _why(request: Request, options: Options) -> Reply:
    scenario = documents.read(request.text)
    card, wording = listed_card(scenario, request), Wording(scenario)
    result, explained = explain_board(scenario, options), explain_mana(scenario, options)
    mana = [
        item
        for one in explained.survey.permanents
        if one.number == card.number and explained.concerns_mana(one)
        for item in why_outline(wording, explained, one)
    ]
    return _answer(
        "why",
        scenario=scenario,
        card=card,
        mana=mana,
        layers=list(board_outline(wording, result, {card.number})),
        caveats=_caveats(wording, result.coverage),
    )


def _why_not(request: Request, options: Options) -> Reply:
    """Cards of one name are taken together, since the search may try only one of them."""
    scenario = documents.read(request.text)
    card, candidates = listed_card(scenario, request), find_candidates(scenario, options)
    alike = {other.number for other in scenario.cards if other.name == card.name}
    its = tuple(
        candidate
        for candidate in candidates.found
        if any(alike.intersection(named.cards) for named in parts_of(candidate.step, Reference))
    )
    moves = worded(replace(candidates, found=its))
    caveats = _caveats(Wording(scenario), moves.coverage)
    return _answer("why-not", card=card, moves=moves, caveats=caveats)


def _require_open_choices(scenario: Scenario) -> None:
    """In a real game the others may act in between, so recorded choices would not be kept to."""
    if scenario.choices:
        cause = "this question lets the others respond, so it cannot keep to choices made by hand"
        hint = "Press “Leave open” under Play, or give the step its `targets` in the text."
        raise InputError(cause, suggestion=hint)


def _win(request: Request, options: Options) -> Reply:
    scenario = documents.read(request.text)
    _require_open_choices(scenario)
    left_out = tuple(documents.remarks(request.text, "Left out"))
    puzzle = Puzzle(scenario, scenario.active_player, left_out=left_out)
    solution = solve_puzzle(puzzle, options, every_line=True)
    return _answer(
        "win",
        solution=solution_json(solution),
        caveats=_caveats(Wording(solution.scenario), solution.coverage),
        played=write(solution.scenario),
        line=next(iter(solution.lines), None),
    )


def _loops(request: Request, options: Options) -> Reply:
    result = find_loops(documents.read(request.text), options)
    wording = Wording(result.scenario)
    return _answer(
        "loops",
        heading=loops_heading(result),
        answer="yes" if result.loops else "undecided" if result.undecided else "no",
        loops=loops_outline(wording, result),
        caveats=_caveats(wording, result.coverage),
    )


def _checked(scenario: Scenario, options: Options) -> ScenarioResult:
    checks = scenario.play, scenario.expect
    if any((*parts_of(checks, Force), *parts_of(checks, Odds))):
        _require_open_choices(scenario)
    result = check_scenario(scenario, replace(options, reasons=True))
    if result.error:
        raise result.error
    return result


def _rulings(request: Request, options: Options) -> Reply:
    scenario = documents.read(request.text)
    result, wording = _checked(scenario, options), Wording(scenario)
    if not result.checks:
        raise InputError("there is no question yet", suggestion="Add one of your own first.")
    evidence = [
        list(check_outline(wording, c, result.coverage, _MOST_EVENTS)) for c in result.checks
    ]
    # It would be coloured if the server runs in a terminal.
    with redirect_stdout(io.StringIO()):
        brief = "\n".join(brief_text(result)).strip()
    return _answer(
        "rulings",
        rulings=list(zip(rulings_of(result), result.checks, evidence, strict=True)),
        brief=brief,
        caveats=_caveats(wording, result.coverage),
    )


def _line(request: Request, options: Options) -> Reply:
    """`played` is the scenario in which the line's `choices` were made."""
    scenario = edited(documents.read(request["played"]), replace(request, action="choose"))
    scenario = documents.read(write(scenario))
    wording = Wording(scenario)
    told = (
        (items, board)
        for moment, board in step_through(scenario, options)
        if (items := walk_through(wording, Line((moment,), (), board)))
    )
    frames = [(items, picture_of(wording, board)) for items, board in islice(told, _MOST_FRAMES)]
    return {"parts": {"line": part("line", frames=frames, is_cut=next(told, None) is not None)}}


def _report(request: Request, options: Options) -> Reply:
    scenario = documents.read(request.text)
    checked, mana = _checked(scenario, options), explain_mana(scenario, options)
    return {"file": render(Findings(checked, mana, find_outcomes(scenario, options)), "html")}


QUESTIONS: dict[str, Callable[[Request, Options], Reply]] = {
    "outcomes": _outcomes,
    "orders": _orders,
    "why": _why,
    "why-not": _why_not,
    "win": _win,
    "loops": _loops,
    "rulings": _rulings,
    "line": _line,
    "report": _report,
}
