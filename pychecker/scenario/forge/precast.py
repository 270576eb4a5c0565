"""What Forge casts as it sets a game up: `Name`, `Name->7`, `Name:1->7` or `Name:TrigToken`."""

from __future__ import annotations

import re
from typing import NamedTuple

from pychecker.cards.catalog import Catalog
from pychecker.compiler.descriptions import token_words
from pychecker.compiler.model import Face
from pychecker.scenario.lookup import is_spell_only
from pychecker.scenario.nodes import Data
from pychecker.scenario.situation import printed_instruction
from pychecker.terms import Term, subterms

# A script that looks at cards and moves none. What a scenario lists is known to all.
_ONLY_LOOKS = re.compile(r"(?i)CustomScript: *DB\$ Dig\b(?!.*SubAbility).*NoMove\$ True")


class Precast(NamedTuple):
    """Entries for the caster's battlefield, and for `earlier`."""

    permanents: list[dict[str, Data]]
    earlier: list[dict[str, Data]]


def read_precast(
    text: str, target: str | None, caster: str, opponent: str, catalog: Catalog
) -> Precast | None:
    """`text` is without its target. `None` if a scenario cannot say what it does."""
    name, _, script = (text, "", "") if catalog.find(text) else text.partition(":")
    match = catalog.find(name)
    if match is None:
        return None
    face = match.card.faces[match.face]
    if _ONLY_LOOKS.match(script):
        return Precast([], [])
    if "token" in script.lower() and ":" not in script:
        return _tokens(face)
    if script.isdecimal() or (not script and is_spell_only(face)):
        number = int(script[:3] or 0) or None
        instruction = printed_instruction(face.abilities, number)
        if instruction is None or (target is None and _uses(instruction, "targeting")):
            return None
        entry: dict[str, Data] = {"card": face.name, "by": caster}
        entry |= {"ability": number} if number else {}
        return Precast([], [entry | ({"targets": [target]} if target else {})])
    # Its entering could trigger or be replaced, and a listed permanent's does not.
    if script or any(_uses(ability, "moves", "self") for ability in face.abilities):
        return None
    host = target or (opponent if ("enchant", "player") in face.abilities else None)
    if any(ability[0] == "enchant" for ability in face.abilities if isinstance(ability, tuple)):
        return Precast([{"card": face.name, "attached_to": host}], []) if host else None
    return Precast([{"card": face.name}], [])


def _uses(term: Term, *words: str) -> bool:
    names = {part[0] if isinstance(part, tuple) else part for part in subterms(term)}
    return names.issuperset(words)


def _tokens(face: Face) -> Precast | None:
    """If the card creates just one kind of token."""
    parts = (part for ability in face.abilities for part in subterms(ability))
    match list({part for part in parts if isinstance(part, tuple) and part[0] == "create"}):
        case [("create", "you", int(count), token, "plain")]:
            if words := token_words(token):
                return Precast([{"token": words, "count": count}], [])
    return None
