"""Reads what one entry of a zone says of its card, and refuses a card that cannot be there."""

from __future__ import annotations

from dataclasses import replace

from pychecker.scenario import limits, nodes, vocabulary
from pychecker.scenario.entries import count_and_name, without_notes
from pychecker.scenario.lookup import UNKNOWN, CardLookup, names_permanent
from pychecker.scenario.model import DESIGNATIONS, ListedCard
from pychecker.scenario.nodes import Node, Pairs, Scalar, quoted
from pychecker.scenario.players import Players, own_key, own_name
from pychecker.terms import Term, Text, name_of

PERMANENT_KEYS = (
    "tapped", "damage", "summoning_sick", "attached_to", "chosen", "exiled", "timestamp",
    "copy_of", "attacking", "blocking", "level", *DESIGNATIONS,
)  # fmt: skip
CARD_KEYS = ("card", "token", "id", "count", "owner", "counters", "face_down", *PERMANENT_KEYS)
CHOSEN_KEYS = ("color", "type", "player", "name", "word")
_HIGHEST_LEVEL = 9


class Listing:
    """Reads the entries of one board, whose ids must all differ."""

    def __init__(self, players: Players, lookup: CardLookup) -> None:
        self._players, self._lookup = players, lookup
        self._ids: dict[str, Scalar] = {}

    def fields(self, entry: Node) -> dict[str, Node]:
        """The entry in its long form: with `count`, and a bare name under `card` or `token`."""
        if isinstance(entry, Pairs) and entry.pairs and self._lookup.find(entry.pairs[0][0].text):
            name = entry.pairs[0][0].text
            if nodes.keyword(name) not in CARD_KEYS:
                hint = f"Write `2 {name}` for several, or {{card: {name}, tapped: true}}."
                raise nodes.error(entry, f"the card {quoted(name)} is used as a key", hint)
        if isinstance(entry, Scalar):
            found: dict[str, Node] = {"card": entry}
        else:
            found = nodes.fields(entry, "a card", CARD_KEYS)
        if "copy_of" in found and not found.keys() & {"card", "token"}:
            found["token"] = found.pop("copy_of")
        kinds = found.keys() & {"card", "token"}
        if len(kinds) != 1:
            raise nodes.error(entry, "a card needs exactly one of the keys `card` and `token`")
        kind = kinds.pop()
        text = nodes.scalar(found[kind], "a card's name", limits.WORDING_LENGTH)
        plain, notes = without_notes(text, self._lookup.is_name)
        count, name = count_and_name(plain, self._lookup.is_name)
        for key in notes:
            if key in found:
                raise nodes.error(entry, f"`{key}` is given twice, with the name and as a key")
            found[key] = Scalar("true", text.line)
        if count != 1 and "count" in found:
            raise nodes.error(entry, "the count is given twice, with the name and as `count`")
        return {"count": Scalar(str(count), text.line), **found, kind: Scalar(name, text.line)}

    def card(self, found: dict[str, Node], entry: Node, zone: str, player: int) -> ListedCard:
        """The card, without what depends on the others: its number, timestamp and attachment."""
        owner = self._players.optional(found.get("owner")) or player
        card = ListedCard(0, UNKNOWN, zone, player, owner, line=entry.line)
        card = self._lookup.identify(card, found)
        false = Scalar("false")
        down = found.get("face_down", false)
        manifested = isinstance(down, Scalar) and nodes.keyword(down.text) == "manifested"
        card = replace(
            card,
            face_down=manifested or nodes.boolean(down, "`face_down`"),
            manifested=manifested,
            copy_of=self._original(found["copy_of"]) if "copy_of" in found else card.copy_of,
        )
        _check_place(card, found, entry)
        tapped = nodes.boolean(found.get("tapped", false), "`tapped`")
        marks = (
            name for name in DESIGNATIONS if nodes.boolean(found.get(name, false), f"`{name}`")
        )
        return replace(
            card,
            id=self._id(found["id"]) if "id" in found else None,
            tapped=tapped,
            untapped=not tapped and found.keys() >= {"tapped", "attacking"},
            designations=tuple(marks),
            level=nodes.integer(found.get("level", Scalar("1")), "`level`", 1, _HIGHEST_LEVEL),
            damage=nodes.integer(found.get("damage", Scalar("0")), "`damage`"),
            counters=vocabulary.counters(found.get("counters")),
            summoning_sick=nodes.boolean(found.get("summoning_sick", false), "`summoning_sick`"),
            chosen=self._chosen(found.get("chosen")),
        )

    def _original(self, node: Node) -> ListedCard:
        blank = ListedCard(0, UNKNOWN, "battlefield", 0, 0)
        original = self._lookup.identify(blank, {"card": node})
        _check_place(original, {}, node)
        return original

    def _id(self, node: Node) -> str:
        name = own_name(node, "an id")
        key = own_key(name.text)
        if key in self._ids:
            raise nodes.duplicate(name, self._ids[key], "id", "Give each card an id of its own.")
        if self._players.find(name.text):
            raise nodes.error(name, f"the id {quoted(name.text)} is a player's name", "Rename it.")
        self._ids[key] = name
        return name.text

    def _chosen(self, node: Node | None) -> tuple[tuple[str, Term], ...]:
        found = nodes.fields(node, "`chosen`", CHOSEN_KEYS)
        chosen: list[tuple[str, Term]] = []
        if "color" in found:
            colors = vocabulary.colors(found["color"], "the chosen color")
            if len(colors) != 1:
                raise nodes.wrong_type(found["color"], "the chosen color", "one of W, U, B, R, G")
            chosen.append(("color", colors[0]))
        if "type" in found:
            types = vocabulary.qualities(found["type"], self._lookup.own_subtypes)
            if len(types) != 1 or name_of(types[0]) not in ("subtype", "type"):
                raise nodes.wrong_type(found["type"], "the chosen type", "one type, such as Elf")
            chosen.append(("type", types[0]))
        if "player" in found:
            chosen.append(("player", self._players.number(found["player"])))
        if "name" in found:
            name = nodes.scalar(found["name"], "the chosen name")
            match = self._lookup.find(name.text)
            if match is None:
                raise self._lookup.unknown(name)
            chosen.append(("name", ("name", Text(match.card.faces[match.face].name))))
        if "word" in found:
            word = nodes.scalar(found["word"], "the chosen word").text.lower()
            chosen.append(("word", ("word", Text(word))))
        return tuple(chosen)


