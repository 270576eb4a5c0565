"""Keywords that change how a spell is cast or paid for (702)."""

from __future__ import annotations

from pychecker.compiler.build import BATTLEFIELD, ONE, SELF_ENTERS, both, rewrite, substitute, uses
from pychecker.compiler.grammar.casting.cost_changes import on_the_stack, own_price
from pychecker.compiler.grammar.effects.casting_now import cast_from_the_top
from pychecker.compiler.grammar.keyword_abilities.keywords import marker, stands_for
from pychecker.compiler.parser import read, rule
from pychecker.compiler.scope import Scope, require
from pychecker.compiler.templates import fill
from pychecker.terms import Term, Text, name_of, parse

#: No card's own text uses the variables above this one.
SPARE_VARIABLES = 90
_CAST = parse("where(subject,is(self),casts)")
RESOLVED = "where(subject,and(is(self),$1),moves(stack,graveyard))"
_NEXT_END_STEP = "delayed(begins(end),once(forever),$1)"


def apart(scope: Scope, phrase: str, text: str) -> Term:
    """A wording of ours, read with variables that the card's own text does not use."""
    term: Term = read(phrase, text, Scope(scope.source, scope.line, variable_count=SPARE_VARIABLES))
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


def at_next_end_step(name: str, instruction: str) -> str:
    return f'on_resolving(if(paid("{name}"),{_NEXT_END_STEP.replace("$1", instruction)},nothing))'


_with_cost(
    "alternative_cost",
    "dash",
    at_next_end_step("dash", "move(self,hand)"),
    'static(while(paid("dash"),modify(self,gain(keyword(haste)))))',
)
_with_cost(
    "alternative_cost",
    "blitz",
    at_next_end_step("blitz", "sacrifice(you,self)"),
    'static(while(paid("blitz"),modify(self,and(gain(keyword(haste)),gain(triggered('
    "where(subject,is(self),moves(battlefield,graveyard)),draw(you,1)))))))",
)


def _conditional(name: str, condition: str) -> None:
    def build(scope: Scope, cost: Term) -> list[Term]:
        required: Term = ("requiring", apart(scope, "condition", condition))
        return [marker(name), ("alternative_cost", Text(name), ("and", required, cost))]

    rule("keyword", f"{name} <keyword_cost>")(build)


_conditional("spectacle", "an opponent lost life this turn")
_conditional("surge", "you cast a spell this turn")


@rule("keyword", "web-slinging <keyword_cost>")
def web_slinging(scope: Scope, cost: Term) -> list[Term]:
    bounce = apart(scope, "cost", "return a tapped creature you control to its owner's hand")
    return [marker("web-slinging"), ("alternative_cost", Text("web-slinging"), both(cost, bounce))]


def reduced_by(cost: Term, quantity: Term, kind: Term, stat: str, action: str) -> Term:
    """The cost, less a number of a permanent that is chosen first and used as it is paid."""
    chosen: Term = ("v", SPARE_VARIABLES + 1)
    yours = both(kind, ("controlled_by", "you"))
    reduction = fill("generic_mana(times(-1,not_below_zero(stat_of($1,$2))))", [stat, chosen])
    choice: Term = ("announced", ("choose", chosen, "you", quantity, yours))
    return both(choice, cost, reduction, ("perform", fill(action, [chosen])))


@rule("keyword", "emerge [from <type_word=type(creature)>] <mana_cost>")
def emerge(quality: Term, cost: Term) -> list[Term]:
    """702.119a, 702.119b"""
    total = reduced_by(cost, ONE, both(BATTLEFIELD, quality), "mana_value", "sacrifice(you,$1)")
    return [marker("emerge"), ("alternative_cost", Text("emerge"), total)]


_BESTOWED = (
    'static(while(paid("bestow"),modify(self,and(become(type(enchantment)),and(add(subtype('
    'enchantment,"Aura")),gain(enchant(and(zone(battlefield),type(creature)))))))))'
)
_with_cost(
    "alternative_cost",
    "bestow",
    'spell(if(paid("bestow"),targeting(1,exactly(1),and(zone(battlefield),type(creature)),nothing),'
    "nothing))",
    f"from(stack,{_BESTOWED})",
    _BESTOWED,
)

