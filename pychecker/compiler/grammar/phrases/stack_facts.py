"""What spells and abilities target, come from, come after, and do to others (113.7, 115.9)."""

from __future__ import annotations

from pychecker.compiler.build import BATTLEFIELD, ONE, both, flatten, seq, substitute, unzoned
from pychecker.compiler.grammar.phrases.nouns import Noun
from pychecker.compiler.grammar.structure.lines import triggered
from pychecker.compiler.parser import Deferred, rule
from pychecker.compiler.scope import Scope, require
from pychecker.compiler.templates import fill
from pychecker.terms import Term, Text, arguments, name_of, parse

_SPELL: Term = ("event", "subject")
_ITS_TARGET: Term = ("aimed_at_by", _SPELL)

# Targets


@rule("objects", "those <noun>")
def those_it_targets(scope: Scope, noun: Noun) -> Term:
    """ "Whenever you cast a spell that targets one or more permanents, ... those permanents"."""
    require(noun.plural and scope.watched == ("casts",), "no spell was cast")
    require(not any(mention.plural for mention in scope.mentions), "another group")
    tests = (test for m in scope.mentions if m.reference == _SPELL for test in m.tests)
    kinds = {arguments(test)[0] for test in tests if name_of(test) == "aimed_at"}
    require(len(kinds) == 1, "its targets were not described")
    return ("all", both(kinds.pop(), _ITS_TARGET))


@rule("fact", "it targets one or more other <kinds>", overrides=["fact"])
def targets_some(scope: Scope, kind: Term) -> Term:
    """603.4: when this is asked again, the spell may have left the stack, and the targets too."""
    require(scope.watched == ("casts",), "no spell was cast")
    kind = both(kind, ("non", ("is", "self")), _ITS_TARGET)
    return ("exists", scope.did("targeted", ("all", kind)))


@rule("original", "one of those <noun>")
def one_of_its_targets(scope: Scope, _noun: Noun) -> Term:
    group = dict(scope.affected).get("targeted", "nothing")
    require(name_of(group) == "all", "its targets were not described")
    return scope.choose(ONE, arguments(group)[0])


# Sources


@rule("objects", "up to one target <ability_kind>")
def optional_ability(scope: Scope, kind: Term) -> Term:
    scope.target(("up_to", 1), both(("zone", "stack"), kind))
    return scope.mention(("target", scope.target_count), "spell")


@rule("abilitys_source", "a permanent 's ability")
def of_a_permanent() -> Term:
    return BATTLEFIELD


@rule("abilitys_source", "an ability of <a_kind>")
def of_such_a_permanent(kind: Term) -> Term:
    require(BATTLEFIELD in flatten("and", kind), "not a permanent")
    return kind


@rule("sentence", "if <abilitys_source> is countered this way , <@clauses>")
def source_of_the_countered(scope: Scope, kind: Term, clauses: Deferred) -> Term:
    countering, source = scope.previous(), scope.variable()
    require(name_of(countering) == "counter", "nothing was just countered")
    scope.mentions = ()
    scope.mention(source, kind)
    scope.clause += 1
    then: Term = (
        "if",
        ("exists", ("all", both(kind, ("is", source)))),
        scope.step(clauses),
        "nothing",
    )
    finding: Term = ("let", source, ("source_of", *arguments(countering)))
    return seq(finding, ("try", countering, then, "nothing"))


# Earlier spells


def _cast_earlier(spells: Term, player: Term | None) -> Term:
    cast: Term = ("where", "subject", unzoned(spells), "casts")
    pattern: Term = ("where", "player", ("is", player), cast) if player else cast
    return ("occurrences", ("whose", "subject", ("cast_before", _SPELL), ("past", pattern)))


@rule("per", "other <past_sort> you've cast before it this turn")
def your_earlier_spells(scope: Scope, spells: Term) -> Term:
    require(scope.watched == ("casts",), "before what?")
    return _cast_earlier(spells, "you")


@rule("per", "<past_sort> cast before that spell this turn")
def earlier_spells(scope: Scope, spells: Term) -> Term:
    require(scope.watched == ("casts",), "before what?")
    return _cast_earlier(spells, None)


@rule("fact", "you've cast another spell named <this> this game")
def cast_one_before(scope: Scope, _this: Term) -> Term:
    history = fill(
        "past(where(player,is(you),where(subject,name($1),casts)))", [Text(scope.source.name)]
    )
    today = "compare(occurrences(whose(subject,non(is(self)),$1)),ge,1)"
    return fill(f"or(in_earlier_turn($1),{today})", [history])


# What they do


@rule("static", "if a spell or ability you control would counter a spell , instead <@consequence>")
def instead_of_countering(scope: Scope, consequence: Deferred) -> Term:
    """707.10: a copy of a spell is no card, and so cannot be played from exile."""
    scope.mention(_SPELL, both("spell", "card"))
    instead, it = consequence(), both(("is", _SPELL))
    require(flatten("seq", instead)[0] == ("move", _SPELL, "exile"), "the spell is not exiled")
    exiled = substitute(instead, it, both("card", ("zone", "exile"), it))
    return ("rule", "you", ("instead_of_countering", exiled))


@rule("bare_trigger", "whenever a spell or ability an opponent controls destroys <a_kind>")
def destroyed_by_an_opponent(scope: Scope, kind: Term) -> Term:
    destroyed: Term = ("where", "subject", unzoned(kind), "destroyed_by")
    scope.watched = ("destroyed",)
    scope.mention(("event", "other"), both("player", ("is", "opponents")))
    return ("where", "other", ("is", "opponents"), destroyed)


@rule(
    "static",
    "if an effect causes you to discard a card , discard it , but you may put it <destination> "
    "instead of into your graveyard",
)
def discarded_elsewhere(destination: Term) -> Term:
    discard = parse("where(player,is(you),discards_by_effect)")
    return ("replace", discard, ("optional", ("divert", destination)))


@rule(
    "sentences_together",
    "<action> . if you don't or can't make an exchange , <@clauses> . "
    "this ability still resolves if its target becomes illegal .",
)
def exchange_or_else(scope: Scope, exchange: Term, otherwise: Deferred) -> Term:
    require(name_of(exchange) == "exchange_control", "no exchange")
    return seq("resolve_anyway", ("try", exchange, "nothing", scope.step(otherwise)))


@rule("triggered", "<trigger> , <@body> this ability triggers only twice each turn .")
def only_twice_each_turn(scope: Scope, trigger: Term, body: Deferred) -> Term:
    return triggered(scope, ("only_when", ("triggered_fewer", 2), trigger), body, None)
