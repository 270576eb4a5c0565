"""Abilities that define an object's own colors or subtypes, in every zone (604.3)."""

from __future__ import annotations

from pychecker.compiler.build import flatten
from pychecker.compiler.parser import Deferred, rule
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, arguments, name_of


def _can_be_defined(change: Term) -> bool:
    if name_of(change) == "become":
        return name_of(arguments(change)[0]) == "color"
    if name_of(change) == "add":
        return name_of(arguments(change)[0]) == "subtype"
    return change in ("become_colorless", "every_creature_type")


@rule("line", "<this> <@change> .", overrides=["static_sentence"])
@rule("spell_line", "<this> <@change> .", overrides=["static_sentence"])
def defines_itself(scope: Scope, _this: Term, described: Deferred) -> list[Term]:
    require(not scope.granted, "604.3a: a granted ability defines nothing")
    change = described()
    require(all(map(_can_be_defined, flatten("and", change))), "not a definition")
    return [("defining", change)]
