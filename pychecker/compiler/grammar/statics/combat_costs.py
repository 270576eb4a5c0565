"""Costs to attack and to block (508.1h, 509.1d)."""

from __future__ import annotations

from pychecker.compiler.build import both, flatten, times, uses
from pychecker.compiler.grammar.keyword_abilities.casting_keywords import SPARE_VARIABLES
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term

rules(
    "effect",
    {
        "creatures can't attack planeswalkers you control unless their controller pays <generic> "
        "for each creature they control that's attacking a planeswalker you control": (
            "rule(all(and(zone(battlefield),and(type(planeswalker),controlled_by(you)))),"
            "costs_to_attack($1))"
        ),
        "each <kind> can't attack <defenders> unless its controller pays {x} , where x is the "
        "number of counters on that creature": (
            "rule(all($1),pays_to_attack($2,generic_mana(stat_of(all_counters,self))))"
        ),
    },
)


@rule("predicate", "can't <combat_roles> unless its controller pays <generic> for each <per>")
def pays_for_each(scope: Scope, roles: tuple[str, ...], amount: Term, per: Term) -> Term:
    require(not uses(per, "you", "self", "opponents", "host"), "it is counted for the creature")
    cost: Term = ("generic_mana", times(amount, per))
    return both(*(("rule", scope.subject, (f"pays_to_{role}", "anything", cost)) for role in roles))


rules(
    "each_attacker",
    {
        "of those creatures|creature they control that's attacking you": "anything",
        "<color> creature they control that's attacking": "color($1)",
    },
)


@rule(
    "effect",
    "<kinds> can't attack [<defenders=anything>] unless their controller <@payment> "
    "for each <each_attacker>",
)
def price_of_attacking(
    scope: Scope, kind: Term, against: Term, price: Deferred, each: Term
) -> Term:
    """In the cost, `you` is the attacker's controller."""
    with scope.setting(variable_count=SPARE_VARIABLES, actor="you", mentions=()):
        cost = price()
    tests = set(flatten("and", kind))
    require(each == "anything" or each in tests, "other creatures are counted")
    require(len(tests) > 2 or not uses(cost, "mana"), "mana for any attacker is added up")
    require(not uses(cost, "x", "v") or uses(cost, "choose"), "X is not defined")
    return ("rule", ("all", kind), ("pays_to_attack", against, cost))
