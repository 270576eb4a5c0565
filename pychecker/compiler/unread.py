"""Keeps what is known of a paragraph that does not compile, and no more than is certain."""

from __future__ import annotations

import re

from pychecker.compiler import tokenizer
from pychecker.compiler.build import without_unread_names
from pychecker.compiler.grammar.keywords import marker
from pychecker.compiler.keyword_table import KEYWORDS
from pychecker.compiler.parser import read
from pychecker.compiler.partial import with_mana_read
from pychecker.compiler.reach import reach_of, watched_by
from pychecker.compiler.scope import Refusal, Scope
from pychecker.terms import Term, Text, arguments, name_of, parse

_QUOTED = re.compile(r'"[^"]*"')
_THIS = r"(?:~|this \w+)"
_TRIGGER = re.compile(r"(?i)(when|whenever|at) ")
# A comma that does not just separate the items of a list.
_BREAK = re.compile(r"(?i), (?!(?:[\w'~-]+(?: [\w'~-]+){0,4}, )*(?:or|and|and/or) |non)")


def _where(scope: Scope) -> tuple[Term, Term]:
    return Text(scope.source.name), scope.line


def unread_instruction(text: str, scope: Scope) -> Term:
    """An instruction that may do whatever its words do not rule out."""
    text = text.lower()
    announces = re.search(r"target|•|\bchoose (one|two|three|up to|any)|\b(support|backup)\b", text)
    adds_mana = re.search(r"\badds?\b|\bproduces?\b", _QUOTED.sub("", text))
    risks = [name for name, found in (("announces", announces), ("adds_mana", adds_mana)) if found]
    return ("unread", *_where(scope), "_and_".join(risks) or "harmless")


def _partly_read(text: str, scope: Scope) -> Term:
    known = with_mana_read(text, scope, lambda sentence: unread_instruction(sentence, scope))
    return known or unread_instruction(text, scope)


def _in_zones(zones: list[str], ability: Term) -> list[Term]:
    return [ability if zone == "battlefield" else ("from", zone, ability) for zone in zones]


def _zones_named(text: str) -> list[str]:
    """The zones besides the battlefield where the words put the object itself (113.6)."""
    text = re.sub(rf"{_THIS}'s|this (turn|way)", "", _QUOTED.sub("", text.lower()))
    zones = {
        "graveyard": rf"{_THIS}[^.:]{{0,60}}\b(from|in) (your|a|its owner's)( hand or)? graveyard",
        "hand": rf"discard {_THIS}|{_THIS}[^.:]{{0,40}}\b(from|in) your hand"
        rf"|cycle {_THIS}|{_THIS} has flash\b",
        "exile": rf"{_THIS}[^.:]{{0,30}}(from exile|in exile|is exiled|is suspended)",
        "library": rf"{_THIS}[^.:]{{0,30}}(from|in|of) your library",
        "command": rf"{_THIS}[^.:]{{0,30}}command zone",
        "stack": rf"cast {_THIS}|this spell|{_THIS} is on the stack",
    }
    return [zone for zone, pattern in zones.items() if re.search(pattern, text)]


def _attempt(phrase: str, text: str, scope: Scope) -> Term | None:
    try:
        term: Term = read(phrase, text, scope)
    except Refusal:
        return None
    return term


def keyword_in(text: str) -> str | None:
    """The keyword that the text is an instance of."""
    text = re.sub(r"^(\w+ )?\w+cycling\b", "typecycling", text.lower())
    text = re.sub(r"^(\w+ )?\w+walk$", lambda m: m[0] if m[0] in KEYWORDS else "landwalk", text)
    text = re.sub(r"^\w+ offering$", "offering", text)
    text = re.sub(r"^(bands with other) .*|^\w+ (casualty|crew) \d+$", r"\1\2", text)
    starts = re.split(r"[ —{]", text)
    names = (" ".join(starts[:length]) for length in range(5, 0, -1))
    name = next((name for name in names if name in KEYWORDS), None)
    # "Flashback costs you pay cost {2} less." is a sentence about the keyword.
    is_sentence = name and re.match(rf"{re.escape(name)} [a-z][^—]*\.$", text)
    return None if is_sentence and not re.match(r"equip \w+ \{|enchant |craft ", text) else name


def unread_keyword(name: str, text: str, scope: Scope) -> list[Term]:
    """The keyword's marker, and unread abilities of the kinds that the rulebook gives it."""
    abilities = [marker(name)]
    may_add = name == "firebending" or re.search(r"(?i)\badds?\b", text)
    body: Term = ("unread", *_where(scope), "announces_and_adds_mana" if may_add else "announces")
    for kind, zone, *detail in KEYWORDS[name]:
        ability: Term
        if kind == "activated":
            ability = ("activated", ("unread_cost", *_where(scope)), body, "anytime")
        elif kind == "triggered":
            ability = ("triggered", ("unread_trigger", *_where(scope), parse(detail[0])), body)
        else:
            ability = ("static", ("unread_effect", *_where(scope), detail[0]))
        abilities += _in_zones([zone], ability)
    return abilities


def is_activated(text: str) -> bool:
    """Whether the paragraph has the form "cost: effect" (602.1)."""
    cost, colon, _ = _QUOTED.sub("", text).partition(":")
    return bool(colon) and "." not in cost and "•" not in cost and not _TRIGGER.match(text)


def is_triggered(text: str) -> bool:
    """Whether the paragraph begins as a triggered ability does (603.1)."""
    return bool(_TRIGGER.match(text))


