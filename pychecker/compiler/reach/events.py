"""The events that an unread condition might be about, and what an instruction might do."""

from __future__ import annotations

import re

from pychecker.compiler.build import join
from pychecker.compiler.reach.lexicon import EVENTS, RISKS, STEPS, is_inert, words_of
from pychecker.terms import Term

# In a condition these describe a spell or ability. They are no event of their own.
_DESCRIBING = ("target", "targets", "cost", "ability", "abilities")


def watched_by(condition: str) -> Term:
    """A `Watched`: any event, unless every word is accounted for."""
    condition = condition.lower()
    if condition.startswith("at ") and "when" not in condition:
        found = [kinds for step, kinds in STEPS.items() if re.search(step, condition)]
    else:
        words = [word for word in words_of(condition) if word not in _DESCRIBING]
        understood = all(word in EVENTS or is_inert(word) for word in words)
        found = [EVENTS[word] for word in words if word in EVENTS and understood]
    return join("either", list(dict.fromkeys(found)) or ["any_event"])


def risk_of(instruction: str) -> Term:
    """A `Risk`: what has to be known of an instruction before it is followed."""
    unquoted = re.sub(r'"[^"]*"', "", instruction.lower())
    return "_and_".join(r for r, words in RISKS.items() if re.search(words, unquoted)) or "harmless"
