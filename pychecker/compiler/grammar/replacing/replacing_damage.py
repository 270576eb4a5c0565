"""Preventing, redirecting and changing damage by its source, route or amount (614, 615)."""

from __future__ import annotations

from pychecker.compiler.build import (
    ONE,
    parts_of,
    seq,
    substitute,
    times,
    uses,
    with_argument,
)
from pychecker.compiler.grammar.casting.cost_changes import on_the_stack
from pychecker.compiler.grammar.phrases.nouns import ANY_TARGET
from pychecker.compiler.grammar.replacing.prevention import redirection
from pychecker.compiler.grammar.replacing.replacements import checked, with_rider, would
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, arguments, name_of, parse

# Who deals it, and to what

rules("one_party", {"any target": lambda scope: ("is", scope.target(ONE, ANY_TARGET))})
rules(
    "one_party",
    {
        "the chosen player or a permanent they control": (
            "or(is(chosen_player),and(zone(battlefield),controlled_by(chosen_player)))"
        )
    },
)


@rule("shielded", "you and/or <kinds>")
def you_and_yours(kind: Term) -> Term:
    return ("or", ("is", "you"), kind)


@rule("dealer", "sources of the color of your choice")
def sources_of_a_color(scope: Scope) -> Term:
    scope.hoist(("name_a", "you", "color"))
    return ("has_chosen", "color")


rules(
    "prevention",
    {
        "prevent all <damage_kind> [that] <dealer> would deal to <shielded>": (
            "replace(where(subject,$3,where(other,$2,$1)),prevent_all)"
        )
    },
)
rules(
    "static",
    {
        "double all <damage_kind> [that] <dealer> would deal": (
            "replace(where(other,$2,$1),multiply(2))"
        )
    },
)

# What is done to it

rules("the_dealer", {"it|that (source|creature)": "same"})
rules(
    "modification",
    {
        "<the_dealer> deals that damage to <new_recipient>": "redirect($2)",
        "that damage is dealt to <any_target>": "redirect($1)",
        "it deals <scaling> damage to (you|<this>|<host>)": "$1",
        "it deals that much damage plus an amount of damage equal to <amount>": "increase($1)",
    },
)
rules(
    "modification",
    {"<the_dealer> deals that damage to itself": "redirect(event(other))"},
    overrides=["new_recipient"],
)
rules(
    "replacement",
    {
        "prevent x of that damage , where x is <amount>": "prevent($1)",
        "you may prevent x of that damage , where x is <amount>": "optional(prevent($1))",
        "you may have that damage dealt to <new_recipient> instead": "optional(redirect($1))",
        "instead it deals that much damage plus x , where x is <amount>": "increase($1)",
    },
)


@rule("effect_replacing", "if <party> would deal <bound> damage to <party> , <@new_amount>")
def by_amount(
    scope: Scope, source: Term, bound: tuple[str, Term], victim: Term, change: Deferred
) -> Term:
    require(isinstance(bound[1], int), "not a fixed amount")
    pattern = would(scope, ("where", "other", source, ("where", "subject", victim, "damage")))
    replacement = change()
    if name_of(replacement) == "exactly":
        (amount,) = arguments(replacement)
        assert isinstance(amount, int)
        floor = bound[1]
        require(bound[0] == "ge" and isinstance(floor, int) and floor >= amount, "it may grow")
        replacement = ("reduce", ("minus", "event_amount", amount))
    return ("replace", ("where", "amount", ("number", *bound), pattern), replacement)


@rule(
    "effect_replacing",
    "if <party> would deal an amount of <damage_kind> less than <amount> to <party> , <the_dealer> "
    "deals damage equal to <amount> instead",
)
def at_least(source: Term, kind: Term, least: Term, victim: Term, _it: str, same: Term) -> Term:
    require(least == same and name_of(least) == "stat_of", "two amounts")
    pattern: Term = ("where", "other", source, ("where", "subject", victim, kind))
    too_little: Term = ("where", "amount", ("number", "lt", least), pattern)
    return ("replace", too_little, ("increase", ("minus", least, "event_amount")))


rules(
    "new_amount",
    {
        "prevent that damage": "prevent_all",
        "<the_dealer> deals <number> damage (<the_recipient>|to you) instead": "exactly($2)",
    },
)

# Effects of spells and abilities


