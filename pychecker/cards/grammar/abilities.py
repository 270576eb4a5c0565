"""Splits a text box into abilities, and compiles each."""

from __future__ import annotations

from pychecker.terms import Term, Text


def read_abilities(name: str, text: str, qualities: list[Term]) -> list[Term]:
    """The abilities of one face, in printed order."""
    lines = enumerate(text.splitlines(), 1)
    return [("static", ("unread_effect", Text(name), line, "everything")) for line, _ in lines]


def read_effect(text: str) -> Term:
    """The instruction for loose wording."""
    return ("unread", Text(text), 1, "announces_and_adds_mana")


def read_predefined_token(name: str) -> Term | None:
    """The token of that name (111.10)."""
    return None
