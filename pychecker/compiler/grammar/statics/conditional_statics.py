"""Static abilities that apply only at some times, or only to what meets a condition (611.3a)."""

from __future__ import annotations

from pychecker.compiler import pronouns
from pychecker.compiler.build import (
    BATTLEFIELD,
    both,
    flatten,
    join,
    parts_of,
    substitute,
    tests_of,
    uses,
)
from pychecker.compiler.grammar.statics.continuous import gain
from pychecker.compiler.grammar.structure.lines import placed
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, arguments, name_of

rules("proviso_of_static", {"as long as <condition>": "$1", "<timing>": "$1"})
rules(
    "static",
    {
        "<proviso_of_static> , <static>": "while($1,$2)",
        "<defined_effects> <timing>": "while($2,$1)",
    },
)


def _either(condition: Term, effect: Term, alternative: Term) -> Term:
    return both(("while", condition, effect), ("while", ("negated", condition), alternative))


rule("static", "as long as <condition> , <defined_effects> . otherwise , <defined_effects>")(
    _either
)


@rule("static", "<defined_effects> <timing> . otherwise , <defined_effects>")
def at_times(effect: Term, condition: Term, alternative: Term) -> Term:
    return _either(condition, effect, alternative)


@rule("static", "<effect> . if <condition> , <effect> instead")
def instead_if(usual: Term, condition: Term, effect: Term) -> Term:
    require(uses(usual, "boost") and uses(effect, "boost"), "not clear what is replaced")
    require(name_of(arguments(usual)[1]) == "boost", "only a part may be replaced")
    return _either(condition, effect, usual)


@rule("static", "<effect> . <effect> instead as long as <condition>")
def instead_while(usual: Term, effect: Term, condition: Term) -> Term:
    return instead_if(usual, condition, effect)


@rule("line", "<static_sentence> <static_sentence>")
def two_conditional(scope: Scope, first: Term, second: Term) -> list[Term]:
    require(name_of(first) == name_of(second) == "while", "how far does the condition go?")
    return placed(scope, ("static", both(first, second)))


@rule("static", "<effect> if <condition>")
def changed_if(effect: Term, condition: Term) -> Term:
    require(name_of(effect) == "modify", "not a change")
    return ("while", condition, effect)


# Lists in which each item has its own condition

rules("so_long", {"as long as|if": "while"})
rules("conditional_change", {"<change> <so_long> <fact>": "($1,$3)"})


@rule("conditional_change", "<granted> <so_long> <fact>")
def conditional_ability(abilities: list[Term], _while: str, fact: Term) -> tuple[Term, Term]:
    return gain(abilities), fact


@rule("static", "<object> <conditional_change+and>")
def each_on_a_condition(subject: Term, items: list[tuple[Term, Term]]) -> Term:
    require(len(items) > 2, "the first condition may cover the rest")
    return both(*(("while", fact, ("modify", subject, change)) for change, fact in items))


def _narrowed(kind: Term, effect: Term, condition: Term) -> Term:
    """The effect on those of a kind for which a condition about `affected` holds."""
    tests = [each for each in flatten("and", condition) if name_of(each) == "fits"]
    require(tests == flatten("and", condition), "not a description")
    require(all(arguments(test)[0] == "affected" for test in tests), "not about each of them")
    narrower = both(kind, *(arguments(test)[1] for test in tests))
    require(not uses(narrower, "affected"), "each would be compared with itself")
    return substitute(effect, ("all", kind), ("all", narrower))


rules("own_state", {"it's <description_of>": "fits(affected,$1)"})
rules("own_state", {"it's not <negatable_state>": "fits(affected,non($1))"})


@rule("static", "each <kind> <@predicates> <so_long> <own_state>")
def each_while(scope: Scope, kind: Term, predicates: Deferred, _while: str, state: Term) -> Term:
    require(BATTLEFIELD in tests_of(kind), "not permanents")
    with scope.setting(subject=("all", kind)):
        return _narrowed(kind, predicates(), state)


rules("ability_by_state", {"<granted> if <own_state>": "($1,$2)"})


@rule("static", "each <kind> has <ability_by_state+and>")
def each_by_state(kind: Term, items: list[tuple[list[Term], Term]]) -> Term:
    require(len(items) > 1 and BATTLEFIELD in tests_of(kind), "not a list about permanents")
    return both(*(_narrowed(kind, ("modify", ("all", kind), gain(a)), s) for a, s in items))


@rule("static", "as long as you control exactly one <kind> , that <noun> <@predicates>")
def the_only_one(scope: Scope, kind: Term, _noun: object, predicates: Deferred) -> Term:
    yours: Term = ("all", both(kind, ("controlled_by", "you")))
    with scope.setting(subject=yours):
        return ("while", ("compare", ("count", yours), "eq", 1), predicates())


# "It's a 3/4 Ninja creature and has hexproof"


@rule("effect", "(it's|he's|she's) <being> and <@predicates>")
def is_and_does(scope: Scope, change: Term, predicates: Deferred) -> Term:
    require(not scope.resolving, "611.2e: this would have to apply as the permanent enters")
    subject = pronouns.its(scope)
    with scope.setting(subject=subject):
        parts = flatten("and", predicates())
    changes = [arguments(part)[1] for part in parts if name_of(part) == "modify"]
    others = [part for part in parts if name_of(part) != "modify"]
    return both(("modify", subject, both(change, *changes)), *others)


@rule("effect", "(he's|she's) <being>")
def is_personally(scope: Scope, change: Term) -> Term:
    require(not scope.resolving and not scope.granted, "not the card's own static ability")
    return ("modify", "self", change)


# Beyond the battlefield

_ELSEWHERE = join(
    "or", [("zone", zone) for zone in ("hand", "library", "graveyard", "exile", "stack", "command")]
)
_YOURS_ELSEWHERE = both(("owned_by", "you"), _ELSEWHERE)
rules("qualifier", {"you own that (isn't|aren't) on the battlefield": lambda: _YOURS_ELSEWHERE})


@rule("line", "as long as <this> isn't on the battlefield , it's <being> .")
def off_the_battlefield(_this: Term, change: Term) -> list[Term]:
    """113.6c. What is about to enter is judged as it would be on the battlefield (614.12)."""
    itself: Term = ("all", both(("is", "self"), ("non", BATTLEFIELD)))
    return [("from", "anywhere", ("static", ("modify", itself, change)))]


@rule("static", "<effect> . the same is true for <kinds> and <kinds>")
def in_every_zone(effect: Term, spells: Term, cards: Term) -> Term:
    require(name_of(effect) == "modify" and _ELSEWHERE in parts_of(cards), "not in every zone")
    permanents, change = arguments(effect)
    return ("modify", ("both", permanents, ("all", ("or", spells, cards))), change)


@rule("line", "as long as <this> is in the command zone or on the battlefield , <static> .")
def eminence(_this: Term, effect: Term) -> list[Term]:
    return [("static", effect), ("from", "command", ("static", effect))]  # 113.6b


# The top card of a library


@rule("fact", "the top card of your library is <@description_of>")
def top_card_is(scope: Scope, description: Deferred) -> Term:
    fact: Term = ("fits", "top_of_library", description())
    scope.mention("top_of_library", "card")
    return fact


rules(
    "fact",
    {
        "your life total is less than or equal to half your starting life total": (
            "compare(times(2,stat_of(life,you)),le,starting_life)"
        )
    },
)
