"""The starting state of a scenario, as the facts that `encodings/README.md` describes."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from pychecker.scenario.card_facts import face_term, traits
from pychecker.scenario.model import (
    ListedCard,
    Player,
    PlayerReference,
    Reference,
    Scenario,
    Target,
)
from pychecker.scenario.walk import parts_of
from pychecker.terms import Term, Text, arguments, name_of


def player_term(number: int) -> Term:
    return ("p", number)


def object_term(number: int) -> Term:
    """A listed card before any zone change."""
    return ("obj", number, 0)


def starting_facts(scenario: Scenario) -> list[Term]:
    """The facts that play changes. `card_facts.fixed_facts` gives those that it does not."""
    facts: list[Term] = [
        ("active", player_term(scenario.active_player)),
        ("step", scenario.step),
        ("starting_life", scenario.starting_life),
    ]
    facts += [("monarch", player_term(scenario.monarch))] if scenario.monarch else []
    facts += [("daytime", scenario.daytime)] if scenario.daytime else []
    for player in scenario.players:
        facts += _player_facts(player)
    referenced = referenced_cards(scenario)
    for listed in scenario.cards:
        facts += _card_facts(listed, scenario.ignore)
        if listed.number in referenced:
            facts.append(("is", object_term(listed.number), "referenced"))
    return facts


def referenced_cards(scenario: Scenario) -> set[int]:
    """The cards that the script or a check tells apart from others.

    A reference to every card of a name tells none of them apart.
    """
    bearers: dict[str, set[int]] = defaultdict(set)
    names = {listed.number: (listed.card or listed).name for listed in scenario.cards}
    for number, name in names.items():
        bearers[name].add(number)
    referenced: set[int] = set()
    for reference in set(parts_of((scenario.play, scenario.expect), Reference)):
        cards = reference.cards
        if reference.unlike:
            referenced.update(cards)
        if len(cards) == 1 or (cards and set(cards) != bearers[names[cards[0]]]):
            referenced.update(cards)
    return referenced


def _player_facts(player: Player) -> Iterator[Term]:
    seat = player_term(player.number)
    yield ("seat", seat)
    yield ("playing", seat)
    yield ("life", seat, player.life)
    yield ("lands_played", seat, player.lands_played)
    yield ("library_size", seat, len(player.library))
    for position, number in enumerate(player.library, 1):
        if number is not None:
            yield ("position", object_term(number), position)
    for mana_type, amount in Counter(player.pool).items():
        yield ("pool", seat, mana_type, "plain", amount)
    for card in player.commanders:
        yield ("commander", seat, Text(card.name))
    for status in _counters(player.counters):
        yield ("is", seat, status)
    for commander, damage in player.commander_damage:
        if damage:
            yield ("is", seat, ("commander_damage", commander.cards[0], damage))
    if player.speed:
        yield ("is", seat, ("tally", "speed", player.speed))
    if player.city_blessing:
        yield ("is", seat, ("marked", "blessed"))


def _card_facts(listed: ListedCard, ignore: tuple[str, ...]) -> Iterator[Term]:
    this = object_term(listed.number)
    # Spells are put on the stack one by one as the game is set up.
    if listed.zone != "stack":
        yield ("zone", this, listed.zone)
    if face := face_term(listed, ignore):
        yield ("face", this, face)
    if listed.zone == "battlefield":
        yield ("timestamp", this, listed.timestamp)
    for status in _statuses(listed):
        yield ("is", this, status)


def _statuses(listed: ListedCard) -> Iterator[Term]:
    if listed.token:
        yield "token"
    else:
        yield ("card", Text(listed.card.name) if listed.card else "unknown")
    yield ("owner", player_term(listed.owner))
    if listed.zone in ("battlefield", "stack"):
        yield ("default_controller", player_term(listed.player))
    if listed.tapped:
        yield "tapped"
    if listed.summoning_sick:
        yield "summoning_sick"
    if listed.damage:
        yield ("damage", listed.damage)
    counters = _printed_counters(listed) | dict(listed.counters)
    yield from _counters(counters.items())
    if listed.attached_to:
        yield ("attached_to", target_term(listed.attached_to))
    for kind, value in listed.chosen:
        yield ("chosen", {"color": ("color", value), "player": ("p", value)}.get(kind, value))
    # To be suspected is one of the scenario's `effects_so_far`.
    yield from (("marked", name) for name in listed.designations if name != "suspected")
    if listed.exiled_with:
        yield ("exiled_with", object_term(listed.exiled_with))


def _counters(counters: Iterable[tuple[Term, int]]) -> Iterator[Term]:
    return (("counters", kind, count) for kind, count in counters if count)


def _printed_counters(listed: ListedCard) -> dict[Term, int]:
    """The format's default for a listed permanent. One that enters follows 306.5b or 310.4b."""
    if listed.zone != "battlefield" or listed.face_down:
        return {}
    listed = listed.copy_of or listed
    printed = listed.card.faces[listed.face].characteristics if listed.card else ()
    for term in traits(listed.token) if listed.token else printed:
        name = name_of(term)
        if name in ("loyalty", "defense") and isinstance(number := arguments(term)[0], int):
            return {("named", Text(name)): number}
    return {}


def target_term(target: Target) -> Term:
    """A player, or one listed card."""
    if isinstance(target, PlayerReference):
        return player_term(target.number)
    return object_term(target.cards[0])
