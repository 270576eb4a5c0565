"""What follows "if", "unless" and "as long as".

<condition>  a Condition
<fact>       one without "and" or "or"
"""

from __future__ import annotations

from pychecker.compiler import pronouns
from pychecker.compiler.build import (
    BATTLEFIELD,
    both,
    flatten,
    is_located,
    join,
    moved_to,
    seq,
    tests_of,
    unzoned,
    uses,
)
from pychecker.compiler.grammar.phrases.objects import affected, on_battlefield
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.compiler.templates import fill
from pychecker.terms import Term, name_of, parse

YOUR_TURN = parse("fits(active_player,is(you))")

Bound = tuple[str, Term]


@rule("condition", "<fact+and>")
def all_facts(scope: Scope, facts: list[Term]) -> Term:
    scope.clause += 1
    scope.tested = join("and", facts)
    return scope.tested


@rule("condition", "<fact+or>")
def any_fact(scope: Scope, facts: list[Term]) -> Term:
    scope.clause += 1
    scope.tested = join("or", facts)
    return scope.tested


# How many objects there must be: a (Comparison, Amount, Filter).
rules("how_many", {"<a_kind>": "(ge,1,$1)"})


@rule("how_many", "<bound> <sort>")
def bounded(bound: Bound, kind: Term) -> tuple[Term, ...]:
    return (*bound, kind)


def _there_are(how_many: tuple[str, Term, Term], extra: Term = "anything") -> Term:
    comparison, amount, kind = how_many
    require(is_located(kind), "objects in no particular zone")
    found: Term = ("all", both(kind, extra))
    if (comparison, amount) == ("ge", 1):
        return ("exists", found)
    if (comparison, amount) == ("eq", 0):
        return ("negated", ("exists", found))
    return ("compare", ("count", found), comparison, amount)


@rule("fact", "<player> controls? <how_many+and>")
def controls_all(player: Term, wanted: list[tuple[str, Term, Term]]) -> Term:
    return join("and", [_there_are(each, ("controlled_by", player)) for each in wanted])


@rule("fact", "<player> controls? <how_many+or>")
def controls_any(player: Term, wanted: list[tuple[str, Term, Term]]) -> Term:
    return join("or", [_there_are(each, ("controlled_by", player)) for each in wanted])


@rule("fact", "<player> (don't|doesn't) control <how_many>")
def controls_none(player: Term, wanted: tuple[str, Term, Term]) -> Term:
    return ("negated", controls_all(player, [wanted]))


@rule("fact", "an opponent controls <a_kind>", overrides=["player_fact"])
def opponent_controls(kind: Term) -> Term:
    return _there_are(("ge", 1, kind), ("controlled_by", "opponents"))


@rule("fact", "your opponents control <how_many>")
def opponents_control(wanted: tuple[str, Term, Term]) -> Term:
    return _there_are(wanted, ("controlled_by", "opponents"))


@rule("fact", "(there is|there are|there's) <a_bound> <per>")
def count_is(bound: Bound, amount: Term) -> Term:
    return ("compare", amount, *bound)


rules("a_bound", {"a|an": "(ge,1)", "<bound>": "$1"})


@rule("fact", "<bound> cards are in <whose> <owned_zone>", overrides=["how_many"])
def zone_holds(bound: Bound, player: Term, zone: str) -> Term:
    return ("compare", ("stat_of", f"{zone}_size", player), *bound)


@rule("fact", "<how_many> (is|are) (in <place>|on the battlefield)")
def objects_are_in(wanted: tuple[str, Term, Term], place: Term | None) -> Term:
    return _there_are((*wanted[:2], both(wanted[2], place)))


@rule("fact", "<player> (has|have) <bound> <kinds> in (your|their) graveyard")
def graveyard_holds(player: Term, bound: Bound, kind: Term) -> Term:
    return _there_are((*bound, both(kind, ("zone", "graveyard"), ("owned_by", player))))


# What a player can have some amount of: a Stat.
rules(
    "holding",
    {
        "life": "life",
        "cards? in [your|their] hand": "hand_size",
        "cards? in (your|their) graveyard": "graveyard_size",
        "cards? in (your|their) library": "library_size",
        "<counter> counters?": "counters($1)",
    },
)


