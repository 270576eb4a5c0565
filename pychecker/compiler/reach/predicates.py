"""Which characteristics "gets", "has", "loses" or "is" might change, by what follows the verb."""

from __future__ import annotations

import re

from pychecker.compiler import printed
from pychecker.compiler.grammar.phrases.nouns import noun
from pychecker.compiler.keyword_table import KEYWORDS, PLAIN_KEYWORDS
from pychecker.compiler.reach.keywords import granted_keyword
from pychecker.compiler.reach.terms import touches
from pychecker.terms import Term

GETS = ("get", "gets")
HAS = ("has", "have", "gain", "gains")
LOSES = ("lose", "loses")
IS = ("is", "are", "isn't", "aren't", "become", "becomes", "it's", "he's", "she's", "they're")
VERBS = (*GETS, *HAS, *LOSES, *IS)

_SIZE = re.compile(r"[+-]?(\d+|x|y|\*)/[+-]?(\d+|x|y|\*)")
_KEYWORD = re.compile(
    rf"\b({'|'.join(map(re.escape, sorted({*KEYWORDS, *PLAIN_KEYWORDS}, key=len)[::-1]))}"
    r"|\w+walk|\w+cycling)(?!\w)"
)
# A smaller toughness may be lethal (704.5f).
_ANY_SIZE = ("size", "state_based")
# 205.1a, 208.3: subtypes, power and toughness go with the card types.
_CARD_TYPES = ("types", "subtypes", *_ANY_SIZE)
# 305.6, 305.7
_LAND_TYPES = ("land_types", "mana_abilities")
_NAMED_ASPECTS = {
    r"\b(power|toughness)\b": _ANY_SIZE,
    r"\bcolor(s|less)?\b": ("color",),
    r"\b(names?|named)\b": ("name",),
    r"\bcreature types?\b": ("subtypes",),
    r"\bland types?\b": _LAND_TYPES,
    r"\bcard types?\b": (*_CARD_TYPES, "land_types"),
    r"\bchosen type\b": ("subtypes", *_LAND_TYPES),
}
_ONLY_ADDS = re.compile(r"in addition to|\balso\b")


def changed_by(verb: str, words: list[str], subject: Term) -> list[Term]:
    """Empty if the words name no characteristic."""
    text = " ".join(words)
    sizes = [word for word in words if _SIZE.fullmatch(word)]
    if verb in GETS:
        grows = all(re.fullmatch(r"\+\w+/\+\w+", size) for size in sizes)
        return touches(subject, *(("size",) if grows else _ANY_SIZE)) if sizes else []
    aspects = list(aspects_named(re.sub(r"(protection|hexproof) from .*", "", text)))
    if verb in IS:
        aspects += _ANY_SIZE * bool(sizes)
        aspects += (aspect for word in words for aspect in _qualities(word, text))
    if "mana_abilities" in aspects and not _ONLY_ADDS.search(text):
        aspects += ("abilities", "keywords")
    if re.search(r"\babilit(y|ies)\b", text):
        aspects += _abilities(verb, text)
    found = touches(subject, *aspects)
    for name in _KEYWORD.findall(text):
        known = name in KEYWORDS or name in PLAIN_KEYWORDS
        general = name if known else "landwalk" if name.endswith("walk") else "typecycling"
        found += granted_keyword(general, subject)
        # With a keyword go the abilities that it stands for.
        found += touches(subject, "abilities") * (verb in LOSES and name not in PLAIN_KEYWORDS)
    return found


def aspects_named(text: str) -> tuple[str, ...]:
    """Those that the text calls by name: "base power and toughness", "every creature type"."""
    return sum((found for name, found in _NAMED_ASPECTS.items() if re.search(name, text)), ())


def _qualities(word: str, text: str) -> tuple[str, ...]:
    if word in printed.COLORS:
        return ("color",)
    if word in printed.SUPERTYPES:
        return ("supertypes",)
    # "Every creature type" makes nothing a creature.
    is_qualifier = text.count(f"{word} type") == text.count(word)
    match next((found.meaning for _, found in noun([word])), None):
        case ("type", _) if not is_qualifier:
            return _CARD_TYPES if _ONLY_ADDS.search(text) else (*_CARD_TYPES, "land_types")
        case ("subtype", "land", _):
            return _LAND_TYPES
        case ("subtype", "creature", _):
            return ("subtypes",)
        case ("subtype", _, _):  # Auras, Sagas and Equipment have rules of their own.
            return ("subtypes", "state_based")
    return ()


def _abilities(verb: str, text: str) -> tuple[str, ...]:
    if verb in LOSES or verb in IS:
        return ("abilities", "keywords")
    if "the chosen abilit" in text:  # Only keywords are ever chosen.
        return ("keywords", "activated_abilities", "triggered_abilities")
    if re.search(r"\b(all|each|the) (activated|loyalty) abilit", text):
        return ("activated_abilities", "mana_abilities")
    if re.search(r"\ball activated and triggered abilit", text):
        return ("activated_abilities", "triggered_abilities", "mana_abilities")
    return ()


def is_list_of_keywords(text: str) -> bool:
    """With their arguments, unless it ends as a sentence does."""
    text = text.lower()
    only_names = not re.search(r"\w", _KEYWORD.sub("", text))
    return bool(_KEYWORD.match(text)) and (only_names or not text.endswith((".", '"')))
