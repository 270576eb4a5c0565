"""Keywords that change how a spell is cast or paid for (702)."""

from __future__ import annotations

from pychecker.cards.grammar.build import SELF_ENTERS, both, substitute, uses
from pychecker.cards.grammar.families.cost_changes import on_the_stack, own_price
from pychecker.cards.grammar.families.keywords import marker, stands_for
from pychecker.cards.grammar.families.permissions import (
    WITHOUT_PAYING,
    cast_from_the_top,
    castable_from,
    exiled_instead,
)
from pychecker.cards.grammar.parser import read, rule
from pychecker.cards.grammar.scope import Scope, require
from pychecker.cards.grammar.templates import fill
from pychecker.terms import Term, Text, parse

_CAST = parse("where(subject,is(self),casts)")
_RESOLVED = "where(subject,and(is(self),$1),moves(stack,graveyard))"
_NEXT_END_STEP = "delayed(begins(end),once(forever),$1)"


def _apart(scope: Scope, phrase: str, text: str) -> Term:
    """A wording of ours, read with variables that the card's own text does not use."""
    term: Term = read(phrase, text, Scope(scope.source, scope.line, variable_count=90))
    return term


def _when_cast(instruction: Term, paid: str | None = None) -> Term:
    trigger: Term = ("intervening", ("paid", Text(paid)), _CAST) if paid else _CAST
    return ("from", "stack", ("triggered", trigger, instruction))


def _copies(count: Term) -> Term:
    return ("copy_spell", "you", "self", count, "new_targets")


def _with_cost(kind: str, name: str, *abilities: str) -> None:
    """Register a keyword that names a cost of this kind, followed by other abilities."""

    def build(cost: Term) -> list[Term]:
        return [marker(name), (kind, Text(name), cost), *map(parse, abilities)]

    rule("keyword", f"{name} <keyword_cost>")(build)


# The encodings know these by their markers.
for _name in ("convoke", "delve", "improvise"):
    stands_for(_name)

# Alternative costs. `spell_text` gives the first three their effect.
for _name in ("overload", "cleave"):
    _with_cost("alternative_cost", _name)


@rule("keyword", "awaken <number> — <mana_cost>")
def awaken(_counters: int, cost: Term) -> list[Term]:
    return [marker("awaken"), ("alternative_cost", Text("awaken"), cost)]


@rule("keyword", "evoke <keyword_cost>")
def evoke(cost: Term) -> list[Term]:
    trigger: Term = ("intervening", ("paid", Text("evoke")), SELF_ENTERS)
    sacrifice = parse("sacrifice(controller_of(self),self)")
    return [
        marker("evoke"),
        ("alternative_cost", Text("evoke"), cost),
        ("triggered", trigger, sacrifice),
    ]


def _later(name: str, instruction: str) -> str:
    return f'on_resolving(if(paid("{name}"),{_NEXT_END_STEP.replace("$1", instruction)},nothing))'


_with_cost(
    "alternative_cost",
    "dash",
    _later("dash", "move(self,hand)"),
    'static(while(paid("dash"),modify(self,gain(keyword(haste)))))',
)
_with_cost(
    "alternative_cost",
    "blitz",
    _later("blitz", "sacrifice(you,self)"),
    'static(while(paid("blitz"),modify(self,and(gain(keyword(haste)),gain(triggered('
    "where(subject,is(self),moves(battlefield,graveyard)),draw(you,1)))))))",
)


def _conditional(name: str, condition: str) -> None:
    def build(scope: Scope, cost: Term) -> list[Term]:
        required: Term = ("requiring", _apart(scope, "condition", condition))
        return [marker(name), ("alternative_cost", Text(name), ("and", required, cost))]

    rule("keyword", f"{name} <keyword_cost>")(build)


_conditional("spectacle", "an opponent lost life this turn")
_conditional("surge", "you cast a spell this turn")

# Optional costs

