"""Keywords that stand for activated, triggered and static abilities of permanents (702)."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from pychecker.compiler.build import (
    ONE,
    both,
    flatten,
    parts_of,
    seq,
    substitute,
    with_argument,
)
from pychecker.compiler.grammar.casting.costs import multiplied
from pychecker.compiler.grammar.effects.keyword_actions import report
from pychecker.compiler.grammar.keyword_abilities.keywords import (
    costs,
    marker,
    spelt_out,
    stands_for,
    with_cost,
)
from pychecker.compiler.parser import Deferred, rule, terminal
from pychecker.compiler.scope import Scope, require
from pychecker.compiler.templates import fill
from pychecker.terms import Term, Text, arguments, name_of, parse

_SORCERY = "Activate only as a sorcery."

costs("equip", f"{{0}}: Attach this permanent to target creature you control. {_SORCERY}")
costs("outlast", f"{{0}}, {{T}}: Put a +1/+1 counter on this creature. {_SORCERY}")
costs(
    "scavenge",
    "{0}, Exile this card from your graveyard: Put a number of +1/+1 counters equal to this "
    f"card's power on target creature. {_SORCERY}",
)

# These only matter to deck construction.
for _name in ("partner", "choose a background", "doctor's companion", "friends forever"):
    stands_for(_name)

stands_for("prowess", "Whenever you cast a noncreature spell, ~ gets +1/+1 until end of turn.")
stands_for(
    "exalted",
    "Whenever a creature you control attacks alone, that creature gets +1/+1 until end of turn.",
)
for _name, _counter in (("undying", "+1/+1"), ("persist", "-1/-1")):
    stands_for(
        _name,
        f"When ~ dies, if it had no {_counter} counters on it, return it to the battlefield under "
        f"its owner's control with a {_counter} counter on it.",
    )


@rule("keyword", "evolve")
def evolve(scope: Scope) -> list[Term]:
    """702.100b: it evolves only if it does get a counter."""
    line = (
        "Whenever a creature you control enters, if that creature's power is greater than ~'s "
        "power or that creature's toughness is greater than ~'s toughness, put a +1/+1 counter "
        "on ~."
    )
    name, ability = spelt_out(scope, "evolve", line)
    growing = 'seq(noting(v(1),subject,gets_any_counters,$1),report("evolve",v(1)))'
    return [name, with_argument(ability, 2, fill(growing, arguments(ability)[1:]))]


stands_for(
    "afterlife", "When ~ dies, create N 1/1 white and black Spirit creature tokens with flying."
)
stands_for(
    "fabricate",
    "When ~ enters, you may put N +1/+1 counters on it. If you don't, create N 1/1 colorless "
    "Servo artifact creature tokens.",
)
stands_for(
    "living weapon",
    "When ~ enters, create a 0/0 black Phyrexian Germ creature token, then attach ~ to it.",
)
stands_for(
    "for mirrodin!", "When ~ enters, create a 2/2 red Rebel creature token, then attach ~ to it."
)
stands_for(
    "job select", "When ~ enters, create a 1/1 colorless Hero creature token, then attach ~ to it."
)
stands_for(
    "soulshift",
    "When ~ dies, you may return target Spirit card with mana value N or less from your graveyard "
    "to your hand.",
)
stands_for(
    "bloodthirst",
    "If an opponent was dealt damage this turn, ~ enters with N +1/+1 counters on it.",
)
stands_for(
    "modular",
    "~ enters with N +1/+1 counters on it.",
    "When ~ dies, you may put a +1/+1 counter on target artifact creature for each +1/+1 counter "
    "on ~.",
)


@rule("keyword", "equip <kind> <keyword_cost>")
def restricted_equip(scope: Scope, kind: Term, cost: Term) -> list[Term]:
    """702.6c"""
    target = both(kind, ("type", "creature"), ("controlled_by", "you"))
    require(("type", "planeswalker") not in flatten("and", kind), "that is another keyword")
    attach: Term = ("targeting", 1, ONE, target, ("attach", "self", ("target", 1)))
    return [marker("equip"), ("activated", cost, attach, "sorcery_timing")]


@rule("keyword", "reinforce <number> <keyword_cost>")
def reinforce(scope: Scope, count: int, cost: Term) -> list[Term]:
    line = f"{{0}}, Discard this card: Put {count} +1/+1 counters on target creature."
    return with_cost(scope, "reinforce", cost, line)


@rule("keyword", "partner with <@proper_name>")
def partner_with(scope: Scope, name: Deferred) -> list[Term]:
    """702.124j"""
    line = (
        "When ~ enters, target player may search their library for a card named ~, reveal it, put "
        "it into their hand, then shuffle."
    )
    own: Term = ("name", Text(scope.source.name))
    return [substitute(a, own, ("name", name())) for a in spelt_out(scope, "partner with", line)]


costs(
    "transmute",
    "{0}, Discard this card: Search your library for a card with mana value equal to ~'s mana "
    f"value, reveal that card, put it into your hand, then shuffle. {_SORCERY}",
)
costs(
    "unearth",
    "{0}: Return this card from your graveyard to the battlefield. It gains haste. Exile it at the "
    "beginning of the next end step. If it would leave the battlefield, exile it instead of "
    f"putting it anywhere else. {_SORCERY}",
)
costs("fortify", f"{{0}}: Attach this permanent to target land you control. {_SORCERY}")
stands_for(
    "extort",
    "Whenever you cast a spell, you may pay {W/B}. If you do, each opponent loses 1 life and you "
    "gain that much life.",
)
stands_for(
    "graft",
    "~ enters with N +1/+1 counters on it.",
    "Whenever another creature enters, if ~ has a +1/+1 counter on it, you may move a +1/+1 "
    "counter from ~ onto that creature.",
)
stands_for(
    "unleash",
    "As ~ enters, you may have it enter with an additional +1/+1 counter on it.",
    "~ can't block as long as it has a +1/+1 counter on it.",
)
stands_for(
    "ravenous",
    "~ enters with X +1/+1 counters on it.",
    "When ~ enters, if X is 5 or more, draw a card.",
)
stands_for(
    "fading",
    "~ enters with N fade counters on it.",
    "At the beginning of your upkeep, remove a fade counter from ~. If you can't, sacrifice ~.",
)


@rule("keyword", "devour <number>")
def devour(scope: Scope, count: int) -> list[Term]:
    """702.82a, 702.82b"""
    line = (
        "As ~ enters, you may sacrifice any number of creatures. If you do, it enters with "
        f"{count} +1/+1 counters on it for each creature sacrificed this way."
    )
    name, ability = spelt_out(scope, "devour", line)
    meal = next(part for part in parts_of(ability) if name_of(part) == "sacrifice")
    eating: Term = ("report_on", Text("devour"), "self", arguments(meal)[1])
    return [name, substitute(ability, meal, seq(eating, meal))]


stands_for("absorb", "If a source would deal damage to ~, prevent N of that damage.")


stands_for(
    "vanishing",
    "~ enters with N time counters on it.",
    "At the beginning of your upkeep, if ~ has a time counter on it, remove a time counter "
    "from it.",
    "When the last time counter is removed from ~, sacrifice it.",
)
stands_for(
    "umbra armor",
    "If enchanted permanent would be destroyed, instead remove all damage from it and destroy ~.",
)

_YOUR_UPKEEP = "where(player,is(you),begins(upkeep))"


_AGE = parse('stat_of(counters(named("age")),self)')


def _aging(payment: Term) -> list[Term]:
    """702.24a"""
    here = "exists(all(and(zone(battlefield),is(self))))"
    body = 'seq(put_counters(self,named("age"),1),as_upkeep_cost($1))'
    ability = fill(f"triggered(intervening({here},{_YOUR_UPKEEP}),{body})", [payment])
    return [marker("cumulative upkeep"), ability]


@rule("keyword", "cumulative upkeep <keyword_cost>")
def cumulative_upkeep(cost: Term) -> list[Term]:
    return _aging(fill("pay(you,$1,nothing,sacrifice(you,self))", [multiplied(cost, _AGE)]))


@rule("keyword", "cumulative upkeep <mana_type> or <mana_type>")
def upkeep_of_either(first: Term, second: Term) -> list[Term]:
    """The choice is made for each age counter, as it is for each hybrid symbol."""
    return cumulative_upkeep(("mana", ("hybrid", first, second), 1))


@rule("keyword", "cumulative upkeep — add <mana_type> [.]")
def upkeep_of_mana(mana: Term) -> list[Term]:
    adding = "may(you,add_mana(you,produce($1,$2)),nothing,sacrifice(you,self))"
    return _aging(fill(adding, [mana, _AGE]))


@rule("keyword", "echo <keyword_cost>")
def echo(scope: Scope, cost: Term) -> list[Term]:
    """702.30a"""
    require(not scope.resolving, "only a permanent that had echo as the turn began is tracked")
    trigger = f"intervening(fits(self,newly_controlled),{_YOUR_UPKEEP})"
    return [
        marker("echo"),
        fill(f"triggered({trigger},pay(you,$1,nothing,sacrifice(you,self)))", [cost]),
    ]


@rule("keyword", "dredge <number>")
def dredge(count: int) -> list[Term]:
    """702.52a"""
    draws = "provided(compare(stat_of(library_size,you),ge,$1),where(player,is(you),draws))"
    effect = f"replace({draws},optional(instead(seq(mill(you,$1),move(self,hand)))))"
    return [marker("dredge"), fill(f"from(graveyard,static({effect}))", [count])]


@rule("keyword", "exploit")
def exploit(scope: Scope) -> list[Term]:
    """702.110a"""
    name, ability = spelt_out(scope, "exploit", "When ~ enters, you may sacrifice a creature.")
    trigger, option = arguments(ability)
    choice, sacrifice = flatten("seq", arguments(option)[1])
    # Reported just before, so that it sees itself exploited (603.10a).
    still_here: Term = ("exists", ("all", both(("zone", "battlefield"), ("is", "self"))))
    action = seq(
        choice,
        ("if", still_here, ("report_on", Text("exploit"), "self", arguments(choice)[0]), "nothing"),
        sacrifice,
    )
    return [name, ("triggered", trigger, with_argument(option, 2, action))]


def _cycling(scope: Scope, cost: Term, effect: str) -> list[Term]:
    """702.29a, 702.29c"""
    discard: Term = ("discard", "self")
    abilities = with_cost(scope, "cycling", cost, f"{{0}}, Discard this card: {effect}")
    return [substitute(a, discard, seq(discard, report("cycle", "self"))) for a in abilities]


@rule("keyword", "cycling <keyword_cost>")
def cycling(scope: Scope, cost: Term) -> list[Term]:
    return _cycling(scope, cost, "Draw a card.")


@terminal("cycled_type")
def cycled_type(words: Sequence[str]) -> Iterator[tuple[int, str]]:
    for length in (1, 2)[: len(words)]:
        if words[length - 1].lower().endswith("cycling"):
            yield length, " ".join(words[:length])[: -len("cycling")]


@rule("keyword", "<cycled_type> <keyword_cost>")
def typecycling(scope: Scope, kind: str, cost: Term) -> list[Term]:
    """702.29e"""
    require(kind, "plain cycling")
    effect = (
        f"Search your library for a {kind} card, reveal it, put it into your hand, then shuffle."
    )
    return _cycling(scope, cost, effect)


stands_for(
    "riot",
    "As ~ enters, you may have it enter with an additional +1/+1 counter on it. If you don't, it "
    "gains haste.",
)
