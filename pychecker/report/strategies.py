"""A strategy of `can_force`, or its refutation, as an outline."""

from __future__ import annotations

from collections import Counter

from pychecker.checks.results import Strategy
from pychecker.report.outline import Item
from pychecker.report.wording import Wording
from pychecker.report.words import choice_words


def strategy_heading(wording: Wording, strategy: Strategy) -> str:
    player = wording.scenario.player(strategy.player).name
    return f"how {player} forces it" if strategy.wins else f"how {player} can be stopped"


def strategy_outline(wording: Wording, strategy: Strategy) -> list[Item]:
    """A point that several cases lead to is told once, with a mark to cite it by."""
    points = strategy.points
    arrivals = Counter(target for point in points for _, target in point.moves)
    arrivals[0] += 1
    marks: dict[int, int] = {}

    def onward(number: int) -> list[Item]:
        items: list[Item] = []
        while moves := points[number].moves:
            if number in marks:
                return [*items, Item(f"go on from point {marks[number]}")]
            if arrivals[number] > 1:
                marks[number] = len(marks) + 1
                items.append(Item(f"point {marks[number]}:"))
            if moves[1:] and len({target for _, target in moves}) > 1:
                return items + [case(choice_words(wording, c), target) for c, target in moves]
            said = choice_words(wording, moves[0][0])
            if moves[1:]:
                items.append(Item(f"{said}, or anything else: it makes no difference"))
            else:
                items.append(Item(said, kind="choice"))
            number = moves[0][1]
        return items

    def case(said: str, target: int) -> Item:
        parts = onward(target) or [Item("nothing more is needed")]
        return Item(f"if {said}:", parts=tuple(parts))

    items = onward(0) or [Item("nobody has a choice to make")]
    return items if strategy.complete else [*items, Item("(the later cases are left out)")]
