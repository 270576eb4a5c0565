"""Text that speaks of a keyword, or varies it: its number, its cost, or what it leaves."""

from __future__ import annotations

from pychecker.compiler import pronouns
from pychecker.compiler.build import both, named, substitute, uses, with_argument
from pychecker.compiler.grammar.effects.turns import exert_on_attack
from pychecker.compiler.grammar.keyword_abilities.casting_keywords import apart
from pychecker.compiler.grammar.keyword_abilities.combat_keywords import means
from pychecker.compiler.grammar.keyword_abilities.keywords import marker, spelt_out
from pychecker.compiler.grammar.keyword_abilities.zone_keywords import plotted
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.compiler.templates import fill
from pychecker.terms import Term, Text, arguments, name_of, parse

# A number that is worked out as the triggered ability resolves

_STAND_IN = 97
rules(
    "keyword_with_x",
    {
        **{f"{name} x": f'"{name} {_STAND_IN}"' for name in ("annihilator", "bushido", "mobilize")},
        "ward {x}": f'"ward {{{_STAND_IN}}}"',
    },
)


@rule("keyword", "<keyword_with_x> , where x is <amount> [.]")
def with_amount(scope: Scope, text: Text, amount: Term) -> list[Term]:
    if scope.subject == "host" and not uses(amount, "self", "you"):
        amount = substitute(amount, "host", "self")  # It is the host that has the keyword.
    require(not scope.granted and not uses(amount, "host", "affected"), "whose amount?")
    abilities = apart(scope, "keyword", text.value)
    assert isinstance(abilities, list)
    priced = (
        substitute(each, ("mana", "generic", _STAND_IN), ("generic_mana", _STAND_IN))
        for each in abilities
    )
    return [substitute(each, _STAND_IN, amount) for each in priced]


# Kicker (702.33f)


@rule("cast_fact", "kicked with its <mana_cost> kicker")
def kicked_with(scope: Scope, cost: Term) -> Term:
    require(not scope.source.is_spell, "it would decide which targets are chosen")
    return ("kicked_with", cost)


@rule("line", "kicker {x} . x can't be 0 .")
def kicker_of_at_least_one() -> list[Term]:
    cost = parse("and(mana(x,1),requiring(compare(x,ge,1)))")
    return [marker("kicker"), ("optional_cost", Text("kicker"), cost)]


# Equip (702.6)


@rule("line", "equip <keyword_cost> [.] activate only once each turn .")
def equip_once(scope: Scope, cost: Term) -> list[Term]:
    abilities = apart(scope, "keyword", "equip {0}")
    assert isinstance(abilities, list)
    keyword, ability = abilities
    limited = with_argument(ability, 3, both(arguments(ability)[2], "once_each_turn"))
    return [keyword, with_argument(limited, 1, cost)]


rules(
    "effect",
    {
        "you may activate equip abilities any time you could cast an instant": (
            "rule(you,equips_at_any_time)"
        )
    },
)

# Exert (701.43) and harness (701.64)


@rule(
    "line",
    "if <this> hasn't been exerted this turn , you may exert it as it attacks . when you do , "
    "<@body>",
)
def exert_once(scope: Scope, _this: Term, body: Deferred) -> list[Term]:
    option, *triggers = exert_on_attack(scope, "self", body)
    fresh = parse("fits(self,non(took_part(subject,past(exerted))))")
    return [("static", ("while", fresh, *arguments(option))), *triggers]


rules("action", {"harness <this>": "mark($1,harnessed)"})

# Suspend (702.62b), foretell (702.143c) and plot (702.170c)

_TIME = named("time")
_SUSPENDED = both(
    ("zone", "exile"), ("keyword", named("suspend")), ("stat", ("counters", _TIME), "ge", 1)
)


@rule("fact", "<this> is suspended", overrides=["adjective"])
def is_suspended(scope: Scope, _this: Term) -> Term:
    scope.zone = "exile"  # 113.6b
    return ("exists", ("all", both(_SUSPENDED, ("is", "self"))))


rules("adjective", {"suspended": lambda: _SUSPENDED})


@rule(
    "sentence",
    "if (the|that) spell is countered this way , exile it with <number> time counters on it "
    "instead of putting it into its owner's graveyard",
)
def countered_into_exile(scope: Scope, count: int) -> Term:
    countering = scope.previous()
    require(name_of(countering) == "counter", "nothing was just countered")
    return fill(
        "try(counter_to($1,exile),put_counters($1,$2,$3),nothing)",
        [*arguments(countering), _TIME, count],
    )


rules("fact", {"this spell was foretold": 'paid("foretell")'})


@rule("statement", "it becomes plotted")
def becomes_plotted(scope: Scope) -> Term:
    card = pronouns.it(scope)
    require(card == dict(scope.affected).get("exiled"), "it was not exiled just now")
    return plotted(card)


# Compleated (702.150a)

means(
    "compleated",
    "static(replace(where(subject,is(self),where(subject,and(about_to_enter,was_cast),"
    'gets_counters(named("loyalty")))),reduce(times(2,times_paid("life")))))',
)

# Hexproof (702.11d)


@rule("keyword", "hexproof from activated and triggered abilities")
def hexproof_from_abilities() -> list[Term]:
    guard = parse("rule(self,cant_be_targeted_by(abilities,opponents,anything))")
    quality = marker("hexproof from")
    return [quality, ("static", ("while", ("fits", "self", quality), guard))]


rules(
    "happening",
    {
        "evolves": 'where(subject,_,performs("evolve"))',
        "trains": 'where(subject,_,performs("train"))',
        "becomes crewed": 'where(subject,_,performs("crew"))',
    },
)


@rule("line", "<keyword> , <keyword> .")
def quoted_keywords(scope: Scope, first: list[Term], second: list[Term]) -> list[Term]:
    require(scope.granted, "keywords have no full stop")
    return first + second


@rule("keyword", "modular — sunburst")
def modular_by_sunburst(scope: Scope) -> list[Term]:
    """702.44c"""
    abilities = spelt_out(scope, "modular", "Modular 97")[1:]
    return [substitute(ability, 97, ("colors_spent", "self")) for ability in abilities]
