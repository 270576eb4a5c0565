"""Reads `cards`: custom cards in Oracle wording."""

from __future__ import annotations

import re

from pychecker.cards.names import name_key
from pychecker.compiler import printed
from pychecker.compiler.model import OracleFace
from pychecker.scenario import limits, nodes, vocabulary
from pychecker.scenario.lookup import UNKNOWN
from pychecker.scenario.nodes import Node, Scalar, quoted
from pychecker.scenario.tidying import plain_characters

KEYS = ("cost", "type", "text", "pt", "loyalty", "colors")
_STAT = r"[+-]?[0-9]{1,6}|(?:[0-9]\+)?\*(?:\+[0-9])?"


def read_custom_cards(node: Node | None) -> tuple[OracleFace, ...]:
    faces: list[OracleFace] = []
    seen: dict[str, Scalar] = {}
    for key, body in nodes.pairs(node, "`cards`"):
        name = nodes.scalar(key, "a custom card's name")
        if name_key(name.text) in ("", UNKNOWN):
            raise nodes.error(key, f"a custom card cannot be called {quoted(name.text)}")
        if name_key(name.text) in seen:
            raise nodes.duplicate(key, seen[name_key(name.text)])
        seen[name_key(name.text)] = key
        faces.append(_face(name, body))
    return tuple(faces)


def _face(name: Scalar, node: Node) -> OracleFace:
    what = f"the custom card {quoted(name.text)}"
    given = nodes.fields(node, what, KEYS)
    found = {key: value for key, value in given.items() if not _is_blank(value)}
    type_line = _type_line(nodes.required(found, "type", name, what))
    types = type_line.casefold().split()
    for card_type, key in (("creature", "pt"), ("planeswalker", "loyalty")):
        if card_type in types:
            nodes.required(found, key, name, f"{what}, a {card_type},")
    power, toughness = _power_toughness(found["pt"]) if "pt" in found else (None, None)
    colors = vocabulary.colors(found["colors"], "`colors`") if "colors" in found else None
    return OracleFace(
        name=name.text,
        mana_cost=_cost(found["cost"]) if "cost" in found else "",
        type_line=type_line,
        text=_rules_text(found.get("text")),
        power=power,
        toughness=toughness,
        loyalty=str(nodes.integer(found["loyalty"], "`loyalty`")) if "loyalty" in found else None,
        colors=None if colors is None else tuple(color.upper() for color in colors),
    )


def _is_blank(node: Node) -> bool:
    return isinstance(node, Scalar) and (node.null or not node.text)


def _type_line(node: Node) -> str:
    line = nodes.scalar(node, "`type`").text.removesuffix(".")
    known = [word.title() for word in (*printed.SUPERTYPES, *printed.CARD_TYPES)]
    types = re.split(r"[—–]| --? ", line)[0].split()
    for word in types:
        if word.title() not in (*known, "Tribal"):
            hint = nodes.did_you_mean(word, known) or "Subtypes go after a dash: Creature - Elf."
            raise nodes.error(node, f"unknown card type {quoted(word)}", hint)
    if all(word.lower() in printed.SUPERTYPES for word in types):
        raise nodes.wrong_type(node, "`type`", "a type line with a card type, such as Artifact")
    return line


def _cost(node: Node) -> str:
    cost = nodes.scalar(node, "`cost`").text.upper().replace(" ", "")
    if "{" not in cost:
        cost = re.sub(r"[0-9]+|.", r"{\g<0>}", cost)
    if printed.mana_symbols(cost) is None:
        raise nodes.wrong_type(node, "`cost`", "a mana cost, such as {2}{G}")
    return cost


def _power_toughness(node: Node) -> tuple[str, str]:
    match = re.fullmatch(f"({_STAT})/({_STAT})", nodes.scalar(node, "`pt`").text.replace(" ", ""))
    if match is None:
        raise nodes.wrong_type(node, "`pt`", "a power and toughness, such as 2/2")
    return match[1], match[2]


def _rules_text(node: Node | None) -> str:
    """One ability a line, given as text or as a list."""
    lines: list[str] = []
    for item in nodes.items(node):
        typed = plain_characters(nodes.as_typed(item, "`text`", limits.WORDING_LENGTH).text)
        lines += (" ".join(line.split()) for line in typed.split("\n") if line.strip())
    if node is None or not lines:
        return ""
    return nodes.as_typed(Scalar("\n".join(lines), node.line), "`text`", limits.WORDING_LENGTH).text