# Optional costs

_with_cost("optional_cost", "entwine")
_with_cost(
    "optional_cost",
    "buyback",
    "from(stack,static(replace("
    + RESOLVED.replace("$1", 'and(resolved,paid_for("buyback"))')
    + ",divert(hand))))",
)


@rule("keyword", "kicker <keyword_cost+and/or>")
def kicker(scope: Scope, costs: list[Term]) -> list[Term]:
    knows_x = scope.source.costs_x or not uses(("costs", *costs), "x")
    require(knows_x, "the card's text would have to know this X")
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


@rule("keyword", "squad <mana_cost>")
def squad(cost: Term) -> list[Term]:
    trigger: Term = ("intervening", ("paid", Text("squad")), SELF_ENTERS)
    copies = parse('create_copy(you,times_paid("squad"),self,exact,plain)')
    return [marker("squad"), _repeatable("squad", cost), ("triggered", trigger, copies)]


@rule("keyword", "conspire")
def conspire(scope: Scope) -> list[Term]:
    cost = apart(scope, "cost", "tap two untapped creatures you control that share a color with ~")
    copy = _when_cast(_copies(1), "conspire")
    return [marker("conspire"), ("optional_cost", Text("conspire"), cost), copy]


@rule("keyword", "escalate <keyword_cost>")
def escalate(cost: Term) -> list[Term]:
    return [marker("escalate"), ("extra_mode_cost", cost)]


@rule("keyword", "bargain")
def bargain(scope: Scope) -> list[Term]:
    cost = apart(scope, "cost", "sacrifice an artifact, enchantment, or token")
    return [marker("bargain"), ("optional_cost", Text("bargain"), cost)]


@rule("keyword", "casualty <number>")
def casualty(scope: Scope, power: int) -> list[Term]:
    cost = apart(scope, "cost", f"sacrifice a creature with power {power} or greater")
    return [
        marker("casualty"),
        ("optional_cost", Text("casualty"), cost),
        _when_cast(_copies(1), "casualty"),
    ]


_GIFTS = {
    "a card": "draws a card",
    "a food": "creates a Food token",
    "a treasure": "creates a Treasure token",
    "a tapped fish": "creates a tapped 1/1 blue Fish creature token",
    "an extra turn": "takes an extra turn after this one",
    "an octopus": "creates an 8/8 blue Octopus creature token",
}


def _gift(present: str, action: str) -> None:
    def build(scope: Scope) -> list[Term]:
        promised: Term = ("paid", Text("gift"))
        giving = apart(scope, "body", f"The chosen player {action}.")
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


@rule("keyword", "sunburst")
def sunburst(scope: Scope) -> list[Term]:
    require(not scope.granted and not scope.resolving, "not known whether it is a creature")
    is_creature = ("type", "creature") in scope.source.qualities
    counter = parse("pt(1,1)" if is_creature else 'named("charge")')
    arrival: Term = ("arrive", ("with_counters", counter, ("colors_spent", "self")))
    return [marker("sunburst"), ("static", ("replace", SELF_ENTERS, arrival))]


@rule("keyword", "split second")
def split_second() -> list[Term]:
    ban = "and(rule(players,cant_cast(non(is(self)))),rule(players,activates_only_for_mana))"
    return [marker("split second"), on_the_stack(parse(ban))]


# Being targeted


def _placed_by_you(part: Term) -> Term:
    """Says who puts the counters, so that another player can stand in."""
    return ("placed_by", "you", part) if name_of(part) == "put_counters" else part


@rule("keyword", "ward <keyword_cost>")
def ward(cost: Term) -> list[Term]:
    require(not uses(cost, "x"), "X is not defined")
    ability = fill(
        "triggered(where(subject,is(self),where(player,is(opponents),targeted_by)),"
        "pay(event(player),$1,nothing,counter(event(other))))",
        [substitute(rewrite(cost, _placed_by_you), "you", ("event", "player"))],
    )
    return [marker("ward"), ability]


@rule("spell_line", "fuse")
def fuse() -> list[Term]:
    return [marker("fuse")]
