"""Amounts and conditions that measure a group: its variety, its counters, a party."""

from __future__ import annotations

from pychecker.compiler import pronouns
from pychecker.compiler.build import (
    BATTLEFIELD,
    DAMAGE_KINDS,
    both,
    flatten,
    is_located,
    join,
    uses,
)
from pychecker.compiler.grammar.phrases.casting_facts import types_were_spent
from pychecker.compiler.grammar.phrases.conditions import Bound, any_fact
from pychecker.compiler.grammar.phrases.nouns import Noun, another
from pychecker.compiler.grammar.phrases.objects import affected
from pychecker.compiler.grammar.statics.combat import opposite
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, Text, arguments, name_of

PARTY = ("Cleric", "Rogue", "Warrior", "Wizard")
#: No more of these exist, so "there are five" is also "at least five".
_FIVE_IN_ALL = ("color", "basic_land_type")

rules(
    "varying",
    {
        "names?": "name",
        "powers?": "power",
        "mana values?": "mana_value",
        "kinds? of counters?": "counter_kind",
    },
)
rules(
    "per",
    {
        "[different] <varying> among <counted>": "variety($1,$2)",
        "kinds? of counters? on <antecedent>": "variety(counter_kind,$1)",
        "of <its> colors": "stat_of(colors,$1)",
        "colors? <antecedent> is": "stat_of(colors,$1)",
        "card types? <antecedent> has": "variety(card_type,$1)",
        "counters? (on|among) <counted>": "sum(all_counters,$1)",
        "<counter> counters? <player> (has|have)": "stat_of(counters($1),$2)",
        "<counter> counters? among players": "sum(counters($1),players)",
        "<counter> counters? your opponents have": "sum(counters($1),opponents)",
        "<color> mana symbols? in <its> mana cost": "mana_symbols($1,$2)",
        "<color> mana symbols? in the mana costs of <counted>": "mana_symbols($1,$2)",
        "<counted> beyond the first": "not_below_zero(minus(count($1),1))",
        "times? you've cast (a|your) commander from the command zone this game": (
            "casts_of_commanders(you)"
        ),
    },
)


@rule("per", "of (them|those <noun>)")
def how_many_of_them(scope: Scope, noun: Noun | None) -> Term:
    return ("count", pronouns.those(scope, noun.meaning if noun else "source"))


@rule("per", "[<counter>] counters? <antecedent> had on it")
def counters_it_had(counter: Term | None, holder: Term) -> Term:
    return ("stat_of", ("counters", counter) if counter else "all_counters", holder)


rules(
    "term",
    {
        "your devotion to <color> and <color>": "devotion_to_either($1,$2)",  # 700.5
        "the <extreme> life total among <player_group>": "($1,life,$2)",
        "<named_object> 's loyalty": 'stat_of(counters(named("loyalty")),$1)',  # 306.5c
        "the difference between <its_of_power> power and toughness": (
            "plus(not_below_zero(minus(stat_of(power,$1),stat_of(toughness,$1))),"
            "not_below_zero(minus(stat_of(toughness,$1),stat_of(power,$1))))"
        ),
    },
)


@rule("term", "the <stat> of that <noun>")
def stat_of_that(scope: Scope, stat: Term, noun: tuple[Term, ...]) -> Term:
    return ("stat_of", stat, pronouns.that(scope, noun[0], only=True))


@rule("term", "their total <stat>")
def their_total(scope: Scope, stat: Term) -> Term:
    return ("sum", stat, pronouns.those(scope))


@rule("counted", "the <participle> <noun>")
def counted_as_affected(scope: Scope, participle: str, noun: Noun) -> Term:
    require(noun.plural and participle != "destroyed", "not a group that is known")
    return affected(scope, participle)


@rule("per", "1 life <sole_doer> <life_change>")
@rule("term", "the amount of life <sole_doer> <life_change>")
def life_of_the_event(scope: Scope, _player: Term, kind: Term) -> Term:
    require(scope.watched == (kind,) and scope.that_much == "event_amount", "no such event")
    return "event_amount"


