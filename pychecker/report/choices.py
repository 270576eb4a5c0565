"""Who chose what, in words."""

from __future__ import annotations

import re

from pychecker.language.english.phrases import listed
from pychecker.report.english import tallied
from pychecker.report.wording import Wording
from pychecker.search.game import SUPPOSITIONS
from pychecker.search.lines import Choice
from pychecker.search.names import EFFECT
from pychecker.terms import name_of

# Of several things chosen at once, only the first keeps this: "to tap A, B and C".
_SHARED_VERB = re.compile(r"to (?:assign|tap|target|find|keep|pay with) ")


def chooser_words(wording: Wording, choice: Choice) -> str:
    return wording.say(choice.decider or "chance", "Thing", choice.names)


def option_words(wording: Wording, choice: Choice, timed: bool = True) -> str:
    """What was chosen, to follow "chooses"."""
    labels = choice.chose or ("nothing",)
    parts = tallied(
        wording.say_within(("asked", choice.task, label), label, "Chose", choice.names)
        for label in labels
    )
    verb = _SHARED_VERB.match(parts[0])
    what = listed([parts[0], *(part.removeprefix(verb[0] if verb else "") for part in parts[1:])])
    return (
        f"{what} {wording.say(choice.timing, 'Timing', choice.names)}"
        if timed and choice.timing
        else what
    )


def choice_words(wording: Wording, choice: Choice, timed: bool = True) -> str:
    verb = "picks" if choice.decider in (None, "chance") else "chooses"
    option, source = option_words(wording, choice, timed), source_words(wording, choice)
    if name_of(choice.task) in SUPPOSITIONS:
        return f"suppose {option}"
    about = f", for {source}" if source and source not in option else ""
    return f"{chooser_words(wording, choice)} {verb} {option}{about}"


def source_words(wording: Wording, choice: Choice) -> str:
    """The spell or ability that offers the choice, if one does."""
    name = wording.say(choice.source, "Thing", choice.names) if choice.source else ""
    return "" if name == EFFECT else name
