"""Intensity and perpetual effects, which only digital cards have and the rulebook omits."""

from __future__ import annotations

from pychecker.compiler.grammar.continuous import gain
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, name_of

# Intensity is a number that a card keeps from zone to zone, in digital formats.
rules("term", {"<this> 's intensity": "stat_of(intensity,$1)"})
rules("statement", {"<this> intensifies by <number>": "intensify($1,$2)"})


@rule("line", "starting intensity <number>")
def starting_intensity(number: int) -> list[Term]:
    return [("starting_intensity", number)]


@rule("behavior", "perpetually gains? <abilities>")
def gains_perpetually(scope: Scope, abilities: list[Term]) -> Term:
    """An effect catches up with a card only once it has entered, too late for a static ability."""
    late = ("keyword", "triggered", "activated")
    require(all(name_of(ability) in late for ability in abilities), "it may matter on entering")
    return ("apply", ("modify", scope.subject, gain(abilities)), "perpetually")
