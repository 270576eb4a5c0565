"""The text that is in a game, and the part of it that is at work in a round of play."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from pychecker.language.footprints import footprint
from pychecker.language.sorts import Construct, construct_of
from pychecker.scenario.card_facts import face_term
from pychecker.scenario.model import Effect
from pychecker.scenario.walk import parts_of
from pychecker.search.board import Board
from pychecker.search.game import Game
from pychecker.terms import Term, arguments, name_of, subterms

# What an ability may leave behind, to work when it no longer does.
_LASTING = frozenset({"Effect", "Token", "Exception", "Dungeons"})
_AT_REST = ("library", "hand", "graveyard")


class Part(NamedTuple):
    """A term of the ability language, and the one that it is an argument of."""

    term: Term
    construct: Construct
    above: Part | None

    def holders(self) -> Iterator[Part]:
        """Innermost first."""
        part = self.above
        while part:
            yield part
            part = part.above


def parts_in(term: Term, sort: str, above: Part | None = None) -> Iterator[Part]:
    """The term and each term inside it, outermost first."""
    if construct := construct_of(term, sort):
        yield (part := Part(term, construct, above))
        for argument, parameter in zip(arguments(term), construct.parameters, strict=True):
            yield from parts_in(argument, parameter, part)


def all_text(game: Game) -> Iterator[Part]:
    for _, _, ability in game.board(game.start).rows("printed_ability"):
        yield from parts_in(ability, "Ability")
    yield from _on_no_card(game)


def text_at_work(game: Game, seen: Board, used: set[Term]) -> Iterator[Part]:
    """`seen` has every fact of every state of the round, and `used` the abilities activated."""
    out = {this for this, zone in seen.rows("zone") if zone not in _AT_REST}
    faces = (face for this, face in seen.rows("face") if this in out)
    names = {arguments(p)[0] for face in faces for p in subterms(face) if name_of(p) == "f"}
    abilities = {a: True for this, _, a in seen.rows("ability") if this in out}
    for face, _, ability in seen.rows("printed_ability"):
        works = arguments(face)[0] in names or name_of(ability) in ("from", "as_drawn")
        abilities[ability] = works or abilities.get(ability, False)
    for ability, works in abilities.items():
        parts = parts_in(ability, "Ability")
        yield from parts if works and not _is_unused(ability, used) else filter(_lasts, parts)
    yield from _on_no_card(game)


def _is_unused(ability: Term, used: set[Term]) -> bool:
    """A mana ability may have been activated within a payment."""
    return (
        name_of(ability) == "activated"
        and ability not in used
        and "production" not in footprint(ability, "Ability").causes
    )


def _lasts(part: Part) -> bool:
    """The effect of a static ability ends with it."""
    chain = [part, *part.holders()]
    if chain[-1].construct.name in ("static", "defining"):
        return any(each.construct.sort == "Instruction" for each in chain)
    return any(
        each.construct.sort in _LASTING or each.construct.name == "delayed" for each in chain
    )


def _on_no_card(game: Game) -> Iterator[Part]:
    scenario = game.scenario
    for effect in parts_of((scenario.effects_so_far, scenario.play), Effect):
        yield from parts_in(effect.compiled, "Instruction")
    for listed in (each for card in scenario.cards for each in (card, card.copy_of) if each):
        if listed.token and (token := face_term(listed, scenario.ignore)):
            yield from parts_in(token, "Token")
