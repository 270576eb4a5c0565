"""Keywords of evasion, attacking and blocking (702)."""

from __future__ import annotations

from pychecker.compiler.build import BATTLEFIELD, ONE, both, named, rewrite, seq, with_argument
from pychecker.compiler.grammar.effects.keyword_actions import report
from pychecker.compiler.grammar.keyword_abilities.casting_keywords import SPARE_VARIABLES
from pychecker.compiler.grammar.keyword_abilities.keywords import marker, spelt_out, stands_for
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.scope import Scope
from pychecker.compiler.templates import fill
from pychecker.terms import Term, Text, arguments, name_of, parse

_CHOSEN: Term = ("v", SPARE_VARIABLES + 1)
_DEALT_BY = "past(where(other,{},where(subject,player,combat_damage)))"
_ASSASSIN = 'and(type(creature),or(subtype(creature,"Assassin"),commander))'

_LAND_TYPES = ("plains", "island", "swamp", "mountain", "forest", "desert")
#: Each kind of landwalk, and the land that it looks for.
LANDWALKS = {
    **{f"{land}walk": land for land in _LAND_TYPES},
    **{f"snow {land}walk": f"snow {land}" for land in _LAND_TYPES},
    **{f"{of} landwalk": f"{of} land" for of in ("nonbasic", "legendary", "snow", "artifact")},
}
_ATTACKS = "where(subject,is(self),attacks)"
_CREATURES = "and(zone(battlefield),type(creature))"


def means(name: str, *abilities: str, numbered: bool = False) -> None:
    """Register a keyword by the terms that it stands for; `$1` is the number that follows it."""

    def build(number: int | None = None) -> list[Term]:
        return [marker(name), *(fill(ability, [number]) for ability in abilities)]

    rule("keyword", f"{name} <number>" if numbered else name)(build)


def _landwalk(name: str, land: str) -> None:
    def build(scope: Scope) -> list[Term]:
        """702.14c"""
        line = f"~ can't be blocked as long as defending player controls a {land}."
        return [rewrite(ability, by_name) for ability in spelt_out(scope, name, line)]

    def by_name(part: Term) -> Term:
        is_evasion = name_of(part) == "cant_be_blocked_if"
        return ("landwalk", Text(name), *arguments(part)) if is_evasion else part

    rule("keyword", name)(build)


for _name, _land in LANDWALKS.items():
    _landwalk(_name, _land)

stands_for("fear", "~ can't be blocked except by artifact creatures and/or black creatures.")
stands_for("horsemanship", "~ can't be blocked by creatures without horsemanship.")
stands_for(
    "shadow",
    "~ can't be blocked by creatures without shadow.",
    "~ can block only creatures with shadow.",
)
means(
    "intimidate",
    "static(rule(self,cant_be_blocked_by(and(non(type(artifact)),non(shares(color,self))))))",
)
means("skulk", "static(rule(self,cant_be_blocked_by(stat(power,gt,stat_of(power,self)))))")

stands_for(
    "flanking",
    "Whenever ~ becomes blocked by a creature without flanking, that creature gets -1/-1 until "
    "end of turn.",
)
stands_for("bushido", "Whenever ~ blocks or becomes blocked, it gets +N/+N until end of turn.")
stands_for(
    "battle cry", "Whenever ~ attacks, each other attacking creature gets +1/+0 until end of turn."
)
stands_for("annihilator", "Whenever ~ attacks, defending player sacrifices N permanents.")
stands_for("afflict", "Whenever ~ becomes blocked, defending player loses N life.")
stands_for("frenzy", "Whenever ~ attacks and isn't blocked, it gets +N/+0 until end of turn.")
stands_for(
    "mentor",
    "Whenever ~ attacks, put a +1/+1 counter on target attacking creature with power less than "
    "~'s power.",
)
stands_for(
    "ingest",
    "Whenever ~ deals combat damage to a player, that player exiles the top card of their library.",
)
stands_for(
    "poisonous", "Whenever ~ deals combat damage to a player, that player gets N poison counters."
)
stands_for("decayed", "~ can't block.", "When ~ attacks, sacrifice it at end of combat.")

