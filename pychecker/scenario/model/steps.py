"""The steps of a script that make something happen."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from pychecker.scenario.model.board import Mana, Reference, Target
from pychecker.terms import Term


@dataclass(frozen=True, kw_only=True)
class Written:
    """Where a check or step stands in its file, and how it reads there, on one line."""

    line: int | None = field(default=None, compare=False)
    text: str = field(default="", compare=False)


@dataclass(frozen=True)
class Use(Written):
    """Tap, activate, cast or play a card. An option that is `None` is left open."""

    verb: Literal["tap", "activate", "cast", "land"]
    source: Reference
    by: int | None = None
    ability: int | None = None
    """Counted from 1."""
    produces: Mana | None = None
    """The option `for`."""
    face: int | None = None
    """An index into the card's faces; `None` casts the first."""
    targets: tuple[Target, ...] | None = None
    modes: tuple[int, ...] | None = None
    x: int | None = None
    kicked: bool | None = None
    cost: str | None = None
    """"normal", or an alternative cost's name in lower case."""
    free: bool = False
    any_payment: bool = False
    """The option `pay: any`."""


@dataclass(frozen=True)
class Declare(Written):
    """Declare exactly these attackers with what each attacks, or blockers with what each blocks."""

    verb: Literal["attack", "block"]
    pairs: tuple[tuple[Reference, Target], ...]


@dataclass(frozen=True)
class Effect(Written):
    """Oracle wording that happens at once; `compiled` is what the compiler made of it."""

    wording: str
    compiled: Term
    by: int | None = None
    targets: tuple[Target, ...] | None = None


@dataclass(frozen=True)
class Concede(Written):
    """The player leaves the game."""

    player: int


@dataclass(frozen=True)
class Resolve(Written):
    """Pass until this many objects have resolved, or with `None` until the stack is empty."""

    count: int | None = None


@dataclass(frozen=True)
class Advance(Written):
    """Pass until this step next begins, in that player's turn or in anyone's."""

    step: str
    player: int | None = None


Action: TypeAlias = Use | Declare
"""What a player may or may not be allowed to do."""

Happening: TypeAlias = Action | Effect | Concede | Resolve | Advance
