"""A strategy of `can_force`, or its refutation, as an outline."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from pychecker.checks.results import Defence, Strategy
from pychecker.language.english.phrases import listed
from pychecker.report.choices import choice_words, chooser_words, option_words
from pychecker.report.english import any_of
from pychecker.report.outline import Item, merged
from pychecker.report.wording import Wording
from pychecker.search.lines import Choice


class _Case(NamedTuple):
    """What is said at a point of one or more of its moves, and the point that they lead to."""

    item: Item
    target: int
    by_default: bool
    """It is where the other side does nothing."""


def strategy_heading(wording: Wording, strategy: Strategy) -> str:
    player = wording.scenario.player(strategy.player).name
    return f"how {player} forces it" if strategy.wins else f"how {player} can be stopped"


def strategy_outline(wording: Wording, strategy: Strategy) -> list[Item]:
    """A point that several cases lead to is told once, with a mark to cite it by."""
    if strategy.defences is not None:
        return _defences_outline(wording, strategy, strategy.defences)
    start, points = _distinct_points(wording, strategy)
    arrivals = Counter([start, *(case.target for cases in points.values() for case in cases)])
    marks: dict[int, int] = {}

    def onward(number: int) -> list[Item]:
        items: list[Item] = []
        while cases := points[number]:
            if number in marks:
                return [*items, Item(f"go on from point {marks[number]}")]
            if arrivals[number] > 1 and (len(cases) > 1 or points[cases[0].target]):
                marks[number] = len(marks) + 1
                items.append(Item(f"point {marks[number]}:"))
            # The main line goes on without a further indent.
            main = next((case for case in cases if case.by_default or len(cases) == 1), None)
            ending = [Item("no more is needed")]
            items += [
                Item(case.item.text, parts=tuple(merged(onward(case.target)) or ending))
                for case in cases
                if case is not main
            ]
            if main is None:
                break
            if not main.by_default:
                items.append(main.item)
            number = main.target
        return items

    items = merged(onward(start))
    if strategy.assigns_too:
        items.append(Item("where no more is said, as much damage as possible tramples over"))
    items = items or [Item("nobody has a choice to make")]
    return items if strategy.complete else [*items, Item("(the later cases are left out)")]


def _defences_outline(
    wording: Wording, strategy: Strategy, defences: Sequence[Defence]
) -> list[Item]:
    """Which of several replies to one threat is needed depends on what has gone before."""
    player = wording.scenario.player(strategy.player).name
    replies: dict[str, list[tuple[Item, ...]]] = defaultdict(list)
    for defence in defences:
        threat = listed(option_words(wording, choice, timed=False) for choice in defence.against)
        moves = tuple(Item(choice_words(wording, move), kind="choice") for move in defence.moves)
        replies[f"if {player} chooses {threat}:" if threat else "unprompted:"].append(moves)
    items = []
    for heading, (first, *others) in replies.items():
        alternatives = (Item("or, in other lines:", parts=moves) for moves in others)
        items.append(Item(heading, parts=(*first, *alternatives)))
    if not strategy.complete:
        return [*items, Item("(the later cases are left out)")]
    needs = "only that the strongest attackers are blocked" if strategy.blocks_too else "no answer"
    return [*items, Item(f"{'anything else' if items else 'whatever'} {player} does needs {needs}")]


def breaks_outline(wording: Wording, strategy: Strategy) -> list[Item]:
    """Each way to break the script, under the step during which it comes."""
    ways: dict[str, list[Item]] = defaultdict(list)
    for found in strategy.breaks:
        first, *rest = (Item(choice_words(wording, move), kind="choice") for move in found.moves)
        place = found.step.text if found.step else "after the last step"
        ways[place].append(first._replace(parts=tuple(rest)))
    items = [Item(at, kind="step", parts=tuple(dict.fromkeys(way))) for at, way in ways.items()]
    return items if strategy.all_breaks or not items else [*items, Item("(there may be more)")]


def _distinct_points(
    wording: Wording, strategy: Strategy
) -> tuple[int, dict[int, tuple[_Case, ...]]]:
    """The first point and all the others, those from which play reads the same being one."""
    same_as: dict[int, int] = {}
    first_with: dict[tuple[_Case, ...], int] = {}
    points: dict[int, tuple[_Case, ...]] = {}
    in_loops: set[int] = set()

    def visit(number: int) -> int:
        if number in same_as:
            in_loops.add(number)
            return same_as[number]
        same_as[number] = number
        leading: dict[int, list[Choice]] = defaultdict(list)
        for choice, target in strategy.points[number].moves:
            leading[visit(target)].append(choice)
        cases = tuple(
            _Case(_said(wording, c, len(leading) > 1), to, any(each.does_nothing for each in c))
            for to, c in leading.items()
        )
        if number not in in_loops:
            same_as[number] = first_with.setdefault(cases, number)
        points[same_as[number]] = cases
        return same_as[number]

    return visit(0), points


def _said(wording: Wording, choices: list[Choice], matters: bool) -> Item:
    chooser = chooser_words(wording, choices[0])
    if matters:
        return Item(f"if {chooser} chooses {any_of(option_words(wording, c) for c in choices)}:")
    if len(choices) > 1:
        return Item(f"whatever {chooser} chooses")
    return Item(choice_words(wording, choices[0]), kind="choice")
