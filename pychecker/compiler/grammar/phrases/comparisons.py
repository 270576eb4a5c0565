"""Descriptions and conditions that compare one object with another, or with the rest."""

from __future__ import annotations

from collections.abc import Callable

from pychecker.compiler import pronouns
from pychecker.compiler.build import (
    ONE,
    both,
    is_located,
    join,
    parts_of,
    seq,
    substitute,
    tests_of,
    uses,
)
from pychecker.compiler.grammar.effects.library import search, sought
from pychecker.compiler.grammar.effects.searching import search_different
from pychecker.compiler.grammar.effects.zones import exile
from pychecker.compiler.grammar.phrases.conditions import Bound
from pychecker.compiler.grammar.phrases.nouns import Noun
from pychecker.compiler.grammar.phrases.objects import affected
from pychecker.compiler.grammar.phrases.picking import Wanted
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.compiler.templates import fill
from pychecker.terms import Term, arguments, name_of, parse


def _the_one_spoken_of(scope: Scope) -> Term:
    objects = [m for m in scope.mentions if not pronouns.is_player(m) and m.reference != "self"]
    require(len({m.reference for m in objects}) == 1 and not objects[0].plural, "the same as what?")
    return objects[0].reference


@rule("qualifier", "with the same name")
def namesake(scope: Scope) -> Term:
    return ("shares", "name", _the_one_spoken_of(scope))


@rule("qualifier", "with the same controller")
def under_the_same_control(scope: Scope) -> Term:
    require(
        not uses(seq(*(kind for _, _, kind in scope.targets)), "attached_to_a"), "or its host's?"
    )
    return ("controlled_by", ("controller_of", _the_one_spoken_of(scope)))


rules(
    "qualifier",
    {
        "that shares a <aspect> or mana value with <antecedent>": (
            "or(shares($1,$2),shares(mana_value,$2))"
        ),
        "that shares a <aspect> with <antecedent> and has <feature>": "and(shares($1,$2),$3)",
        "that's <state> or that has <feature>": "or($1,$2)",
        "used to craft <this>": "is(linked(crafted))",
    },
)
rules("feature", {"exactly <number> colors": "stat(colors,eq,$1)"})
rules(
    "keyword_name",
    {
        "doctor 's companion": 'named("doctor\'s companion")',
    },
)


@rule("description", "exiled <description>")
def exiled_material(described: Noun) -> Noun:
    require(("linked", "crafted") in parts_of(described.meaning), "not used to craft")
    return described._replace(meaning=both(("zone", "exile"), described.meaning))


@rule("object", "target <kind> with the <extreme> <stat>")
def extreme_target(scope: Scope, kind: Term, extreme: str, stat: Term) -> Term:
    limit = scope.stored((extreme, stat, ("all", kind)))
    return scope.target(ONE, both(kind, ("stat", stat, "eq", limit)))


def _target_such_that(scope: Scope, kind: Term, condition: Callable[[Term], Term]) -> Term:
    """608.2b: the condition is part of its description, and so is tested again on resolution."""
    require(not scope.watched, "603.3d: none may fit")
    test = condition(("target", scope.target_count + 1))
    target = scope.target(ONE, kind)
    scope.targets = (*scope.targets[:-1], (scope.target_count, ("fitting", ONE, test), kind))
    return target


@rule("object", "target <kind> whose controller <@predication>")
def target_by_controller(scope: Scope, kind: Term, fact: Deferred) -> Term:
    def of_its_controller(target: Term) -> Term:
        with scope.setting(actor=("controller_of", target)):
            return fact()

    return _target_such_that(scope, kind, of_its_controller)


@rule("object", "target <kind> that doesn't have the same name as another <kind>")
def target_of_unique_name(scope: Scope, kind: Term, others: Term) -> Term:
    def has_no_namesake(target: Term) -> Term:
        return (
            "negated",
            ("exists", ("all", both(others, ("non", ("is", target)), ("shares", "name", target)))),
        )

    return _target_such_that(scope, kind, has_no_namesake)


@rule("object", "target <kind> that's attacking alone")
def target_attacking_alone(scope: Scope, kind: Term) -> Term:
    alone = parse("compare(count(all(and(zone(battlefield),attacking))),eq,1)")
    return _target_such_that(scope, both(kind, "attacking"), lambda _target: alone)


@rule("object", "(target|another target) <kind> that shares one of those types with it")
def target_of_a_shared_type(scope: Scope, kind: Term) -> Term:
    require(len(scope.targets) == 1, "which types?")
    first: Term = ("target", scope.target_count)
    types = [test for test in tests_of(scope.targets[0][2]) if name_of(test) == "type"]

    def is_alike(second: Term) -> Term:
        return join("or", [both(("fits", first, t), ("fits", second, t)) for t in types])

    return _target_such_that(scope, both(kind, ("non", ("is", first))), is_alike)


rules(
    "together_that",
    {
        "with equal <stat>": "(anything,compare(greatest($1,_),eq,least($1,_)))",
        "with total <stat> less than or equal to <amount>": "(anything,compare(sum($1,_),le,$2))",
    },
)
rules(
    "enough_together",
    {
        "with total <stat> <number> or greater": "compare(sum($1,_),ge,$2)",
        "with <number> or more <aspect> among them": "compare(variety($2,_),ge,$1)",
    },
)


