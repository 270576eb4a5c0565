"""How permanents enter (614.1c, 614.12).

<entering>  "this creature enters": a Pattern
<entry>     what follows "enters": an Arrival
"""

from __future__ import annotations

from pychecker.compiler.build import (
    ENTERS,
    SELF_ENTERS,
    both,
    flatten,
    parts_of,
    rewrite,
    unzoned,
    with_argument,
)
from pychecker.compiler.grammar.effects.counters import scaled
from pychecker.compiler.grammar.phrases.defined_x import define_x
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, arguments, name_of

rules("entry", {"tapped": "tapped", "untapped": "untapped"})


@rule("entry", "[<token_state> [and]] with <counters> on (it|them|him|her) <for_each>")
def with_counters(state: Term | None, counters: Term, per: Term) -> Term:
    return both(state, *(("with_counters", *each) for each in scaled(counters, per)))


rules(
    "entry",
    {
        "with a number of [additional] <counter> counters on (it|them|him|her) equal to <amount>": (
            "with_counters($1,$2)"
        ),
    },
)


@rule("entering", "<this> enters [the battlefield]", "it enters")
def self_entering(scope: Scope, _this: Term = "self") -> Term:
    require(any(m.reference == "self" for m in scope.mentions), "not this object")
    if scope.source.costs_x and scope.x is None:
        scope.x = "x"  # 107.3m
    return SELF_ENTERS


@rule("entering", "(<kinds>|each <kind>) enters? [the battlefield]")
def others_entering(scope: Scope, plural: Term | None, singular: Term | None) -> Term:
    scope.mention(("event", "subject"), both(plural, singular))
    return ("where", "subject", unzoned(both(plural, singular)), ENTERS)


rules("entry_effect", {"<entering> <entry>": "replace($1,arrive($2))"})
rule("defined_entry_effect", "<@entry_effect> , where x is <@amount>")(define_x)
rules("defined_entry_effect", {"<entry_effect>": "$1"})
rules("static", {"<defined_entry_effect>": "$1"})


def provided(condition: Term, effect: Term) -> Term:
    """The replacement effect, applying only if the condition holds as the event happens."""
    pattern, replacement = arguments(effect)
    return ("replace", ("provided", condition, pattern), replacement)


rule("static", "if <condition> , <defined_entry_effect>")(provided)


@rule("static", "<defined_entry_effect> if <condition>")
def enters_if(effect: Term, condition: Term) -> Term:
    return provided(condition, effect)


@rule("static", "<defined_entry_effect> unless <condition>")
def enters_unless(effect: Term, condition: Term) -> Term:
    return provided(("negated", condition), effect)


@rule("line", "as <entering> , <@block>")
def as_it_enters(scope: Scope, pattern: Term, block: Deferred) -> list[Term]:
    scope.clause += 1
    with scope.setting(entering=True):
        instruction = scope.announced(block)
    require(not scope.target_count, "a replacement effect has no targets")
    return _before_entering(pattern, instruction)


def _before_entering(pattern: Term, instruction: Term) -> list[Term]:
    """614.12a, 614.13a: a card that is itself entering cannot be chosen to go elsewhere."""
    moves = (part for part in parts_of(instruction) if name_of(part) in ("move", "discard"))
    moved = {arguments(part)[0] for part in moves}

    def restricted(part: Term) -> Term:
        if name_of(part) not in ("choose", "choose_at_random") or arguments(part)[0] not in moved:
            return part
        return with_argument(part, 4, both(arguments(part)[3], ("non", "about_to_enter")))

    return [("static", ("replace", pattern, ("as_it_enters", rewrite(instruction, restricted))))]


@rule(
    "line",
    "if <this> would enter , <@entry_price> instead . if you do , put <this> onto the battlefield "
    ". if you don't , put it into its owner's graveyard .",
)
def enters_at_a_price(scope: Scope, _this: Term, price: Deferred, _again: Term) -> list[Term]:
    """Unless the price is paid, one more effect replaces the entering."""
    turned_away: Term = ("replace", SELF_ENTERS, ("divert", "graveyard"))
    unpaid: Term = ("apply", turned_away, ("once", "end_of_turn"))
    instruction = scope.announced(price)
    require(not scope.target_count, "a replacement effect has no targets")
    if name_of(instruction) == "may":
        return _before_entering(SELF_ENTERS, with_argument(instruction, 4, unpaid))
    choice, *rest = flatten("seq", instruction)
    require(name_of(choice) == "choose" and list(map(name_of, rest)) == ["sacrifice"], "no price")
    _, _, quantity, kind = arguments(choice)
    require(name_of(quantity) == "exactly", "not a fixed price")
    # 118.3: a cost is not paid in part.
    payable: Term = ("compare", ("count", ("all", kind)), "ge", arguments(quantity)[0])
    return _before_entering(SELF_ENTERS, ("if", payable, instruction, unpaid))


rules("entry_price", {"<simple_clause>": "$1"})


@rule("statement", "(it|this <noun>|~) enters [the battlefield] <entry>")
@rule("action", "have (it|this <noun>|~) enter <entry>")
def enter_with(scope: Scope, _noun: object, arrival: Term) -> Term:
    require(scope.entering, "nothing is entering")
    return ("enter_with", arrival)