@rule("term", "the amount of damage <antecedent> dealt to that player")
def damage_of_the_event(scope: Scope, source: Term) -> Term:
    is_dealt = all(kind in DAMAGE_KINDS for kind in scope.watched) and scope.watched
    require(is_dealt and source in ("self", ("event", "other")), "no such damage")
    require(scope.that_much == "event_amount", "no such damage")
    return "event_amount"


# Parties (700.8)


@rule("per", "creatures? in <whose> party")
def party_size(player: Term) -> Term:
    creatures = both(BATTLEFIELD, ("type", "creature"), ("controlled_by", player))
    members = (("all", both(creatures, ("subtype", "creature", Text(name)))) for name in PARTY)
    return ("party", *members)


@rule("fact", "you have a full party")
def full_party() -> Term:
    return ("compare", party_size("you"), "eq", len(PARTY))


# Conditions


@rule("fact", "<player> controls? <bound> <kinds> with different <varying>")
def controls_a_variety(player: Term, bound: Bound, kind: Term, aspect: Term) -> Term:
    require(bound[0] == "ge" and aspect != "counter_kind", "not one value for each")
    return ("compare", ("variety", aspect, ("all", both(kind, ("controlled_by", player)))), *bound)


@rule("fact", "there are <number> <per>")
def there_are_all(number: int, amount: Term) -> Term:
    is_variety = name_of(amount) == "variety" and arguments(amount)[0] in _FIVE_IN_ALL
    require(is_variety and number == 5, "exactly so many, or at least?")
    return ("compare", amount, "ge", number)


def there_are_some(kind: Term) -> Term:
    require(is_located(kind) and not uses(kind, "player"), "objects in no particular zone")
    return ("exists", ("all", kind))


@rule("fact", "(there is|there's) another <kind>")
def there_is_another(scope: Scope, kind: Term) -> Term:
    return there_are_some(another(scope, kind))


@rule("fact", "<player> (has|have) <a_bound> <sort> in [your|their] hand")
def holds_in_hand(player: Term, bound: Bound, kind: Term) -> Term:
    require("card" in flatten("and", kind) and kind != "card", "the size of a hand is a stat")
    held: Term = ("all", both(kind, ("zone", "hand"), ("owned_by", player)))
    return ("compare", ("count", held), *bound)


rules("owner_of_some", {"<player>": "$1", "an opponent": "opponents"})


@rule("fact", "<owner_of_some> owns? <a_kind>")
def owns_one(player: Term, kind: Term) -> Term:
    return there_are_some(both(kind, ("owned_by", player)))


rules(
    "fact",
    {
        "<amount> (is|was) <number>": "compare($1,eq,$2)",
        "<owner_of_some> controlled <object>": "fits($2,controlled_by($1))",
        "<owner_of_some> controls? (that|the) <that_noun>": (
            "exists(all(and(zone(battlefield),and(is($2),controlled_by($1)))))"
        ),
        "it's <whose> turn": "fits(active_player,is($1))",
        "(it's not|it isn't) <whose> turn": "negated(fits(active_player,is($1)))",
        "it isn't your main phase": (
            "negated(and(fits(active_player,is(you)),or(during(main1),during(main2))))"
        ),
        "<its_of_power> <stat> is <comparison> <named_object> 's": (
            "compare(stat_of($2,$1),$3,stat_of($2,$4))"
        ),
        "another player controls <named_object>": "fits($1,controlled_by(opponents))",
        "you control <host>": "fits($1,controlled_by(you))",
        "each player has an empty library": "compare(sum(library_size,players),eq,0)",
        "<player> (don't|doesn't) have any <counter> counters": (
            "compare(stat_of(counters($2),$1),eq,0)"
        ),
        "your life total is at least <number> greater than your starting life total": (
            "compare(stat_of(life,you),ge,plus(starting_life,$1))"
        ),
        "<player> is you": "fits($1,is(you))",
        "<player> controls? <kinds> named <card_name> and <card_name>": (
            "and(exists(all(and($2,and(name($3),controlled_by($1))))),"
            "exists(all(and($2,and(name($4),controlled_by($1))))))"
        ),
    },
)


@rule("fact", "<antecedent> targets <aim>")
def targets(spell: Term, aim: Term) -> Term:
    require(spell != "self", "a spell's own targets are not known when its cost is first weighed")
    return ("fits", spell, ("aimed_at", aim))


