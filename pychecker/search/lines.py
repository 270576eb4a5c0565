"""A path through the graph, played again to collect what happened on the way."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from weakref import WeakKeyDictionary

from pychecker.language import constructs
from pychecker.scenario.model import Step
from pychecker.search.board import Board
from pychecker.search.choices import labels, preamble
from pychecker.search.explorer import Explorer, entered
from pychecker.search.game import Game, top_task
from pychecker.search.graph import Edge, Kind, Node, Path
from pychecker.search.grounds import Notes, grounds_of
from pychecker.search.names import Names, names_in
from pychecker.search.open_play.offers import does_nothing, is_priority
from pychecker.solver import Branch, State
from pychecker.terms import Term, arguments, name_of, parse, subterms

# Of a way that turned out illegal, these notes say why, and are true of the way that was taken too.
_OBSTACLES = frozenset({"lost_track_of", "costs_more", "costs_at_least", "additional_cost_of"})
_LONGEST_REFUSAL = 20
# The lines to many outcomes share most of their steps.
_MOMENTS: WeakKeyDictionary[Game, dict[Hashable, Moment | None]] = WeakKeyDictionary()


@dataclass(frozen=True)
class Choice:
    """`decider` is `p(N)` or `chance`. `alternatives` counts the legal options, this among them."""

    decider: Term | None
    chose: tuple[Term, ...]
    alternatives: int
    names: Names
    task: Term
    """What was being done, which tells what the choice is about."""
    source: Term | None
    """The spell, or the source of the ability, that was doing it."""
    timing: Term | None = None
    """For a player with priority: `in_response(Source)` or `in_step(Step)`."""
    does_nothing: bool = False
    """It passes priority, or keeps a creature out of combat."""


@dataclass(frozen=True)
class Moment:
    """The start of a script's `step`, or a step of the encodings with a choice or notes.

    `notes` are pairs of a rule number and a term. `names` has every player and object that the
    terms mention, as it was called at the time.
    """

    step: Step | None = None
    choice: Choice | None = None
    notes: tuple[tuple[str, Term], ...] = ()
    illegal: tuple[tuple[str, Term], ...] = ()
    names: Names | None = None
    source: Term | None = None
    """The spell, or the source of the ability, that is being played or followed."""
    has_controller: bool = False
    """It is part of a spell or ability, which has no `source` if it never reads that."""
    # The rest is known only under the option `reasons`.
    grounds: Notes = ()
    task: Term | None = None
    is_instruction: bool = False
    """The task is one of the ability language."""


@dataclass(frozen=True)
class Line:
    """One line of play. With `choices` as its `choices:`, the scenario plays just this line."""

    moments: tuple[Moment, ...]
    choices: tuple[str, ...]
    end: Board


def line_of(explorer: Explorer, path: Path) -> Line:
    game = explorer.game
    moments: list[Moment] = []
    choices: list[str] = []
    for node, edge in path:
        if node.kind is Kind.CHOICE:
            branches = [branch for branch, _ in game.ways(node.state)]
            choices.append(labels(game, node.state, branches)[edge.successor])
        moments += moments_of(explorer, node, edge)
    end = path[-1][1].target if path else explorer.root
    recorded = (*preamble(game.options), *choices) if choices else ()
    return Line(tuple(moments), recorded, game.board(end.state))


def moments_of(explorer: Explorer, node: Node, edge: Edge) -> Iterator[Moment]:
    """What happens along one edge."""
    game = explorer.game
    if node.kind is Kind.REST and (step := explorer.stages[node.stage].step):
        yield Moment(step=step)
    for number, (before, branch, after) in enumerate(steps_of(explorer, node, edge)):
        chosen = node.kind is Kind.CHOICE and number == 0
        options = _options_at(explorer, node) if chosen else None
        if moment := moment_of(game, before, branch, after, options):
            is_forced = options == 1 and game.options.reasons
            yield _with_refusals(explorer, node, moment) if is_forced else moment


def _options_at(explorer: Explorer, node: Node) -> int:
    """What the script's `choose` has ruled out was an option all the same."""
    edges = node.edges or ()
    pinned = bool(explorer.stages[node.stage].pins)
    ruled_out = len(explorer.game.ways(node.state)) - len(edges) if pinned else 0
    return sum(edge.is_option for edge in edges) + ruled_out


