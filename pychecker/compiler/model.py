"""Cards before and after compilation."""

from __future__ import annotations

from dataclasses import dataclass

from pychecker.terms import Term


@dataclass(frozen=True)
class OracleFace:
    """One face as a data source gives it. `None` means unknown, never blank."""

    name: str
    mana_cost: str | None
    type_line: str | None
    text: str | None
    power: str | None = None
    toughness: str | None = None
    loyalty: str | None = None
    defense: str | None = None
    colors: tuple[str, ...] | None = None


@dataclass(frozen=True)
class OracleCard:
    """A card as a data source gives it. `layout` uses Scryfall's words."""

    name: str
    layout: str
    faces: tuple[OracleFace, ...]
    color_identity: tuple[str, ...] | None = None
    edhrec_rank: int | None = None


@dataclass(frozen=True)
class Face:
    """A compiled face: terms of the sorts `Characteristic` and `Ability`, in printed order.

    Text-changing effects need to know which color words and subtypes of the abilities are not in
    the text (`implied_words`), and which cannot be matched up with it (`unclear_words`).
    """

    name: str
    characteristics: tuple[Term, ...]
    abilities: tuple[Term, ...]
    implied_words: tuple[Term, ...] = ()
    unclear_words: tuple[Term, ...] = ()


@dataclass(frozen=True)
class Card:
    """A compiled card. Colors are the constants `w`, `u`, `b`, `r` and `g`.

    `color_identity` is as the data source lists it. If that lists none, the encodings work it out,
    and `text_colors` has the colors of the mana symbols in the rules text.
    """

    name: str
    layout: str
    faces: tuple[Face, ...]
    color_identity: tuple[str, ...] = ()
    edhrec_rank: int | None = None
    text_colors: tuple[str, ...] = ()
