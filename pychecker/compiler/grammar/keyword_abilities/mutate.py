"""Permanents that are several cards: mutate (702.140) and meld (701.42)."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from pychecker.compiler.build import BATTLEFIELD, ONE, both, seq
from pychecker.compiler.grammar.keyword_abilities.keywords import marker
from pychecker.compiler.parser import rule, rules, terminal
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, Text, arguments, name_of, parse

_TARGETING = parse(
    'spell(if(paid("mutate"),targeting(1,exactly(1),and(zone(battlefield),and(type(creature),'
    'and(non(subtype(creature,"Human")),owned_by(owner_of(self))))),nothing),nothing))'
)


@rule("keyword", "mutate <keyword_cost>")
def mutate(cost: Term) -> list[Term]:
    return [marker("mutate"), ("alternative_cost", Text("mutate"), cost), _TARGETING]


rules("happening", {"mutates": "where(subject,_,mutates)"})
rules("per", {"times <this> has mutated": "stat_of(mutations,$1)"})


_YOURS = both(BATTLEFIELD, ("owned_by", "you"), ("controlled_by", "you"))


@rule("fact", "you both own and control <this> and <a_kind>")
def has_both_halves(scope: Scope, this: Term, kind: Term) -> Term:
    counterpart = scope.did("counterpart", ("all", both(kind, _YOURS)))
    return ("and", ("exists", ("all", both(_YOURS, ("is", this)))), ("exists", counterpart))


rules("melded_name", {"<proper_name>": "$1"})


@rule("melded_name", "~ , <proper_name>")
def with_own_first_name(scope: Scope, title: Text) -> Text:
    return Text(f"{scope.source.name.partition(',')[0]}, {title.value}")


@rule("action", "exile them , then meld them into <melded_name>")
def meld(scope: Scope, name: Text) -> Term:
    counterpart = dict(scope.affected).get("counterpart", "nothing")
    require(name_of(counterpart) == "all", "not clear what is melded")
    other = scope.choose(ONE, arguments(counterpart)[0])
    return seq(("move", ("both", "self", other), "exile"), ("meld", "self", other, name))


@terminal("unusual_name", lambda word: word[0].isupper())
def unusual_name(written: Sequence[str]) -> Iterator[tuple[int, Text]]:
    """A name that `proper_name` would end too soon: at "and", or at a capital inside a word."""
    length = 0
    for index, word in enumerate(written):
        if word != word.lower():
            length = index + 1
        elif word not in ("and", ","):
            break
    if any(word[0].islower() for word in written[:length]):
        yield length, Text(" ".join(written[:length]).replace(" ,", ","))


@rule("fact", "you both own and control <this> and (a|an) <type_word> named <unusual_name>")
def has_the_named_half(scope: Scope, this: Term, card_type: Term, name: Text) -> Term:
    return has_both_halves(scope, this, both(card_type, ("name", name)))


rules("cast_ability", {"mutate": '"mutate"'})
