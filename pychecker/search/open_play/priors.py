"""How unlikely each option is to be the right one, before any is tried. No answer rests on it."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from pychecker.scenario.model import MANA_TYPES
from pychecker.search.agenda import tasks_ahead
from pychecker.search.board import Board
from pychecker.search.game import top_task
from pychecker.search.open_play.combat import worth_blocking
from pychecker.search.open_play.offers import action_of, declaration_of, is_priority
from pychecker.solver import Branch, State
from pychecker.terms import Term, arguments, name_of, subterms

_STAYING_OUT = 1.5
_ATTACKING_A_PERMANENT = 2.0
_ANOTHER_PAYMENT = 1.5
_ANOTHER_OPTION = 0.3
_DECLINING = 0.8
_UNLIKELY_TARGET = 1.0
# Of choices that seldom matter, and whose first option will do.
_SELDOM = {"assigns": 2.0, "resolves_next": 1.0, "pays_next": 1.5, "earlier_timestamp": 4.0}
_STACKING = ("finish_cast", "finish_activation", "stack_announced")
_HARM = re.compile(
    r"\b(?:deal_\w+|lose_life|destroy\w*|counter|tap|move|sacrifice|discard|cant_block)\b"
    r"|\b(?:boost|pt)\(-|modify\(target\(\d\),controlled_by"
)
_TAPPING = ("tap_for_mana", "activate_for_mana", "pays_with")
_PAYING = (*_TAPPING, "spends", "keep_mana")
_AMOUNTS = ("x", "pays_times")
# What it is worth to keep a source that gives a colour: one that is wanted, or merely one more.
_WANTED_COLOR, _SPARE_COLOR = 1.0, 0.2
_FOR_ANOTHER_USE = 1.5
_MOST_ABILITIES_KEPT = 4096


def choice_costs(board: Board, state: State, branches: Sequence[Branch]) -> list[float]:
    """For a choice other than what to do with priority, made by one who wants to deal damage."""
    if top_task(state).startswith("choose_targets("):
        return _target_costs(board, state, branches)
    if declaration_of(branches[0]):
        if board.turn[0] != branches[0].decider:
            return reply_costs(board, state, branches)
        return [_attack_cost(branch) for branch in branches]
    if is_payment(branches):
        return _ranked(_payment_losses(board, branches), _ANOTHER_PAYMENT)
    kinds = {name_of(label) for branch in branches for label in branch.chose}
    if seldom := kinds & _SELDOM.keys():
        return _ranked([-_to_players(branch) for branch in branches], _SELDOM[min(seldom)])
    if kinds.intersection(_AMOUNTS):
        return _ranked([-_amount(branch) for branch in branches], _ANOTHER_OPTION)
    declines = ((), (("picked", "no"),))
    return [_DECLINING if branch.chose in declines else _ANOTHER_OPTION for branch in branches]


def reply_costs(board: Board, state: State, branches: Sequence[Branch]) -> list[float]:
    """Passing comes before acting, and attacking or blocking before staying out."""
    if is_priority(branches[0]):
        actions = map(action_of, branches)
        return [0.0 if a is None else 1.0 + ("for_mana" in arguments(a)) for a in actions]
    declaring = declaration_of(branches[0])
    if not declaring or board.turn[0] == branches[0].decider:
        return choice_costs(board, state, branches)
    options = [_against(branch) for branch in branches]
    wanted = worth_blocking(board, declaring[0], options)
    return [0.0 if x == wanted else 1.0 + (x == "none") for x in options]


def is_payment(branches: Sequence[Branch]) -> bool:
    return any(name_of(label) in _PAYING for branch in branches for label in branch.chose)


def _ranked(losses: Sequence[float], for_each: float) -> list[float]:
    """The least costs nothing, and each after it more, by less and less."""
    places = sorted(range(len(losses)), key=losses.__getitem__)
    costs = {place: for_each * rank**0.5 for rank, place in enumerate(places)}
    return [costs[place] for place in range(len(losses))]


def _against(branch: Branch) -> Term:
    return (declaration_of(branch) or ("none", "none"))[1]


def _attack_cost(branch: Branch) -> float:
    against = _against(branch)
    if against == "none":
        return _STAYING_OUT
    return 0.0 if name_of(against) == "p" else _ATTACKING_A_PERMANENT


def _amount(branch: Branch) -> int:
    return sum(n for label in branch.chose for n in arguments(label) if isinstance(n, int))


def _to_players(branch: Branch) -> int:
    to_player = any(name_of(part) == "p" for label in branch.chose for part in arguments(label))
    return _amount(branch) * to_player


def _target_costs(board: Board, state: State, branches: Sequence[Branch]) -> list[float]:
    """What does harm is usually aimed at another player's side."""
    stacking = (task.text for task in tasks_ahead(state) if task.name in _STACKING)
    harms = bool(_HARM.search(next(stacking, "")))

    def cost(target: Term) -> float:
        is_player = name_of(target) == "p"
        side = target if is_player else board.object(target).controller
        if (side != branches[0].decider) != harms:
            return _UNLIKELY_TARGET * (1 + is_player)
        return 0.0 if is_player else _ANOTHER_OPTION

    chosen = ([arguments(label)[0] for label in branch.chose] for branch in branches)
    return [max(map(cost, targets), default=_UNLIKELY_TARGET) for targets in chosen]


def _payment_losses(board: Board, branches: Sequence[Branch]) -> list[float]:
    """The best payment keeps the colours that are wanted, and the sources with other uses."""
    payer = branches[0].decider
    wanted: Counter[Term] = Counter()
    gives: dict[Term, frozenset[Term]] = {}
    uses: Counter[Term] = Counter()
    for this, zone in board.rows("zone"):
        if zone in ("hand", "battlefield", "graveyard") and board.object(this).controller == payer:
            it = board.object(this)
            if zone == "hand":
                wanted.update({symbol: count for _, symbol, count in it.traits("symbol")})
            elif zone == "battlefield" and not it.tapped:
                gives[this] = frozenset()
                uses[this] = ("type", "creature") in it.characteristics
    for this, _, ability in board.rows("ability"):
        if name_of(ability) in ("activated", "from") and board.object(this).controller == payer:
            costs, makes = _mana_in(ability)
            wanted.update(costs)
            if this in gives:
                gives[this] |= makes
                uses[this] += not makes or "sacrifice" in map(name_of, subterms(ability))

    def loss(branch: Branch) -> float:
        tapped = {arguments(each)[0] for each in branch.chose if name_of(each) in _TAPPING}
        left = Counter(color for this in gives.keys() - tapped for color in gives[this])
        for label in branch.chose:
            match label:
                case ("keep_mana", color, _, int(count)):
                    left[color] += count
        kept = sum(
            (_WANTED_COLOR if n <= wanted[color] else _SPARE_COLOR) / n
            for color, count in left.items()
            for n in range(1, count + 1)
        )
        return sum(1 + _FOR_ANOTHER_USE * uses[this] for this in tapped) - kept

    return list(map(loss, branches))


@lru_cache(_MOST_ABILITIES_KEPT)
def _mana_in(ability: Term) -> tuple[tuple[Term, ...], frozenset[Term]]:
    """The symbols that an ability costs, and the types of mana that it may make."""
    parts = list(subterms(ability))
    costs = tuple(arguments(part)[0] for part in parts if name_of(part) == "mana")
    made = {each for part in parts if name_of(part) == "add_mana" for each in subterms(part)}
    return costs, frozenset(made.intersection(MANA_TYPES) or (MANA_TYPES if made else ()))
