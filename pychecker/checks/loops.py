"""`loops`, `can_loop` and `cannot_loop`: what a player can repeat at will after the script."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace

from pychecker.checks.coverage import coverage_of
from pychecker.checks.doubt import Doubt, doubt_on
from pychecker.checks.outcomes import without_checks
from pychecker.checks.results import CheckResult, Coverage, Loop, Quantity
from pychecker.errors import InputError
from pychecker.scenario.facts import player_term
from pychecker.scenario.model import GAINS, AllOf, CanLoop, Force, Open, Scenario
from pychecker.search.budget import LimitReached
from pychecker.search.conditions import reasons_of
from pychecker.search.game import Game, Resources
from pychecker.search.graph import Reason
from pychecker.search.lines import Line, moment_of
from pychecker.search.loops.bounds import bounded_gains
from pychecker.search.loops.census import OBJECTS, Amounts, Census
from pychecker.search.loops.finding import Found, LoopSearch
from pychecker.search.loops.gains import needs_of
from pychecker.search.loops.readers import Readers
from pychecker.search.loops.rounds import Steps, joined
from pychecker.search.loops.texts import all_text
from pychecker.search.open_play.open_stages import any_payments, scripted_tasks
from pychecker.search.options import Options
from pychecker.search.paying.widening import past_dead_ends
from pychecker.search.play import Play
from pychecker.search.stages import allowing
from pychecker.solver import State
from pychecker.terms import Term, arguments, name_of

#: What is added to the others' life, and to each library, where one would soon run out.
TOP_UP = 100
_MOST_REASONS = 12
# Once it has a loop, `loops` looks for others until it has tried this many times as much.
_EFFORT_AFTER_A_LOOP = 3
_LEAST_POINTS = 60


@dataclass(frozen=True)
class LoopsResult:
    """Each gain has one of the `loops`, or is `ruled_out`, or else is undecided."""

    scenario: Scenario
    player: int
    loops: tuple[Loop, ...]
    ruled_out: tuple[str, ...]
    coverage: Coverage

    @property
    def undecided(self) -> tuple[str, ...]:
        decided = {*self.ruled_out, *(gain for loop in self.loops for gain in loop.gains)}
        return tuple(gain for gain in GAINS if gain not in decided)


@dataclass
class Survey:
    """What is known of one player's loops from one state."""

    game: Game
    census: Census
    seat: Term
    is_casual: bool
    """No gain in particular is asked about, so not all are pursued to the limit."""
    found: list[tuple[LoopSearch, Found]] = field(default_factory=list)
    ruled_out: set[str] = field(default_factory=set)
    doubts: dict[Reason, State] = field(default_factory=dict)
    topped_up: list[LoopSearch] = field(default_factory=list)

    @property
    def gains(self) -> set[str]:
        return {gain for _, loop in self.found for gain in loop.gains}


def find_loops(scenario: Scenario, options: Options, player: int | None = None) -> LoopsResult:
    """By default the active player's. If the script ends in several ways, those of any."""
    player = player or scenario.active_player
    play = played(without_checks(scenario), player, options, Resources(options))
    ends = play.whole.arrived
    coverage = coverage_of(play)
    if not ends:
        return LoopsResult(scenario, player, (), (), coverage)
    surveys = [survey_loops(play.game, end.state, player, GAINS) for end in ends]
    ruled_out = set() if play.whole.unknown else set.intersection(*(s.ruled_out for s in surveys))
    loops = {frozenset(loop.gains): loop for s in reversed(surveys) for loop in _told(s)}
    result = LoopsResult(
        scenario, player, tuple(loops.values()), tuple(g for g in GAINS if g in ruled_out), coverage
    )
    budget = play.game.budget
    doubts = (*coverage.doubts, *_doubts(surveys)) if result.undecided else ()
    coverage = replace(
        coverage,
        states=budget.states,
        seconds=budget.seconds,
        limit=budget.reached if doubts else None,
        doubts=doubts,
        unknown_unplayed=play.game.unknown_unplayed,
    )
    return replace(result, coverage=coverage)


