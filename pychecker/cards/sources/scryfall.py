"""Scryfall's card objects, and which printed things are cards at all."""

from __future__ import annotations

from pychecker.cards.sources import fields
from pychecker.cards.sources.fields import Record
from pychecker.compiler.model import OracleCard, OracleFace

_NOT_CARD_LAYOUTS = {"token", "double_faced_token", "emblem", "art_series", "reversible_card"}
_LAYOUTS_WITH_FACES = {"split", "flip", "transform", "modal_dfc", "adventure", "prepare"}
# "Card" is the type line of art cards, checklists and Jumpstart theme cards.
_NOT_CARD_TYPES = {"Token", "Emblem", "Card"}
_CASUAL_SETS = {"funny", "memorabilia", "minigame", "token"}


def looks_like_card(record: Record) -> bool:
    return "name" in record and any(key in record for key in ("type_line", "card_faces"))


def read_card(record: Record) -> OracleCard:
    """A missing field is unknown: Scryfall writes an empty string for a blank one."""
    name, layout = fields.name(record), fields.line(record, "layout") or "normal"
    parts = [record]
    if record.get("card_faces") is not None:
        parts = fields.records(record["card_faces"], '"card_faces"')
    if layout == "reversible_card":
        # One card printed on both sides. If that card has faces of its own, some are missing
        # here, so it keeps this layout and is left out.
        inner = fields.line(parts[0], "layout") or "normal"
        if len(set(map(fields.name, parts))) == 1 and inner not in _LAYOUTS_WITH_FACES:
            name, layout, parts = fields.name(parts[0]), inner, parts[:1]
    return OracleCard(
        name,
        layout,
        tuple(map(_face, parts)),
        fields.colors(record, "color_identity"),
        fields.rank(record, "edhrec_rank"),
    )


def is_card(card: OracleCard) -> bool:
    """False for tokens, emblems and art cards, whose names collide with real cards'."""
    first_word = (card.faces[0].type_line or "").partition(" ")[0]
    return card.layout not in _NOT_CARD_LAYOUTS and first_word not in _NOT_CARD_TYPES


def is_casual(record: Record) -> bool:
    """Whether this is a joke or playtest card, which may share a real card's name."""
    legalities = record.get("legalities")
    legal = isinstance(legalities, dict) and any(v != "not_legal" for v in legalities.values())
    return not legal and fields.line(record, "set_type") in _CASUAL_SETS


def _face(record: Record) -> OracleFace:
    colors = fields.colors(record, "colors")
    return OracleFace(
        name=fields.name(record),
        mana_cost=fields.line(record, "mana_cost"),
        type_line=fields.line(record, "type_line"),
        text=fields.text(record, "oracle_text"),
        power=fields.line(record, "power"),
        toughness=fields.line(record, "toughness"),
        loyalty=fields.line(record, "loyalty"),
        defense=fields.line(record, "defense"),
        colors=fields.colors(record, "color_indicator") if colors is None else colors,
    )
