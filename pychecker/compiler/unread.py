"""Keeps what is known of a paragraph that does not compile, and no more than is certain."""

from __future__ import annotations

import re

from pychecker.compiler import tokenizer
from pychecker.compiler.build import without_unread_names
from pychecker.compiler.grammar.keyword_abilities.keywords import marker
from pychecker.compiler.keyword_table import KEYWORDS, PLAIN_KEYWORDS
from pychecker.compiler.parser import read
from pychecker.compiler.partial import with_mana_read
from pychecker.compiler.reach import given_to, reaches_named, reaches_of, risk_of, watched_by
from pychecker.compiler.reach.terms import touches
from pychecker.compiler.scope import Refusal, Scope, Source
from pychecker.language.footprints import CHARACTERISTICS
from pychecker.terms import Term, Text, arguments, name_of, parse

_QUOTED = re.compile(r'"[^"]*"')
_THIS = r"(?:~|this \w+)"
_TRIGGER = re.compile(r"(?i)(when|whenever|at) ")
# A comma that does not just separate the items of a list.
_BREAK = re.compile(r"(?i), (?!(?:[\w'~-]+(?: [\w'~-]+){0,4}, )*(?:or|and|and/or) |non)")
_LIST_OF_CONDITIONS = re.compile(r"[^,.]*, [a-z]+s [^,.]*, or [a-z]+s ")
_MAY_BE_A_STATE = re.compile(
    r"(?i)^when(ever)? ((you|an? \w+|no \w+) (don't )?(control|own)"
    r"|.*\b(has|have|is|are)\b(?! \w+ed\b))"
)
_FROM_ANYWHERE = re.compile(rf"(?i){_THIS} (would [^,]* from anywhere|as it moves to)")
_MAY_DEFINE = re.compile(rf"(?i)(^|, )({_THIS}|it)('s\b| (is|isn't) )")
_ABOUT_THE_CARD = re.compile(
    r"(?i)\bthis spell('s)? (costs|can't|can|has|mana cost)|this card|rather than pay"
    r"|(^|may |can't |when(ever)? you |cost to )(cast|play|discard) (this spell|~)"
    r"|^spend only|~ (is in|costs|can't be)|it has split second"
)
_MAY_WORK_EARLY = re.compile(
    r"(?i)(this spell|~) (is|has|would)\b|\bcycle ~|^x can't be|^a deck "
    r"|^(when|whenever|at|as long as|while|during) (?![^,]*\b(this turn|next|until)\b)[^.]*~"
)
_LABEL = re.compile(r"[^—•\"]{1,45} — (?=[A-Z{])")


def _where(scope: Scope) -> tuple[Term, Term]:
    return Text(scope.source.name), scope.line


def unread_instruction(text: str, scope: Scope) -> Term:
    """An instruction that may do whatever its words do not rule out."""
    return ("unread", *_where(scope), risk_of(text))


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
        "command": rf"{_THIS}[^.:]{{0,45}}command zone",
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
    is_sentence = name and re.match(rf"{re.escape(name)} (?!x\b)[a-z][^—]*\.$", text)
    return None if is_sentence and not re.match(r"equip \w+ \{|enchant |craft ", text) else name


def unread_keyword(name: str, text: str, scope: Scope) -> list[Term]:
    """The keyword's marker, and unread abilities of the kinds that the rulebook gives it."""
    abilities = [marker(name)]
    may_add = name == "firebending" or re.search(r"(?i)\badds?\b", text)
    body: Term = ("unread", *_where(scope), "announces_and_adds_mana" if may_add else "announces")
    for kind, zone, *detail in KEYWORDS[name]:
        found: list[Term]
        if kind == "activated":
            found = [("activated", ("unread_cost", *_where(scope)), body, "anytime")]
        elif kind == "triggered":
            found = [("triggered", ("unread_trigger", *_where(scope), parse(detail[0])), body)]
        else:
            found = [_unread_static(reach, scope) for reach in reaches_named(detail[0])]
        abilities += (placed for ability in found for placed in _in_zones([zone], ability))
    return abilities