@rule("fact", "<player> (has|have) <a_bound> <holding>", overrides=["kinds"])
def player_has(player: Term, bound: Bound, stat: Term) -> Term:
    return ("compare", ("stat_of", stat, player), *bound)


@rule("fact", "(a|an) <player_kind> has <a_bound> <holding>")
def some_player_has(scope: Scope, kind: Term, bound: Bound, stat: Term) -> Term:
    return ("exists", ("all", both(kind, ("stat", stat, bound[0], scope.simple(bound[1])))))


rules("more", {"more": "gt", "less|fewer": "lt"})


@rule(
    "fact",
    "<antecedent> (has|had) <a_bound> [<counter>] counters? on (it|him|her)",
    overrides=["feature"],
)
def has_counters(holder: Term, bound: Bound, counter: Term | None) -> Term:
    stat: Term = ("counters", counter) if counter else "all_counters"
    return ("compare", ("stat_of", stat, holder), *bound)


@rule("fact", "<amount> (is|was) <bound>")
def amount_is(amount: Term, bound: Bound) -> Term:
    return ("compare", amount, *bound)


@rule("fact", "<counted> have total <stat> <bound>")
def total_is(objects: Term, stat: Term, bound: Bound) -> Term:
    return ("compare", ("sum", stat, objects), *bound)


@rule("is", "it's")
def it_is(scope: Scope) -> Term:
    return pronouns.its(scope)


rules("is", {"<antecedent> (is|was|were)": "$1"})
rules("is_not", {"<antecedent> (isn't|wasn't|is not)": "$1", "<is> not": "$1"})
rules("description_of", {"<state>": "$1"})


@rule("description_of", "<a_kind>")
def described_as(kind: Term) -> Term:
    return unzoned(kind)


@rule("fact", "<antecedent> (is|remains) on the battlefield", "<is> [still] on the battlefield")
def is_still_here(reference: Term) -> Term:
    return on_battlefield(reference)


rule("is_now", "it's")(it_is)
rules("is_now", {"<antecedent> is": "$1"})


@rule("fact", "<is_now> <a_kind>", overrides=["description_of"])
def is_now_a_card(scope: Scope, reference: Term, kind: Term) -> Term:
    """400.7e, 400.7j: "if it's a Samurai card" asks about the card, not the permanent it was."""
    dies = scope.watched == (("moves", "battlefield", "graveyard"),)
    died = dies and reference == ("event", "subject")
    was_here = any(m.reference == reference and BATTLEFIELD in m.tests for m in scope.mentions)
    before = seq(*scope.sentences)
    places = [to for to in ("exile", "hand") if was_here and reference in moved_to(before, to)]
    require((died or places) and "card" in tests_of(kind), "no such card")
    zone: Term = ("zone", places[0] if places else "graveyard")
    return ("exists", ("all", both(zone, ("is", reference), kind)))


@rule("fact", "<this> is in your graveyard")
def is_in_graveyard(scope: Scope, _this: Term) -> Term:
    scope.zone = "graveyard"  # 113.6b
    return parse("exists(all(and(zone(graveyard),is(self))))")


rules(
    "fact",
    {
        "you control <this>": (
            "exists(all(and(zone(battlefield),and(is(self),controlled_by(you)))))"
        ),
        "<is> <description_of>": "fits($1,$2)",
        "<is_not> <description_of>": "negated(fits($1,$2))",
        "<antecedent> (has|had) <feature>": "fits($1,$2)",
        "<antecedent> (doesn't|didn't) have <feature>": "negated(fits($1,$2))",
        "<antecedent> remains tapped": "exists(all(and(zone(battlefield),and(is($1),tapped))))",
        "<amount> (is|was) <comparison> <amount>": "compare($1,$2,$3)",
        "you have <number> or more opponents": "compare(count(opponents),ge,$1)",
        "<antecedent> shares a <aspect> with <antecedent>": "fits($1,shares($2,$3))",
        "<whose> library has no cards in it": "compare(stat_of(library_size,$1),eq,0)",
        "you have at least <number> life more than your starting life total": (
            "compare(stat_of(life,you),ge,plus(starting_life,$1))"
        ),
        "<antecedent> has the chosen name": "fits($1,has_chosen(card_name))",
        "it's your main phase": "and(fits(active_player,is(you)),or(during(main1),during(main2)))",
    },
)


