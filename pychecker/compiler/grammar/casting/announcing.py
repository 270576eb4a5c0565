"""What is settled as a spell is cast (601.2): limits on X, counts, and parts of its cost."""

from __future__ import annotations

from pychecker.compiler.build import flatten, parts_of, seq, times, uses
from pychecker.compiler.grammar.phrases.defined_x import where_x_is
from pychecker.compiler.grammar.phrases.history import controlled_then
from pychecker.compiler.grammar.structure.lines import placed
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, Text, arguments, name_of


def _limit_on_x(scope: Scope, comparison: str, limit: Term) -> list[Term]:
    require(scope.source.costs_x and not scope.granted, "no X in the mana cost")
    return [("additional_cost", ("requiring", ("compare", "x", comparison, limit)))]


@rule("own_line", "x can't be 0 .")
def x_is_positive(scope: Scope) -> list[Term]:
    return _limit_on_x(scope, "ge", 1)


@rule("own_line", "x can't be greater than <amount> .")
def x_is_bounded(scope: Scope, limit: Term) -> list[Term]:
    return _limit_on_x(scope, "le", limit)


rules("per", {"players in the game": "count(players)"})
rules("as_announced", {"as you (cast this spell|activate this ability)": "announced"})


@rule("open_clauses", "<@clauses> , where x is <@amount> <as_announced>")
def x_as_announced(scope: Scope, clauses: Deferred, amount: Deferred, _when: str) -> Term:
    """601.2c-d: the number of targets, and what they share, are settled at that time."""
    definition, *rest = flatten("seq", where_x_is(scope, clauses, amount))
    is_early = name_of(definition) == "let_number" and arguments(definition)[0] not in parts_of(
        seq(*rest)
    )
    in_filter = any(uses(kind, "v", "stat") for _, _, kind in scope.targets)
    require(is_early and not in_filter, "X is needed on resolution")
    scope.x = None
    return seq(*rest)


@rule("fact", "you revealed <a_kind> or controlled <a_kind> as you cast this spell")
def revealed_or_controlled(scope: Scope, _card: Term, kind: Term) -> Term:
    """The card is revealed as the spell's optional additional cost."""
    return ("or", ("paid", Text("additional")), controlled_then(scope, kind))


rules("cost_name", {"mayhem": '"mayhem"'})
rules("cast_fact", {"cast for its warp cost": 'paid_for("warp")'})


@rule("one_price", "<generic> plus an additional <generic> for each <per>")
def price_with_surcharge(base: Term, extra: Term, count: Term) -> Term:
    return ("generic_mana", ("plus", base, times(extra, count)))


@rule("payment", "remove <number> counters from <this>")
def remove_several(scope: Scope, count: int, this: Term) -> Term:
    enough: Term = ("requiring", ("compare", ("stat_of", "all_counters", this), "ge", count))
    return ("and", enough, ("perform", seq(*[("remove_a_counter", scope.actor, this)] * count)))


@rule("line", "<keyword> .")
def quoted_keyword(scope: Scope, abilities: list[Term]) -> list[Term]:
    require(scope.granted, "only in quotation marks does a keyword have a full stop")
    return abilities


rules("idle_zone", {"in exile": "exile", "in your graveyard": "graveyard"})


@rule("line", "<triggered> this ability also triggers if <this> is <idle_zone> .")
def also_from(scope: Scope, ability: Term, _this: Term, zone: Term) -> list[Term]:
    """113.6b"""
    require(scope.zone is None and not uses(arguments(ability)[0], "once_each_turn"), "where?")
    return [*placed(scope, ability), ("from", zone, ability)]


@rule("own_line", "when you cast or cycle <this> , <@body>")
def cast_or_cycled(scope: Scope, _this: Term, body: Deferred) -> list[Term]:
    """113.6k: the two conditions work in different zones."""
    scope.clause += 1
    instruction = body()
    require(not uses(instruction, "self", "event", "x"), "it differs between the two")
    ways: list[tuple[Term, Term]] = [("stack", "casts"), ("anywhere", ("performs", Text("cycle")))]
    return [
        ("from", zone, ("triggered", ("where", "subject", ("is", "self"), kind), instruction))
        for zone, kind in ways
    ]
