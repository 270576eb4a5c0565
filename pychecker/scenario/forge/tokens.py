"""Forge's two ways of writing a token, as custom cards."""

from __future__ import annotations

import re
from typing import NamedTuple

from pychecker.compiler.printed import CARD_TYPES, SUPERTYPES
from pychecker.scenario.keywords import KEYWORDS
from pychecker.scenario.nodes import Data
from pychecker.scenario.vocabulary import subtype_names

_SCRIPT = re.compile(r"(c|[wubrg]+)_([0-9]+)_([0-9]+)_([ae]_)?([a-z_]+)")


class Token(NamedTuple):
    """`definition` is an entry for `cards`, if the text gives enough for one."""

    name: str
    definition: dict[str, Data] | None
    guessed: bool = False
    """It was read off the name of a script, which may leave abilities out."""


def read_token(text: str) -> Token:
    """What follows `t:` in a zone."""
    if "," in text:
        name, *parts = text.split(",")
        fields = {key.lower(): value for key, _, value in (part.partition(":") for part in parts)}
        return Token(name.strip().removesuffix(" Token"), _definition(fields))
    if match := _SCRIPT.fullmatch(text.lower()):
        return Token(*_scripted(match), guessed=True)
    # The script of a token without power and toughness: `c_a_treasure_sac`.
    words = text.split("_")
    return Token(words[2].strip().title() if len(words) > 2 else "", None)


def _definition(fields: dict[str, str]) -> dict[str, Data] | None:
    """From Forge's older form: `P:1,T:1,Color:W,Types:Creature-Soldier,Keywords:Flying`."""
    words = [word for word in fields.get("types", "").split("-") if word]
    types = [word for word in words if word.lower() in CARD_TYPES + SUPERTYPES]
    subtypes = [word for word in words if word not in types]
    if not types:
        return None
    type_line = [*types, "—", *subtypes] if subtypes else types
    definition: dict[str, Data] = {"type": " ".join(type_line)}
    if "creature" in map(str.lower, types):
        definition["pt"] = f"{fields.get('p', '0')}/{fields.get('t', '0')}"
    definition["colors"] = fields.get("color") or "none"
    if keywords := fields.get("keywords"):
        definition["text"] = keywords.replace("-", "\n")
    return definition


def _scripted(match: re.Match[str]) -> tuple[str, dict[str, Data] | None]:
    """From the name of a token script, such as `w_1_1_spirit_flying`."""
    colors, power, toughness, extra, rest = match.groups()
    words = rest.split("_")
    subtypes = [name for word in words if (name := subtype_names(word))]
    others = " ".join(word for word in words if not subtype_names(word))
    keywords = [name for name in KEYWORDS if re.search(rf"\b{name}\b", others)]
    if not subtypes or len(" ".join(keywords)) != len(others):
        return "", None
    types = [{"a_": "Artifact", "e_": "Enchantment"}.get(extra, ""), "Creature", *subtypes]
    fields = {"types": "-".join(types), "p": power, "t": toughness, "color": colors}
    return " ".join(subtypes), _definition(fields | {"keywords": "-".join(keywords).title()})
