"""One player against the others in open play: the search, and what makes its result an answer."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from pychecker.checks.doubt import Doubt, doubt_on
from pychecker.checks.games.forcing import hindsight
from pychecker.checks.games.knowledge import has_secrets, unseeing_strategy
from pychecker.scenario.facts import player_term
from pychecker.scenario.model import Compare, Condition, Open, PlayerReference, Property, Scenario
from pychecker.scenario.walk import parts_of
from pychecker.search.budget import LimitReached
from pychecker.search.choices import Replay, options_for
from pychecker.search.conditions import Judge
from pychecker.search.game import Game, Resources
from pychecker.search.graph import Edge, Node, Reason, View, reach, targets
from pychecker.search.open_play.damage_bound import DamageBound
from pychecker.search.open_play.guidance import Heuristics
from pychecker.search.open_play.lazy import LazyExplorer
from pychecker.search.open_play.proof import Guide, ProofSearch, Value
from pychecker.search.open_play.sure_damage import SureDamage
from pychecker.search.options import Options
from pychecker.search.planning import Experience, Planner
from pychecker.search.stages import Stage
from pychecker.search.unknown import Truth
from pychecker.solver import State

_MOST_REASONS = 12
# The whole search goes first, for so many states, as a small game needs no planning.
_FIRST_STATES = 60
# Only the whole search can prove that there is no win, but that gets less likely as it goes on.
_FIRST_STEPS_PLANNED = 3600
_GROWTH_OF_WHOLE_SEARCH, _GROWTH_OF_PLANNING = 1.8, 2
# For each of its states, on average. A payment is one state, however long it takes to work out.
_STEPS_PAYING = 10
_STATES_TO_PROVE_A_PLANNED_ONE = 4


class Contest:
    """The `player` wants the `goal` to hold at the end of the stages."""

    def __init__(self, game: Game, stages: Sequence[Stage], player: int, goal: Condition) -> None:
        self.game = game
        self.player = player
        self.goal = goal
        self._judge = Judge(game)
        replay = Replay(game) if game.scenario.choices else None
        self.explorer = LazyExplorer(game, stages, game.start, self._judge.holds, replay)
        self.explorer.shortcuts.offered_to = [player_term(player)]
        self.root = self.explorer.root
        self.bound = DamageBound(game, stages, player, goal)
        self._sure_damage = SureDamage(game, stages, player, goal)
        self.heuristics = Heuristics(game, player_term(player), _is_aggressive(goal, player))

    def search(
        self, guide: Guide | None = None, said_sure: Callable[[Node], bool] | None = None
    ) -> ProofSearch:
        """A new search of the same graph. It checks the nodes that another has `said_sure`."""
        return ProofSearch(
            self.explorer,
            player_term(self.player),
            self._meets_goal,
            guide or self.heuristics,
            self.bound.is_hopeless,
            said_sure or self._sure_damage.is_lethal,
            checks_sure=said_sure is not None,
        )

    @property
    def is_worth_planning(self) -> bool:
        """The planner heads for the others' life totals, and knows nothing of recorded choices."""
        game = self.game
        return (
            _is_aggressive(self.goal, self.player)
            and any(isinstance(stage.step, Open) for stage in self.explorer.stages)
            and not (game.scenario.choices or "planning" in game.options.without)
        )

    def planned_search(self, whole: ProofSearch, experience: Experience) -> ProofSearch:
        """The planner and the search of the `whole` game take ever longer turns.

        It returns the search that has proved a plan, or else the whole one.
        """
        seat, stages = player_term(self.player), self.explorer.stages
        planner = Planner(self.game, stages, seat, self._meets_goal, experience)
        states, steps = _FIRST_STATES, _FIRST_STEPS_PLANNED
        while not planner.is_exhausted and self._within(whole, states) is None:
            before = self.game.budget.states
            if planner.attempt(steps):
                following = self.search(planner.guide(self.heuristics))
                planned = self.game.budget.states - before
                most = states + _STATES_TO_PROVE_A_PLANNED_ONE * planned
                if self._within(following, most, is_planned=True) is Value.WON:
                    return following
            states, steps = int(states * _GROWTH_OF_WHOLE_SEARCH), steps * _GROWTH_OF_PLANNING
        return whole

    def _within(self, search: ProofSearch, states: int, is_planned: bool = False) -> Value | None:
        game = self.game
        most, paying = game.budget.states + states, game.steps_paying + states * _STEPS_PAYING
        return search.decide(
            self.root,
            lambda: game.budget.states < most and (is_planned or game.steps_paying < paying),
        )

    def _meets_goal(self, state: State) -> Truth:
        return self._judge.holds(self.goal, state)


