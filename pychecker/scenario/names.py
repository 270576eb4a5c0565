"""What a reference stands for: a player, listed cards, or a token to come."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property

from pychecker.cards.names import name_key
from pychecker.errors import InputError
from pychecker.scenario import nodes, vocabulary
from pychecker.scenario.lookup import CardLookup
from pychecker.scenario.model import ListedCard, PlayerReference, Reference, Target
from pychecker.scenario.nodes import Node, Scalar, quoted
from pychecker.scenario.ordinals import split_ordinal
from pychecker.scenario.players import RESERVED, Players, own_key
from pychecker.scenario.tokens import TokensToCome, bare_name

Preference = Callable[[ListedCard], bool]
"""Narrows down the cards that bear a name, unless it would leave none."""

_IN_VIEW: tuple[Preference, ...] = (
    lambda card: card.zone in ("battlefield", "stack"),
    lambda card: card.zone != "library",
)


class Names:
    """Resolves references against one board."""

    def __init__(self, players: Players, cards: Sequence[ListedCard], lookup: CardLookup) -> None:
        self.players, self.cards, self.lookup = players, cards, lookup
        self.tokens = TokensToCome(cards, lookup)
        self._ids: dict[str, list[ListedCard]] = defaultdict(list)
        self._shown: dict[str, list[ListedCard]] = defaultdict(list)
        self._other_faces: dict[str, list[ListedCard]] = defaultdict(list)
        for listed in cards:
            if listed.id is not None:
                self._ids[own_key(listed.id)].append(listed)
            self._shown[name_key(listed.name)].append(listed)
            if listed.card:
                names = {listed.card.name, *(face.name for face in listed.card.faces)}
                for name in names - {listed.name}:
                    self._other_faces[name_key(name)].append(listed)

    def card(self, node: Node, prefer: Sequence[Preference] = ()) -> Reference:
        """A reference to exactly one listed card."""
        name = nodes.scalar(node, "a reference")
        found = self._listed(name, prefer)
        if not found:
            raise self._missing(name)
        if len(found) > 1:
            raise self._ambiguous(name, found)
        return Reference((found[0].number,), text=name.text)

    def any_of(self, node: Node, prefer: Sequence[Preference] = ()) -> Reference:
        """A reference in a step: to one of several interchangeable cards, or to a token to come."""
        name = nodes.scalar(node, "a reference")
        found = self._listed(name, prefer)
        if len({self._kinds[listed.number] for listed in found}) > 1:
            raise self._ambiguous(name, found)
        token = None
        if not found:
            return self._to_come(name)
        if found[0].token and found[0].id is None:
            token = self.tokens.created(name.text)
        return Reference(tuple(listed.number for listed in found), token, name.text)

    def subject(self, node: Node) -> Reference:
        """What a check speaks of: one listed card, or the tokens or copies that play makes."""
        name = nodes.scalar(node, "a reference")
        return self.card(name) if self._listed(name, ()) else self._to_come(name)

    def likeliest(self, node: Node, prefer: Sequence[Preference] = _IN_VIEW) -> Reference:
        """As `any_of`, where the name only needs to fit one card best as the board is listed.

        The others stay in the running, since play may move them.
        """
        best = self.any_of(node, prefer)
        everyone = tuple(c.number for c in self._listed(nodes.scalar(node, "a reference"), ()))
        return best if best.cards == everyone else replace(best, cards=everyone, unlike=True)

    def _to_come(self, name: Scalar) -> Reference:
        if token := self.tokens.possible(name.text):
            return Reference((), token, name.text)
        if original := self.tokens.copied(name.text):
            return Reference((), original, name.text, is_copy=True)
        raise self._missing(name)

    def source(self, node: Node) -> Reference:
        """What is on the stack: one listed card, or a token to come."""
        reference = self.any_of(node)
        return self.card(node) if len(reference.cards) > 1 else reference

    def player_or(self, node: Node, resolve: Callable[[Node], Reference]) -> Target:
        """The player of that name, or else what `resolve` makes of it."""
        name = nodes.scalar(node, "a reference or player")
        number = self.players.find(name.text)
        if number is None:
            return resolve(name)
        if any(listed.id is None for listed in self._listed(name, ())):
            cause = f"{quoted(name.text)} is ambiguous: it names both a player and a card"
            raise nodes.error(node, cause, "Give the card an `id`, or rename the player.")
        return PlayerReference(number)

    def counted_name(self, node: Scalar) -> str:
        """The proper spelling of a name by which a zone's contents are counted."""
        name = nodes.scalar(node, "a name")
        for listed in self._shown.get(name_key(name.text), ()):
            if listed.card or listed.token:
                return listed.card.faces[listed.face].name if listed.card else listed.name
        if token := self.tokens.created(name.text):
            return token
        if found := self.lookup.find(name.text):
            return found.card.faces[found.face].name
        if token := vocabulary.subtype_names(bare_name(name.text)):
            return token
        hint = nodes.did_you_mean(name.text, [*self._spellings(), *self.tokens.names()])
        problem = self.lookup.unknown(name)
        raise nodes.error(name, problem.cause, hint or problem.suggestion)

    def is_spelt(self, name: str) -> bool:
        """Whether a player or a listed card is called exactly this."""
        ids = self._ids.get(own_key(name), [])
        return name not in RESERVED and bool(self._bearers(name) or ids or self.players.find(name))

    def _bearers(self, name: str) -> list[ListedCard]:
        key = name_key(name)
        if key not in self._shown and (found := self.lookup.find(name)) and "/" not in key:
            key = name_key(found.card.faces[found.face].name)
        return self._shown.get(key) or self._other_faces.get(key, [])

    def _listed(self, name: Scalar, prefer: Sequence[Preference]) -> list[ListedCard]:
        """The card with this id, or else those of this name."""
        with_id = self._ids.get(own_key(name.text), [])
        bare = bare_name(name.text)
        named = self._bearers(name.text)
        named = named or [listed for listed in self._shown.get(name_key(bare), ()) if listed.token]
        # An id `forest` does not capture references to another card, `Forest`.
        if with_id and (with_id[0].id == name.text or not named):
            return with_id
        if not named and (ordinal := split_ordinal(name.text)):
            return self._shown.get(name_key(ordinal[1]), [])[ordinal[0] - 1 : ordinal[0]]
        found = named
        for preference in (lambda listed: listed.id is None, *prefer):
            found = [listed for listed in found if preference(listed)] or found
        return found

    @cached_property
    def _kinds(self) -> dict[int, int]:
        """For each card, the first that is interchangeable with it."""
        links = (it for c in self.cards for it in (c.attached_to, c.attacking, *c.blocking))
        hosts = {host.cards[0] for host in links if isinstance(host, Reference)}
        hosts |= {listed.exiled_with for listed in self.cards if listed.exiled_with}
        first: dict[object, int] = {}
        kinds = {}
        for listed in self.cards:
            # A card that another is linked to is like no other.
            number = listed.number if listed.number in hosts else 0
            plain = replace(listed, number=number, timestamp=0, id=None, card=None)
            likeness = plain, listed.card and listed.card.name
            kinds[listed.number] = first.setdefault(likeness, listed.number)
        return kinds

    def _spellings(self) -> list[str]:
        return [text for card in self.cards for text in (card.name, card.id) if text]

    def _missing(self, name: Scalar) -> InputError:
        known = [*self._spellings(), *self.players.names, *self.tokens.names()]
        if self.players.find(name.text):
            return nodes.error(name, f"{quoted(name.text)} is a player, but a card is needed here")
        if self.lookup.find(name.text):
            cause = f"{quoted(name.text)} is not on the board"
            return nodes.error(name, cause, "List it in one of a player's zones.")
        if self.tokens.possible(name.text):
            cause = f"{quoted(name.text)} is not listed, and a token to come is not one object"
            return nodes.error(
                name, cause, "List it, or count it: PLAYER: {battlefield: {NAME: 1}}."
            )
        hint = nodes.did_you_mean(name.text, [*known, *RESERVED])
        hint = hint or "A reference is an `id`, or the name of a card on the board."
        return nodes.error(name, f"no card, id or player is called {quoted(name.text)}", hint)

    def _ambiguous(self, name: Scalar, found: list[ListedCard]) -> InputError:
        places = dict.fromkeys(
            f"{self.players.names[listed.player - 1]}'s {listed.zone}"
            + (f", line {listed.line}" if listed.line else "")
            for listed in found
        )
        where = "; ".join(list(places)[:4]) + ("; ..." if len(places) > 4 else "")
        ids = list(dict.fromkeys(listed.id for listed in found if listed.id))
        hint = (
            f"Refer to it by its id: {', '.join(ids[:8])}."
            if len(ids) > 1
            else f"List the one that you mean as {{card: {quoted(found[0].name)}, id: mine}}, "
            "and refer to it as `mine`."
        )
        cause = f"{quoted(name.text)} is ambiguous: {len(found)} cards go by it ({where})"
        return nodes.error(name, cause, hint)