means(
    "provoke",
    f"triggered({_ATTACKS},targeting(1,exactly(1),and({_CREATURES},controlled_by(defending_player)),"
    "may(you,apply(rule(target(1),must_block_any(is(self))),end_of_combat),untap(target(1)),nothing)))",
)
means(
    "rampage",
    "triggered(where(subject,is(self),becomes_blocked),seq(let_number(v(1),times($1,"
    "not_below_zero(minus(count(all(and(zone(battlefield),blocks(self)))),1)))),"
    "apply(modify(self,boost(v(1),v(1))),end_of_turn)))",
    numbered=True,
)
means(
    "dethrone",
    "triggered(only_when(compare(stat_of(life,event(other)),ge,greatest(life,players)),"
    "where(subject,is(self),where(other,player,attacks))),put_counters(self,pt(1,1),1))",
)
means(
    "training",
    "triggered(where(subject,is(self),provided(exists(all(and(zone(battlefield),and(attacking,"
    "stat(power,gt,stat_of(power,self)))))),attacks)),"
    'seq(noting(v(1),subject,gets_any_counters,put_counters(self,pt(1,1),1)),report("train",v(1))))',
)
means(
    "melee",
    f"triggered({_ATTACKS},seq(let_number(v(1),count(attacked_players)),"
    "apply(modify(self,boost(v(1),v(1))),end_of_turn)))",
)
means(
    "myriad",
    f"triggered({_ATTACKS},seq("
    "choose(v(1),you,any_number,and(player,and(is(opponents),non(is(defending_player))))),"
    "if(exists(v(1)),seq(create_copy(you,count(v(1)),self,exact,"
    "and(tapped,attacking_each(v(1)))),"
    "delayed(begins(end_combat),once(forever),move(created,exile))),nothing)))",
)
means("toxic", "static(rule(self,toxic($1)))", numbered=True)


@rule("keyword", "mobilize <number>")
def mobilize(scope: Scope, count: int) -> list[Term]:
    line = (
        f"Whenever ~ attacks, create {count} tapped and attacking 1/1 red Warrior creature tokens. "
        f"Sacrifice {'it' if count == 1 else 'them'} at the beginning of the next end step."
    )
    return spelt_out(scope, "mobilize", line)


@rule("keyword", "ninjutsu <keyword_cost>")
def ninjutsu(scope: Scope, cost: Term) -> list[Term]:
    """702.49a, 702.49c"""
    returned = scope.variable()
    unblocked = both(("zone", "battlefield"), "unblocked", ("controlled_by", "you"))
    bounce = seq(("choose", returned, "you", ("exactly", 1), unblocked), ("move", returned, "hand"))
    arrival = both("tapped", ("attacking_like", returned))
    ability = (
        "activated",
        both(cost, ("perform", bounce)),
        ("move", "self", ("battlefield", arrival)),
        "anytime",
    )
    return [("keyword", named("ninjutsu")), ("from", "hand", ability)]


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


# 702.173a
_after_combat_damage("freerunning", _DEALT_BY.format(f"and(controlled_by(you),{_ASSASSIN})"))

# 702.76a
_after_combat_damage("prowl", f"by_type_of(self,{_DEALT_BY.format('controlled_by(you)')})")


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


@rule("keyword", "commander ninjutsu <keyword_cost>")
def commander_ninjutsu(scope: Scope, cost: Term) -> list[Term]:
    """702.49d"""
    name, ability = ninjutsu(scope, cost)
    here = parse("only_if(or(fits(self,zone(hand)),fits(self,zone(command))))")
    return [name, ("from", "anywhere", with_argument(arguments(ability)[1], 3, here))]