@dataclass
class Answer:
    """`wins` is `None` if it is undecided, for the `doubts`, or if no line can be played at all."""

    contest: Contest
    search: ProofSearch
    wins: bool | None = None
    doubts: tuple[Doubt, ...] = ()
    blind_moves: dict[Node, Edge] = field(default_factory=dict)
    """The player's moves where they must do without seeing a hidden card."""

    def followed(self, node: Node) -> list[Edge]:
        """The one move of the side that prevails, or every option of the other."""
        move = self.blind_moves.get(node) if self.search.is_ours(node) else None
        move = move or self.search.moves.get(node)
        return [move] if move else self.search.options(node)

    def view(self, edges: Callable[[Node], list[Edge]]) -> View:
        root = self.contest.root
        nodes = reach([root], lambda node: targets(edges(node)))
        return View(root, len(self.contest.explorer.stages), {node: edges(node) for node in nodes})


def decide(
    scenario: Scenario,
    stages: Sequence[Stage],
    player: int,
    goal: Condition,
    options: Options,
    earlier: Game | Resources | None = None,
    experience: Experience | None = None,
) -> Answer:
    """Whether the player can force the goal, by what they may know.

    With `experience`, which may be none yet, most of the effort goes on looking for a win.
    """
    game = Game(scenario, options_for(scenario, options), ["open_play"], earlier)
    contest = Contest(game, stages, player, goal)
    answer = Answer(contest, contest.search())
    if experience and contest.is_worth_planning:
        with suppress(LimitReached):
            answer.search = contest.planned_search(answer.search, experience)
    value = answer.search.decide(contest.root)
    if value not in (Value.WON, Value.LOST):
        return replace(answer, doubts=_doubts(answer))
    wins = value is Value.WON
    if unsound := set(_unsound_reductions(answer, wins)):
        plainer = replace(options, without=options.without | unsound)
        return decide(scenario, stages, player, goal, plainer, game, experience)
    try:
        moves = _without_seeing(answer) if wins else {}
    except LimitReached as reached:
        return replace(answer, doubts=(Doubt(reached.limit),))
    if moves is None:
        return replace(answer, doubts=(Doubt("hidden_information"),))
    return replace(answer, wins=wins, blind_moves=moves)


def _unsound_reductions(answer: Answer, wins: bool) -> Iterator[str]:
    """Those that may have let the side which prevails know too much."""
    contest, view = answer.contest, answer.view(answer.followed)
    game, player = contest.game, contest.player
    if "eager_order" not in game.settings and wins in hindsight(game, view, player):
        yield "lazy-order"
    # Passing wins there, but the player might not know that they are there.
    if wins and answer.search.sure and has_secrets(contest.explorer, view, player):
        yield "sure-damage"


def _without_seeing(answer: Answer) -> dict[Node, Edge] | None:
    """The search stops at the first winning move, but another may be the one that wins unseen."""
    search, contest = answer.search, answer.contest

    def edges(node: Node) -> list[Edge]:
        """All of the player's, so that it tells them nothing which of them have been tried."""
        if search.values.get(node) is not Value.WON:
            return []
        return node.edges or [] if search.is_ours(node) else search.options(node)

    def attempt() -> dict[Node, Edge] | None:
        view = answer.view(edges)
        won = (node for node in view.edges if search.values.get(node) is Value.WON)
        return unseeing_strategy(contest.explorer, view, contest.player, won)

    def every_move_decided(node: Node) -> Iterator[Node]:
        for edge in edges(node):
            contest.game.budget.check()
            if search.decide(edge.target) is Value.WON:
                yield edge.target

    if (moves := attempt()) is not None:
        return moves
    reach([contest.root], every_move_decided)
    return attempt()


def _doubts(answer: Answer) -> tuple[Doubt, ...]:
    """The nearest reasons that stand in the way of a verdict."""
    search, game = answer.search, answer.contest.game

    def undecided(node: Node) -> Iterator[Node]:
        if node not in search.reasons:
            edges = search.options(node)
            yield from targets(e for e in edges if search.value_of(e) in (None, Value.UNKNOWN))

    nearest: dict[Reason, Node] = {}
    for node in reach([answer.contest.root], undecided):
        for reason in search.reasons.get(node, ()):
            nearest.setdefault(reason, node)
    if game.budget.reached:
        nearest = {game.budget.reached: answer.contest.root} | nearest
    found = list(nearest.items())[:_MOST_REASONS]
    return tuple(doubt_on(game.board(node.state), reason) for reason, node in found)


def _is_aggressive(goal: Condition, player: int) -> bool:
    """Whether it seems to be about beating the others."""
    for comparison in parts_of(goal, Compare):
        match comparison.property:
            case Property(PlayerReference(number), "status"):
                return comparison.value == ("won" if number == player else "lost")
            case Property(PlayerReference(number), "life"):
                return number != player
    return False
