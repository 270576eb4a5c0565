"""Which parts of an ability the compiler did not understand."""

from __future__ import annotations

from pychecker.terms import Term, name_of, subterms


def unread_parts(ability: Term) -> list[Term]:
    """The `unread*` terms inside; each starts with the card's name and the line of its text."""
    return [part for part in subterms(ability) if name_of(part).startswith("unread")]


def is_supported(ability: Term) -> bool:
    """Whether every part of the ability was understood."""
    return not unread_parts(ability)
