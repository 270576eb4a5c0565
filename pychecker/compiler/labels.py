"""Ability words and flavor words, which have no rules meaning (207.2c, 207.2d)."""

from __future__ import annotations

import re

_WORDS = r"[A-Z~][^—•:{}\".]{0,45}"
# "... Catch", "Throw ...", "Would You Like A...?", "I. AM. TALKING!", "10,000 Needles"
_ODD_WORDS = rf"\.\.\. [^—]{{1,30}}|{_WORDS}\.\.\.\??|(?:[A-Z]+\. )+[A-Z]+!|\d[\d,]* [A-Z][a-z]+"
_LABEL = re.compile(rf"(?:^|(?<=• )|(?<=\| ))({_WORDS}|{_ODD_WORDS}) — (?=\S)")
_MEANINGFUL_LABEL = re.compile(
    r"(?i)[IVX, ]+$|(to solve|power-up|prize|∞)$|.*\b(choose|chooses|choice)\b|when|at the|if "
)


def without_labels(text: str) -> str:
    """The paragraph without such words before it, its modes or its results."""

    def dropped(label: re.Match[str]) -> str:
        meaningful = _MEANINGFUL_LABEL.match(label[1]) or _labels_a_keyword(label[1])
        return label[0] if meaningful and not label.start() else ""

    return _LABEL.sub(dropped, text)


def _labels_a_keyword(label: str) -> bool:
    """A flavor word may begin like one, but it is in title case: "Fear Gas"."""
    # Imported here because that module is built on the families, one of which uses this one.
    from pychecker.compiler.unread import keyword_in

    return bool(keyword_in(label)) and not re.search(r" [A-Z][a-z]", label)
