"""The tokens that play may create, which a scenario can name though it does not list them."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cached_property

from pychecker.cards.names import name_key
from pychecker.language import is_supported
from pychecker.scenario import vocabulary
from pychecker.scenario.lookup import CardLookup
from pychecker.scenario.model import ListedCard
from pychecker.terms import Term, Text, arguments, name_of, subterms

_CREATING = ("create", "create_sized", "as_many", "plus_one")
_COPY = re.compile(r"(?i)(?:the |a )?(?:token )?copy of (.+)|(.+?) (?:token copy|copy|token)")


def bare_name(name: str) -> str:
    """`Soldier`, for `Soldier token` and `Soldier tokens` too."""
    return re.sub(r"(?i) tokens?$", "", name)


class TokensToCome:
    """Looks for tokens in the listed cards' abilities, and in the script's `effects` so far."""

    def __init__(self, cards: Sequence[ListedCard], lookup: CardLookup) -> None:
        self._cards, self._lookup = cards, lookup
        self.effects: list[Term] = []

    def names(self) -> list[str]:
        terms = (term for root in (*self._abilities, *self.effects) for term in subterms(root))
        created = (a for term in terms if name_of(term) in _CREATING for a in arguments(term))
        names = (term[1] for term in created if isinstance(term, tuple) and term[0] == "token")
        return [name.value for name in names if isinstance(name, Text)]

    def created(self, name: str) -> str | None:
        """The proper spelling of the name, if something is known to create such a token."""
        key = name_key(bare_name(name))
        return next((known for known in self.names() if name_key(known) == key), None)

    def possible(self, name: str) -> str | None:
        """As `created`, but text that is not understood might create a token of any subtypes."""
        if known := self.created(name):
            return known
        if all(map(is_supported, (*self._abilities, *self.effects))):
            return None
        return (
            None
            if self._lookup.find(bare_name(name))
            else vocabulary.subtype_names(bare_name(name))
        )

    def copied(self, name: str) -> str | None:
        """The card's name in `copy of Shock`, `Shock copy` or `Grizzly Bears token`."""
        words = _COPY.fullmatch(name)
        found = words and self._lookup.find(words[1] or words[2])
        return found.card.faces[found.face].name if found else None

    @cached_property
    def _abilities(self) -> set[Term]:
        shown = (*self._cards, *(listed.copy_of for listed in self._cards if listed.copy_of))
        cards = {listed.card.name: listed.card for listed in shown if listed.card}
        printed = {a for card in cards.values() for face in card.faces for a in face.abilities}
        return printed | {listed.token for listed in shown if listed.token}