def player_named(scenario: Scenario, name: str | None) -> int:
    """With no name, the active player."""
    numbers = {player.name.casefold(): player.number for player in scenario.players}
    if name is not None and name.casefold() not in numbers:
        names = ", ".join(player.name for player in scenario.players)
        raise InputError(f"no player is called {name!r}", suggestion=f"The players are {names}.")
    return scenario.active_player if name is None else numbers[name.casefold()]


def judge_loop(
    scenario: Scenario, check: CanLoop, in_script: bool, options: Options, shared: Resources
) -> CheckResult:
    """It is asked of every line. Inside a script, the stack is taken as it stands."""
    play = played(scenario, check.player, options, shared)
    view = play.scripted if in_script else play.whole
    if not view.arrived and not view.unknown:
        return CheckResult(check, "fail")
    surveys: list[Survey] = []
    for end in view.arrived:
        surveys.append(survey := survey_loops(play.game, end.state, check.player, [check.gain]))
        if check.gain in (survey.ruled_out if check.expected else survey.gains):
            return CheckResult(check, "fail", loops=_told(survey, check.gain))
    unsettled = [s for s in surveys if check.gain not in s.gains | s.ruled_out]
    if unsettled or view.unknown:
        start = play.game.board(play.game.start)
        unknown = (doubt_on(start, reason) for reason in reasons_of(play.game, view))
        return CheckResult(check, "undecided", doubts=(*unknown, *_doubts(unsettled)))
    return CheckResult(check, "pass", loops=_told(surveys[0], check.gain))


def played(scenario: Scenario, player: int, options: Options, shared: Resources) -> Play:
    """The script, in a game that open play can go on from. No check looks at what is tapped."""
    unobserved = replace(scenario, expect=(Force(player, AllOf(())),))
    return past_dead_ends(Play(unobserved, options, ["open_play"], shared))


def survey_loops(game: Game, state: State, player: int, wanted: Collection[str]) -> Survey:
    """Look until each gain that is `wanted` is settled, or is not worth more effort."""
    survey = Survey(game, Census(game), player_term(player), set(wanted) == set(GAINS))
    board = game.board(state)
    if board.player(survey.seat).status != "playing":
        survey.ruled_out = set(GAINS)
    elif game.options.without.isdisjoint({"loop-bounds", "footprints"}):
        survey.ruled_out = bounded_gains(game, board)
    rest = scripted_tasks(game.scenario, Open("turn", players=(player,)), ())
    # Minimal payments find a loop soonest. To rule one out takes all that could matter.
    for payments in (allowing("minimal"), allowing("sequel", any_payments(game.scenario).spare)):
        missing = set(wanted) - survey.ruled_out - survey.gains
        try:
            if not missing or not _search(
                survey, game.machine.push(state, *payments, *rest), missing
            ):
                return survey
        except LimitReached:
            return survey
        if not game.payers:
            break
    survey.ruled_out |= set(wanted) - survey.gains
    return survey


def _search(survey: Survey, start: State, wanted: set[str]) -> bool:
    """Whether every line has been followed to its end, and none of them is a loop.

    A life total or a library that runs out may have cut one short, so it is tried with more.
    """
    game = survey.game
    real = LoopSearch(game, survey.census, survey.seat, start)
    _go_on(survey, real, wanted, until_run_out=True)
    searches = [real]
    is_read = Readers(frozenset({"life", "library"}), chosen=True).noticed(all_text(game))
    if real.ran_out and not real.found and not is_read:
        searches.append(LoopSearch(game, survey.census, survey.seat, _topped_up(survey, start)))
        survey.topped_up.append(searches[-1])
        _go_on(survey, searches[-1], wanted)
    if not survey.found or real.found:
        _go_on(survey, real, wanted)
    if not all(it.is_exhausted and not it.doubts and not it.found for it in searches):
        return False
    if searches[-1].ran_out:
        survey.doubts.setdefault("loop_may_run_out", start)
    return not searches[-1].ran_out


