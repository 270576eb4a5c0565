"""A line of play as a judge's walk-through."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby

from pychecker.report.outline import Item, outline_text
from pychecker.report.wording import Wording
from pychecker.report.words import choice_words
from pychecker.search.lines import Line, Moment
from pychecker.terms import Term, Text, name_of

# Within one step of the encodings, these are told first, since the rest follows from them.
_CAUSES = ("state_based", "spell_resolves", "ability_resolves", "mana_replaced", "deals_damage")
_PASSING_TIME = ("500.1", "500.11")


def walk_through(wording: Wording, line: Line, most: int | None = None) -> list[Item]:
    """Each step of the script, with what followed as its parts; at `most` so many of those."""
    told = [item for moment in line.moments for item in _told(wording, moment)]
    items: list[Item] = []
    for is_step, group in groupby(told, lambda item: item.kind == "step"):
        if is_step:
            items += group
            continue
        parts = _shortened(list(_merged(_without_idle_steps(list(group)))), most)
        items[-1:] = [replace(items[-1], parts=tuple(parts))] if items else parts
    return items


def line_text(line: Line) -> tuple[str, ...]:
    return tuple(outline_text(walk_through(Wording(line.end.scenario), line)))


def choices_made(wording: Wording, line: Line) -> list[str]:
    made = (item for moment in line.moments for item in _choice(wording, moment))
    return [item.text for item in _merged(item for item in made if item.kind == "choice")]


def _told(wording: Wording, moment: Moment) -> Iterator[Item]:
    names = moment.names or {}
    if moment.step and moment.step.text:
        yield Item(moment.step.text, kind="step")
    yield from _choice(wording, moment)
    for rule, note in sorted(moment.notes, key=lambda pair: _precedence(pair[1])):
        if text := wording.say_within(("under", Text(rule), note), note, "Note", names):
            yield Item(text, rule, "event")
    for rule, why in moment.illegal:
        yield Item(f"illegal: {wording.say(why, 'Illegal', names)}", rule, "illegal")


def _choice(wording: Wording, moment: Moment) -> Iterator[Item]:
    choice = moment.choice
    if choice and choice.alternatives > 1:
        yield Item(choice_words(wording, choice), kind="choice")
    elif choice:
        for label in choice.chose:
            if text := wording.say(("forced", choice.task, label), "Note", choice.names):
                yield Item(text, kind="event")


def _precedence(note: Term) -> bool:
    return name_of(note) not in _CAUSES


def _without_idle_steps(items: list[Item]) -> Iterator[Item]:
    """Of the steps that begin one after another, only the last is worth telling."""
    for item, following in zip(items, [*items[1:], None], strict=True):
        if not (following and item.rule in _PASSING_TIME and following.rule in _PASSING_TIME):
            yield item


def _merged(items: Iterable[Item]) -> Iterator[Item]:
    for item, alike in groupby(items):
        count = len(list(alike))
        yield item if count == 1 else replace(item, text=f"{item.text} (×{count:,})")


def _shortened(items: list[Item], most: int | None) -> list[Item]:
    if most is None or len(items) <= most:
        return items
    kept = most // 2
    return [*items[:kept], Item(f"... {len(items) - 2 * kept:,} more events ..."), *items[-kept:]]
