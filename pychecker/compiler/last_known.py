"""Reads a card that goes from a graveyard to a hand as it last was in the graveyard (608.2h).

The encodings follow such a card into the hand, where a power that counts graveyards is another.
"""

from __future__ import annotations

from pychecker.compiler.build import flatten, parts_of, seq, substitute, tests_of
from pychecker.compiler.scope import Scope
from pychecker.terms import Term, arguments, name_of


def with_sizes_stored(scope: Scope, instruction: Term) -> Term:
    """Store the power or toughness of such a target before it moves, if it is read afterwards."""
    aims = (arguments(part) for part in parts_of(instruction) if name_of(part) == "targeting")
    cards = [("target", aim[0]) for aim in aims if ("zone", "graveyard") in tests_of(aim[2])]
    for card in cards:
        runs = (part for part in parts_of(instruction) if name_of(part) == "seq")
        run = next((r for r in runs if any(_returns(s, card) for s in flatten("seq", r))), None)
        if run:
            instruction = substitute(instruction, run, _stored(scope, flatten("seq", run), card))
    return instruction


def _returns(step: Term, card: Term) -> bool:
    action = arguments(step)[-1] if name_of(step) == "noting" else step
    return action == ("move", card, "hand")


def _stored(scope: Scope, steps: list[Term], card: Term) -> Term:
    index = next(i for i, step in enumerate(steps) if _returns(step, card))
    before, move, rest = steps[:index], steps[index], seq(*steps[index + 1 :])
    returned = arguments(move)[0]
    for stat in ("power", "toughness"):
        own: Term = ("stat_of", stat, card)
        noted: Term = ("sum", stat, returned)
        is_noted = name_of(move) == "noting" and noted in parts_of(rest)
        if is_noted or own in parts_of(rest):
            size = scope.variable()
            before.append(("let_number", size, own))
            rest = substitute(rest, own, size)
            if is_noted:  # It is 0 if the card went elsewhere instead.
                rest = substitute(rest, noted, ("times", ("count", returned), size))
    return seq(*before, move, rest)
