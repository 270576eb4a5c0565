"""What a round of a loop gains a player, and what it needs."""

from __future__ import annotations

from collections.abc import Iterator

from pychecker.search.board import Board
from pychecker.search.loops.census import FACT, OBJECTS, Amount, Amounts, Census
from pychecker.search.loops.rounds import Steps
from pychecker.terms import Term, arguments, name_of


def may_run_out(amount: Amount, seat: Term) -> bool:
    """A round that uses up only these counts as a loop all the same."""
    return amount.kind == "library_size" or (amount.kind == "life" and amount.subject != seat)


def is_sustained(net: Amounts, seat: Term) -> bool:
    return all(
        amount.kind != FACT and (by > 0 or may_run_out(amount, seat)) for amount, by in net.items()
    )


def is_waste(net: Amounts) -> bool:
    """Whether it has only tapped things and spent mana."""
    return bool(net) and all(
        by < 0 if amount.kind == "pool" else by > 0 and str(amount.about).endswith(",tapped)")
        for amount, by in net.items()
    )


def gains_in(net: Amounts, seat: Term, seen: Board | None = None) -> frozenset[str]:
    """Without all that was `seen` in the round, a smaller library may be by milling or drawing."""
    found = {gain for amount, by in net.items() for gain in _gains(amount, by, seat)}
    if seen is not None:
        actions = [action for action, _ in seen.rows("proposed")]
        if not any(name_of(a) == "move" and "milled" in arguments(a) for a in actions):
            found.discard("mill")
        if not any(name_of(a).startswith("draw") and seat in arguments(a) for a in actions):
            found.discard("draw")
    return frozenset(found)


def needs_of(census: Census, steps: Steps, seat: Term) -> dict[Amount, int]:
    """The mana, life and counters that a round spends before it gets them back."""
    states = [steps[0].before, *(step.after for step in steps)]
    spendable = (
        (amount, size)
        for amount, size in census.of(states[0]).items()
        if amount.kind == "counters" or (amount.kind in ("pool", "life") and amount.subject == seat)
    )
    dips = ((amount, size - census.lowest(amount, states)) for amount, size in spendable)
    return {amount: dip for amount, dip in dips if dip > 0}


def _gains(amount: Amount, by: int, seat: Term) -> Iterator[str]:
    if amount.kind == OBJECTS and by > 0:
        if ("battlefield", seat, True) in amount.places:
            yield "tokens"
        if amount.has_counters:
            yield "counters"
    elif amount.kind == "counters" and by > 0:
        yield "counters"
    elif amount.kind in ("pool", "life") and amount.subject == seat and by > 0:
        yield "mana" if amount.kind == "pool" else "life"
    elif amount.kind == "life" and amount.subject != seat and by < 0:
        yield "damage"
    elif amount.kind == "library_size" and by < 0:
        yield from ("mill", "draw") if amount.subject == seat else ("mill",)
