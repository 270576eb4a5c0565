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
class Answer:
    """What to choose: the `thing`, or an option that is one of the `terms`."""

    text: str
    thing: Target | None
    terms: tuple[Term, ...]
    line: int | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Pin:
    """Answers for the choices of a source from its step on; with none, for any during the step."""

    source: Reference | None
    answers: tuple[Answer, ...]


@dataclass(frozen=True, kw_only=True)
class Scripted(Written):
    """A step that makes something happen."""

    pins: tuple[Pin, ...] = ()


@dataclass(frozen=True)
class Use(Scripted):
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
    words: str | None = None
    """The option `ability`, if it is no number. It stands for any of `abilities`."""
    abilities: tuple[Term, ...] = ()


@dataclass(frozen=True)
class Declare(Scripted):
    """Declare exactly these attackers with what each attacks, or blockers with what each blocks."""

    verb: Literal["attack", "block"]
    pairs: tuple[tuple[Reference, Target], ...]
    unrestricted: bool = False
    """Every legal declaration, in place of the pairs."""


@dataclass(frozen=True)
class Effect(Scripted):
    """Oracle wording that happens at once; `compiled` is what the compiler made of it."""

    wording: str
    compiled: Term
    by: int | None = None
    targets: tuple[Target, ...] | None = None
    printed_on: tuple[str, int | None] | None = None
    """In place of `wording`: a face's name, and the number of its ability unless it is a spell."""


@dataclass(frozen=True)
class Concede(Scripted):
    """The player leaves the game."""

    player: int


@dataclass(frozen=True)
class Resolve(Scripted):
    """Pass until this many objects have resolved, or with `None` until the stack is empty."""

    count: int | None = None


@dataclass(frozen=True)
class Advance(Scripted):
    """Pass until this step next begins, in that player's turn or in anyone's."""

    step: str
    player: int | None = None


@dataclass(frozen=True)
class Open(Scripted):
    """The `players`, or all of them, may do anything legal.

    It lasts `until` the end of the "turn", until the stack is "resolved", or as `Advance` does.
    """

    until: str
    player: int | None = None
    players: tuple[int, ...] | None = None


Action: TypeAlias = Use | Declare
"""What a player may or may not be allowed to do."""

Happening: TypeAlias = Action | Effect | Concede | Resolve | Advance | Open