def _unread_activated(text: str, scope: Scope) -> list[Term]:
    cost_text, _, effect = text.partition(":")
    cost = _attempt("loyalty", cost_text, scope) or _attempt("cost", cost_text, scope)
    # Words that change the cost, the timing or who may activate leave the cost unknown too.
    restriction: Term | None = "anytime"
    sentences = re.split(r"(?<=\.) ", _QUOTED.sub("", effect).strip())
    about_activation = [
        s for s in sentences if re.search(r"(?i)activate|this ability|X can't|spend only", s)
    ]
    if about_activation:
        restriction = _attempt("restrictions", " ".join(about_activation), scope)
    taps = "{T}" in cost_text
    if cost is None or restriction is None:
        cost = ("unread_cost", *_where(scope))
        # Nobody can then be refused for not controlling the source (602.2).
        restriction = "by_any_player" if "may activate" in effect else "anytime"
        cost = ("and", "tap_symbol", cost) if taps else cost
        scope.x = "x" if re.search(r"\bX\b", cost_text) else scope.x
        if re.search(r"one or more|any number", cost_text):
            scope.that_much = "x"
    # With a target it is no mana ability (605.1a), so whether it taps for mana would be unknown.
    read_effect = unread_instruction if taps and "target " in effect.lower() else _partly_read
    if '"' not in effect:
        effect = " ".join(s for s in sentences if not s.startswith("Activate "))
    ability = without_unread_names(("activated", cost, read_effect(effect, scope), restriction))
    elsewhere = [zone for zone in _zones_named(text) if zone != "stack" or "stack" in text]
    return _in_zones([str(scope.zone)] if scope.zone else _widened(elsewhere), ability)


def _widened(zones: list[str]) -> list[str]:
    return ["anywhere" if zones else "battlefield"]


def _known_trigger(text: str, scope: Scope) -> tuple[Term | None, str]:
    """The longest opening of the text that is a whole trigger condition, and what follows it."""
    for comma in reversed(list(_BREAK.finditer(text))):
        trigger = _attempt("trigger", text[: comma.start()], scope)
        if trigger is not None:
            return trigger, text[comma.end() :]
    return None, text


def _unread_trigger_effect(text: str, after_trigger: bool, scope: Scope) -> Term:
    effect = text if after_trigger else text.partition(", ")[2]
    # An intervening "if" governs every sentence (603.4), and may hide in an unread condition.
    if re.search(r"(?i)^if .*\. .*\badd", effect) or (not after_trigger and " if " in text):
        return unread_instruction(text, scope)
    known = with_mana_read(effect, scope, lambda sentence: unread_instruction(sentence, scope))
    return known or unread_instruction(text, scope)


def _unread_triggered(text: str, scope: Scope) -> list[Term]:
    trigger, rest = _known_trigger(text, scope)
    limits = re.findall(r"(?i)this ability triggers[^.]*", _QUOTED.sub("", rest))
    elsewhere = [] if scope.has_moved else _zones_named(rest)
    if trigger is not None and scope.zone is None and re.search(rf"(?i)cycle {_THIS}", text):
        trigger, elsewhere = ("performs", Text("cycle")), ["anywhere"]
    elsewhere = [zone for zone in elsewhere if zone != "stack" or trigger is None]
    body = _unread_trigger_effect(rest, trigger is not None, scope)
    if trigger is None:
        trigger = ("unread_trigger", *_where(scope), _watched(text, scope))
        if not scope.has_moved and re.search(
            rf"(?i){_THIS} is put into|(cycle|discard) {_THIS}", text
        ):
            elsewhere = ["anywhere"]
    elif rest.lower().startswith("if ") or elsewhere or limits not in ([], [_ONCE_EACH_TURN]):
        trigger = ("unread_trigger", *_where(scope), _pattern_of(trigger))
    elif limits:
        trigger = ("once_each_turn", trigger)
    zones = [str(scope.zone)] if scope.zone and not elsewhere else _widened(elsewhere)
    return _in_zones(zones, ("triggered", trigger, body))


def _pattern_of(trigger: Term) -> Term:
    """The events that a trigger watches, without its further conditions."""
    while name_of(trigger) in _QUALIFICATIONS:
        trigger = arguments(trigger)[-1]
    return "any_event" if name_of(trigger) == "state" else trigger


def _watched(text: str, scope: Scope) -> Term:
    """What a trigger condition that does not compile might watch."""
    condition = _BREAK.split(text)[0]
    opening = condition.split(" ")
    # Further words only narrow a condition, unless they add another.
    while len(opening) > 3 and opening.pop().strip(",").lower() not in ("or", "and", "and/or"):
        trigger = _attempt("bare_trigger", " ".join(opening), scope)
        if trigger is not None and name_of(trigger) != "state":
            return _pattern_of(trigger)
    return watched_by(condition)


_QUALIFICATIONS = ("intervening", "only_when", "once_each_turn", "one_or_more", "once_per")
_ONCE_EACH_TURN = "This ability triggers only once each turn"


def unread_abilities(text: str, scope: Scope) -> list[Term]:
    """What can be said for certain of a paragraph that the grammar refused."""
    keyword = keyword_in(text)
    if keyword:
        return unread_keyword(keyword, text, scope)
    if is_triggered(text):
        return _unread_triggered(text, scope)
    if is_activated(text):
        return _unread_activated(text, scope)
    reach = reach_of(tokenizer.plain(text))
    own = reach in ("own_casting", "own_entering")
    zones = _widened(["anywhere"] if own or scope.source.is_spell else _zones_named(text))
    return _in_zones(zones, ("static", ("unread_effect", *_where(scope), reach)))
