"""Keywords of a set or two each, which stand for abilities that the language has anyway (702)."""

from __future__ import annotations

from pychecker.compiler.build import (
    BATTLEFIELD,
    ONE,
    both,
    seq,
    substitute,
    uses,
    with_argument,
    without_unread_names,
)
from pychecker.compiler.grammar.effects.keyword_actions import report
from pychecker.compiler.grammar.keyword_abilities.casting_keywords import SPARE_VARIABLES
from pychecker.compiler.grammar.keyword_abilities.combat_keywords import means, ninjutsu
from pychecker.compiler.grammar.keyword_abilities.keywords import (
    costs,
    marker,
    spelt_out,
    stands_for,
)
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.compiler.templates import fill
from pychecker.terms import Term, Text, arguments, parse

_ENTERS = "where(subject,is(self),moves(anywhere,battlefield))"
_CAST = "where(subject,is(self),casts)"
_ATTACKS = "where(subject,is(self),attacks)"
_CHOSEN: Term = ("v", SPARE_VARIABLES + 1)


# Casting
@rule("keyword", "sneak <keyword_cost>")
def sneak(cost: Term) -> list[Term]:
    """702.190a, 702.190b"""
    moment = parse("requiring(and(fits(active_player,is(you)),during(blockers)))")
    unblocked = both(BATTLEFIELD, ("type", "creature"), "unblocked", ("controlled_by", "you"))
    bounce = seq(("choose", _CHOSEN, "you", ONE, unblocked), ("move", _CHOSEN, "hand"))
    return [
        marker("sneak"),
        ("alternative_cost", Text("sneak"), both("with_flash", moment, cost, ("perform", bounce))),
        ("arrives_if_paid", Text("sneak"), both("tapped", ("attacking_like", _CHOSEN))),
    ]


def _after_combat_damage(name: str, history: str) -> None:
    def build(cost: Term) -> list[Term]:
        required = parse(f"requiring(compare(occurrences({history}),ge,1))")
        return [marker(name), ("alternative_cost", Text(name), both(required, cost))]

    rule("keyword", f"{name} <keyword_cost>")(build)


_DEALT_BY = "past(where(other,{},where(subject,player,combat_damage)))"
_ASSASSIN = 'and(type(creature),or(subtype(creature,"Assassin"),commander))'
# 702.173a
_after_combat_damage("freerunning", _DEALT_BY.format(f"and(controlled_by(you),{_ASSASSIN})"))
# 702.76a
_after_combat_damage("prowl", f"by_type_of(self,{_DEALT_BY.format('controlled_by(you)')})")
rules("cost_name", {name: f'"{name}"' for name in ("sneak", "freerunning", "emerge")})


@rule("keyword", "impending <number> — <mana_cost>")
def impending(count: int, cost: Term) -> list[Term]:
    """702.176a"""
    time = 'named("time")'
    waits = f'and(paid("impending"),compare(stat_of(counters({time}),self),ge,1))'
    arrival = f'replace(provided(paid("impending"),{_ENTERS}),arrive(with_counters({time},$1)))'
    end_step = f"intervening({waits},where(player,is(you),begins(end)))"
    return [
        marker("impending"),
        ("alternative_cost", Text("impending"), cost),
        fill(f"static({arrival})", [count]),
        parse(f"static(while({waits},modify(self,remove(type(creature)))))"),
        parse(f"triggered({end_step},remove_counters(self,{time},1))"),
    ]


# 702.69a
means(
    "gravestorm",
    f"from(stack,triggered({_CAST},copy_spell(you,self,"
    "occurrences(past(moves(battlefield,graveyard))),new_targets)))",
)
# 702.144a
means(
    "demonstrate",
    f"from(stack,triggered({_CAST},may(you,copy_spell(you,self,1,new_targets),"
    "seq(choose(v(1),you,exactly(1),and(player,is(opponents))),"
    "copy_spell(v(1),self,1,new_targets)),nothing)))",
)
# 702.60a
_REVEALED = "and(zone(library),is(v(1)))"
means(
    "ripple",
    f"from(stack,triggered({_CAST},may(you,top_cards(v(1),you,$1),seq("
    f'cast_any_now(you,and({_REVEALED},shares(name,self)),anything,for_cost("free",free)),'
    f"move(all({_REVEALED}),library_bottom)),nothing)))",
    numbered=True,
)

# Entering
# 702.38a
means(
    "amplify",
    f"static(replace({_ENTERS},as_it_enters(seq(choose(v(1),you,any_number,and(zone(hand),"
    "and(owned_by(you),and(shares(creature_type,self),non(about_to_enter))))),"
    "enter_with(with_counters(pt(1,1),times($1,count(v(1)))))))))",
    numbered=True,
)
# 702.104a
means(
    "tribute",
    f"static(replace({_ENTERS},as_it_enters(seq("
    "choose(v(1),you,exactly(1),and(player,is(opponents))),"
    "may(v(1),enter_with(and(with_counters(pt(1,1),$1),marked(tribute_paid))),nothing,nothing)))))",
    numbered=True,
)
rules("fact", {"tribute wasn't paid": "negated(fits(self,marked(tribute_paid)))"})
# 702.75a
means(
    "hideaway",
    f"triggered({_ENTERS},seq(top_cards(v(1),you,$1),seq(choose(v(2),you,exactly(1),{_REVEALED}),"
    f"seq(move(v(2),exile_face_down),move(all({_REVEALED}),library_bottom_random)))))",
    numbered=True,
)


