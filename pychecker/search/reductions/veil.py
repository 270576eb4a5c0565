"""Which listed cards in hands and libraries are played as unknown ones, and what they disclose."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from pychecker.language.footprints import footprint
from pychecker.scenario.facts import object_term, player_term
from pychecker.scenario.model import Effect, ListedCard, Property, Reference, Scenario
from pychecker.scenario.walk import parts_of
from pychecker.terms import Term, Text, arguments, chain, name_of, render

# With fewer cards to veil, starting again costs more than it saves.
FEWEST_CARDS = 8
_PLACES_KEPT = 5
# If one card of a class is needed, the others are likely to be.
_SMALL_CLASS = 6
# These do nothing until the card is cast or in play, which unveils it (113.6).
_IN_PLAY_ONLY = frozenset(
    {"keyword", "spell", "activated", "triggered", "static", "enchant", "protection", "chapter"}
    | {"additional_cost", "optional_cost", "alternative_cost", "repeatable_cost", "either_cost"}
    | {"mode_cost", "extra_mode_cost", "extra_target_cost", "on_resolving", "morph", "back_face"}
)
# 709.4: elsewhere than on the stack, these are not just their first face.
_JOINED_LAYOUTS = frozenset({"split"})


@dataclass(frozen=True)
class Veil:
    """`cards` are numbers of listed cards. Those deep in an `abridged` library are left out.

    `disclosed` are characteristics, or `every(Name)` for all of one kind. `asked` has the classes
    of which one card has been unveiled.
    """

    scenario: Scenario
    cards: frozenset[int] = frozenset()
    abridged: frozenset[int] = frozenset()
    disclosed: frozenset[Term] = frozenset()
    asked: frozenset[Term] = frozenset()

    @classmethod
    def over(cls, scenario: Scenario) -> Veil:
        """Every hidden card that the script and the checks cannot tell from the others."""
        written = scenario.earlier, scenario.stack, scenario.play, scenario.expect
        referenced = {n for reference in parts_of(written, Reference) for n in reference.cards}
        names = {p.key.value for p in parts_of(written, Property) if isinstance(p.key, Text)}
        names.update(card.name for player in scenario.players for card in player.commanders)
        cards = frozenset(
            listed.number
            for listed in scenario.cards
            if listed.number not in referenced and _can_be_veiled(listed, names)
        )
        if len(cards) < FEWEST_CARDS:
            return cls(scenario)
        # A script that is about to search a library would only start again.
        searchers = set(_searchers(scenario, referenced))
        long = (p for p in scenario.players if not cards.isdisjoint(p.library[_PLACES_KEPT:]))
        return cls(scenario, cards, frozenset(player.number for player in long) - searchers)

    def lifted(self) -> Veil:
        """Only what has stayed left out: a line of play is the same with it as without."""
        return Veil(self.scenario, self._left_out(), self.abridged)

    def refined(self, need: Term) -> Veil:
        """With what a step has signalled that it needs."""
        match need:
            case ("library", ("p", int(player))):
                return replace(self, abridged=self.abridged - {player})
            case ("traits", traits):
                return replace(self, disclosed=self.disclosed | {traits})
            case (kind, ("obj", int(number), _)) if number in self.cards:
                like, listed = self._class_of(number), self.cards - self._left_out()
                alike = {other for other in listed if self._class_of(other) == like}
                if kind == "card" and len(alike) > _SMALL_CLASS and like not in self.asked:
                    return replace(self, cards=self.cards - {number}, asked=self.asked | {like})
                # Each would cost a fresh start of its own on reaching that zone.
                zones = (
                    _working_zones(self.scenario.card(number)) if kind == "cards_like" else set()
                )
                alike.update(n for n in listed if zones & _working_zones(self.scenario.card(n)))
                return replace(self, cards=self.cards - alike)
        return Veil(self.scenario) if need == "every_card" else self

    def masked(self) -> Scenario:
        """The scenario with unknown cards in place of the veiled ones."""
        listed = (
            replace(it, card=None) if it.number in self.cards else it for it in self.scenario.cards
        )
        return replace(self.scenario, cards=tuple(listed))

    def applied_to(self, facts: Iterable[Term]) -> Iterator[Term]:
        """The starting facts of the `masked` scenario, with what is known of each veiled card."""
        left_out = self._left_out()
        absent = set(map(object_term, left_out))
        yield from (fact for fact in facts if absent.isdisjoint(arguments(fact)[:1]))
        for number in sorted(self.cards - left_out):
            yield ("is", object_term(number), ("veiled", self._class_of(number)))
        yield from (("abridged", player_term(player)) for player in sorted(self.abridged))
        yield from (("disclosed", traits) for traits in sorted(self.disclosed, key=render))

    def traits_of(self, number: int) -> tuple[Term, ...]:
        """The characteristics of a listed card that have been disclosed."""
        card = self.scenario.card(number).card
        return tuple(
            trait
            for trait in (card.faces[0].characteristics if card else ())
            if trait in self.disclosed or ("every", name_of(trait)) in self.disclosed
        )

    def _left_out(self) -> frozenset[int]:
        libraries = (self.scenario.player(player).library for player in self.abridged)
        return self.cards & {number for library in libraries for number in library[_PLACES_KEPT:]}

    def _class_of(self, number: int) -> Term:
        parts: list[Term] = [("shows", trait) for trait in self.traits_of(number)]
        parts += (("works_in", zone) for zone in _working_zones(self.scenario.card(number)))
        return chain("and", sorted(parts, key=render), "nothing")


def _can_be_veiled(listed: ListedCard, names: set[str]) -> bool:
    card = listed.card
    if card is None or listed.zone not in ("hand", "library") or card.layout in _JOINED_LAYOUTS:
        return False
    named = not names.isdisjoint([card.name, *(face.name for face in card.faces)])
    return not named and _working_zones(listed).isdisjoint([listed.zone, "anywhere"])


def _working_zones(listed: ListedCard) -> set[Term]:
    """Where, outside play, one of its abilities could work without a script's naming the card."""
    zones: set[Term] = set()
    for face in listed.card.faces if listed.card else ():
        for ability in face.abilities:
            if name_of(ability) == "from":
                zone, inner = arguments(ability)
                adds_mana = "production" in footprint(inner, "Ability").causes
                if name_of(inner) != "activated" or adds_mana:
                    zones.add(zone)
            elif name_of(ability) not in _IN_PLAY_ONLY:
                zones.add("anywhere")
    return zones - {"stack", "battlefield"}


def _searchers(scenario: Scenario, referenced: set[int]) -> Iterator[int]:
    """A guess at whose libraries will be searched. Only speed rests on it."""
    for listed in map(scenario.card, referenced):
        faces = listed.card.faces if listed.card else ()
        if any("search(" in render(ability) for face in faces for ability in face.abilities):
            yield listed.player
    for step in parts_of(scenario.play, Effect):
        if "search(" in render(step.compiled):
            yield step.by or scenario.active_player
