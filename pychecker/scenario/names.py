"""What the names in a scenario stand for: players, listed cards and tokens."""

from __future__ import annotations

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cached_property

from pychecker.cards.language import is_supported
from pychecker.cards.names import name_key
from pychecker.errors import InputError
from pychecker.scenario import nodes, words
from pychecker.scenario.lookup import CardLookup
from pychecker.scenario.model import ListedCard, PlayerReference, Reference, Target
from pychecker.scenario.nodes import Node, Scalar, quoted
from pychecker.terms import Term, Text, arguments, name_of, subterms

RESERVED = ("stack", "can", "cannot", "turn", "any", "not")
"""A condition's own keys, which therefore cannot name a player or be an id."""

_TOKEN = re.compile(r"(?i) tokens?$")

Preference = Callable[[ListedCard], bool]


def own_name(node: Node, what: str) -> Scalar:
    """A name that the user gives to a player or a card."""
    name = nodes.scalar(node, what)
    if any(c < " " or "\x7f" <= c <= "\x9f" for c in name.text):
        raise nodes.error(node, f"{what} {quoted(name.text)} holds a control character")
    if name.text in RESERVED:
        cause = f"{what} cannot be {quoted(name.text)}, which is a key of conditions"
        raise nodes.error(node, cause, "Choose another.")
    return name


class Players:
    """The players' names, in turn order."""

    def __init__(self, names: Iterable[Scalar]) -> None:
        self.names: list[str] = []
        self._numbers: dict[str, int] = {}
        seen: dict[str, Scalar] = {}
        for name in names:
            key = own_key(name.text)
            if key in seen:
                raise nodes.duplicate(name, seen[key], "player")
            seen[key] = name
            self.names.append(name.text)
            self._numbers[key] = len(self.names)

    def find(self, name: str) -> int | None:
        return self._numbers.get(own_key(name))

    def number(self, node: Node) -> int:
        name = nodes.scalar(node, "a player")
        number = self.find(name.text)
        if number is None:
            raise nodes.unknown(name, "player", self.names)
        return number

    def optional(self, node: Node | None) -> int | None:
        return None if node is None else self.number(node)


def own_key(name: str) -> str:
    """The form in which players' names and ids are compared."""
    return unicodedata.normalize("NFKC", name).casefold().replace("’", "'")


class Names:
    """Resolves references against one board."""

    def __init__(self, players: Players, cards: Sequence[ListedCard], lookup: CardLookup) -> None:
        self.players, self.cards, self.lookup = players, cards, lookup
        self.effects: list[Term] = []
        """The script's `effect` steps so far, which may create tokens."""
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
            token = self._created_token(name.text) or self._possible_token(name.text)
            if token is None:
                raise self._missing(name)
        elif found[0].token and found[0].id is None:
            token = self._created_token(name.text)
        return Reference(tuple(listed.number for listed in found), token, name.text)

    def source(self, node: Node) -> Reference:
        """What is on the stack: one listed card, or a token to come."""
        reference = self.any_of(node)
        return self.card(node) if len(reference.cards) > 1 else reference

    def player_or(self, node: Node, resolve: Callable[[Node], Reference]) -> Target:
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
        if token := self._created_token(name.text):
            return token
        if found := self.lookup.find(name.text):
            return found.card.faces[found.face].name
        if token := words.subtype_names(_TOKEN.sub("", name.text)):
            return token
        hint = nodes.did_you_mean(name.text, [*self._spellings(), *self._token_names().values()])
        problem = self.lookup.unknown(name)
        raise nodes.error(name, problem.cause, hint or problem.suggestion)

    def is_spelt(self, name: str) -> bool:
        """Whether a player or a listed card is called exactly this."""
        bearers = self._shown.get(name_key(name), []) + self._other_faces.get(name_key(name), [])
        ids = self._ids.get(own_key(name), [])
        return name not in RESERVED and bool(bearers or ids or self.players.find(name))

    @cached_property
    def _abilities(self) -> set[Term]:
        cards = {listed.card.name: listed.card for listed in self.cards if listed.card}
        printed = {a for card in cards.values() for face in card.faces for a in face.abilities}
        return printed | {listed.token for listed in self.cards if listed.token}

    def _listed(self, name: Scalar, prefer: Sequence[Preference]) -> list[ListedCard]:
        with_id = self._ids.get(own_key(name.text), [])
        bare = _TOKEN.sub("", name.text)
        named = self._shown.get(name_key(name.text)) or self._other_faces.get(name_key(name.text))
        named = named or [listed for listed in self._shown.get(name_key(bare), ()) if listed.token]
        # An id `forest` does not capture references to another card, `Forest`.
        if with_id and (with_id[0].id == name.text or not named):
            return with_id
        found = named
        for preference in (lambda listed: listed.id is None, *prefer):
            found = [listed for listed in found if preference(listed)] or found
        return found

    @cached_property
    def _kinds(self) -> dict[int, int]:
        """For each card, the first that is interchangeable with it."""
        attachments = (listed.attached_to for listed in self.cards)
        hosts = {host.cards[0] for host in attachments if isinstance(host, Reference)}
        hosts |= {listed.exiled_with for listed in self.cards if listed.exiled_with}
        first: dict[object, int] = {}
        kinds = {}
        for listed in self.cards:
            number = listed.number if listed.number in hosts else 0
            plain = replace(listed, number=number, timestamp=0, id=None, card=None)
            likeness = plain, listed.card and listed.card.name
            kinds[listed.number] = first.setdefault(likeness, listed.number)
        return kinds

    def _token_names(self) -> dict[str, str]:
        """The tokens that the scenario's cards and effects create."""
        terms = (term for root in (*self._abilities, *self.effects) for term in subterms(root))
        created = (a for term in terms if name_of(term) == "create" for a in arguments(term))
        names = (term[1] for term in created if isinstance(term, tuple) and term[0] == "token")
        return {name_key(name.value): name.value for name in names if isinstance(name, Text)}

    def _created_token(self, name: str) -> str | None:
        return self._token_names().get(name_key(_TOKEN.sub("", name)))

    def _possible_token(self, name: str) -> str | None:
        """A token's name that text which is not understood might create."""
        bare = _TOKEN.sub("", name)
        unread = not all(map(is_supported, (*self._abilities, *self.effects)))
        return words.subtype_names(bare) if unread and not self.lookup.find(bare) else None

    def _spellings(self) -> list[str]:
        return [text for card in self.cards for text in (card.name, card.id) if text]

    def _missing(self, name: Scalar) -> InputError:
        known = [*self._spellings(), *self.players.names, *self._token_names().values()]
        if self.players.find(name.text):
            return nodes.error(name, f"{quoted(name.text)} is a player, but a card is needed here")
        if self.lookup.find(name.text):
            cause = f"{quoted(name.text)} is not on the board"
            return nodes.error(name, cause, "List it in one of a player's zones.")
        if self._created_token(name.text) or self._possible_token(name.text):
            cause = f"{quoted(name.text)} is not listed, and a token to come is not one object"
            return nodes.error(name, cause, "Count it instead: PLAYER: {battlefield: {NAME: 1}}.")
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
