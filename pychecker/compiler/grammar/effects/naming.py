"""Choosing players, numbers, words, and one of each kind (608.2d)."""

from __future__ import annotations

from pychecker.compiler import printed, pronouns
from pychecker.compiler.build import BATTLEFIELD, ONE, both, flatten, seq, uses
from pychecker.compiler.grammar.effects.choices import name_a
from pychecker.compiler.grammar.phrases.nouns import is_noun
from pychecker.compiler.grammar.phrases.picking import Wanted, one_for_each, search_for_each
from pychecker.compiler.grammar.structure.loops import for_each_member
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.printed import subtype
from pychecker.compiler.scope import Scope, require
from pychecker.compiler.subtypes import BASIC_LAND_TYPES
from pychecker.terms import Term, Text

_PERMANENT_TYPES = ("artifact", "battle", "creature", "enchantment", "land", "planeswalker")


@rule("action", "choose another player")
def choose_another_player(scope: Scope) -> Term:
    require(not any(map(pronouns.is_player, scope.mentions)), "other than whom?")
    return name_a(scope, "opponent")


@rule("action", "choose <quantity> target <player_kind>")
def choose_target_players(scope: Scope, quantity: Term, kind: Term) -> Term:
    scope.target(quantity, kind)
    return "nothing"


@rule("action", "chooses? a number between <number> and <number>")
def choose_between(scope: Scope, least: int, most: int) -> Term:
    scope.that_much = scope.did("numbered", scope.variable())
    return ("choose_number", scope.that_much, scope.actor, ("between", least, most))


@rule("action", "choose <number+or> at random")
def number_at_random(scope: Scope, numbers: list[int]) -> Term:
    require(len(numbers) > 1 and numbers == list(range(1, len(numbers) + 1)), "not from 1 up")
    scope.that_much = scope.did("numbered", scope.variable())
    return ("pick_at_random", scope.that_much, len(numbers))


@rule("term", "that number|the chosen number")
def that_number(scope: Scope) -> Term:
    require("numbered" in dict(scope.affected), "no number was chosen")
    return dict(scope.affected)["numbered"]


@rule("open_clauses", "for each <player_kind> , [you] choose <@picked>")
def choose_for_each_player(scope: Scope, players: Term, picked: Deferred) -> Term:
    """You make all the choices, and what you choose is then one group."""
    targets, before = scope.target_count, scope.mentions
    each, group = scope.mention(scope.variable(), "player"), scope.variable()
    scope.clause += 1
    choice = scope.step(lambda: ("join_group", group, picked()))
    require(scope.target_count == targets and uses(choice, "choose"), "not a choice")
    kind, scope.mentions = scope.mentions[-1].description, before
    scope.did("chosen", scope.mention(group, kind, plural=True))
    return seq(("new_group", group), ("for_each", each, ("all", players), choice))


# One of each

rules(
    "every_type",
    {
        "of each permanent type": "permanent",
        "of each basic land type": "land",
    },
)


def _types(family: str) -> list[Wanted]:
    if family == "land":
        return [(ONE, subtype(name)) for name in BASIC_LAND_TYPES]
    names = _PERMANENT_TYPES if family == "permanent" else printed.CARD_TYPES
    return [(ONE, ("type", name)) for name in names]


def _keeping(scope: Scope, wanted: list[Wanted], among: Term) -> Term:
    """An object that has several of the types may be chosen for more than one."""
    require(BATTLEFIELD in flatten("and", among), "not permanents")
    kept = one_for_each(scope, wanted, among, distinct=False)
    scope.did("chosen", scope.mention(kept, among, plural=True))
    return "nothing"


@rule("action", "chooses? (a|an) <kind> <every_type>")
def choose_every_type(scope: Scope, kind: Term, family: str) -> Term:
    return _keeping(scope, _types(family), kind)


@rule("action", "chooses? <each_wanted> from among the <kinds>", longest=True)
def choose_each_among(scope: Scope, wanted: list[Wanted], among: Term) -> Term:
    return _keeping(scope, wanted, among)


@rule("action", "chooses? from [among] the <kinds> <each_wanted>", longest=True)
def choose_among_each(scope: Scope, among: Term, wanted: list[Wanted]) -> Term:
    return _keeping(scope, wanted, among)


@rule("action", "(search|searches) <whose> library for (a|an) <kind> of each basic land type")
def search_every_type(scope: Scope, owner: Term, kind: Term) -> Term:
    return search_for_each(scope, owner, [(one, both(kind, each)) for one, each in _types("land")])


# Each player picks one of two words


@rule("statement", "<player_group> chooses <ballot_word> or <ballot_word>")
def each_picks_a_word(scope: Scope, players: Term, first: Text, second: Text) -> Term:
    return _sorted_by_word(scope, players, None, first, second)


@rule("open_clauses", "for each <player_kind> , choose <ballot_word> or <ballot_word>")
def word_for_each(scope: Scope, kind: Term, first: Text, second: Text) -> Term:
    return _sorted_by_word(scope, ("all", kind), "you", first, second)


def _sorted_by_word(scope: Scope, players: Term, chooser: Term | None, *words: Text) -> Term:
    require(not any(is_noun(word.value) for word in words), "a kind of object")
    each = scope.variable()
    groups = [scope.did(f"chose {word.value}", scope.variable()) for word in words]
    choice: Term = ("one_of", chooser or each, *(("join_group", group, each) for group in groups))
    return seq(*(("new_group", group) for group in groups), ("for_each", each, players, choice))


@rule("players", "each <ballot_word>")
def each_so_named(scope: Scope, word: Text) -> Term:
    return scope.mention(_choosers(scope, word), "player", plural=True)


def _choosers(scope: Scope, word: Text) -> Term:
    require(f"chose {word.value}" in dict(scope.affected), "no such word was offered")
    return dict(scope.affected)[f"chose {word.value}"]


@rule("open_clauses", "for each <those_who_did> , <@open_clauses>")
def for_each_who_did(scope: Scope, players: Term, clauses: Deferred) -> Term:
    return for_each_member(scope, players, "player", clauses, ("count", players))