@rule("action", "exile any number of <kinds> <enough_together>")
def exile_enough(scope: Scope, kind: Term, enough: Term) -> Term:
    """It is only ever a cost or an option, which is impossible if there are too few."""
    cards = scope.choose("any_number", kind)
    scope.hoist(("such_that", substitute(enough, "_", cards)))
    return exile(scope, cards)


@rule("action", "(search|searches) <whose> library for <sought> with different names <qualifier>")
def search_for_different_such(scope: Scope, owner: Term, wanted: Wanted, more: Term) -> Term:
    return search_different(scope, owner, (wanted[0], both(wanted[1], more)))


@rule("action", "search your library for (a|an) <kind> that could enchant <antecedent>")
def search_for_an_aura(scope: Scope, kind: Term, host: Term) -> Term:
    require(host != "self", "it may have left the battlefield")
    hosts = scope.variable()
    looking = search(scope, "you", sought(ONE, kind))
    fits = "seq(let($1,$2),seq(keep_hosts($1,$3),such_that(or(exists($1),negated(exists($3))))))"
    return seq(looking, fill(fits, [hosts, host, arguments(looking)[0]]))


@rule("fact", "no other <kind> has greater <stat>")
def is_unbeaten(scope: Scope, kind: Term, stat: Term) -> Term:
    own: Term = ("stat_of", stat, _the_one_spoken_of(scope))
    return ("negated", ("exists", ("all", both(kind, ("stat", stat, "gt", own)))))


@rule("fact", "<bound> <kinds> have <feature>")
def so_many_have(scope: Scope, bound: Bound, kind: Term, feature: Term) -> Term:
    require(is_located(kind), "objects in no particular zone")
    group = scope.mention(("all", both(kind, feature)), both(kind, feature), plural=True)
    return ("compare", ("count", group), *bound)


@rule("fact", "you control neither <noun>")
def controls_neither(scope: Scope, noun: Noun) -> Term:
    return ("negated", ("fits", pronouns.those(scope, noun.meaning), ("controlled_by", "you")))


@rule("fact", "(a card is|there are cards) exiled with it", overrides=["fact"])
def holds_a_card(scope: Scope) -> Term:
    require(pronouns.its(scope) == "self", "exiled with what?")
    cards = both("card", ("zone", "exile"), ("is", "exiled_with_source"))
    return ("exists", ("all", cards))


rules(
    "fact",
    {
        "<whose> library has <more> cards in it than <whose> library": (
            "compare(stat_of(library_size,$1),$2,stat_of(library_size,$3))"
        ),
        "<its> <stat> (is|was) different from its <base_stat>": "fits($1,non(own_stats($2,eq,$3)))",
        "(a|an) <type_word> you controlled was attached to <antecedent>": (
            "fits($2,hosting(and($1,controlled_by(you))))"
        ),
    },
)
rules("one_party", {"a creature it's paired with": "is(linked(paired))"})
rules(
    "term",
    {
        "the greatest power and/or toughness among <counted>": (
            "plus(greatest(power,$1),not_below_zero(minus(greatest(toughness,$1),greatest(power,$1))))"
        ),
        "the mana value of the exiled card used to craft it": (
            "sum(mana_value,all(and(zone(exile),is(linked(crafted)))))"
        ),
    },
)


@rule("per", "<counted> in excess of the number of <counted>")
def excess_over(more: Term, fewer: Term) -> Term:
    """608.2b: nothing is known of an illegal target, so that there is then no excess."""
    excess: Term = ("not_below_zero", ("minus", ("count", more), ("count", fewer)))
    for target in dict.fromkeys(part for part in parts_of(fewer) if name_of(part) == "target"):
        excess = ("times", ("count", target), excess)
    return excess


@rule("per", "<color> mana symbols? in those cards' mana costs")
def symbols_among_those(scope: Scope, color: Term) -> Term:
    return (
        "mana_symbols",
        color,
        dict(scope.affected).get("revealed") or pronouns.those(scope, "card"),
    )


@rule("term", "the difference between those players' life totals")
def gap_in_life(scope: Scope) -> Term:
    require([(q, k) for _, q, k in scope.targets] == [(("exactly", 2), "player")], "which two?")
    return parse("minus(greatest(life,target(1)),least(life,target(1)))")


@rule(
    "fact",
    "that card 's <stat> is <comparison> the sacrificed <noun> 's <stat>",
    overrides=["fact"],
)
def against_the_sacrifice(scope: Scope, stat: Term, how: Term, _noun: Noun, other: Term) -> Term:
    """What was sacrificed is only the measure, so a later "it" is still the card."""
    card, victim = pronouns.that(scope, "card"), affected(scope, "sacrificed")
    return ("compare", ("stat_of", stat, card), how, ("stat_of", other, victim))


@rule("fact", "<bound> cards are in that graveyard")
def left_in_that_graveyard(scope: Scope, bound: Bound) -> Term:
    cards = {m.reference for m in scope.mentions if ("zone", "graveyard") in m.tests}
    require(len(cards) == 1 and not scope.is_plural(*cards), "which graveyard?")
    return ("compare", ("stat_of", "graveyard_size", ("owner_of", *cards)), *bound)
