"""A rough forecast of combat, read from the typed board. It only ever orders moves."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from pychecker.search.board import Board
from pychecker.search.entities import GameObject
from pychecker.terms import Term, arguments, name_of

_BEFORE_ATTACKS = ("untap", "upkeep", "draw", "main1", "begin_combat")
# Blocked damage, and a blocker that is still there, count for something: a trick may follow.
_SHARE_OF_BLOCKED_DAMAGE = 0.25
_PER_BLOCKER = 0.4


class _Fighter(NamedTuple):
    """`traits` are its keywords, and the names of the rules that apply to it."""

    term: Term
    power: int
    toughness: int
    traits: frozenset[Term]

    @property
    def damage(self) -> int:
        return self.power * (1 + ("double_strike" in self.traits))


_Blocks = dict[_Fighter, list[_Fighter]]
"""The blockers of each attacker."""


def life_left(board: Board, seat: Term) -> float:
    """What the other players would have after the attack that is under way, or is yet to come."""
    life = sum(p.life or 0 for p in board.players if p.seat != seat and p.status == "playing")
    active, step = board.turn
    if active != seat or step not in (*_BEFORE_ATTACKS, "attackers", "blockers"):
        return life
    creatures = _creatures(board)
    attacking = (it for it in creatures if _attacks(it, creatures[it], seat, step))
    blocks: _Blocks = {creatures[it]: [] for it in attacking}
    theirs = [it for it in creatures if it.controller != seat]
    if step == "blockers":
        blocked = {creatures[it] for it in creatures if _status(it, "blocked")}
        for attacker, blockers in blocks.items():
            blockers += (
                creatures[it] for it in theirs if (attacker.term,) in _status(it, "blocking")
            )
    else:
        free = [creatures[it] for it in theirs if not it.tapped]
        _block(blocks, free, _could_block)
        blocked = {attacker for attacker in blocks if blocks[attacker]}
    through = sum(_through(attacker, blocks[attacker], attacker in blocked) for attacker in blocks)
    stopped = sum(attacker.damage for attacker in blocks) - through
    blocking = [blocker for blockers in blocks.values() for blocker in blockers]
    gained = sum(blocker.power for blocker in blocking if "lifelink" in blocker.traits)
    hope = _SHARE_OF_BLOCKED_DAMAGE * stopped - _PER_BLOCKER * len(blocking)
    return life + gained - through - hope


def worth_blocking(board: Board, creature: Term, options: Sequence[Term]) -> Term:
    """What the creature would block in a declaration that lets little through, or `none`."""
    fighters = {fighter.term: fighter for fighter in _creatures(board).values()}
    pairs = {pair for pair in board.rows("may_declare") if fighters.keys() >= set(pair)}
    blocks: _Blocks = {fighters[attacker]: [] for _, attacker in sorted(pairs, key=repr)}
    for blocker, attacker in board.rows("declared"):
        if blocker in fighters and fighters.get(attacker) in blocks:
            blocks[fighters[attacker]].append(fighters[blocker])
    free = [fighters[blocker] for blocker in sorted({pair[0] for pair in pairs}, key=_term_order)]
    _block(blocks, free, lambda blocker, attacker: (blocker.term, attacker.term) in pairs)
    if creature not in fighters:
        return "none"
    # Alike blockers take their attackers in order, and the first of alike attackers stands for all.
    alike = [each for each in free if each[1:] == fighters[creature][1:]]
    wanted = (it for it in blocks if any(blocker in alike for blocker in blocks[it]))
    first = min(wanted, key=lambda it: _term_order(it.term), default=None)
    if first is None or first.term in options:
        return first.term if first else "none"
    return next((x for x in options if x in fighters and fighters[x][1:] == first[1:]), "none")


def _block(
    blocks: _Blocks, creatures: Iterable[_Fighter], can: Callable[[_Fighter, _Fighter], bool]
) -> None:
    """Greedily: the block that stops most for each blocker, by those that can block least else."""
    reach = {blocker: [it for it in blocks if can(blocker, it)] for blocker in creatures}
    free = sorted(reach, key=lambda blocker: (len(reach[blocker]), -blocker.toughness))
    while True:
        best: tuple[float, _Fighter, list[_Fighter]] | None = None
        for attacker, blockers in blocks.items():
            able = [blocker for blocker in free if attacker in reach[blocker]]
            if "trample" in attacker.traits:
                able.sort(key=lambda blocker: -min(blocker.toughness, attacker.damage))
            needed = 2 if "menace" in attacker.traits and not blockers else 1
            if len(gang := able[:needed]) == needed:
                before = _through(attacker, blockers, bool(blockers))
                worth = (before - _through(attacker, blockers + gang, True)) / needed
                worth += sum(it.power for it in gang if "lifelink" in it.traits) / needed
                if "menace" in attacker.traits and len(blockers) == 1:
                    worth += attacker.damage + 1
                if worth > (best[0] if best else 0):
                    best = worth, attacker, gang
        if best is None:
            return
        blocks[best[1]] += best[2]
        free = [blocker for blocker in free if blocker not in best[2]]


def _through(attacker: _Fighter, blockers: list[_Fighter], blocked: bool) -> int:
    if blocked and "trample" not in attacker.traits:
        return 0
    lethal = (1 if "deathtouch" in attacker.traits else it.toughness for it in blockers)
    return max(0, attacker.damage - sum(lethal))


def _creatures(board: Board) -> dict[GameObject, _Fighter]:
    found = {}
    for this, zone in board.rows("zone"):
        if (
            zone == "battlefield"
            and ("type", "creature") in (it := board.object(this)).characteristics
        ):
            traits = [term[1] for term in it.traits("keyword")]
            traits += map(name_of, it.rows.about("ruled", this))
            toughness = (it.number("toughness") or 0) - it.damage
            found[it] = _Fighter(
                this, max(0, it.number("power") or 0), toughness, frozenset(traits)
            )
    return found


def _attacks(creature: GameObject, fighter: _Fighter, seat: Term, step: str) -> bool:
    if step not in _BEFORE_ATTACKS:
        return any(name_of(against) == "p" for (against,) in _status(creature, "attacking"))
    return (
        creature.controller == seat
        and ("haste" in fighter.traits or not _status(creature, "summoning_sick"))
        and not creature.tapped
        and fighter.traits.isdisjoint(("defender", "cant_attack"))
    )


def _could_block(blocker: _Fighter, attacker: _Fighter) -> bool:
    return (
        "cant_block" not in blocker.traits
        and "cant_be_blocked" not in attacker.traits
        and ("flying" not in attacker.traits or not blocker.traits.isdisjoint(("flying", "reach")))
    )


def _status(creature: GameObject, name: str) -> list[tuple[Term, ...]]:
    return creature.rows.statuses(creature.term, name)


def _term_order(this: Term) -> tuple[bool, Term]:
    card = arguments(this)[0]
    return (False, card) if isinstance(card, int) else (True, arguments(card)[0])
