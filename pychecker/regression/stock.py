"""The lines that the sweep plays with a card, on a board of stock cards.

Every object and step costs time, so a line has only those that the card's abilities speak of.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from pychecker.compiler.model import Card
from pychecker.regression.drafts import (
    Draft,
    activations,
    can_start_in_play,
    card_types,
    play_steps,
)
from pychecker.terms import Term, Text, arguments, name_of, parse

_SUBJECT = "subject"
_RESOLVE: Draft = {"resolve": "all"}
_ENTERS = parse("moves(anywhere,battlefield)")
_ENTERS_ITSELF = parse("where(subject,is(self),moves(anywhere,battlefield))")
_PERMANENT_TYPES = ("creature", "artifact", "enchantment", "land", "planeswalker")
_SPELL_TYPES = ("instant", "sorcery")
# The words that need known cards in a zone, without naming it.
_IMPLIED_ZONES = {
    "battlefield": {"enchant", "host"},
    "hand": {"discard"},
    "library": {"search", "top_cards", "top_cards_until", "mill", "scry", "surveil", "on_top"},
    "graveyard": {"graveyard_size"},
}
# A blank card of these subtypes would not stay on the battlefield, or is not supported.
_UNFIT_SUBTYPES = ("Aura", "Role", "Saga", "Attraction", "Contraption", "Room")
_CARDS_IN_LIBRARY = 6
_ENOUGH_LOYALTY = 20
_MOST_COPIES = 3


class _Occasion(NamedTuple):
    """Steps that give an ability with one of these words something to act on."""

    words: str
    steps: list[Draft]


_DAMAGE = "damage combat_damage"
_IN_COMBAT = "blocks blocks_creature becomes_blocked blocked_by blocking"
_OCCASIONS = (
    _Occasion("enters plays_land extra_lands", [{"land": "my land"}]),
    _Occasion("enters casts", [{"cast": "my recruit", "free": True}]),
    _Occasion("casts spells_cost_less spells_cost_more", [{"cast": "my spell", "free": True}]),
    _Occasion("draws", [{"effect": "Each player draws a card."}]),
    _Occasion("discards", [{"effect": "Each player discards a card."}]),
    _Occasion("gains_life", [{"effect": "Each player gains 2 life."}]),
    _Occasion("loses_life", [{"effect": "Each player loses 2 life."}]),
    _Occasion("becomes_tapped becomes_untapped", [{"effect": "Tap all permanents. Untap them."}]),
    _Occasion("creates", [{"effect": "Create a Treasure token."}]),
    _Occasion("gets_counters", [{"effect": "Put a +1/+1 counter on each creature."}]),
    _Occasion(
        "targeted targeted_by_spell",
        [{"effect": "Untap target permanent.", "by": "Bob", "targets": [_SUBJECT]}],
    ),
    _Occasion(
        f"attacks attacking unblocked must_attack cant_attack_unless {_DAMAGE} {_IN_COMBAT}",
        [{"attack": {"attacker": "Bob"}}],
    ),
    _Occasion(_IN_COMBAT, [{"block": {"their creature": "attacker"}}]),
    _Occasion(f"begins {_DAMAGE}", [{"advance": "end"}]),
    _Occasion("damage noncombat_damage", [{"effect": "~ deals 1 damage to each creature."}]),
    _Occasion("sacrifices", [{"effect": "Each player sacrifices a permanent."}]),
    _Occasion("leaves destroyed", [{"effect": "Destroy all permanents."}]),
)


def drafts_for(card: Card) -> Iterator[Draft]:
    """A line for each way to play the card, each activated ability, and what it watches for."""
    abilities = [ability for face in card.faces for ability in face.abilities]
    needs, plays = _Needs(abilities), play_steps(card, _SUBJECT)
    for number, step in enumerate(plays, 1):
        play = [*(needs.setting() if _is_fast(card) else ()), step, _RESOLVE]
        if "delayed" in needs.words:
            play.append({"advance": {"player": "Bob", "step": "upkeep"}})
        yield needs.draft(card, "hand", f"played ({number})", play)
    # Playing the card first gives it what it enters with: counters, choices, a host.
    bare = can_start_in_play(card) and not needs.words & {"with_counters", "as_it_enters"}
    start, enters = ("battlefield", []) if bare or not plays else ("hand", [plays[0], _RESOLVE])
    for ability, zone, step in activations(card, _SUBJECT):
        title, play = f"ability {step['ability']}", [*_Needs([ability]).setting(), step]
        if zone == "battlefield":
            yield needs.draft(card, start, title, [*enters, *_next_turn(enters, card), *play])
        else:
            yield needs.draft(card, zone, title, play)
    if not card_types(card) & set(_SPELL_TYPES) and (events := needs.occasions(card)):
        if "begins" in needs.words and not enters:
            draft = needs.draft(card, start, "in play", [{"advance": "main1"}, *events])
            yield draft | {"turn": {"player": "Bob", "step": "end"}}
        else:
            waits = _next_turn(enters, card, always="begins" in needs.words)
            yield needs.draft(card, start, "in play", [*enters, *waits, *events])


def _is_fast(card: Card) -> bool:
    return "instant" in card_types(card) or ("keyword", "flash") in card.faces[0].abilities


def _next_turn(enters: list[Draft], card: Card, always: bool = False) -> list[Draft]:
    """A creature that was cast must wait a turn to attack or tap."""
    waits = enters and (always or "creature" in card_types(card))
    return [{"advance": {"player": "Alice", "step": "main1"}}, _RESOLVE] if waits else []


class _Needs:
    """What a card's abilities speak of, and the board that has it."""

    def __init__(self, abilities: list[Term]) -> None:
        self._terms = Counter(term for ability in abilities for term in _own_terms(ability))
        self.words = {name_of(term) for term in self._terms}
        if self._terms[_ENTERS] > self._terms[_ENTERS_ITSELF]:
            self.words.add("enters")
        if any(origin != "anywhere" or to != "battlefield" for origin, to in self._of("moves")):
            self.words.add("leaves")

    def setting(self) -> list[Draft]:
        """The steps that make something to target: a spell, or a creature in combat."""
        steps: list[Draft] = []
        if self.words & {"attacking", "blocking"}:
            steps.append({"attack": {"my creature": "Bob"}})
        if "blocking" in self.words:
            steps.append({"block": {"their creature": "my creature"}})
        if ("zone", "stack") in self._terms:
            steps.append({"cast": "their spell", "free": True})
        return steps

    def occasions(self, card: Card) -> list[Draft]:
        attacker = _SUBJECT if "creature" in card_types(card) else "my creature"
        steps = (
            step for words, steps in _OCCASIONS if self.words & set(words.split()) for step in steps
        )
        return [part for step in steps for part in (_renamed(step, attacker), _RESOLVE)]

    def draft(self, card: Card, zone: str, title: str, play: list[Draft]) -> Draft:
        players = {"Alice": self._side("my", str(play)), "Bob": self._side("their", str(play))}
        subject: Draft = {"card": card.name, "id": _SUBJECT}
        if zone == "battlefield" and (counters := self._counters()):
            subject["counters"] = counters
        players["Alice"].setdefault(zone, []).insert(0, subject)
        cards = {name: prop for name, prop in self._props().items() if name in str(players)}
        return {"name": f"{card.name}: {title}", "cards": cards, "players": players, "play": play}

    def _counters(self) -> dict[str, int]:
        """Enough of each kind that the card takes off itself."""
        counters = {"loyalty": _ENOUGH_LOYALTY} if "remove_loyalty" in self.words else {}
        for holder, counter, amount in self._of("remove_counters"):
            if holder == "self":
                counters[_counter_name(counter)] = amount + 1 if isinstance(amount, int) else 3
        for giver, _, counter in self._of("move_counter"):
            if giver == "self":
                counters.setdefault(_counter_name(counter), 2)
        return counters

    def _side(self, whose: str, script: str) -> Draft:
        zones = {str(zone) for (zone,) in self._of("zone")}
        zones |= {zone for zone, words in _IMPLIED_ZONES.items() if words & self.words}
        # An unknown card that is drawn would leave a choice from the hand undecided.
        if "hand" in zones and ("draw" in self.words or "draws" in script or "advance" in script):
            zones.add("library")
        named = {kind for (kind,) in self._of("type")} | {kind for kind, _ in self._of("subtype")}
        counts = [count for (count,) in self._of("exactly") if isinstance(count, int)]
        copies = min(max(counts, default=1), _MOST_COPIES)
        side: Draft = {}
        for zone in ("battlefield", "hand", "graveyard", "exile", "library"):
            if zone in zones:
                kinds = _PERMANENT_TYPES + (() if zone == "battlefield" else _SPELL_TYPES)
                wanted = [kind for kind in kinds if kind in named] or ["creature"]
                side[zone] = [f"Stock {kind.title()}" for kind in wanted] * copies
        if "library" in side:
            side["library"] = (side["library"] * _CARDS_IN_LIBRARY)[:_CARDS_IN_LIBRARY]
        for role, zone, prop in (
            ("creature", "battlefield", "Stock Creature"),
            ("land", "hand", "Stock Land"),
            ("recruit", "hand", "Stock Creature"),
            ("spell", "hand", "Stock Instant"),
        ):
            if f"{whose} {role}" in script:
                others = side.get(zone, [])
                if prop in others:
                    others.remove(prop)
                side[zone] = [{"card": prop, "id": f"{whose} {role}"}, *others]
        return side

    def _props(self) -> Draft:
        """Custom cards, with the colours, supertypes and subtypes that the abilities ask for."""
        cost = "".join(f"{{{color}}}".upper() for (color,) in self._of("color")) or "{G}"
        extras: dict[str, Draft] = {
            "creature": {"pt": "2/2"},
            "planeswalker": {"loyalty": 3},
            "instant": {"text": "You gain 1 life."},
            "land": {"cost": None},
        }
        return {
            f"Stock {kind.title()}": {"cost": cost, "type": self._type_line(kind)}
            | extras.get(kind, {})
            for kind in (*_PERMANENT_TYPES, *_SPELL_TYPES)
        }

    def _type_line(self, kind: str) -> str:
        supertypes = [
            str(name) for (name,) in self._of("supertype") if (name == "basic") == (kind == "land")
        ]
        subtypes = [
            name.value
            for of, name in self._of("subtype")
            if of == kind and isinstance(name, Text) and name.value not in _UNFIT_SUBTYPES
        ]
        front = " ".join([*supertypes, kind]).title()
        return f"{front} — {' '.join(subtypes)}" if subtypes else front

    def _of(self, name: str) -> list[tuple[Term, ...]]:
        """The arguments of each use of a construct."""
        return [arguments(t) for t in self._terms if isinstance(t, tuple) and t[0] == name]


def _own_terms(term: Term) -> Iterator[Term]:
    """The subterms, but for what a token is made of."""
    yield term
    if name_of(term) != "token":
        for part in arguments(term):
            yield from _own_terms(part)


def _counter_name(counter: Term) -> str:
    match arguments(counter):
        case (int(power), int(toughness)):
            return f"{power:+}/{toughness:+}"
        case (Text(name),):
            return name
    return "charge"


def _renamed(step: Draft, attacker: str) -> Draft:
    if "attack" in step:
        return {"attack": {attacker: "Bob"}}
    return {"block": {"their creature": attacker}} if "block" in step else step
