"""Compiles cards, and loose Oracle wording, to terms of the card language."""

from __future__ import annotations

import re
from dataclasses import replace

from pychecker.compiler import printed, quoting
from pychecker.compiler.abilities import read_abilities, read_effect, read_predefined_token
from pychecker.compiler.build import uses
from pychecker.compiler.model import Card, Face, OracleCard, OracleFace
from pychecker.compiler.reach.terms import touches
from pychecker.compiler.sections import station_body
from pychecker.compiler.written_words import implied_and_unclear
from pychecker.terms import Term, Text, name_of, parse, subterms

#: Layouts whose own rules the encodings play. A card of any other is never fully supported.
PLAYED_LAYOUTS = frozenset(
    {"normal", "adventure", "split", "modal_dfc", "transform", "token"}
    | {"saga", "class", "case", "leveler", "prototype", "mutate", "meld", "flip", "prepare"}
)

#: Types whose own rules the encodings do not play.
_UNPLAYED_TYPES = re.compile(r"\b(Attraction|Contraption)\b")

_REMINDER = re.compile(r"\([^()]*\)")
#: 306.5b, 107.3m
_X_LOYALTY = parse(
    "static(replace(where(subject,is(self),moves(anywhere,battlefield)),"
    'arrive(with_counters(named("loyalty"),x))))'
)


def compile_card(card: OracleCard) -> Card:
    """Compile every face. What is not understood is kept as `unread*` terms, never dropped."""
    faces = tuple(_compile_face(face, card.layout in PLAYED_LAYOUTS) for face in _faces(card))
    if len(faces) == 2 and (fuse := quoting.fused(faces[0].abilities, faces[1].abilities)):
        faces = (replace(faces[0], abilities=(*faces[0].abilities, fuse)), faces[1])
    identity = _in_wubrg_order(card.color_identity or ())
    text_colors = _text_colors(card) if card.color_identity is None else ()
    return Card(card.name, card.layout, faces, identity, card.edhrec_rank, text_colors)


def compile_effect(text: str) -> Term:
    """The `Instruction` for wording that happens at once; `unread` if it is not understood."""
    return read_effect(text)


def predefined_token(name: str) -> Term | None:
    """The `Token` that 111.10 defines under this name, in any letter case."""
    return read_predefined_token(name)


def _faces(card: OracleCard) -> tuple[OracleFace, ...]:
    """A planeswalker that transforms into another keeps its counters, and prints no loyalty."""
    if card.layout != "transform" or len(card.faces) != 2:
        return card.faces
    front, back = card.faces
    keeps = front.loyalty and not back.loyalty and "Planeswalker" in (back.type_line or "")
    return (front, replace(back, loyalty="0")) if keeps else card.faces


def _compile_face(face: OracleFace, layout_is_played: bool) -> Face:
    qualities, types_are_played = printed.read_type_line(face.type_line or "")
    symbols = printed.mana_symbols(face.mana_cost or "")
    abilities = read_abilities(face.name, face.text or "", qualities, "x" in (symbols or {}))
    numbers, numbers_are_known = _numbers(face, qualities, abilities)
    if face.loyalty == "X" and "x" in (symbols or {}):
        abilities, numbers_are_known = [*abilities, _X_LOYALTY], face.power is None
    size = [printed.number(face.power), printed.number(face.toughness)]
    if body := station_body(face.text or "", *size):
        abilities, numbers = [*abilities, body], []  # 721.2c
    characteristics = [
        ("name", Text(face.name)),
        *qualities,
        *(("color", color) for color in _colors(face, symbols or {})),
        *(("symbol", symbol, count) for symbol, count in (symbols or {}).items()),
        ("mana_value", printed.mana_value(symbols or {})),
        *numbers,
    ]
    if not (
        layout_is_played
        and types_are_played
        and symbols is not None
        and face.mana_cost is not None
        and face.text is not None
    ):
        abilities += [_frame(face, "everything"), ("from", "stack", _frame(face, "everything"))]
    elif _UNPLAYED_TYPES.search(face.type_line or ""):
        abilities.append(_frame(face, ("governs", "steps")))
    elif not numbers_are_known:
        reaches = touches("self", "size", "state_based")
        abilities += (("from", "anywhere", _frame(face, reach)) for reach in reaches)
    words = implied_and_unclear(face.name, face.text or "", abilities)
    return Face(face.name, tuple(characteristics), tuple(abilities), *words)


def _frame(face: OracleFace, reach: Term) -> Term:
    """Line 0 stands for the frame rather than the text."""
    return ("static", ("unread_effect", Text(face.name), 0, reach))


def _colors(face: OracleFace, symbols: dict[Term, int]) -> tuple[str, ...]:
    return _in_wubrg_order(printed.colors_of(symbols) if face.colors is None else face.colors)


def _numbers(
    face: OracleFace, qualities: list[Term], abilities: list[Term]
) -> tuple[list[Term], bool]:
    """Power, toughness and loyalty, and whether each is printed or defined by an ability."""
    defined = {
        name_of(part)
        for ability in abilities
        if name_of(ability) == "defining"
        for part in subterms(ability)
    }
    if any(uses(ability, "enter_as") for ability in abilities):  # 208.2b
        defined |= {"set_power", "set_toughness"}
    numbers: list[Term] = []
    known = True
    for stat, text, card_type in (
        ("power", face.power, "creature"),
        ("toughness", face.toughness, "creature"),
        ("loyalty", face.loyalty, "planeswalker"),
        ("defense", face.defense, "battle"),
    ):
        if text is None:
            known &= ("type", card_type) not in qualities
            continue
        value = printed.number(text)
        known &= value is not None or ("*" in text and f"set_{stat}" in defined)
        if value is None:  # 208.2a: without the ability that defines it, 1+* is 1.
            value = printed.number(text.replace("*", "").strip("+-"))
        numbers.append((stat, value or 0))
    return numbers, known


def _text_colors(card: OracleCard) -> tuple[str, ...]:
    text = "".join(_REMINDER.sub("", face.text or "") for face in card.faces)
    return _in_wubrg_order(re.findall(r"(?i)(?<=[{/])[wubrg](?=[/}])", text))


def _in_wubrg_order(colors: tuple[str, ...] | list[str]) -> tuple[str, ...]:
    given = {color.lower() for color in colors}
    return tuple(color for color in printed.COLORS.values() if color in given)