def _go_on(
    survey: Survey, search: LoopSearch, wanted: set[str], until_run_out: bool = False
) -> None:
    last_found = len(search.found), search.points

    def is_done() -> bool:
        nonlocal last_found
        if len(search.found) > last_found[0]:
            last_found = len(search.found), search.points
        enough = _EFFORT_AFTER_A_LOOP * max(last_found[1], _LEAST_POINTS)
        is_tired = survey.is_casual and bool(search.found) and search.points > enough
        return wanted <= search.gains or is_tired or (until_run_out and search.ran_out)

    try:
        search.go_on(is_done)
    finally:
        survey.doubts |= search.doubts | search.unproved
        fresh = (loop for loop in search.found if loop.gains - survey.gains)
        for loop in fresh:
            if search not in survey.topped_up or _starts_in_time(survey, loop):
                survey.found.append((search, loop))


def _topped_up(survey: Survey, state: State) -> State:
    """A library that is empty stays so."""
    amounts = survey.census.of(state)
    stocks = {
        amount: TOP_UP
        for amount, size in amounts.items()
        if size > 0
        and (
            amount.kind == "library_size"
            or (amount.kind == "life" and amount.subject != survey.seat)
        )
    }
    return survey.census.moved(state, stocks, 1)


def _starts_in_time(survey: Survey, loop: Found) -> bool:
    """Whether it is under way before the real life total or library would have run out."""
    before = survey.census.of((loop.set_up or loop.round[0])[0].before)
    now = survey.census.of(loop.first_start)
    return all(
        now.get(amount, 0) > TOP_UP
        for amount, size in before.items()
        if size > TOP_UP and amount.kind in ("life", "library_size")
    )


def _doubts(surveys: Iterable[Survey]) -> tuple[Doubt, ...]:
    found: dict[Reason, Doubt] = {}
    for survey in surveys:
        if limit := survey.game.budget.reached:
            found[limit] = Doubt(limit)
        for reason, state in survey.doubts.items():
            found.setdefault(reason, doubt_on(survey.game.board(state), reason))
    return tuple(found.values())[:_MOST_REASONS]


def _told(survey: Survey, gain: str | None = None) -> tuple[Loop, ...]:
    game, told = survey.game, []
    for search, found in survey.found:
        if gain is None or gain in found.gains:
            steps = joined(found.round)
            start = steps[0].before
            loop = Loop(
                survey.seat,
                tuple(gain for gain in GAINS if gain in found.gains),
                _line(game, found.set_up, start),
                _line(game, steps, steps[-1].after),
                _quantities(game, start, found.drift.net),
                _quantities(game, start, needs_of(survey.census, steps, survey.seat)),
                TOP_UP if search in survey.topped_up else 0,
                found.drift.grows,
            )
            told.append(loop)
    return tuple(told)


def _line(game: Game, steps: Steps, end: State) -> Line:
    with game.budget.lifted():
        moments = (
            moment_of(game, before, branch, after, options if options > 1 else None)
            for before, branch, after, options in steps
        )
        return Line(tuple(filter(None, moments)), (), game.board(end))


def _quantities(game: Game, state: State, amounts: Amounts) -> tuple[Quantity, ...]:
    """Those that a player would count, in an order that does not depend on the search."""
    board, found = game.board(state), []
    for amount, size in amounts.items():
        if amount.kind == OBJECTS:
            names = {arguments(f)[0]: arguments(f)[1] for f in amount.facts if _is_name(f)}
            for this, zone in (arguments(f) for f in amount.facts if name_of(f) == "zone"):
                name = arguments(names[this])[0] if this in names else "unknown"
                found.append(Quantity(("objects", name, zone), size, ""))
        elif amount.kind in ("life", "library_size", "pool", "counters"):
            whose = amount.subject
            if name_of(whose) == "card":
                whose = board.objects.get(arguments(whose)[0], whose)
            found.append(Quantity(amount.term, size, board.name(whose)))
    return tuple(sorted(found, key=repr))


def _is_name(fact: Term) -> bool:
    return name_of(fact) == "has" and name_of(arguments(fact)[1]) == "name"
