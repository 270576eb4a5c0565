"""Finds the card or token that a name stands for: custom ones first, then the catalog's."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from pychecker.cards.catalog import Catalog, Match
from pychecker.cards.names import name_key
from pychecker.compiler.model import Card, Face, OracleCard, OracleFace
from pychecker.errors import InputError
from pychecker.scenario import limits, nodes
from pychecker.scenario.entries import count_and_name, entries
from pychecker.scenario.model import ListedCard
from pychecker.scenario.nodes import Node, Scalar, quoted
from pychecker.scenario.tidying import plain_characters
from pychecker.terms import Term, Text, arguments, chain, name_of, subterms

UNKNOWN = "unknown"
_UNKNOWN_NAMES = (UNKNOWN, "unknown card", "unknown cards")
_SIZE = re.compile(r"[0-9]+/[0-9]+ ")
# 111.10, for suggestions: the compiler defines them.
_PREDEFINED = ("Treasure", "Food", "Gold", "Clue", "Blood", "Powerstone", "Map", "Junk", "Shard")


def is_spell_only(face: Face) -> bool:
    return any(("type", name) in face.characteristics for name in ("instant", "sorcery"))


def names_permanent(card: Card, face: int) -> bool:
    """On the battlefield, a prepare spell stands for its permanent, prepared (722.3)."""
    return card.layout == "prepare" or not is_spell_only(card.faces[face])


def token_of(face: Face) -> Term:
    """The `Token` with a face's characteristics and abilities."""
    traits = [term for term in face.characteristics if name_of(term) != "name"]
    traits += [("ability", number, term) for number, term in enumerate(face.abilities, 1)]
    return ("token", Text(face.name), chain("and", traits, ("name", Text(face.name))))


def token_name(token: Term) -> str:
    name = arguments(token)[0]
    assert isinstance(name, Text)
    return name.value


class CardLookup:
    """The cards that one scenario can name."""

    def __init__(self, catalog: Catalog, custom: Sequence[OracleFace] = ()) -> None:
        self._catalog = catalog
        self._texts = {face.name: face.text or "" for face in custom}
        self._custom = {name_key(face.name): _compile(face) for face in custom}

    @cached_property
    def own_subtypes(self) -> dict[str, Term]:
        """The subtypes of custom cards, which need not be in the rulebook."""
        terms = (term for card in self._custom.values() for term in card.faces[0].characteristics)
        subtypes = (term for term in terms if isinstance(term, tuple) and term[0] == "subtype")
        return {term[2].value: term for term in subtypes if isinstance(term[2], Text)}

    def find(self, name: str) -> Match | None:
        if len(name) > limits.NAME_LENGTH:
            return None
        custom = self._custom.get(name_key(name))
        return Match(custom, 0) if custom else self._catalog.find(name)

    def conjured_by(self, texts: Iterable[Term]) -> tuple[Card, ...]:
        """The cards that these abilities conjure or meld into by name, and so on."""
        found: dict[str, Card] = {}
        pending = list(dict.fromkeys(texts))
        while pending:
            for part in subterms(pending.pop()):
                match part:
                    case ("conjure", *_, ("named", Text(name))) | ("meld", _, _, Text(name)) if (
                        name not in found
                    ):
                        if match := self.find(name):
                            found[name] = match.card
                            pending += (a for face in match.card.faces for a in face.abilities)
        return tuple(found.values())

    def lines(self, face: str) -> list[str]:
        """A face's text, if the scenario or imported data has it."""
        if face in self._texts:
            return self._texts[face].splitlines()
        match = self._catalog.find(face)
        oracle = match and self._catalog.oracle(match.card)
        return (oracle.faces[match.face].text or "").splitlines() if match and oracle else []

    def is_name(self, name: str) -> bool:
        return name.casefold() in _UNKNOWN_NAMES or self.find(name) is not None

    def unknown(self, name: Scalar) -> InputError:
        hint = nodes.did_you_mean(name.text, self._custom_names())
        hint = hint or self._catalog.unknown(name.text).suggestion
        return nodes.error(name, f"unknown card {quoted(name.text)}", hint)

    def cards(self, node: Node | None) -> tuple[Card, ...]:
        """A plain list of card names."""
        cards: dict[str, Card] = {}
        for entry in entries(node, self.is_name):
            name = count_and_name(nodes.scalar(entry, "a card's name").text, self.is_name)[1]
            found = self.find(name)
            if found is None:
                raise self.unknown(Scalar(name, entry.line))
            cards[found.card.name] = found.card
        return tuple(cards.values())

    def identify(self, listed: ListedCard, keys: Mapping[str, Node]) -> ListedCard:
        """Fill in what the key `card` or `token` names."""
        longest = limits.NAME_LENGTH if "card" in keys else limits.WORDING_LENGTH
        name = nodes.scalar(keys.get("card") or keys["token"], "a card's name", longest)
        if "card" in keys:
            if name.text.casefold() in _UNKNOWN_NAMES:
                return listed
            if found := self.find(name.text):
                return _with_face(listed, found)
        token = self._token(name.text)
        if token:
            return replace(listed, name=token_name(token), token=token)
        if "token" in keys and (found := self.find(name.text)):
            original = _with_face(replace(listed, player=0, owner=0, zone="battlefield"), found)
            title = Text(original.name)
            blank = ("token", title, ("name", title))
            return replace(listed, name=original.name, token=blank, copy_of=original)
        if ("token" in keys or _SIZE.match(name.text)) and (token := _described(name.text)):
            return replace(listed, name=token_name(token), token=token, described=name.text)
        if "card" in keys and not _SIZE.match(name.text):
            raise self.unknown(name)
        hint = nodes.did_you_mean(name.text, [*_PREDEFINED, *self._custom_names()])
        hint = hint or "Describe it as `1/1 green Elf with reach`, or define it under `cards:`."
        raise nodes.error(name, f"unknown token {quoted(name.text)}", hint)

    def _custom_names(self) -> list[str]:
        return [card.name for card in self._custom.values()]

    def _token(self, name: str) -> Term | None:
        # The grammar is slow to load, and most scenarios do without it.
        from pychecker.compiler.cards import predefined_token

        key = name_key(name)
        for form in (key, key.removesuffix(" tokens").removesuffix(" token")):
            if form in self._custom:
                return token_of(self._custom[form].faces[0])
            if token := predefined_token(form):
                return token
        return None


def _with_face(listed: ListedCard, found: Match) -> ListedCard:
    card, face = found
    if listed.zone == "battlefield" and not names_permanent(card, face):
        # Only one reading is possible: the land on the back of a spell, say.
        face = next((n for n, other in enumerate(card.faces) if not is_spell_only(other)), face)
    if card.layout == "split" and listed.zone not in ("battlefield", "stack"):
        return replace(listed, name=card.name, card=card)
    return replace(listed, name=card.faces[face].name, card=card, face=face)


def _described(words: str) -> Term | None:
    from pychecker.compiler.descriptions import compile_token

    token = compile_token(plain_characters(words))
    # `Goblin` alone parses, but says too little to be meant.
    return token if token and any(name_of(part) == "type" for part in subterms(token)) else None


def _compile(face: OracleFace) -> Card:
    from pychecker.compiler.cards import compile_card

    return compile_card(OracleCard(face.name, "normal", (face,)))