def _with_refusals(explorer: Explorer, node: Node, moment: Moment) -> Moment:
    """Why the one other way to choose was no option."""
    others = [edge for edge in node.edges or () if not edge.is_option]
    if len(others) != 1:
        return moment
    path = [(node, others[0])]
    while (end := path[-1][1].target).edges and len(path) < _LONGEST_REFUSAL:
        path.append((end, end.edges[0]))
    if not end.illegal:
        return moment
    grounds: Notes = tuple((rule, ("refused", why)) for rule, why in end.illegal)
    names = names_in((why for _, why in grounds), explorer.game.board(end.state))
    for step in (step for way in path for step in steps_of(explorer, *way)):
        if tried := moment_of(explorer.game, *step, None):
            notes = (*tried.notes, *tried.grounds)
            grounds += tuple(note for note in notes if name_of(note[1]) in _OBSTACLES)
            names |= tried.names or {}
    return replace(moment, grounds=moment.grounds + grounds, names=names | {**(moment.names or {})})


def moment_of(
    game: Game, before: State, branch: Branch, after: State, options: int | None
) -> Moment | None:
    """A step, if there is anything to tell of it. `options` counts the legal ones at a choice."""
    known = _MOMENTS.setdefault(game, {})
    if (key := (before, branch, options)) not in known:
        known[key] = _moment(game, before, branch, after, options)
    return known[key]


def _moment(
    game: Game, before: State, branch: Branch, after: State, options: int | None
) -> Moment | None:
    chosen = options is not None or branch.chose
    task = parse(top_task(before)) if game.options.reasons else None
    grounds = grounds_of(game, before, branch) if task else ()
    is_instruction = bool(task and (name_of(task), len(arguments(task))) in _instructions())
    if not (chosen or branch.notes or branch.illegal or grounds or is_instruction):
        return None
    board = game.board(before)
    source = next(iter(board.held("self")), None)
    terms = [what for _, what in branch.notes + branch.illegal + grounds]
    names = names_in([*terms, source or "none", task or "none"], board, game.board(after))
    names |= _variables(board, task) if task and is_instruction else {}
    count = 1 if options is None else options
    return Moment(
        choice=choice_of(game, before, branch, count) if chosen else None,
        notes=branch.notes,
        illegal=branch.illegal,
        names=names,
        source=source,
        has_controller=bool(board.held("you")),
        grounds=grounds,
        task=task,
        is_instruction=is_instruction,
    )


@cache
def _instructions() -> frozenset[tuple[str, int]]:
    declared = (one for one in constructs() if one.sort == "Instruction")
    return frozenset((one.name, len(one.parameters)) for one in declared)


def _variables(board: Board, task: Term) -> dict[Term, str]:
    """What the task's variables stand for."""
    variables = (part for part in subterms(task) if name_of(part) in ("v", "target"))
    held = {variable: names_in(board.held(variable), board) for variable in variables}
    return {variable: " and ".join(names.values()) for variable, names in held.items() if names}


def steps_of(explorer: Explorer, node: Node, edge: Edge) -> Iterator[tuple[State, Branch, State]]:
    """Each step along an edge, between the states before and after it."""
    game = explorer.game
    state = entered(game, explorer.stages, node)
    chosen = [edge.successor] if node.kind is Kind.CHOICE else []
    for index in chosen + [0] * edge.steps:
        branch, after = game.ways(state)[index]
        yield state, branch, after
        state = after


def choice_of(game: Game, state: State, branch: Branch, alternatives: int) -> Choice:
    """The choice of a branch, with a name for each thing that its words may need."""
    board, task = game.board(state), parse(top_task(state))
    source = next(iter(board.held("self")), None)
    timing = timing_of(board, branch)
    named = [*branch.chose, branch.decider or "chance", task, source or "none", timing or "none"]
    names = {**names_in(named, board), **_variables(board, task)}
    return Choice(
        branch.decider,
        branch.chose,
        alternatives,
        names,
        task,
        source,
        timing,
        does_nothing(branch),
    )


def timing_of(board: Board, branch: Branch) -> Term | None:
    if not is_priority(branch):
        return None
    return ("in_response", board.stack[0].source) if board.stack else ("in_step", board.turn[1])