@rule("fact", "a player other than <this> 's owner controls it")
def is_not_with_its_owner(scope: Scope, _this: Term) -> Term:
    scope.mention("you", "player")
    return parse("fits(self,non(controlled_by(owner_of(self))))")


rules("has", {"has": "has", "doesn't have": "lacks"})


@rule("fact", "<antecedent> <has> the same name as <a_kind+or>")
def named_like(holder: Term, verb: str, kinds: list[Term]) -> Term:
    found = _there_are(("ge", 1, join("or", kinds)), ("shares", "name", holder))
    return found if verb == "has" else ("negated", found)


@rule("fact", "<its_of_power> <stat> is greater than each other <kind> 's <stat>")
def is_greatest(holder: Term, stat: Term, kind: Term, same: Term) -> Term:
    require(stat == same, "two different measures")
    rival = both(("non", ("is", holder)), ("stat", stat, "ge", ("stat_of", stat, holder)))
    return _there_are(("eq", 0, kind), rival)


@rule("fact", "you control the <kind> with the greatest <stat> or tied for the greatest <stat>")
def controls_greatest(kind: Term, stat: Term, same: Term) -> Term:
    require(stat == same, "two different measures")
    yours: Term = ("all", both(kind, ("controlled_by", "you")))
    unbeaten: Term = ("compare", ("greatest", stat, yours), "ge", ("greatest", stat, ("all", kind)))
    return both(("exists", yours), unbeaten)


@rule(
    "fact",
    "you control a <kind> with the greatest <stat> among <kinds>",
    overrides=["feature"],
)
def controls_one_of_the_greatest(kind: Term, stat: Term, among: Term) -> Term:
    """Nothing is counted beforehand, so that it can be an intervening "if" (603.4)."""
    require({*flatten("and", kind)} == {*flatten("and", among)}, "two different groups")
    return controls_greatest(kind, stat, stat)


@rule("fact", "<is> a <kind> with the greatest <stat> among <kinds>", overrides=["feature"])
def is_one_of_the_greatest(holder: Term, kind: Term, stat: Term, among: Term) -> Term:
    require({*flatten("and", kind)} == {*flatten("and", among)}, "two different groups")
    greatest: Term = ("greatest", stat, ("all", among))
    unbeaten: Term = ("compare", ("stat_of", stat, holder), "ge", greatest)
    return both(("fits", holder, unzoned(kind)), unbeaten)


@rule("fact", "it has the same <stat> as the <participle> card", overrides=["feature"])
def same_as_affected(scope: Scope, stat: Term, participle: str) -> Term:
    card = affected(scope, participle)
    with scope.setting(mentions=tuple(m for m in scope.mentions if m.reference != card)):
        holder = pronouns.its(scope)
    require(not scope.is_plural(card), "not one card")
    same: Term = ("compare", ("stat_of", stat, holder), "eq", ("stat_of", stat, card))
    return both(("exists", card), same)


@rule("fact", "it's (a|an) <kind>")
def is_such_a_card(scope: Scope, kind: Term) -> Term:
    """In a list of cases, a token that an earlier case creates is not the card in question."""
    previous = flatten("seq", seq(*scope.sentences[-1:]))[-1]
    require(name_of(previous) == "if" and uses(previous, "create"), "no token is in the way")
    require("card" in flatten("and", kind), "it may be the token")
    scope.mentions = tuple(m for m in scope.mentions if m.reference != "created")
    return ("fits", pronouns.its(scope), kind)


rules("fact", {"you're the defending player": "fits(you,is(defending_player))"})


@rule("fact", "this card is the only <kind>")
def is_the_only_one(scope: Scope, kind: Term) -> Term:
    require(("zone", "graveyard") in flatten("and", kind), "not in a graveyard")
    scope.zone = "graveyard"  # 113.6b
    return fill("and(exists(all(and(is(self),$1))),compare(count(all($1)),eq,1))", [kind])


@rule("description_of", "(a|an) <kind> or (a|an) <kind>")
def either_description(first: Term, second: Term) -> Term:
    """The first needs no more said of it, as a land has no mana value to compare."""
    is_clear = first == both("card", ("type", "land")) and uses(second, "mana_value")
    require(is_clear, "the qualifier may cover both")
    return ("or", first, second)
