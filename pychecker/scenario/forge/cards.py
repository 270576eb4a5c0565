"""The cards of a Forge game state: `Name|Tapped|Counters:P1P1=2|Id:7`."""

from __future__ import annotations

import re
from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from pychecker.cards.catalog import Catalog
from pychecker.compiler.cards import predefined_token
from pychecker.errors import InputError
from pychecker.scenario import limits, nodes
from pychecker.scenario.forge.precast import read_precast
from pychecker.scenario.forge.tokens import is_copy, read_token
from pychecker.scenario.lookup import UNKNOWN
from pychecker.scenario.model import DESIGNATIONS
from pychecker.scenario.nodes import Data, Node, quoted

_PLAYER_NAMES = ("Human", "AI")
_FLAGS = {"tapped": "tapped", "summonsick": "summoning_sick"}
_FLAGS |= {name: name for name in DESIGNATIONS}
_BACK_FACE = ("transformed", "modal")
# Art, and what only concerns Forge as it sets the board up.
_NEEDLESS = ("set", "art", "foil", "noetbtrigs", "id")


class Setting(NamedTuple):
    """What follows a key of the file."""

    value: str
    line: int


class Loss(NamedTuple):
    """Something in the file that a scenario cannot hold."""

    line: int
    what: str


@dataclass
class _Entry:
    """A card, with Forge's `attributes` and the scenario's `keys` that they have become so far."""

    seat: int
    zone: str
    line: int
    name: str
    attributes: dict[str, str]
    keys: dict[str, Data]
    exiled: list[Data] = field(default_factory=list)


def seat_of(name: str) -> int | None:
    """Forge's players, from 0: `human` and `ai`, or `p0`, `p1`..."""
    name = name.strip().lower()
    return int(name[1]) if re.fullmatch("p[0-9]", name) else {"human": 0, "ai": 1}.get(name)


def player_name(seat: int) -> str:
    return _PLAYER_NAMES[seat] if seat < len(_PLAYER_NAMES) else f"Player {seat + 1}"


def counters(text: str) -> Data:
    """`P1P1=2,LOYALTY=3` as a scenario writes it."""
    found: dict[str, Data] = {}
    for part in filter(str.strip, re.split("[,;]", text)):
        kind, _, count = (piece.strip().lower() for piece in part.partition("="))
        if match := re.fullmatch("([pm][0-9]+)([pm][0-9]+)", kind):
            kind = f"{match[1]}/{match[2]}".replace("p", "+").replace("m", "-")
        found[kind.replace("_", " ")] = count or 1
    return found