_with_cost("optional_cost", "entwine")
_with_cost(
    "optional_cost",
    "buyback",
    "from(stack,static(replace("
    + _RESOLVED.replace("$1", 'and(resolved,paid_for("buyback"))')
    + ",divert(hand))))",
)


@rule("keyword", "kicker <keyword_cost+and/or>")
def kicker(costs: list[Term]) -> list[Term]:
    require(not uses(("costs", *costs), "x"), "the card's text would have to know this X")
    return [marker("kicker"), *(("optional_cost", Text("kicker"), cost) for cost in costs)]


def _repeatable(name: str, cost: Term) -> Term:
    require(not uses(cost, "x", "phyrexian") and cost != ("mana", "generic", 0), "no limit")
    return ("repeatable_cost", Text(name), cost)


@rule("keyword", "multikicker <mana_cost>")
def multikicker(cost: Term) -> list[Term]:
    return [marker("multikicker"), _repeatable("kicker", cost)]  # 702.33c


@rule("keyword", "replicate <mana_cost>")
def replicate(cost: Term) -> list[Term]:
    copies = _copies(("times_paid", Text("replicate")))
    return [marker("replicate"), _repeatable("replicate", cost), _when_cast(copies, "replicate")]


@rule("keyword", "escalate <keyword_cost>")
def escalate(cost: Term) -> list[Term]:
    return [marker("escalate"), ("extra_mode_cost", cost)]


@rule("keyword", "bargain")
def bargain(scope: Scope) -> list[Term]:
    cost = _apart(scope, "cost", "sacrifice an artifact, enchantment, or token")
    return [marker("bargain"), ("optional_cost", Text("bargain"), cost)]


@rule("keyword", "casualty <number>")
def casualty(scope: Scope, power: int) -> list[Term]:
    cost = _apart(scope, "cost", f"sacrifice a creature with power {power} or greater")
    return [
        marker("casualty"),
        ("optional_cost", Text("casualty"), cost),
        _when_cast(_copies(1), "casualty"),
    ]


@rule("keyword", "offspring <keyword_cost>")
def offspring(scope: Scope, cost: Term) -> list[Term]:
    token = _apart(scope, "body", "Create a token that's a copy of ~, except it's 1/1.")
    trigger: Term = ("intervening", ("paid", Text("offspring")), SELF_ENTERS)
    return [
        marker("offspring"),
        ("optional_cost", Text("offspring"), cost),
        ("triggered", trigger, token),
    ]


_GIFTS = {
    "a card": "draws a card",
    "a food": "creates a Food token",
    "a treasure": "creates a Treasure token",
    "a tapped fish": "creates a tapped 1/1 blue Fish creature token",
    "an octopus": "creates an 8/8 blue Octopus creature token",
}


def _gift(present: str, action: str) -> None:
    def build(scope: Scope) -> list[Term]:
        promised: Term = ("paid", Text("gift"))
        giving = _apart(scope, "body", f"The chosen player {action}.")
        ability: Term = ("triggered", ("intervening", promised, SELF_ENTERS), giving)
        if scope.source.is_spell:  # 702.174j
            ability = ("spell", ("if", promised, giving, "nothing"))
        return [
            marker("gift"),
            parse('optional_cost("gift",perform(name_a(you,opponent)))'),
            ability,
        ]

    rule("keyword", f"gift {present}")(build)


for _present, _action in _GIFTS.items():
    _gift(_present, _action)

# Cost reductions


@rule("keyword", "affinity for <kinds>")
def affinity(kind: Term) -> list[Term]:
    count: Term = ("count", ("all", both(kind, ("controlled_by", "you"))))
    return [marker("affinity"), on_the_stack(own_price(("spells_cost_less", count)))]


@rule("keyword", "undaunted")
def undaunted() -> list[Term]:
    return [
        marker("undaunted"),
        on_the_stack(own_price(("spells_cost_less", ("count", "opponents")))),
    ]


# Casting from other zones


