"""What a proof search tries first. All of it is guesswork, on which no answer rests."""

from __future__ import annotations

import re
from collections.abc import Hashable, Sequence
from functools import lru_cache

from pychecker.search.board import Board
from pychecker.search.entities import GameObject
from pychecker.search.game import Game, top_task
from pychecker.search.graph import Edge, Node
from pychecker.search.offers import action_of, declaration_of, is_priority
from pychecker.solver import Branch, State
from pychecker.terms import Term, arguments, name_of

# What an action adds to the cost of a line, by the step in which it is taken.
_IN_STEP = {"main1": 1.0, "blockers": 1.0, "main2": 1.5, "attackers": 2.5}
_IN_ANOTHER_STEP = 4.0
_IN_RESPONSE = 1.0
_HOLDING_PRIORITY = 3.0
_PLAYING_A_LAND = 0.2
_MAKING_MANA = 0.5
_LEAVING_A_MAIN_PHASE = 0.5
_STAYING_OUT = 1.0
_ATTACKING_A_PERMANENT = 2.0
_ANOTHER_PAYMENT = 1.5
_ANOTHER_OPTION = 0.3
_UNLIKELY_TARGET = 1.5
_SHARE_IF_IT_HAS_WON = 0.2
# For each point of life that an attack would leave.
_PER_LIFE = 0.5
_SHARE_OF_BLOCKED_DAMAGE = 0.4
_BEFORE_ATTACKS = ("untap", "upkeep", "draw", "main1", "begin_combat")
_STACKING = ("finish_cast(", "finish_activation(", "stack_announced(")
_HARM = re.compile(
    r"\b(?:deal_\w+|lose_life|destroy\w*|counter|tap|move|sacrifice|discard|cant_block)\b"
    r"|\b(?:boost|pt)\(-|modify\(target\(\d\),controlled_by"
)
_PAYING = ("tap_for_mana", "activate_for_mana", "spends", "keep_mana", "pays_with")


class Heuristics:
    """A `Guide`. With `to_win`, it heads for the other players' life totals."""

    def __init__(self, game: Game, seat: Term, to_win: bool) -> None:
        self._game = game
        self._seat = seat
        self._to_win = to_win
        self._board = lru_cache(maxsize=4)(game.board)
        self._has_won: set[Hashable] = set()
        self._best_reply: dict[Hashable, tuple[Term, ...]] = {}

    def options(self, node: Node) -> Sequence[tuple[float, Edge]]:
        board, branches = self._board(node.state), _branches(node)
        step = board.turn[1]
        ours = branches[0].decider == self._seat
        costs = _target_costs(board, node.state, branches) or (
            self._our_costs(board, branches) if ours else _reply_ranks(board, branches)
        )
        best = None if ours else self._best_reply.get(_question(step, branches))
        for number, branch in enumerate(branches):
            if ours and (step, branch.chose) in self._has_won:
                costs[number] *= _SHARE_IF_IT_HAS_WON
            elif branch.chose == best:
                costs[number] = -1.0
        return sorted(zip(costs, node.edges or (), strict=True), key=lambda pair: pair[0])

    def distance(self, node: Node) -> float | None:
        """What a spell will do shows only once it has resolved."""
        if not (self._to_win and is_priority(_branches(node)[0])):
            return None
        board = self._board(node.state)
        return None if board.stack else _PER_LIFE * _life_left(board, self._seat)

    def learn(self, node: Node, edge: Edge) -> None:
        assert edge.branch is not None
        step = self._board(node.state).turn[1]
        if edge.branch.decider == self._seat:
            self._has_won.add((step, edge.branch.chose))
        else:
            self._best_reply[_question(step, _branches(node))] = edge.branch.chose

    def _our_costs(self, board: Board, branches: list[Branch]) -> list[float]:
        if is_priority(branches[0]):
            return [self._action_cost(board, action_of(branch)) for branch in branches]
        if declaration_of(branches[0]):
            if board.turn[0] != self._seat:
                return [min(rank, _STAYING_OUT) for rank in _reply_ranks(board, branches)]
            return [self._attack_cost(branch) for branch in branches]
        paying = any(name_of(label) in _PAYING for branch in branches for label in branch.chose)
        other = _ANOTHER_PAYMENT if paying else _ANOTHER_OPTION
        return [0.0 if paying and number == 0 else other for number in range(len(branches))]

    def _action_cost(self, board: Board, action: Term | None) -> float:
        step = board.turn[1]
        if action is None:
            return _LEAVING_A_MAIN_PHASE if step == "main1" and not board.stack else 0.0
        if name_of(action) == "play_as_land":
            return _PLAYING_A_LAND
        extra = _MAKING_MANA if "for_mana" in arguments(action) else 0.0
        if not board.stack:
            return extra + _IN_STEP.get(step, _IN_ANOTHER_STEP)
        ours = board.stack[0].controller == self._seat
        return extra + (_HOLDING_PRIORITY if ours and not extra else _IN_RESPONSE)

    def _attack_cost(self, branch: Branch) -> float:
        against = _against(branch)
        if against == "none":
            return _STAYING_OUT if self._to_win else 0.0
        return 0.0 if self._to_win and name_of(against) == "p" else _ATTACKING_A_PERMANENT