@rule("fact", "<player> <@predication> and <@predication>")
def both_true_of(scope: Scope, player: Term, first: Deferred, second: Deferred) -> Term:
    with scope.setting(actor=player):
        return both(first(), second())


rules("predication", {"<board_fact>": "$1"})


@rule("predication", "(has|have) <a_bound> <holding>")
def holds(scope: Scope, bound: Bound, stat: Term) -> Term:
    return ("compare", ("stat_of", stat, scope.actor), *bound)


@rule("that_noun", "<noun>")
def that_noun(scope: Scope, noun: Noun) -> Term:
    return pronouns.that(scope, noun.meaning)


@rule("fact", "<bound> <sort> (is|are) <relative_place>")
def so_many_are(bound: Bound, kind: Term, place: Term) -> Term:
    return ("compare", ("count", ("all", both(kind, place))), *bound)


rules(
    "relative_place",
    {
        "attached to <antecedent>": "attached_to($1)",
        "blocking <antecedent>": "blocks($1)",
        "attacking": "attacking",
        "attacking you": "attacking_at(you)",
        "blocking": "blocking",
    },
)


@rule("fact", "<bound> colors of mana were <spent_on>")
def colors_were_spent(bound: Bound, spell: Term) -> Term:
    return ("compare", ("colors_spent", spell), *bound)


rules("fact", {"no colored mana was <spent_on>": "compare(colors_spent($1),eq,0)"})


@rule("fact", "<mana> wasn't <spent_on>")
def was_not_spent(symbols: dict[Term, int], spell: Term) -> Term:
    return ("negated", types_were_spent(symbols, spell))


@rule("fact", "<antecedent> has greater <stat+or> than <object>")
def outdoes(holder: Term, stats: list[Term], rival: Term) -> Term:
    return join(
        "or", [("compare", ("stat_of", s, holder), "gt", ("stat_of", s, rival)) for s in stats]
    )


@rule("fact", "<antecedent> shares a <aspect> with <a_kind>")
def shares_with_some(holder: Term, aspect: Term, kind: Term) -> Term:
    return there_are_some(both(kind, ("shares", aspect, holder)))


@rule("condition", "<fact> or if <fact>")
def either_condition(scope: Scope, first: Term, second: Term) -> Term:
    return any_fact(scope, [first, second])


@rule("fact", "<a_kind> is attached to <a_kind>")
def something_is_attached_to_such(kind: Term, host: Term) -> Term:
    return there_are_some(both(kind, ("attached_to_a", host)))


@rule("fact", "cards with <bound> different <varying> are exiled with <this>")
def variety_exiled(bound: Bound, aspect: Term, _this: Term) -> Term:
    return ("compare", ("variety", aspect, "exiled_with_source"), *bound)


@rule("fact", "<a_kind> is <relative_place>")
def one_is(kind: Term, place: Term) -> Term:
    return there_are_some(both(kind, place))


rules(
    "fact",
    {
        "there are <number> or more cards in a single graveyard": (
            "compare(greatest(graveyard_size,players),ge,$1)"
        )
    },
)

rules(
    "per",
    {
        "cards? fewer than <number> in <whose> hand": (
            "not_below_zero(minus($1,stat_of(hand_size,$2)))"
        )
    },
)


@rule("fact", "all <kinds> are <negatable_state>")
def all_are(kind: Term, state: Term) -> Term:
    require(is_located(kind), "objects in no particular zone")
    return ("negated", ("exists", ("all", both(kind, opposite(state)))))


rules(
    "per",
    {
        "players? who has lost the game": "players_gone",
        "counters? among players and permanents": (
            "sum(all_counters,all(or(player,zone(battlefield))))"
        ),
    },
)


@rule("fact", "there were <bound> <aspect> among <counted>")
def were_so_varied(bound: tuple[str, Term], aspect: Term, objects: Term) -> Term:
    return ("compare", ("variety", aspect, objects), *bound)


@rule("fact", "<a_kind> and <a_kind> are in <place>")
def both_are_there(first: Term, second: Term, place: Term) -> Term:
    require("card" in flatten("and", first) and "card" in flatten("and", second), "not cards")
    return both(*(("exists", ("all", both(kind, place))) for kind in (first, second)))
