"""Keyword actions that are mostly costs (701.4, 701.59, 701.67), and keywords that help to pay."""

from __future__ import annotations

from pychecker.compiler.build import BATTLEFIELD, ONE, both, seq, unzoned
from pychecker.compiler.grammar.effects.keyword_actions import report
from pychecker.compiler.grammar.keyword_abilities.casting_keywords import SPARE_VARIABLES
from pychecker.compiler.grammar.keyword_abilities.keywords import marker, stands_for
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.compiler.templates import fill
from pychecker.terms import Term, Text, arguments

stands_for("assist")


@rule("action", "collects? evidence <number>")
def collect_evidence(scope: Scope, total: int) -> Term:
    """701.59a"""
    cards = scope.variable()
    graveyard = both("card", ("zone", "graveyard"), ("owned_by", scope.actor))
    return seq(
        ("choose", cards, scope.actor, "any_number", graveyard),
        ("pay_in_full", ("requiring", ("compare", ("sum", "mana_value", cards), "ge", total))),
        ("move", cards, "exile"),
        report("collect evidence", scope.actor),
    )


rules("happening", {"collects? evidence": 'where(subject,_,performs("collect evidence"))'})


def _beholding(scope: Scope, count: Term, quality: Term) -> Term:
    """701.4a"""
    require(scope.actor == "you", "whose hand?")
    chosen, in_hand = scope.variable(), both(("zone", "hand"), ("owned_by", "you"))
    places: Term = ("or", both(BATTLEFIELD, ("controlled_by", "you")), in_hand)
    choice: Term = ("choose", chosen, "you", count, both(places, unzoned(quality)))
    scope.did("beheld", chosen)
    return seq(choice, ("show", ("all", both(("is", chosen), in_hand)), "players"))


@rule("action", "behold (a|an) <kind>")
def behold(scope: Scope, quality: Term) -> Term:
    return _beholding(scope, ONE, quality)


@rule("action", "behold <number> <kinds>")
def behold_several(scope: Scope, count: int, quality: Term) -> Term:
    return _beholding(scope, ("exactly", count), quality)


# 701.59c, 701.4b: these are linked to the spell's optional cost.
rules("fact", {"evidence was collected": 'paid("additional")'})


@rule("fact", "(a|an) <kind> was beheld")
def was_beheld(scope: Scope, quality: Term) -> Term:
    require("beheld" in dict(scope.affected), "nothing could be beheld")
    scope.mention(dict(scope.affected)["beheld"], unzoned(quality))
    return ("paid", Text("additional"))


@rule("payment", "waterbends? <mana_cost>")
def waterbend(scope: Scope, cost: Term) -> Term:
    """701.67a"""
    symbol, count = arguments(cost)
    require(symbol == "generic" or (symbol, count) == ("x", 1), "not just generic mana")
    helped: Term = ("waterbend", count if symbol == "generic" else "x")
    return both(cost, helped, ("perform", report("waterbend", scope.actor)))


@rule("keyword", "<type_word> offering")
def offering(quality: Term) -> list[Term]:
    """702.48a, 702.48b"""
    chosen: Term = ("v", SPARE_VARIABLES + 1)
    yours = both(BATTLEFIELD, quality, ("controlled_by", "you"))
    choice: Term = ("announced", ("choose", chosen, "you", ONE, yours))
    sacrifice: Term = ("perform", ("sacrifice", "you", chosen))
    cost = both(choice, ("less_cost_of", chosen), "with_flash", sacrifice)
    return [marker("offering"), ("optional_cost", Text("offering"), cost)]


# 702.51c
rules("qualifier", {"that convoked <antecedent>": "convoked($1)"})
rules("per", {"creatures? that convoked <antecedent>": "convokers($1)"}, overrides=["counted"])


@rule(
    "sentences_together",
    "you may pay <mana_cost> any number of times . "
    "when you pay this cost one or more times , <@body>",
    longest=True,
)
def paid_repeatedly(scope: Scope, cost: Term, body: Deferred) -> Term:
    """603.12a: it triggers once, however often the cost is paid."""
    count, stopped = scope.variable(), scope.variable()
    again = fill("pay(you,$1,let_number($2,plus($2,1)),let_number($3,1))", [cost, count, stopped])
    with scope.setting(that_much=count):
        trigger: Term = ("reflexive", body())
    return seq(
        ("let_number", count, 0),
        ("let_number", stopped, 0),
        ("repeat_while", again, ("compare", stopped, "eq", 0)),
        ("if", ("compare", count, "ge", 1), trigger, "nothing"),
    )


@rule("own_line", "as an additional cost to cast this spell , behold (a|an) <kind> and exile it .")
def behold_and_exile(scope: Scope, quality: Term) -> list[Term]:
    beholding = _beholding(scope, ONE, quality)
    exile: Term = ("move", dict(scope.affected)["beheld"], "exile")
    return [("additional_cost", ("perform", seq(beholding, exile)))]


@rule("payment", "removes? <number> <counter> counters from among <kinds>")
def remove_from_among(scope: Scope, count: int, counter: Term, kind: Term) -> Term:
    """One permanent may give several."""
    chosen = scope.variable()
    holders = both(kind, ("stat", ("counters", counter), "ge", 1))
    one = seq(
        ("choose", chosen, scope.actor, ONE, holders), ("remove_counters", chosen, counter, 1)
    )
    return ("perform", ("repeat", count, one))


@rule("keyword", "teamwork <number>")
def teamwork(least: int) -> list[Term]:
    """An optional cost: tap creatures with that much power in all."""
    cost = fill(
        "perform(seq(choose($1,you,any_number,and(zone(battlefield),and(type(creature),"
        "and(controlled_by(you),non(tapped))))),"
        "seq(pay_in_full(requiring(compare(sum(power,$1),ge,$2))),tap($1))))",
        [("v", SPARE_VARIABLES + 1), least],
    )
    return [marker("teamwork"), ("optional_cost", Text("teamwork"), cost)]


rules("cast_fact", {"cast using teamwork": 'paid_for("teamwork")'})

rules(
    "happening",
    {"casts? a spell using teamwork": 'where(player,_,where(subject,paid_for("teamwork"),casts))'},
)
