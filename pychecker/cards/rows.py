"""Cards as rows of a table.

A card's row has the key of its whole name, and tab-separated fields of which the first is that
name. Each face with another name has an alias row: that name, and the key of its card.
"""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from dataclasses import asdict

from pychecker.cards.names import name_key
from pychecker.compiler.model import Card, Face, OracleCard, OracleFace
from pychecker.terms import Term, arguments, name_of, parse, render

_ALIAS = "\t>\t"


def encode_card(card: Card) -> str:
    """Name, layout, colors and rank; then each face's name, characteristics, abilities."""
    rank = "" if card.edhrec_rank is None else str(card.edhrec_rank)
    colors = f"{''.join(card.color_identity)}/{''.join(card.text_colors)}".rstrip("/")
    fields = [card.name, card.layout, colors, rank]
    for face in card.faces:
        fields.append("" if face.name == card.name else face.name)
        words: list[Term] = [("implied", word) for word in face.implied_words]
        words += (("unclear", word) for word in face.unclear_words)
        described = (*face.characteristics, *words)
        fields += [" ".join(map(render, terms)) for terms in (described, face.abilities)]
    return "\t".join(fields)


def decode_card(value: str) -> Card:
    name, layout, colors, rank, *rest = value.split("\t")
    identity, _, in_text = colors.partition("/")
    faces = tuple(
        _face(face or name, _terms(characteristics), _terms(abilities))
        for face, characteristics, abilities in zip(rest[::3], rest[1::3], rest[2::3], strict=True)
    )
    return Card(name, layout, faces, tuple(identity), int(rank) if rank else None, tuple(in_text))


def _face(name: str, described: tuple[Term, ...], abilities: tuple[Term, ...]) -> Face:
    """The notes on a face's words follow its characteristics."""
    notes = ("implied", "unclear")
    words = (tuple(arguments(t)[0] for t in described if name_of(t) == note) for note in notes)
    return Face(name, tuple(t for t in described if name_of(t) not in notes), abilities, *words)


def encode_oracle(card: OracleCard) -> str:
    """The name, then the other fields as JSON."""
    fields = asdict(card, dict_factory=lambda pairs: {k: v for k, v in pairs if v is not None})
    return f"{fields.pop('name')}\t{json.dumps(fields, ensure_ascii=False)}"


def decode_oracle(value: str) -> OracleCard:
    name, text = value.split("\t")
    fields = json.loads(text, object_hook=_with_tuples)
    unknown = dict.fromkeys(("mana_cost", "type_line", "text"))
    fields["faces"] = tuple(OracleFace(**(unknown | face)) for face in fields["faces"])
    return OracleCard(name, **fields)


def with_aliases(rows: Mapping[str, str], cards: Iterable[OracleCard]) -> dict[str, str]:
    """Add a row for each face's name. A name that faces share goes to the most played card."""
    result = dict(rows)
    for card in sorted(cards, key=lambda c: (c.edhrec_rank is None, c.edhrec_rank, c.name)):
        for face in card.faces:
            result.setdefault(name_key(face.name), f"{face.name}{_ALIAS}{name_key(card.name)}")
    return result


def name_in(value: str) -> str:
    """The name of the card or face that a row is for."""
    return value[: value.index("\t")]


def alias_target(value: str) -> str | None:
    """The key of the card that an alias row stands for; `None` for a card's own row."""
    after_name = value.find("\t")
    return value[after_name + len(_ALIAS) :] if value.startswith(_ALIAS, after_name) else None


def _terms(field: str) -> tuple[Term, ...]:
    return arguments(parse(f"({field})"))


def _with_tuples(fields: dict[str, object]) -> dict[str, object]:
    return {key: tuple(item) if isinstance(item, list) else item for key, item in fields.items()}
