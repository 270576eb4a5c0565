"""What is true of every state in which a player has priority, whatever the cards."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeAlias

from pychecker.search.rows import Rows
from pychecker.solver import Machine, State
from pychecker.solver.declarations import Lifetime, load_declarations
from pychecker.terms import Term, name_of

# The arguments of each fact of a predicate.
_Rows: TypeAlias = Callable[[str], list[Any]]

_OF_PERMANENTS = {"tapped", "damage", "attached_to", "protector", "manifested"}
_SINGLE = {"attached_to", "attacking", "default_controller", "protector", "venture_marker", "x"}
_SINGLE |= {"own_face", "power", "toughness", "mana_value"}
_IN_COMBAT = {"attacking", "blocking", "blocked"}
_COMBAT_STEPS = {"attackers", "blockers", "damage", "end_combat"}
_OF_COMBAT = {"attack_made", "attacked_player", "under_attack", "defending", "banded", "combatant"}
_OF_COMBAT |= {"second_strike_due", "struck_first"}
# The last argument of each is a count, and a fact with a count of 0 is left out.
_COUNTED = ("stacked", "effect", "delayed", "skipping", "commander_casts")


def broken_invariants(machine: Machine, state: State, listed: Iterable[int]) -> list[str]:
    """What is wrong with a settled state. `listed` numbers the cards that must still exist."""
    declarations = load_declarations(machine.encodings.directory)
    rows = Rows(declarations, machine.table, state.facts).of
    found = [*_players(rows), *_objects(rows, set(listed)), *_libraries(rows), *_amounts(rows)]
    found += (*_combat(rows), *_counts(rows))
    passing = {k for k, it in declarations.facts.items() if it.lifetime is Lifetime.TRANSIENT}
    facts = (fact for name in {k.predicate for k in passing} for fact in machine.read(state, name))
    found += (f"{k} outlives its task" for k in passing & set(map(declarations.kind_of, facts)))
    return sorted(set(found))


def _repeated(keys: Iterable[object]) -> bool:
    return any(count > 1 for count in Counter(keys).values())


def _players(rows: _Rows) -> Iterator[str]:
    if Counter(row[0] for row in rows("playing") + rows("result")) != Counter(
        row[0] for row in rows("seat")
    ):
        yield "a player has not exactly one status"
    if len(rows("active")) != 1 or len(rows("step")) != 1:
        yield "there is not exactly one active player and step"
    for predicate in ("life", "library_size"):
        totals = Counter(row[0] for row in rows(predicate))
        if any(totals[player] != 1 for (player,) in rows("playing")):
            yield f"a player has not exactly one {predicate}"


def _objects(rows: _Rows, listed: set[int]) -> Iterator[str]:
    zones: dict[Any, Term] = dict(rows("zone"))
    if _repeated(this[1] for this, _ in rows("zone")):
        yield "a card is in two zones"
    if not rows("result") and not listed <= {this[1] for this in zones}:
        yield "a card is in no zone"
    if "entering" in zones.values():
        yield "an object is still entering"
    if _repeated(this for this, _ in rows("face")):
        yield "an object has two faces"
    controllers = Counter(this for this, value in rows("has") if name_of(value) == "controller")
    owners = Counter(this for this, status in rows("is") if name_of(status) == "owner")
    stacked = {item[1] for _, item, _ in rows("stacked")}
    for this, zone in zones.items():
        if owners[this] != 1:
            yield "an object has not exactly one owner"
        if zone == "battlefield" and controllers[this] != 1:
            yield "a permanent has not exactly one controller"
        if zone == "stack" and this not in stacked:
            yield "a spell has no place on the stack"
    for this, status in rows("is"):
        # 702.26d: phasing is not a zone change.
        zone = zones.get(this, "battlefield")
        if status == "token" and zone not in ("battlefield", "phased_out", "stack"):
            yield "a token exists off the battlefield"
        if name_of(status) in _OF_PERMANENTS and zone not in ("battlefield", "phased_out"):
            yield f"a card off the battlefield has the status {name_of(status)}"
    if any(this in zones for this, _ in rows("former")):
        yield "an object both exists and has left"
    for predicate in ("is", "has"):
        named = ((this, name_of(what)) for this, what in rows(predicate) if this in zones)
        if _repeated(pair for pair in named if pair[1] in _SINGLE):
            yield "an object has two values for one status or characteristic"


def _combat(rows: _Rows) -> Iterator[str]:
    """506.4, 511.3"""
    zones = dict(rows("zone"))
    fighters = {this for this, status in rows("is") if name_of(status) in _IN_COMBAT}
    if any(zones.get(this, "battlefield") != "battlefield" for this in fighters):
        yield "something in combat is not a permanent"
    if not any(step in _COMBAT_STEPS for (step,) in rows("step")):
        if not fighters.isdisjoint(zones):
            yield "a creature is in combat outside the combat phase"
        yield from (f"{name} outlives combat" for name in _OF_COMBAT if rows(name))


def _counts(rows: _Rows) -> Iterator[str]:
    for name in _COUNTED:
        if any(not isinstance(row[-1], int) or row[-1] < 1 for row in rows(name)):
            yield f"a count of {name} is not positive"
        if _repeated(row[:-1] for row in rows(name)):
            yield f"one {name} has two counts"


def _libraries(rows: _Rows) -> Iterator[str]:
    zones, sizes = dict(rows("zone")), dict(rows("library_size"))
    owners = {this: status[1] for this, status in rows("is") if name_of(status) == "owner"}
    places = [(owners.get(this), place) for this, place in rows("position")]
    if _repeated(places) or _repeated(this for this, _ in rows("position")):
        yield "cards and library positions do not match one to one"
    if any(zones.get(this) != "library" for this, _ in rows("position")):
        yield "a card outside the library has a position"
    held = Counter(owners.get(this) for this, zone in zones.items() if zone == "library")
    if any(not 1 <= place <= sizes.get(owner, 0) for owner, place in [*places, *held.items()]):
        yield "a library holds more than its size"


def _amounts(rows: _Rows) -> Iterator[str]:
    counted = [(this, *s) for this, s in rows("is") if name_of(s) in ("counters", "damage")]
    for what, amounts in (("mana", rows("pool")), ("counters or damage", counted)):
        if any(not isinstance(row[-1], int) or row[-1] < 1 for row in amounts):
            yield f"an amount of {what} is not positive"
        if _repeated(row[:-1] for row in amounts):
            yield f"one kind of {what} has two amounts"
