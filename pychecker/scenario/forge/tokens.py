"""Forge's two ways of writing a token, as custom cards."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from pychecker.compiler.model import Face
from pychecker.compiler.printed import CARD_TYPES, SUPERTYPES, read_type_line
from pychecker.scenario.keywords import KEYWORDS
from pychecker.scenario.nodes import Data
from pychecker.scenario.vocabulary import subtype_names
from pychecker.terms import arguments, name_of

_SCRIPT = re.compile(r"(c|[wubrg]+)_([0-9]+)_([0-9]+)_([ae]_)?([a-z_]+)")
# Forge's older form has no place for these. Every Eldrazi Spawn and Scion has the first.
_ELDRAZI = "Sacrifice this token: Add {C}."
_ABILITIES = {
    "noblock": "This token can't block.",
    "unblockable": "This token can't be blocked.",
}


class Token(NamedTuple):
    """`definition` is an entry for `cards`, if the text gives enough for one."""

    name: str
    definition: dict[str, Data] | None
    guessed: bool = False
    """The name of its script or image may stand for abilities that it has not been given."""


def read_token(text: str) -> Token:
    """What follows `t:` in a zone."""
    if "," in text:
        name, *parts = text.split(",")
        fields = {key.lower(): value for key, _, value in (part.partition(":") for part in parts)}
        image = fields.get("image", "").lower().split("_")
        if re.fullmatch("c|[wubrg]+", image[0]) and len(image) > 2:
            fields.setdefault("color", image[0])
        hints = _unexplained(image[1:], fields)
        abilities = [_ABILITIES[word] for word in hints if word in _ABILITIES]
        definition = _definition(fields, abilities)
        return Token(name.strip().removesuffix(" Token"), definition, len(hints) > len(abilities))
    if match := _SCRIPT.fullmatch(text.lower()):
        return Token(*_scripted(match), guessed=True)
    # The script of a token without power and toughness: `c_a_treasure_sac`.
    words = text.split("_")
    return Token(words[2].strip().title() if len(words) > 2 else "", None)


def is_copy(definition: dict[str, Data], face: Face) -> bool:
    """Whether a token that has a card's name also has its types and size."""
    qualities, _ = read_type_line(str(definition.get("type", "")))
    size = [arguments(t)[0] for t in face.characteristics if name_of(t) in ("power", "toughness")]
    same_size = definition.get("pt", "") == "/".join(map(str, size))
    return bool(qualities) and same_size and set(qualities) <= set(face.characteristics)


def _unexplained(image: list[str], fields: dict[str, str]) -> list[str]:
    """The words of `c_0_1_eldrazi_spawn_sac_roe` that are not its size, types, keywords or set."""
    said = f"{fields.get('types', '')} {fields.get('keywords', '')}".lower()
    words = [word for word in image if not word.isdigit() and len(word) > 1 and word not in said]
    if words and words[-1] != "sac" and len(words[-1]) == 3:
        words.pop()
    return [word for word in words if word != "sac" or "eldrazi" not in said]


def _definition(fields: dict[str, str], abilities: Sequence[str] = ()) -> dict[str, Data] | None:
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
    lines = [*filter(None, fields.get("keywords", "").split("-")), *abilities]
    lines += [_ELDRAZI] * ("Eldrazi" in subtypes and bool({"Spawn", "Scion"} & set(subtypes)))
    if lines:
        definition["text"] = "\n".join(lines)
    return definition


def _scripted(match: re.Match[str]) -> tuple[str, dict[str, Data] | None]:
    """From the name of a token script, such as `w_1_1_spirit_flying`."""
    colors, power, toughness, extra, rest = match.groups()
    words = rest.split("_")
    subtypes = [name for word in words if (name := subtype_names(word))]
    abilities = [_ABILITIES[word] for word in words if word in _ABILITIES]
    known = (*_ABILITIES, *["sac"] * ("Eldrazi" in subtypes))
    others = " ".join(word for word in words if not subtype_names(word) and word not in known)
    keywords = [name for name in KEYWORDS if re.search(rf"\b{name}\b", others)]
    if not subtypes or len(" ".join(keywords)) != len(others):
        return "", None
    types = [{"a_": "Artifact", "e_": "Enchantment"}.get(extra, ""), "Creature", *subtypes]
    fields = {"types": "-".join(types), "p": power, "t": toughness, "color": colors}
    fields["keywords"] = "-".join(keywords).title()
    return " ".join(subtypes), _definition(fields, abilities)
