"""The text that is at work in a round of play, and so could notice what the round changes."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import partial

from pychecker.language.footprints import events_watched, footprint
from pychecker.search.board import Board
from pychecker.search.game import Game, top_task
from pychecker.search.loops.rounds import Steps, paid_with
from pychecker.search.loops.texts import PAYS, Part, on_no_card, parts_in
from pychecker.terms import Term, arguments, name_of, parse, subterms

# Where an ability may leave text behind, to work when it no longer does.
_LASTING = ("effect", "delayed", "this_turn", "frozen", "skipping", "stacked", "waiting")
_AT_REST = ("library", "hand", "graveyard")
_ASKS_FOR_MANA = (*PAYS, "could_produce", "could_produce_like")
_BETWEEN_STEPS = frozenset({"steps"})
_ACTIVATING = "activate("


def text_at_work(game: Game, seen: Board, steps: Steps, chosen: bool) -> Iterator[Part]:
    """`seen` has every fact of every state of the round.

    A player who has `chosen` the round need not use a mana ability that they have done without.
    """
    activated = set(_activated(game, steps)) | set(_used_in_payments(seen, steps))
    triggered = {
        part
        for step in steps
        for _, note in step.branch.notes
        if name_of(note) == "triggers"
        for part in subterms(note)
    }
    triggered |= {instruction for *_, instruction, _, _ in seen.rows("triggering")}
    triggered |= {part for _, item, _ in seen.rows("stacked") for part in subterms(item)}
    found = list(on_no_card(game))
    idle_mana: list[Part] = []
    lasts = partial(_lasts, _left_behind(seen))
    for ability, works in _abilities(seen).items():
        parts = list(parts_in(ability, "Ability"))
        inner = next(part for part in parts if part.construct[:2] != ("Ability", "from"))
        match inner.term:
            case _ if not works:
                found += filter(lasts, parts)
            case ("activated", *_) if activated.isdisjoint({ability, inner.term}):
                found += filter(lasts, parts)
                idle_mana += parts if _adds_mana(ability) else ()
            case ("triggered", trigger, instruction) if not _may_have_run(instruction, triggered):
                found += filter(lasts, parts)
                watched = events_watched(trigger, "Trigger")
                if watched != _BETWEEN_STEPS or len(seen.rows("step")) > 1:
                    found += parts_in(trigger, "Trigger", inner)
            case _:
                found += parts
    yield from found
    if not chosen or any(part.construct.name in _ASKS_FOR_MANA for part in found):
        yield from idle_mana


def hidden_writes(seen: Board, steps: Steps) -> frozenset[str]:
    """What may have changed within a payment, which is taken as one step."""
    used = (footprint(ability, "Ability") for ability in _used_in_payments(seen, steps))
    return frozenset(
        aspect for each in used for aspect in each.writes & {"life", "counters", "size"}
    )


def _abilities(seen: Board) -> dict[Term, bool]:
    """Each, and whether something has it in a zone where it might work."""
    zones = seen.rows("zone")
    out = {this for this, zone in zones if zone not in _AT_REST}
    places: dict[Term, set[Term]] = defaultdict(set)
    faces: dict[Term, list[Term]] = defaultdict(list)
    for this, face in seen.rows("face"):
        faces[this] += (arguments(part)[0] for part in subterms(face) if name_of(part) == "f")
    for this, zone in zones:
        for name in faces[this]:
            places[name].add(zone)
    found = {ability: True for this, _, ability in seen.rows("ability") if this in out}
    for face, _, ability in seen.rows("printed_ability"):
        where = places[arguments(face)[0]]
        works = bool(where.difference(_AT_REST)) or name_of(ability) == "as_drawn"
        if name_of(ability) == "from":
            # One that works on the stack also bears on whether its card can be cast.
            place = arguments(ability)[0]
            works = works or bool(where - {"library"}) or place in ("anywhere", "library")
        found[ability] = works or found.get(ability, False)
    return found


def _may_have_run(instruction: Term, triggered: set[Term]) -> bool:
    """One that adds mana might resolve within a payment, and leave no trace (605.4a)."""
    return instruction in triggered or "add_mana" in map(name_of, subterms(instruction))


def _adds_mana(ability: Term) -> bool:
    return "production" in footprint(ability, "Ability").causes


def _activated(game: Game, steps: Steps) -> Iterator[Term]:
    for step in steps:
        if (task := top_task(step.before)).startswith(_ACTIVATING):
            abilities = game.board(step.before).rows("ability")
            yield from (row[2] for row in abilities if row[:2] == arguments(parse(task)))


def _used_in_payments(seen: Board, steps: Steps) -> Iterable[Term]:
    """Every mana ability of each source, and of whatever it may have been a moment before."""
    cards = {arguments(this)[:1] for step in steps for this in paid_with(step.branch)}
    abilities = (a for this, _, a in seen.rows("ability") if arguments(this)[:1] in cards)
    return (a for a in abilities if name_of(a) in ("activated", "from") and _adds_mana(a))


def _left_behind(seen: Board) -> set[str]:
    """The constructs in the text that is no object's ability."""
    terms = [term for predicate in _LASTING for row in seen.rows(predicate) for term in row]
    terms += (status for _, status in seen.rows("is") if name_of(status) == "will_arrive")
    return {name_of(part) for term in terms for part in subterms(term)}


def _lasts(left_behind: set[str], part: Part) -> bool:
    """The effect of a static ability ends with it. A dungeon's rooms are abilities of its own."""
    chain = [part, *part.holders()]
    sorts = {each.construct.sort for each in chain}
    makes_effect = any(each.construct.name in ("delayed", "for_next_spell") for each in chain)
    makes_effect |= "Instruction" in sorts and not sorts.isdisjoint(
        {"Effect", "Duration", "Arrival"}
    )
    return "Dungeons" in sorts or (makes_effect and part.construct.name in left_behind)
