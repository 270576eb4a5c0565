"""Loops and odds, as text and as JSON."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from fractions import Fraction
from typing import TYPE_CHECKING, Any

from pychecker.checks.results import Chance, Loop, Quantity
from pychecker.language.english.phrases import listed
from pychecker.report.english import counted
from pychecker.report.lines import walk_through
from pychecker.report.outline import Item, outline_json
from pychecker.report.wording import Wording, mana_symbols
from pychecker.terms import Text, name_of

if TYPE_CHECKING:
    from pychecker.search.lines import Line


def fraction_words(chance: Fraction) -> str:
    """A percentage is never rounded to none or all."""
    percent = f"{float(chance) * 100:.3g}"
    exact = Fraction(percent) == chance * 100
    if chance.denominator == 1 or (percent == "100" and not exact):
        return str(chance)
    return f"{chance} ({'' if exact else 'about '}{percent}%)"


def chance_words(chance: Chance) -> str:
    if chance.least == chance.most:
        return f"the odds are {fraction_words(chance.least)}"
    return f"the odds are from {fraction_words(chance.least)} to {fraction_words(chance.most)}"


def chance_json(chance: Chance) -> dict[str, str]:
    return {"least": str(chance.least), "most": str(chance.most)}


def loop_outline(wording: Wording, loop: Loop) -> Item:
    nets = "at least " * loop.grows + listed(_nets(wording, loop), "and")
    parts = [Item(f"each round nets {nets}")]
    parts.append(Item(f"it needs {listed(_needs(wording, loop), 'and')}"))
    if loop.topped_up:
        more = f"{loop.topped_up} more life for the others, and as many more cards in each library"
        parts.append(Item(f"these would soon run out, so it is shown with {more}"))
    if set_up := walk_through(wording, loop.set_up):
        parts.append(Item("to set it up:", parts=tuple(set_up)))
    parts.append(Item("one round:", parts=tuple(walk_through(wording, loop.round))))
    player = wording.say(loop.player, "Thing")
    return Item(f"{player} can loop for {listed(loop.gains, 'and')}", "732.2a", parts=tuple(parts))


def loop_json(wording: Wording, loop: Loop) -> dict[str, Any]:
    return {
        "player": wording.say(loop.player, "Thing"),
        "for": list(loop.gains),
        "nets": list(_nets(wording, loop)),
        "grows": loop.grows,
        "needs": list(_needs(wording, loop)),
        "topped_up": loop.topped_up,
        "set_up": outline_json(walk_through(wording, loop.set_up)),
        "walk_through": outline_json(walk_through(wording, loop.round)),
    }


def _nets(wording: Wording, loop: Loop) -> Iterator[str]:
    for quantity in loop.nets:
        words = _amount(wording, quantity)
        if name_of(quantity.what) in ("life", "library_size") or quantity.size < 0:
            words = f"{'+' if quantity.size > 0 else '-'}{words}"
        yield words


def _needs(wording: Wording, loop: Loop) -> Iterator[str]:
    """The cards that a round uses, as it finds them, and what it spends before getting it back."""
    board = loop.set_up.end
    for this in _named_in(loop.round):
        it = board.object(this)
        if it.whereabouts == "battlefield":
            yield board.name(this) + " tapped" * it.tapped
        elif it.whereabouts in ("hand", "graveyard", "exile", "command") and not it.is_unknown:
            yield f"{board.name(this)} in {wording.say(it.zone, 'Zone')}"
    yield from (_amount(wording, quantity) for quantity in loop.needs)


def _named_in(line: Line) -> Iterable[Any]:
    named = (this for moment in line.moments for this in moment.names or ())
    chosen = (this for moment in line.moments if moment.choice for this in moment.choice.names)
    return dict.fromkeys(this for this in (*chosen, *named) if name_of(this) == "obj")


def _amount(wording: Wording, quantity: Quantity) -> str:
    size, whose = abs(quantity.size), quantity.whose
    match quantity.what:
        case ("pool", _, str(mana_type), tag, _):
            return mana_symbols((mana_type,) * size) + " with a rider" * (tag != "plain")
        case ("life", *_):
            return f"{size:,} life for {whose}"
        case ("library_size", *_):
            return f"{counted(size, 'card')} in {whose}'s library"
        case ("is", _, ("counters", kind, _)):
            return f"{counted(size, wording.say(kind, 'Counter') + ' counter')} on {whose}"
        case ("objects", Text(name), "battlefield"):
            return f"{size:,} {name}"
        case ("objects", name, zone):
            what = f"{size:,} {name.value}" if isinstance(name, Text) else counted(size, "card")
            return f"{what} in {wording.say(zone, 'Zone')}"
    raise ValueError(quantity)