def _check_place(card: ListedCard, found: dict[str, Node], entry: Node) -> None:
    """Refuse what no game could hold, which is far likelier a slip than a question."""
    name = quoted(card.name)
    if card.face_down and (card.zone not in ("battlefield", "exile") or card.token or card.copy_of):
        cause = f"{name} can be face down only as itself, on the battlefield or in exile"
        raise nodes.error(found["face_down"], cause)
    if card.zone == "stack" and (
        card.card is None or ("type", "land") in card.card.faces[card.face].characteristics
    ):
        raise nodes.error(entry, f"{name} cannot be a spell", "Name a card that can be cast.")
    if card.zone == "battlefield":
        if card.face_down:
            return
        if card.copy_of:
            _check_place(card.copy_of, {}, entry)
        if card.card is None and card.token is None:
            raise nodes.error(entry, "an unknown card cannot be on the battlefield", "Name it.")
        if card.card and not names_permanent(card.card, card.face):
            cause = f"{name} cannot be on the battlefield: it is not a permanent card (110.4)"
            raise nodes.error(entry, cause, "List it under `hand` or `graveyard`.")
        return
    if card.token:
        raise nodes.error(entry, f"the token {name} can only be on the battlefield (111.7)")
    for key in PERMANENT_KEYS:
        if key in found:
            cause = f"`{key}` is for permanents, but {name} is listed under `{card.zone}`"
            raise nodes.error(found[key], cause)
    if card.owner != card.player and card.zone in ("hand", "library", "graveyard"):
        cause = f"{name} can only be in its owner's {card.zone} (400.3)"
        raise nodes.error(found["owner"], cause, "List it under its owner.")