@rule("keyword", "bloodthirst x")
def bloodthirst() -> list[Term]:
    """702.54b"""
    counters = "with_counters(pt(1,1),total(past(where(subject,is(opponents),damage))))"
    return [marker("bloodthirst"), parse(f"static(replace({_ENTERS},arrive({counters})))")]


@rule("keyword", "devour <type_word> <number>")
def devour(scope: Scope, quality: Term, count: int) -> list[Term]:
    """702.82c"""
    abilities = spelt_out(scope, "devour", f"Devour {count}")[1:]
    return [substitute(ability, ("type", "creature"), quality) for ability in abilities]


stands_for("read ahead")  # `sections.py` gives it its meaning.
# 702.63b
stands_for(
    "vanishing",
    "At the beginning of your upkeep, if ~ has a time counter on it, remove a time counter "
    "from it.",
    "When the last time counter is removed from ~, sacrifice it.",
)


# Attacking
@rule("keyword", "firebending <number>")
def firebending(amount: Term) -> list[Term]:
    """702.189a"""
    mana = fill("add_marked_mana(you,produce(r,$1),kept(end_of_combat))", [amount])
    body = seq(mana, report("firebend", "you"))
    return [marker("firebending"), ("triggered", parse(_ATTACKS), body)]


@rule("line", "firebending x , where x is <amount> .")
def variable_firebending(amount: Term) -> list[Term]:
    return firebending(amount)


# 702.154a
means(
    "enlist",
    "static(rule(self,as_it_attacks(may(you,seq(choose(v(1),you,exactly(1),and(zone(battlefield),"
    "and(type(creature),and(controlled_by(you),and(non(tapped),and(non(declared_attacker),"
    'or(keyword(haste),non(summoning_sick)))))))),seq(tap(v(1)),report("enlist",self))),'
    "reflexive(seq(let_number(v(2),not_below_zero(stat_of(power,v(1)))),"
    "apply(modify(self,boost(v(2),0)),end_of_turn))),nothing))))",
)
rules("happening", {"enlists a creature": 'where(subject,_,performs("enlist"))'})

# 702.191a
_SPENT = "mana_spent(event(subject))"
means(
    "increment",
    f"triggered(intervening(and(fits(self,type(creature)),or(compare({_SPENT},gt,"
    f"stat_of(power,self)),compare({_SPENT},gt,stat_of(toughness,self)))),"
    "where(player,is(you),casts)),put_counters(self,pt(1,1),1))",
)


# From a hand or a graveyard
@rule("keyword", "encore <keyword_cost>")
def encore(cost: Term) -> list[Term]:
    """702.141a. The tokens enter together, and are then shared out among the opponents."""
    unsent = "and(zone(battlefield),and(is(created),non(is(v(1)))))"
    send = (
        f"for_each(v(2),opponents,seq(choose(v(3),you,exactly(1),{unsent}),"
        "seq(join_group(v(1),v(3)),apply(rule(v(3),must_attack_any(is(v(2)))),end_of_turn))))"
    )
    steps = (
        "create_copy(you,count(opponents),self,exact,plain)",
        "new_group(v(1))",
        f"repeat_while({send},exists(all({unsent})))",
        "apply(modify(created,gain(keyword(haste))),forever)",
        "delayed(begins(end),once(forever),sacrifice(you,created))",
    )
    price = both(cost, parse("perform(move(self,exile))"))
    ability: Term = ("activated", price, seq(*map(parse, steps)), "sorcery_timing")
    return [marker("encore"), ("from", "graveyard", ability)]


@rule("keyword", "recover <keyword_cost>")
def recover(cost: Term) -> list[Term]:
    """702.59a"""
    dies = "where(subject,and(type(creature),owned_by(you)),moves(battlefield,graveyard))"
    ability = f"from(graveyard,triggered({dies},pay(you,$1,move(self,hand),move(self,exile))))"
    return [marker("recover"), fill(ability, [cost])]


@rule("line", "forecast — <cost> , reveal <this> from your hand : <@body>")
@rule("spell_line", "forecast — <cost> , reveal <this> from your hand : <@body>")
def forecast(cost: Term, _this: Term, body: Deferred) -> list[Term]:
    """702.57a, 702.57b"""
    when = parse("and(only_if(and(fits(active_player,is(you)),during(upkeep))),once_each_turn)")
    effect = without_unread_names(body())
    return [marker("forecast"), ("from", "hand", ("activated", cost, effect, when))]


@rule("keyword", "commander ninjutsu <keyword_cost>")
def commander_ninjutsu(scope: Scope, cost: Term) -> list[Term]:
    """702.49d"""
    name, ability = ninjutsu(scope, cost)
    here = parse("only_if(or(fits(self,zone(hand)),fits(self,zone(command))))")
    return [name, ("from", "anywhere", with_argument(arguments(ability)[1], 3, here))]


@rule("keyword", "reinforce x <keyword_cost>")
def variable_reinforce(scope: Scope, cost: Term) -> list[Term]:
    require(uses(cost, "x"), "X is not defined")
    line = "{X}, Discard this card: Put X +1/+1 counters on target creature."
    abilities = spelt_out(scope, "reinforce", line)
    return [substitute(ability, ("mana", "x", 1), cost) for ability in abilities]


# 702.71a
costs(
    "transfigure",
    "{0}, Sacrifice this creature: Search your library for a creature card with mana value equal "
    "to ~'s mana value, put it onto the battlefield, then shuffle. Activate only as a sorcery.",
)


# Stubs, which `quoting.py` completes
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


@rule("spell_line", "fuse")
def fuse() -> list[Term]:
    return [marker("fuse")]
