"""Takes a payment of mana as one step, with only the minimal sets of mana abilities.

Any set that covers a cost is legal; that a script means the minimal ones is the scenario format's
convention. Whether a set is minimal depends on the other lines, which no single step can see. The
encodings mark a payment with the signals `payment_begins`, `paid_with` and `payment_ends`. Lines
that differ in what they signal by `tells_apart` are not compared.
"""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple, TypeAlias

from pychecker.solver import Branch, State
from pychecker.solver.protocol import Signal
from pychecker.terms import Term

Ways: TypeAlias = Sequence[tuple[Branch, State]]
# Each ability with a number, so that one that is used twice counts twice.
Used: TypeAlias = frozenset[tuple[Term, int]]


class _Line(NamedTuple):
    """A payment as far as it has got."""

    state: State
    used: Used
    marks: frozenset[tuple[Term, ...]]
    depth: int
    """How many payments are open: another player may be asked to pay during this one."""
    branches: tuple[Branch, ...]

    def after(self, branch: Branch, state: State) -> _Line:
        used, marks, depth = self.used, self.marks, self.depth
        if branch.signals:
            depth += begins_payment(branch) - len(branch.signalled(Signal.PAYMENT_ENDS))
            for ability in branch.signalled(Signal.PAID_WITH):
                used |= {(ability, sum(earlier == ability for earlier, _ in used))}
            marks = marks.union(branch.signalled(Signal.TELLS_APART))
        return _Line(state, used, marks, depth, (*self.branches, branch))


def begins_payment(branch: Branch) -> bool:
    return bool(branch.signals and branch.signalled(Signal.PAYMENT_BEGINS))


def minimal_payments(
    opening: Branch, start: State, step: Callable[[State], Ways], few: bool = False
) -> Ways | None:
    """Each way to make the payment that `opening` began, or one way to fail if there is none.

    `None` if someone other than the payer decides on the way, which one step could not show.
    With `few`, only those that take the fewest steps, but two if there are.
    """
    pending = deque([_Line(start, frozenset(), frozenset(), 0, ()).after(opening, start)])
    seen: dict[Hashable, list[Used]] = defaultdict(list)
    paid: dict[Hashable, dict[int, set[Used]]] = defaultdict(dict)
    ends: list[_Line] = []
    failure: _Line | None = None
    deciders: set[Term | None] = set()

    def wasteful(line: _Line) -> bool:
        used, rivals = line.used, paid[line.marks]
        return any(other < used for size in rivals if size < len(used) for other in rivals[size])

    while pending:
        line = pending.popleft()
        is_longer = few and len(ends) > 1 and len(line.branches) >= len(ends[1].branches)
        # It goes on only if it could show that one of those is wasteful.
        if is_longer and not any(line.used < end.used for end in ends):
            continue
        ways = step(line.state)
        if len(ways) > 1:
            deciders.update(branch.decider for branch, _ in ways)
        for branch, state in ways:
            longer = line.after(branch, state)
            if branch.illegal:
                failure = failure or longer
            elif branch.undecided or branch.halt:
                ends.append(longer)
            elif any(used <= longer.used for used in seen[state, longer.marks]):
                continue
            elif longer.depth == 0:
                paid[longer.marks].setdefault(len(longer.used), set()).add(longer.used)
                seen[state, longer.marks].append(longer.used)
                ends.append(longer)
            elif longer.used == line.used or not wasteful(longer):
                seen[state, longer.marks].append(longer.used)
                pending.append(longer)
    if len(deciders) > 1 or "chance" in deciders:
        return None
    # Of the lines that end in one state, the first stands for all.
    kept = {line.state: line for line in reversed(ends) if not wasteful(line)}
    lines = list(reversed(kept.values())) or ([failure] if failure else [])
    payer = deciders.pop() if len(lines) > 1 else None
    return [(_as_one(line, payer), line.state) for line in lines]


def _as_one(line: _Line, decider: Term | None) -> Branch:
    branches, last = line.branches, line.branches[-1]
    return Branch(
        halt=last.halt,
        decider=decider,
        chose=tuple(label for branch in branches for label in branch.chose) if decider else (),
        notes=tuple(note for branch in branches for note in branch.notes),
        illegal=last.illegal,
        undecided=last.undecided,
    )
