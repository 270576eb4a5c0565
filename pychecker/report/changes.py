"""What differs between two boards, in words."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from pychecker.checks.changes import Change
from pychecker.report.english import times
from pychecker.report.wording import Wording, mana_symbols
from pychecker.terms import name_of

_RESULTS = {"won": "wins the game", "lost": "loses the game", "drew": "draws the game"}
_NUMBERS = frozenset({"life", "library", "power", "toughness", "damage"})
_MOST_PLACES_TOLD = 3
_RELATIONS = {
    "attached_to": ("attached to {}", "unattached"),
    "attacking": ("attacking {}", "no longer attacking"),
    "blocking": ("blocking {}", "no longer blocking"),
    "controller": ("controlled by {}", ""),
    "name": ("named {}", ""),
    "position": ("card {} from the top", ""),
    "tapped": ("tapped", "untapped"),
    "face_down": ("face down", "face up"),
}


class Changed(NamedTuple):
    """All that changed about a player, the turn, or some that are alike."""

    subject: str
    copies: int
    text: str

    def __str__(self) -> str:
        return f"{times(self.subject, self.copies)}: {self.text}"


def changed(wording: Wording, changes: Iterable[Change]) -> list[Changed]:
    groups = [
        list(group) for _, group in groupby(changes, lambda c: (c.subject, c.copies, c.group))
    ]
    found = []
    for shift, numbered in groupby(enumerate(groups), lambda each: _shift(*each)):
        run = [group for _, group in numbered]
        if shift and len(run) > _MOST_PLACES_TOLD:
            (first,), (last,) = run[0], run[-1]
            subject = f"the {len(run)} cards from {first.subject} to {last.subject}"
            found.append(Changed(subject, 1, f"cards {first.after} to {last.after} from the top"))
            continue
        for group in run:
            if text := ", ".join(filter(None, _phrases(wording, group))):
                found.append(Changed(group[0].subject, group[0].copies, text))
    return found


def _shift(number: int, group: list[Change]) -> tuple[int, int] | None:
    """The same for neighbours in a library that have only moved up or down together."""
    match group:
        case [Change(aspect="position", before=int(before), after=int(after), copies=1)]:
            return before - number, after - number
    return None


def shared_changes(lists: Sequence[Sequence[Change]]) -> list[Change]:
    """The changes that several outcomes all have."""
    others = [set(changes) for changes in lists[1:]]
    return [c for c in lists[0] if all(c in other for other in others)] if others else []


def _phrases(wording: Wording, changes: list[Change]) -> Iterable[str]:
    by_aspect = {change.aspect: change for change in changes}
    zone = by_aspect.get("zone")
    for change in changes:
        # What a newcomer is goes without saying.
        if zone and change.aspect in ("has", "controller", "position") and change.before is None:
            continue
        if change.aspect == "other" and not change.after and _superseded(change, changes):
            continue
        if change.aspect == "name" and (change.after or "") in change.subject:
            continue
        if change.aspect == "power" and "toughness" in by_aspect:
            yield _size(change, by_aspect["toughness"])
        elif change.aspect != "toughness" or "power" not in by_aspect:
            yield _phrase(wording, change)


def _superseded(lost: Change, changes: list[Change]) -> bool:
    """Whether the same kind of fact now says something else, as when day has become night."""
    gained = (change.key for change in changes if change.aspect == "other" and change.after)
    return name_of(lost.key or "") in map(name_of, filter(None, gained))


def _size(power: Change, toughness: Change) -> str:
    before, after = f"{power.before}/{toughness.before}", f"{power.after}/{toughness.after}"
    if power.after is None:
        return ""
    return after if power.before is None else f"{before} → {after}"


def _phrase(wording: Wording, change: Change) -> str:
    aspect, before, after = change.aspect, change.before, change.after
    if aspect in _NUMBERS:
        return f"{aspect} {before or 0:,} → {after or 0:,}"
    if aspect in _RELATIONS:
        begun, ended = _RELATIONS[aspect]
        return ended if after is None else begun.format(after)
    match aspect, change.key:
        case "zone", _ if before is None:
            return "new" if after == "battlefield" else f"→ {after}"
        case "zone", _:
            return f"{before} → {after or 'gone'}".replace("_", " ")
        case "status", _:
            return _RESULTS.get(after, after)
        case "pool", _:
            return f"mana pool {mana_symbols(after) or 'empty'}"
        case "step", _:
            return f"now {after[0]}'s {wording.say(after[1], 'Step')}"
        case "stack", _:
            return f"left on the stack: {after}" if after else "the stack is empty"
        case "chosen", _:
            return f"{wording.say(after, 'Option')} chosen" if after else ""
        case "counters", kind if kind:
            return f"{wording.say(kind, 'Counter')} counters {before or 0:,} → {after or 0:,}"
        case "other", fact if fact:
            said = wording.say(fact, "State")
            return said if after or not said else f"no longer {said}"
        case "has", trait if trait:
            return wording.say(("gains" if after else "loses", trait), "Trait")
    return f"{aspect.replace('_', ' ')} {wording.say(after or 'no', 'Thing')}"
