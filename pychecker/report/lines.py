"""A line of play as a judge's walk-through."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby

from pychecker.report.choices import choice_words
from pychecker.report.outline import Item, merged, outline_text
from pychecker.report.wording import Wording
from pychecker.search.lines import Choice, Line, Moment
from pychecker.terms import Term, Text, name_of

# Within one step of the encodings, causes are told first and the game's winner last.
_PRECEDENCE = {
    "state_based": -1, "mana_replaced": -1, "deals_damage": -1, "illegal_target": -1, "wins": 1,
    "target_has_left": -2, "target_is_safe": -2, "target_does_not_fit": -2,
}  # fmt: skip
RESOLUTIONS = frozenset({"spell_resolves", "ability_resolves"})
# What is told after one of these is no longer part of a resolution.
BETWEEN_RESOLUTIONS = RESOLUTIONS | {
    "stacks_triggers", "any_order", "state_based", "step_begins", "loses_mana", "illegal_target",
    "does_not_resolve", "resolves_next", "keep_one_legend",
    "choose_action", "rounds_skipped", "survives_damage", "target_has_left",
    "target_is_safe", "target_does_not_fit",
}  # fmt: skip
# These are noted at every check of state-based actions, or by several steps of one event.
_TOLD_ONCE = frozenset({"survives_damage", "stopped", "lost_track_of", "not_regenerated"})
_PASSING_TIME = ("500.1", "500.11")


def walk_through(wording: Wording, line: Line, most: int | None = None) -> list[Item]:
    """Each step of the script with what followed, which is at `most` so many items."""
    steps: list[tuple[str, list[Moment]]] = [("", [])]
    for moment in line.moments:
        if moment.step:
            steps.append((moment.step.text, []))
        else:
            steps[-1][1].append(moment)
    items: list[Item] = []
    for text, moments in steps:
        parts = _shortened(merged(_without_idle_steps(_events(wording, moments))), most)
        items += [Item(text, kind="step", parts=tuple(parts))] if text else parts
    return items


def line_text(line: Line) -> tuple[str, ...]:
    return tuple(outline_text(walk_through(Wording(line.end.scenario), line)))


def choices_made(wording: Wording, line: Line) -> list[str]:
    made = (
        moment.choice for moment in line.moments if moment.choice and not moment.choice.does_nothing
    )
    real = (Item(choice_words(wording, choice)) for choice in made if choice.alternatives > 1)
    return [item.text for item in merged(real)]


def told(wording: Wording, moment: Moment) -> Iterator[tuple[str, Term, Item]]:
    """Each item of a moment and of its grounds, with its topic and the term behind it."""
    if choice := moment.choice:
        topic = "choice" if choice.alternatives > 1 else "forced"
        made = ("chose", *choice.chose)
        yield from ((topic, made, item) for item in _chosen(wording, choice))
    for rule, note in (*moment.grounds, *moment.notes):
        text = wording.say_within(("under", Text(rule), note), note, "Note", moment.names or {})
        yield name_of(note), note, Item(text, rule, "event")


def _events(wording: Wording, moments: list[Moment]) -> list[Item]:
    """What a spell or ability does goes under its resolving."""
    groups: list[tuple[Item, list[Item]]] = []
    resolving = False
    standing: set[Item] = set()
    for topics, item in (one for moment in moments for one in _told(wording, moment)):
        if item in standing:
            continue
        if topics & _TOLD_ONCE:
            standing.add(item)
        if topics & BETWEEN_RESOLUTIONS:
            resolving = False
        if item.text and resolving:
            groups[-1][1].append(item)
        elif item.text:
            groups.append((item, []))
            resolving = bool(topics & RESOLUTIONS)
    return [item._replace(parts=tuple(merged(parts))) for item, parts in groups]


def _told(wording: Wording, moment: Moment) -> Iterator[tuple[set[str], Item]]:
    """Each item, which has no text if it is hidden, with the names of the terms behind it."""
    names = moment.names or {}
    if choice := moment.choice:
        topics = set(map(name_of, (choice.task, *choice.chose)))
        yield from ((topics, item) for item in _chosen(wording, choice))
    for rule, note in sorted(moment.notes, key=lambda pair: _PRECEDENCE.get(name_of(pair[1]), 0)):
        text = wording.say_within(("under", Text(rule), note), note, "Note", names)
        yield {name_of(note)}, Item(text, rule, "event")
    for rule, why in moment.illegal:
        yield set(), Item(f"illegal: {wording.say(why, 'Illegal', names)}", rule, "illegal")


def _chosen(wording: Wording, choice: Choice) -> Iterator[Item]:
    if choice.does_nothing:
        return
    asked: Term = ("asked", choice.task, next(iter(choice.chose), "nothing"))
    rule = wording.say(asked, "ChoiceRule") or None
    if choice.alternatives > 1:
        yield Item(choice_words(wording, choice, timed=False), rule, "choice")
        return
    for label in choice.chose:
        yield Item(wording.say(("forced", choice.task, label), "Note", choice.names), rule, "event")


def _without_idle_steps(items: list[Item]) -> Iterator[Item]:
    """Of the steps that begin one after another, only the last is worth telling."""
    for passing, group in groupby(items, lambda item: item.rule in _PASSING_TIME):
        alike = list(group)
        yield from alike[-1:] if passing else alike


def _shortened(items: list[Item], most: int | None) -> list[Item]:
    if most is None or len(items) <= most:
        return items
    kept = most // 2
    return [*items[:kept], Item(f"... {len(items) - 2 * kept:,} more events ..."), *items[-kept:]]