@rule("keyword", "flashback <keyword_cost>")
def flashback(scope: Scope, cost: Term) -> list[Term]:
    require(
        scope.source.costs_x or not uses(cost, "x"), "the card's text would have to know this X"
    )
    terms = both(("for_cost", Text("flashback"), cost), exiled_instead("anywhere"))
    return [marker("flashback"), castable_from("graveyard", terms)]


@rule("keyword", "escape <keyword_cost>")
def escape(cost: Term) -> list[Term]:
    return [marker("escape"), castable_from("graveyard", ("for_cost", Text("escape"), cost))]


@rule("fact", "<antecedent> escaped")
def escaped(permanent: Term) -> Term:
    return ("fits", permanent, ("paid_for", Text("escape")))  # 702.138b


@rule("line", "<this> escapes with <counters> on it .")
def escapes_with(_this: Term, counters: Term) -> list[Term]:
    arrival: Term = ("replace", SELF_ENTERS, ("arrive", counters))
    return [("static", ("while", ("paid", Text("escape")), arrival))]  # 702.138c


@rule("keyword", "retrace")
def retrace(scope: Scope) -> list[Term]:
    terms: Term = ("plus_cost", _apart(scope, "cost", "discard a land card"))
    return [marker("retrace"), castable_from("graveyard", terms)]


@rule("keyword", "jump-start")
def jump_start(scope: Scope) -> list[Term]:
    terms = both(("plus_cost", _apart(scope, "cost", "discard a card")), exiled_instead("anywhere"))
    return [marker("jump-start"), castable_from("graveyard", terms)]


@rule("keyword", "aftermath")
def aftermath(scope: Scope) -> list[Term]:
    half: Term = ("name", Text(scope.source.name))
    return [
        marker("aftermath"),
        castable_from("graveyard", exiled_instead("anywhere"), half),
        parse("additional_cost(requiring(fits(self,was_cast_from(graveyard))))"),
    ]


@rule("keyword", "madness <keyword_cost>")
def madness(cost: Term) -> list[Term]:
    discarded = parse("where(subject,is(self),discards)")
    cast: Term = (
        "cast_now",
        "you",
        ("is", "self"),
        "anything",
        ("for_cost", Text("madness"), cost),
    )
    offer: Term = ("may", "you", cast, "nothing", ("move", "self", "graveyard"))
    return [
        marker("madness"),
        ("from", "hand", ("static", ("replace", discarded, ("divert", "exile")))),
        ("from", "exile", ("triggered", discarded, offer)),
    ]


@rule("keyword", "rebound")
def rebound() -> list[Term]:
    again = fill(
        "seq(move(self,exile),delayed(where(player,is(you),begins(upkeep)),once(forever),"
        "may(you,cast_now(you,and(zone(exile),is(self)),anything,$1),nothing,nothing)))",
        [WITHOUT_PAYING],
    )
    from_hand = fill(_RESOLVED, [parse("and(resolved,was_cast_from(hand))")])
    return [marker("rebound"), on_the_stack(("replace", from_hand, ("instead", again)))]


# Abilities of the spell itself


@rule("keyword", "storm")
def storm() -> list[Term]:
    return [marker("storm"), _when_cast(_copies("spells_before"))]


@rule("keyword", "cascade")
def cascade(scope: Scope) -> list[Term]:
    own_value = parse("stat_of(mana_value,self)")
    return [
        marker("cascade"),
        _when_cast(cast_from_the_top(scope, "lt", own_value, otherwise=False)),
    ]


@rule("keyword", "split second")
def split_second() -> list[Term]:
    ban = "and(rule(players,cant_cast(non(is(self)))),rule(players,activates_only_for_mana))"
    return [marker("split second"), on_the_stack(parse(ban))]


# Being targeted


@rule("keyword", "ward <keyword_cost>")
def ward(cost: Term) -> list[Term]:
    require(not uses(cost, "x"), "X is not defined")
    ability = fill(
        "triggered(where(subject,is(self),where(player,is(opponents),targeted_by)),"
        "pay(event(player),$1,nothing,counter(event(other))))",
        [substitute(cost, "you", ("event", "player"))],
    )
    return [marker("ward"), ability]