@rule("statement", "<duration> , <effect_replacing>", longest=True)
def for_a_while(duration: Term, effect: Term) -> Term:
    return ("apply", checked(effect), duration)


_ALL = "all <damage_kind> that would be dealt"


@rule("statement", f"<duration> , {_ALL} <damage_route> is dealt to <new_recipient> instead")
def redirected_for_a_while(duration: Term, kind: Term, route: Term, recipient: Term) -> Term:
    return ("apply", redirection(kind, route, recipient), duration)


rules(
    "statement",
    {
        "all <damage_this_turn> is dealt to <new_recipient> instead": (
            "apply(replace($1,redirect($2)),end_of_turn)"
        )
    },
)


@rule("next_damage", "the next <count> <damage_this_turn>")
def next_from_a_source(scope: Scope, count: Term, pattern: Term) -> tuple[Term, Term]:
    """615.7: one shield, however many it protects."""
    require(not uses(pattern, "all"), "each would need a shield of its own")
    return count if isinstance(count, int) else scope.stored(count), pattern


@rule("next_damage", "the next <count> <damage_kind> that would be dealt <one_route> this turn")
def next_by_route(scope: Scope, count: Term, kind: Term, route: Term) -> tuple[Term, Term]:
    return next_from_a_source(scope, count, substitute(route, "_", kind))


rules(
    "one_route",
    {
        "by <object>": "where(other,is($1),_)",
        "to you": "where(subject,is(you),_)",
        "to you and/or <kinds>": "where(subject,or(is(you),$1),_)",
    },
)


@rule(
    "statement",
    "prevent the next <count> damage that would be dealt this turn to any number of targets , "
    "divided as you choose",
)
def divided_shield(scope: Scope, amount: Term) -> Term:
    """601.2d"""
    require(not uses(amount, "v"), "the amount is not known as targets are chosen")
    targets, each = scope.target(("dividing", amount, "any_number"), ANY_TARGET), scope.variable()
    pattern: Term = ("where", "subject", ("is", each), "damage")
    shield: Term = ("replace", pattern, ("prevent_next", ("share_of", each)))
    return ("for_each", each, targets, ("apply", shield, "end_of_turn"))


@rule("clauses", "for each 1 damage prevented this way , <clauses>")
def counters_for_each_point(scope: Scope, placing: Term) -> Term:
    require(name_of(placing) == "put_counters" and scope.that_much == "event_amount", "no counters")
    scope.counts_prevented = True
    return with_argument(placing, 3, times(arguments(placing)[2], "event_amount"))


@rule("line", "if <would> , prevent that damage . when damage is prevented this way , <@body>")
def when_prevented(scope: Scope, pattern: Term, body: Deferred) -> list[Term]:
    """603.12"""
    some = parse("compare(event_amount,ge,1)")
    trigger: Term = ("if", some, ("reflexive", body()), "nothing")
    return [("static", ("replace", pattern, with_rider("prevent_all", trigger, scope.by_source)))]


# 615.12

_UNPREVENTABLE = parse(
    "apply(rule(self,deals_unpreventable_damage),as_long_as(fits(self,zone(stack))))"
)


def _unpreventable(scope: Scope, instruction: Term) -> Term:
    """A spell deals no damage but this, so the effect may last for as long as the spell does."""
    earlier = seq(*scope.sentences)
    dealt = [part for part in parts_of(instruction) if name_of(part) == "deal_damage"]
    require(scope.source.is_spell and len(dealt) == 1, "not clear which damage is meant")
    require(arguments(dealt[0])[0] == "self" and not uses(earlier, "apply"), "another source")
    return seq(_UNPREVENTABLE, instruction)


@rule("sentence", "the damage can't be prevented")
def cannot_be_prevented(scope: Scope) -> Term:
    return _unpreventable(scope, scope.previous())


rule("clause", "<simple_clause> and the damage can't be prevented")(_unpreventable)


@rule(
    "own_line",
    "if <@condition> , this spell can't be countered and the damage can't be prevented .",
)
def unstoppable_if(scope: Scope, read_condition: Deferred) -> list[Term]:
    with scope.setting(x="x" if scope.source.costs_x else None):
        condition = read_condition()
    both_rules = parse("and(rule(self,cant_be_countered),rule(self,deals_unpreventable_damage))")
    return [on_the_stack(("while", condition, both_rules))]


rules("the_dealer", {"that spell": "same"})