class ForgeCards:
    """Collects every zone's cards first, because they point at each other by `Id`."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._entries: list[_Entry] = []
        self._ids: dict[str, _Entry] = {}
        self._imprinters: dict[str, _Entry] = {}
        self._seen = 0
        self.tokens: dict[str, Data] = {}
        self.commanders: dict[int, list[str]] = defaultdict(list)
        self.losses: list[Loss] = []
        self.earlier: list[Node] = []
        self.stack: list[Node] = []
        self.in_combat = False

    def lose(self, line: int, what: str) -> None:
        self.losses.append(Loss(line, what))

    def add_zone(self, seat: int, zone: str, setting: Setting) -> None:
        for text in filter(str.strip, setting.value.split(";")):
            self._seen += 1
            if self._seen > limits.CARDS_PER_SCENARIO:
                cause = f"more than the limit of {limits.CARDS_PER_SCENARIO:,} cards are listed"
                raise InputError(cause, line=setting.line)
            name, *rest = (part.strip() for part in text.split("|"))
            pairs = (part.partition(":") for part in rest if part)
            attributes = {key.strip().lower(): value.strip() for key, _, value in pairs}
            entry = _Entry(seat, zone, setting.line, name, attributes, {})
            if self._identify(entry):
                self._entries.append(entry)
                for number in re.findall("[0-9]+", attributes.get("imprinting", "")):
                    self._imprinters[number] = entry
                if "id" in attributes:
                    self._ids[attributes["id"]] = entry

    def add_spells(self, seat: int, setting: Setting, resolved: bool) -> None:
        """After all zones, since spells name their targets by `Id`."""
        for text in filter(None, map(str.strip, setting.value.split(";"))):
            if not self._add_spell(seat, text, setting.line, resolved):
                self.lose(setting.line, f"the spell {quoted(text)} is left out")

    def _add_spell(self, seat: int, text: str, line: int, resolved: bool) -> bool:
        spell, _, aim = (part.strip() for part in text.partition("->"))
        caster, target = player_name(seat), self._reference(aim)
        if aim and target is None:
            return False
        if not resolved:
            keys: dict[str, Data] = {"card": spell, "controller": caster}
            if known := self._catalog.find(spell):
                keys |= {"targets": [target]} if target else {}
                self.stack.insert(0, nodes.from_data(keys, line))
            return known is not None
        found = read_precast(spell, target, caster, player_name(0 if seat else 1), self._catalog)
        if found:
            self._entries += (_Entry(seat, "battlefield", line, spell, {}, k) for k in found[0])
            self.earlier += (nodes.from_data(entry, line) for entry in found.earlier)
        return found is not None

    def _reference(self, text: str) -> str | None:
        """To a player, or to the card with an `Id`."""
        if (seat := seat_of(text)) is not None:
            return player_name(seat)
        if text in self._ids:
            self._ids[text].keys["id"] = f"card{text}"
        return f"card{text}" if text in self._ids else None

    def finish(self, no_sickness: bool) -> dict[tuple[int, str], list[Node]]:
        """Each zone's entries."""
        for entry in self._entries:
            self._exile_by_script(entry)
        for entry in self._entries:
            for key, value in entry.attributes.items():
                if not self._carry(entry, key, value):
                    self.lose(entry.line, f"{quoted(key)} of {quoted(entry.name)} is left out")
            if no_sickness:
                entry.keys.pop("summoning_sick", None)
        zones: dict[tuple[int, str], list[Node]] = defaultdict(list)
        kept = [entry for entry in self._entries if not self._moved_under_exiler(entry)]
        for entry in kept:
            keys = entry.keys | ({"exiled": entry.exiled} if entry.exiled else {})
            zones[entry.seat, entry.zone].append(nodes.from_data(keys, entry.line))
        return zones

    def _exile_by_script(self, entry: _Entry) -> None:
        """`ExecuteScript:TrigExile->7` has the permanent's own trigger exile that card."""
        script = re.fullmatch(
            r"(?i)trigexile *-> *(\w+)", entry.attributes.get("executescript", "")
        )
        victim = self._ids.get(script[1]) if script else None
        if victim and victim is not entry and "card" in victim.keys and entry.zone == "battlefield":
            del entry.attributes["executescript"]
            number = victim.attributes["id"]
            victim.zone, self._imprinters[number] = "exile", entry
            victim.attributes = {k: v for k, v in victim.attributes.items() if k in ("id", "owner")}

    def _identify(self, entry: _Entry) -> bool:
        """Set the key `card` or `token`; false if the card must be left out."""
        attributes, name = entry.attributes, quoted(entry.name)
        in_play = entry.zone == "battlefield"
        if in_play and "phasedout" in attributes:
            self.lose(entry.line, f"{name} is left out, as it is phased out")
            return False
        if entry.name[:2].lower() == "t:":
            token = self._token(entry) if in_play else None
            if token is None:
                self.lose(entry.line, f"the token {name} is left out: define it under `cards`")
                return False
            entry.keys["token"] = entry.name = token
        elif found := self._catalog.find(entry.name.rstrip("+")[: limits.NAME_LENGTH]):
            card, face = found
            if in_play and attributes.keys() & _BACK_FACE and len(card.faces) > 1:
                face = 1
            entry.keys["card"] = card.faces[face].name if face else card.name
            if "iscommander" in attributes:
                owner = seat_of(attributes.get("owner", ""))
                self.commanders[entry.seat if owner is None else owner].append(card.name)
        elif in_play:
            self.lose(entry.line, f"{name} is left out, as it is not a known card")
            return False
        else:
            self.lose(entry.line, f"{name} is not a known card, so it becomes an unknown one")
            entry.keys["card"] = UNKNOWN
            attributes.clear()
        return True

    def _carry(self, entry: _Entry, key: str, value: str) -> bool:
        """Carry one attribute over, and say whether that could be done."""
        keys, seat = entry.keys, seat_of(value)
        if key in (*_NEEDLESS, *_BACK_FACE, "iscommander"):
            return True
        if key == "facedown" and entry.zone in ("battlefield", "exile") and "card" in keys:
            keys["face_down"] = "manifested" if value.lower() == "manifested" else True
            return value.lower() in ("", "true", "manifested")
        if key == "counters":
            keys[key] = counters(value)
        elif key == "owner" and seat is not None and entry.zone in ("battlefield", "exile"):
            keys[key] = player_name(seat)
        elif key == "exiledwith":
            return self._exiler(entry) is not None
        elif entry.zone != "battlefield":
            return key == "summonsick"
        elif key in _FLAGS:
            keys[_FLAGS[key]] = value.lower() != "false"
        elif key in ("damage", "classlevel"):
            keys[key.removeprefix("class")] = value
        elif key == "attacking":
            defender = self._reference(value) if value else player_name(0 if entry.seat else 1)
            if defender is None:
                return False
            keys |= {key: defender, "tapped": keys.get("tapped", False)}
            self.in_combat = True
        elif key == "enchantingplayer" and seat is not None:
            keys["attached_to"] = player_name(seat)
        elif key in ("attachedto", "attaching") and value in self._ids:
            keys["attached_to"] = self._ids[value].keys["id"] = f"card{value}"
        elif key in ("chosencolor", "chosentype") and "," not in value:
            chosen = keys.setdefault("chosen", {})
            assert isinstance(chosen, dict)
            chosen[key.removeprefix("chosen")] = value
        elif key in ("imprinting", "rememberedcards"):
            return self._imprint(entry, value.split(","))
        else:
            return False
        return True

    def _imprint(self, entry: _Entry, ids: list[str]) -> bool:
        cards = [self._ids.get(number.strip()) for number in ids]
        return all(card and self._exiler(card) is entry for card in cards)

    def _exiler(self, entry: _Entry) -> _Entry | None:
        exiler = self._ids.get(entry.attributes.get("exiledwith", ""))
        exiler = exiler or self._imprinters.get(entry.attributes.get("id", ""))
        return exiler if exiler and (entry.zone, exiler.zone) == ("exile", "battlefield") else None

    def _moved_under_exiler(self, entry: _Entry) -> bool:
        exiler = self._exiler(entry)
        if exiler:
            exiler.exiled.append({"owner": player_name(entry.seat), **entry.keys})
        return exiler is not None

    def _token(self, entry: _Entry) -> str | None:
        """Define the token if need be, and give its name."""
        text = entry.name[2:]
        name, definition, guessed = read_token(text)
        card = self._catalog.find(name)
        if card and is_copy(definition or {}, card.card.faces[card.face]):
            return card.card.faces[card.face].name
        if guessed:
            self.lose(entry.line, f"the token {quoted(name or text)} may lack abilities: check it")
        if "pt" not in (definition or {}) and predefined_token(name):
            return name
        if definition is None or not name:
            return None
        # A definition would hide the card of that name.
        name += " Token" * bool(card)
        # Tokens that share a name but differ need a definition each.
        distinct = (name if n == 1 else f"{name} {n}" for n in range(1, len(self.tokens) + 2))
        return next(n for n in distinct if self.tokens.setdefault(n, definition) == definition)