def _unread_static(reach: Term, scope: Scope) -> Term:
    return ("static", ("unread_effect", *_where(scope), reach))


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
    commas = list(_BREAK.finditer(text))
    for comma in reversed(commas[1:] if _LIST_OF_CONDITIONS.match(text) else commas):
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
    if scope.zone is None and re.search(r"(?i)^when this card is put into your hand", text):
        elsewhere = ["anywhere"]
    body = _unread_trigger_effect(rest, trigger is not None, scope)
    if trigger is None:
        trigger = ("unread_trigger", *_where(scope), _watched(text, scope))
        if not scope.has_moved and re.search(
            rf"(?i){_THIS} is put into|(cycle|discard) {_THIS}|^[^,]*this card", text
        ):
            elsewhere = ["anywhere"]
    elif rest.lower().startswith("if ") or elsewhere or limits not in ([], [_ONCE_EACH_TURN]):
        trigger = ("unread_trigger", *_where(scope), _pattern_of(trigger))
    elif limits:
        trigger = ("once_each_turn", trigger)
    zones = [str(scope.zone)] if scope.zone and not elsewhere else _widened(elsewhere)
    abilities = _in_zones(zones, ("triggered", trigger, body))
    # 603.8: a state trigger needs no event.
    if arguments(trigger)[-1:] == ("any_event",) and _MAY_BE_A_STATE.search(_BREAK.split(text)[0]):
        abilities += _in_zones(zones, _unread_static(("governs", "state_based"), scope))
    return abilities


def _pattern_of(trigger: Term) -> Term:
    """The events that a trigger watches, without its further conditions."""
    while name_of(trigger) in _QUALIFICATIONS:
        trigger = arguments(trigger)[-1]
    return "any_event" if name_of(trigger) == "state" else trigger


def _watched(text: str, scope: Scope) -> Term:
    """What a trigger condition that does not compile might watch."""
    if _LIST_OF_CONDITIONS.match(text):
        return "any_event"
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
    if text.startswith("To solve — "):  # 719.3a
        return [_unread_static(("concerns", ("begins", "end")), scope)]
    if label := _LABEL.match(text):  # Whatever it means, it only limits the ability.
        return unread_abilities(text[label.end() :], scope)
    if is_triggered(text):
        return _unread_triggered(text, scope)
    if is_activated(text):
        return _unread_activated(text, scope)
    return _unread_statics(tokenizer.plain(text), scope)


def _unread_statics(text: str, scope: Scope) -> list[Term]:
    """An ability for each reach. The modes that follow may be of any kind (614.12c)."""

    def quoted(wording: str, bearer: Term) -> list[Term]:
        inner = Scope(Source(scope.source.name, (("type", "creature"),)), scope.line, granted=True)
        return given_to(bearer, unread_abilities(wording, inner))

    head, *modes = text.split(" • ")
    reaches = reaches_of(head, scope, quoted)
    reaches += (reach for mode in modes for reach in quoted(mode, "self"))
    # On a spell, any of it may be an instruction.
    reaches += ["own_casting"] * scope.source.is_spell
    if "everything" in reaches and _MAY_DEFINE.search(text):
        reaches += touches("self", *sorted(CHARACTERISTICS))
    elsewhere = scope.source.is_spell or _zones_named(text) or _FROM_ANYWHERE.search(text)
    abilities: list[Term] = []
    for reach in dict.fromkeys(reaches):
        defines = arguments(reach)[:1] == ("self",) and _MAY_DEFINE.search(text)  # 604.3
        anywhere = elsewhere or defines or reach == "own_casting"
        abilities += _in_zones(
            _widened(["anywhere"] * bool(anywhere)), _unread_static(reach, scope)
        )
    return abilities


def is_keyword(text: str) -> bool:
    return text.lower() in PLAIN_KEYWORDS or bool(keyword_in(text) and "—" not in text)


def is_instruction(text: str) -> bool:
    """Whether a paragraph of an instant or sorcery does nothing except as the spell resolves."""
    is_ability = is_keyword(text) or keyword_in(text) or is_activated(text)
    return not is_ability and not _ABOUT_THE_CARD.search(_QUOTED.sub("", text))


def before_resolving(text: str, scope: Scope) -> list[Term]:
    """What a paragraph that was taken for a spell's instructions might do besides (113.6)."""
    return unread_abilities(text, scope) if _MAY_WORK_EARLY.search(_QUOTED.sub("", text)) else []