def _branches(node: Node) -> list[Branch]:
    return [edge.branch for edge in node.edges or () if edge.branch]


def _question(step: str, branches: list[Branch]) -> Hashable:
    return step, *(branch.chose for branch in branches)


def _against(branch: Branch) -> Term:
    return (declaration_of(branch) or ("none", "none"))[1]


def _target_costs(board: Board, state: State, branches: list[Branch]) -> list[float]:
    """What does harm is usually aimed at another player's side. Empty for any other choice."""
    if not top_task(state).startswith("choose_targets("):
        return []
    agenda = state.agenda
    while agenda and not top_task(State(0, agenda)).startswith(_STACKING):
        agenda = agenda[1]
    harms = bool(_HARM.search(top_task(State(0, agenda))))

    def cost(target: Term) -> float:
        is_player = name_of(target) == "p"
        side = target if is_player else board.object(target).controller
        if (side != branches[0].decider) != harms:
            return _UNLIKELY_TARGET * (1 + is_player)
        return 0.0 if is_player else _ANOTHER_OPTION

    chosen = ([arguments(label)[0] for label in branch.chose] for branch in branches)
    return [max(map(cost, targets), default=_UNLIKELY_TARGET) for targets in chosen]


def _reply_ranks(board: Board, branches: list[Branch]) -> list[float]:
    """Passing comes before acting, and attacking or blocking before staying out."""
    if is_priority(branches[0]):
        actions = map(action_of, branches)
        return [0.0 if a is None else 1.0 + ("for_mana" in arguments(a)) for a in actions]
    declaring = declaration_of(branches[0])
    if not declaring:
        return [0.0] * len(branches)
    wanted = _worth_blocking(board, declaring[0], [_against(branch) for branch in branches])
    return [0.0 if x == wanted else 1.0 + (x != "none") for x in map(_against, branches)]


def _worth_blocking(board: Board, creature: Term, options: list[Term]) -> Term:
    """One of the largest that nothing blocks yet. Alike blockers must take theirs in order."""
    taken = {attacker for _, attacker in board.rows("declared")}
    free = [x for x in options if x != "none" and (x not in taken or name_of(x) == "p")]
    waiting = {each for each, _ in board.rows("may_declare")}
    alike = sum(board.plain_name(each) == board.plain_name(creature) for each in waiting)
    largest = sorted(free, key=lambda x: -_power(board.object(x)))[:alike]
    return min(largest, key=_term_order, default="none")


def _term_order(this: Term) -> tuple[bool, Term]:
    card = arguments(this)[0]
    return (False, card) if isinstance(card, int) else (True, arguments(card)[0])


def _life_left(board: Board, seat: Term) -> float:
    """What the other players would have after the attack that is under way, or is yet to come."""
    life = sum(p.life or 0 for p in board.players if p.seat != seat and p.status == "playing")
    active, step = board.turn
    if active != seat or step not in (*_BEFORE_ATTACKS, "attackers", "blockers"):
        return life
    permanents = (board.object(this) for this, zone in board.rows("zone") if zone == "battlefield")
    creatures = [it for it in permanents if it.has_quality(("type", "creature"))]
    attackers = sorted((it for it in creatures if _attacks(it, seat, step)), key=_power)
    blockers = [it for it in creatures if it.controller != seat and not it.tapped]
    damage = 0.0
    for attacker in reversed(attackers):
        if step == "blockers":
            blocked = _status(attacker, "blocked")
        elif blocked := bool(able := [it for it in blockers if _could_block(it, attacker)]):
            blockers.remove(min(able, key=lambda it: _has(it, "flying") or _has(it, "reach")))
        stopped = blocked and not _has(attacker, "trample")
        share = 0 if stopped and step == "blockers" else _SHARE_OF_BLOCKED_DAMAGE if blocked else 1
        damage += share * _power(attacker) * (1 + _has(attacker, "double_strike"))
    return max(0.0, life - damage)


def _attacks(creature: GameObject, seat: Term, step: str) -> bool:
    if step not in _BEFORE_ATTACKS:
        return _status(creature, "attacking")
    ready = _has(creature, "haste") or not _status(creature, "summoning_sick")
    return (
        creature.controller == seat
        and ready
        and not (creature.tapped or _has(creature, "defender"))
    )


def _could_block(blocker: GameObject, attacker: GameObject) -> bool:
    return not _has(attacker, "flying") or _has(blocker, "flying") or _has(blocker, "reach")


def _has(creature: GameObject, keyword: str) -> bool:
    return ("keyword", keyword) in creature.characteristics


def _status(creature: GameObject, name: str) -> bool:
    return bool(creature.rows.statuses(creature.term, name))


def _power(creature: GameObject) -> int:
    return max(0, creature.number("power") or 0)
