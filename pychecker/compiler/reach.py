"""The most that unread wording can touch, where its words prove that."""

from __future__ import annotations

import re

from pychecker.compiler import printed, tokenizer
from pychecker.compiler.build import join
from pychecker.compiler.grammar.nouns import is_noun
from pychecker.compiler.grammar.numbers import NUMBER_WORDS
from pychecker.compiler.keyword_table import PLAIN_KEYWORDS
from pychecker.terms import Term, parse

_THIS = r"(?:~|this \w+)"

# Verbs that change characteristics or reach beyond a narrow rule.
_WIDE = re.compile(
    r'"|\b(gets?|gains?|loses?|becomes?|copy|untap|activated?|abilities|produces?|triggers?'
    r"|when|whenever|in addition to|instead)\b"
    r"|(?<!you )(?<!didn't )(?<!doesn't )\b(has|have) "
    r"(?!been|cast|no|an? |\w+ or (more|less|fewer))"
    r"|(\band|,) (is|are|it's|they're) |^[^,]* (is|are) [^,]* and (can't|must|can) |base power"
)

_REACHES = (
    ("own_entering", rf"^(if [^,]*, )?(as {_THIS} enters|{_THIS} (enters|escapes) (with|tapped))"),
    (
        "own_casting",
        rf"\bthis spell\b|\b(cast|play) {_THIS}|^{_THIS} costs |^spend only|^x can't be",
    ),
    (
        "combat",
        r"\b(can't|can|must|may) (only )?(attack|block|be blocked|be attacked)|if able|\bassigns? ",
    ),
    ("casting", r"\bspells?\b.* costs? .*to cast|\b(can't|may|can) cast\b"),
    (
        "damage",
        r"^(if [^,]*would (deal|be dealt) [^,]*damage|prevent |damage .*can't be prevented)",
    ),
    ("entering", r"^[^,]* enters? (tapped|untapped|with )"),
)


def reach_of(text: str) -> str:
    """The `Reach` of an unread static ability."""
    text = text.lower()
    if "•" in text:  # The modes may be abilities of any kind (614.12c).
        return "everything"
    if re.match(
        r"(as an additional cost to cast )?this spell( costs|,)|cast this spell only", text
    ):
        return "own_casting"
    if re.match(r"if [^,]*would (deal|be dealt) [^,]*damage", text):
        return "damage"
    sentences = re.split(r"(?<=\.) ", text)
    found = {_sentence_reach(sentence) for sentence in sentences}
    found -= {"combat"} if "combat_requirements" in found else set()
    if len(found) == 1 and "everything" not in found:
        return found.pop()
    if _OWN_ENTRY.match(text):
        return "own_entering"
    if _NOT_AT_THE_START.match(text):
        return "play"
    return "play" if _only_in_play(sentences) else "everything"


# Each is one replacement effect on how the permanent itself enters (614.1c), whatever follows.
_OWN_ENTRY = re.compile(
    rf"({_THIS} enters tapped\. )?as (it|{_THIS}) enters, (?!.*\. .*\b(has|have|gets?|is|are) )"
    rf"|you may have {_THIS} enter |if {_THIS} would enter, |{_THIS} enters prepared\.$"
    rf"|(during [^,.]*, )?{_THIS} enters? (the battlefield )?tapped[^.]*\.$"
    r"|as you create your deck, circle |reveal this card as you draft it|during deckbuilding, "
)

# Text for before the game (103), and text that waits for a name to be chosen or for harnessing.
_NOT_AT_THE_START = re.compile(
    r"~ can be your commander|if ~ is your commander, you may include|before drawing your hand"
    r"|you may reveal this card from your opening hand|[\w ]* with the chosen name [^.]*\.\"?$|∞ — "
    r"|this card is banned\.$"
)

_WHEN = r"((as long as|during|once during|once each) [^,]*, )*"
# Sentences that permit, forbid, price or replace something that happens.
_ABOUT_EVENTS = re.compile(
    _WHEN
    + r"((you|each player|players|any player) may (look at|play|cast|activate|choose not to|pay)"
    r"|if [^,]* would (?!.*\bmana\b)|if [^,]* causes [^,]* to (trigger|discard)"
    r"|untap [^,]* during |[^,]* (doesn't|don't) untap during "
    r"|[^,]* can't (draw|search|be activated|be the targets?|be sacrificed|be countered)"
    r"|[^,]*\bspells? (you|your opponents) cast[^,]* (has|have) (?!.*(changeling|devoid))"
    r"|[^,]*\babilit(y|ies) [^,]*\bcosts? |play with "
    r"|[^,]* (can boast|can't be blocked by) |a player losing )"
)
_GOES_ON = re.compile(r"if (you|they) (do|don't|cast)|this effect|otherwise|only mana |(put|then) ")
_CHANGES_SOMETHING = re.compile(
    r"\b(gets?|becomes?|loses?) .*, (and )?you may|\band (is|are|has|have|gets?) "
    r"|\b(has|have|gets?) [^,]* and [^,]*\babilit|, and [^,]*\b(is|are|has|have|gets?)\b"
)


