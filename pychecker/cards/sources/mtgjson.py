"""MTGJSON's AtomicCards."""

from __future__ import annotations

from collections.abc import Iterator

from pychecker.cards.sources import fields
from pychecker.cards.sources.fields import Record
from pychecker.compiler.model import OracleCard, OracleFace

_LAYOUTS = {"aftermath": "split"}


def read_entry(entry: object) -> Iterator[tuple[OracleCard, bool]]:
    """The cards listed under one name, each with whether it is a joke or playtest card."""
    records = fields.records(entry, "its entry")
    sides: dict[str, Record] = {}
    for record in records:
        side = fields.line(record, "side")
        if side is None or record.get("layout") in ("meld", "reversible_card"):
            # A meld card is listed as "Front // Melded", but its back is half of another card.
            yield _card([_face_name(record)], [record])
        else:
            sides.setdefault(side, record)
    if sides:
        parts = [sides[side] for side in sorted(sides)]
        yield _card(fields.name(parts[0]).split(" // "), parts)


def _card(face_names: list[str], parts: list[Record]) -> tuple[OracleCard, bool]:
    known = {face.name: face for face in map(_face, parts)}
    layout = fields.line(parts[0], "layout") or "normal"
    card = OracleCard(
        " // ".join(face_names),
        _LAYOUTS.get(layout, layout),
        tuple(known.get(name, OracleFace(name, None, None, None)) for name in face_names),
        fields.colors(parts[0], "colorIdentity"),
        fields.rank(parts[0], "edhrecRank"),
    )
    return card, bool(parts[0].get("isFunny"))


def _face_name(record: Record) -> str:
    return fields.line(record, "faceName") or fields.name(record)


def _face(record: Record) -> OracleFace:
    # MTGJSON leaves out a blank cost or text, so here a missing field is blank.
    return OracleFace(
        name=_face_name(record),
        mana_cost=fields.line(record, "manaCost") or "",
        type_line=fields.name(record, "type"),
        text=fields.text(record, "text") or "",
        power=fields.line(record, "power"),
        toughness=fields.line(record, "toughness"),
        loyalty=fields.line(record, "loyalty"),
        defense=fields.line(record, "defense"),
        colors=fields.colors(record, "colors"),
    )
