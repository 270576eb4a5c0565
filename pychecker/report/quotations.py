"""Finds the line of a card's own text that a part of an ability was compiled from."""

from __future__ import annotations

from functools import cache

from pychecker.compiler import printed
from pychecker.compiler.abilities import paragraphs, read_paragraph, source_of
from pychecker.compiler.model import OracleFace
from pychecker.terms import Term, arguments, name_of, subterms

_HOLDERS = frozenset({"triggered", "activated", "static", "replace"})


def quotation(face: OracleFace, term: Term) -> str | None:
    """`None` unless just one line has the term, as an ability or a main part of one."""
    term = arguments(term)[1] if name_of(term) == "rechecking" else term
    found = {text for text, parts in _lines(face) if term in parts}
    return found.pop() if len(found) == 1 else None


@cache
def _lines(face: OracleFace) -> list[tuple[str, frozenset[Term]]]:
    whole = face.text or ""
    qualities, _ = printed.read_type_line(face.type_line or "")
    source = source_of(face.name, whole, qualities, "{X}" in (face.mana_cost or ""))
    found = []
    for line, paragraph in paragraphs(whole):
        holders = [
            part
            for ability in read_paragraph(paragraph, source, line)
            for part in subterms(ability)
            if name_of(part) in _HOLDERS
        ]
        parts = frozenset((*holders, *(inner for part in holders for inner in arguments(part))))
        # A keyword says little without its reminder text.
        found.append((paragraph if "." in paragraph else whole.splitlines()[line - 1], parts))
    return found