def _only_in_play(sentences: list[str]) -> bool:
    """Whether the text leaves every characteristic, and the mana of every ability, as it is."""
    first, *rest = sentences
    return (
        bool(_ABOUT_EVENTS.match(first))
        and not _CHANGES_SOMETHING.search(first)
        and not re.search(r"\b(gets?|has|have|is|are|gains?)\b.* and .*(can't|untap)", first)
        and all(_ABOUT_EVENTS.match(each) or _GOES_ON.match(each) for each in rest)
    )


def _sentence_reach(sentence: str) -> str:
    if _WIDE.search(sentence) or re.search(
        r"\bor (be )?(cast|play|crew)|and can't (?!att|bl|be bl)", sentence
    ):
        return "everything"
    reach = next((reach for reach, form in _REACHES if re.search(form, sentence)), "everything")
    compels = reach == "combat" and re.search(r"\b(able|must|goad\w*|choose\w*)\b", sentence)
    return "combat_requirements" if compels else reach


_VERBS = {
    "enter enters": "moves(anywhere,battlefield)",
    "die dies": "moves(battlefield,graveyard)",
    "leave leaves": "moves(anywhere,anywhere)",
    "cast casts": "casts",
    "play plays": "either(casts,plays_land)",
    "attack attacks attacked": "attacks",
    "block blocks blocked": "either(blocks,either(becomes_blocked,unblocked))",
    "deal deals dealt": "damage",
    "draw draws": "draws",
    "discard discards cycle cycles": "discards",
    "sacrifice sacrifices": "sacrifices",
    "create creates": "creates",
    "mill mills milled": "moves(library,anywhere)",
    "crime": "targeted",
    "counters_put": "gets_any_counters",
    "scry": "scries",
    "surveil": "surveils",
    "turned_up": "turned_face_up",
    "phases_away": "either(phases_in,phases_out)",
    "day_turns": "day_turns",
    "tempts": 'performs("ring tempts")',
    "transform transforms": "transforms",
}
_PHRASES = {
    "turn(ed|s)? (an? [a-z ]+ )?face up": "turned_up",
    "phases? (in|out)": "phases_away",
    "day becomes night or night becomes day": "day_turns",
    "the ring tempts you": "tempts",
}
# Things that only unread text can do. No encoding reports them, so watching for one blocks nothing.
_NEVER_DONE = {
    "mutates": "mutate",
    "specializes": "specialize",
    "chaos ensues|planeswalks? (away from|to|here)|encounter": "planeswalk",
    "set this scheme in motion": "set_in_motion",
    "crank": "crank",
    "rolls? (a die|one or more dice|a [0-9]+( or higher)?)": "roll",
    "completes? a dungeon": "complete_dungeon",
}
_WATCHES = {verb: kinds for verbs, kinds in _VERBS.items() for verb in verbs.split()}
_WATCHES |= {name: f'performs("{name.replace("_", " ")}")' for name in _NEVER_DONE.values()}

# Words that describe the parties to an event, or its timing, without naming another event.
_INERT = """when whenever a an the this that ~ another other one or and and/or more less greater
    fewer than least at of you your their its it them 's control controls own owns don't opponent
    opponents player players with without from to by on in during each turn first second third time
    for is are isn't aren't that's power toughness mana value equal total combat noncombat damage
    battlefield graveyard hand library exile under enchanted equipped attacking blocking alone
    counter counters named chosen color colors type colorless multicolored historic kicked target
    targets only single commander defending anywhere excess cost x {x} exactly face-down , has
    face up"""

_STEPS = {
    "upkeep": "begins(upkeep)",
    "draw step": "begins(draw)",
    "main phase": "either(begins(main1),begins(main2))",
    "end step": "begins(end)",
    "end of combat": "begins(end_combat)",
    "beginning of (each )?combat": "begins(begin_combat)",
}


def watched_by(condition: str) -> Term:
    """The `Watched` of an unread trigger: any event, unless every word of it is accounted for."""
    condition = condition.lower()
    condition = re.sub(r"commits? a crime", "crime", condition)
    condition = re.sub(
        r"puts? [^,]*?counters? on|counters? (is|are) put on", "counters_put", condition
    )
    for wording, name in (_PHRASES | _NEVER_DONE).items():
        condition = re.sub(rf"\b({wording})\b", name, condition)
    if condition.startswith("at ") and "when" not in condition:
        found = [kinds for step, kinds in _STEPS.items() if re.search(step, condition)]
    else:
        written = tokenizer.split(condition)
        found = [_WATCHES[word] for word in written if word in _WATCHES]
        if not all(word in _WATCHES or _is_inert(word) for word in written):
            found = []
    return join("either", [parse(kinds) for kinds in dict.fromkeys(found)] or ["any_event"])


def _is_inert(word: str) -> bool:
    word = re.sub(r"^non-?(?=\w{3})", "", word)
    tables = (_INERT.split(), NUMBER_WORDS, printed.COLORS, printed.SUPERTYPES, PLAIN_KEYWORDS)
    return is_noun(word) or not word[0].isalpha() or any(word in table for table in tables)
