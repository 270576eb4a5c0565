"""Keywords that lend a card's text to another object (702). `quoting.py` completes them."""

from __future__ import annotations

from pychecker.compiler.grammar.keyword_abilities.keywords import marker
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term


@rule("line", "backup <number>")
def backup(scope: Scope, count: int) -> list[Term]:
    require(not scope.granted, "nothing is printed below it")
    return [marker("backup"), ("quoting", "backup", count)]


rules("spliced_onto", {"arcane": 'subtype(instant,"Arcane")'})

rules("spliced_onto", {"instant or sorcery": "or(type(instant),type(sorcery))"})


@rule("spell_line", "splice onto <spliced_onto> <@keyword_cost>")
def splice(scope: Scope, onto: Term, cost: Deferred) -> list[Term]:
    require(not scope.source.costs_x, "the spell would have to know this X")
    return [marker("splice"), ("quoting", "splice", onto, cost())]


@rule("spell_line", "cipher")
def cipher() -> list[Term]:
    return [marker("cipher"), ("quoting", "cipher")]
