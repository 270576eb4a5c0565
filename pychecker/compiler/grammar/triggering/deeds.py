"""Trigger conditions about who taps, what fights, and which sort of ability is activated."""

from __future__ import annotations

from pychecker.compiler import pronouns
from pychecker.compiler.build import BATTLEFIELD, both, flatten, join
from pychecker.compiler.grammar.triggering.events import several_objects, some_object
from pychecker.compiler.grammar.triggering.triggers import as_trigger
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term

_LABELS = ("boast", "embalm", "eternalize", "exhaust", "ninjutsu", "outlast", "power-up")
rules("ability_label", {name: f'activates_as("{name}")' for name in _LABELS})


@rule("happening", "activates? (a|an) <ability_label+or> ability")
def activates_a_labeled_ability(kinds: list[Term]) -> Term:
    return ("where", "player", "_", join("either", kinds))


rules(
    "happening",
    {
        "activate <this> 's <ability_label> ability": "where(player,_,where(subject,is($1),$2))",
        "fights?": "where(subject,_,fights)",
    },
)


@rule("happening", "tap <party>")
def taps(party: Term) -> Term:
    """Only what is untapped can be tapped, and it is tapped by the time that this is seen."""
    tests = flatten("and", party)
    require(("controlled_by", "opponents") in tests, "attacking and paying costs would count")
    return (
        "where",
        "player",
        "_",
        ("where", "subject", both(*(t for t in tests if t != ("non", "tapped"))), "taps"),
    )


@rule("one_party", "a goaded <kind>")
def goaded_party(kind: Term) -> Term:
    """Being goaded is worked out after the layers, so no static ability may ask for it."""
    return both(some_object(kind), "goaded")


@rule("one_party", "one or more goaded <kinds>")
def goaded_parties(kind: Term) -> Term:
    return both(several_objects(kind), "goaded")


@rule(
    "trigger", "<bare_trigger> , if it isn't being declared as an attacker", overrides=["sentence"]
)
def unless_attacking(scope: Scope, trigger: Term) -> Term:
    """508.1f: it is not yet an attacking creature as it is tapped, but has been chosen as one."""
    require(scope.watched == ("becomes_tapped",), "nothing is tapped")
    return ("where", "subject", ("non", "declared_attacker"), trigger)


@rule("bare_trigger", "whenever <this> blocks <number> or more creatures")
def blocks_several(scope: Scope, this: Term, least: int) -> Term:
    blocked: Term = ("count", ("all", both(BATTLEFIELD, ("blocked_by", this))))
    return as_trigger(
        scope,
        (
            "where",
            "subject",
            ("is", this),
            ("provided", ("compare", blocked, "ge", least), "blocks"),
        ),
    )


rules("qualifier", {"created with <this>": "created_by($1)"})


@rule("qualifier", "created with it")
def created_with_it(scope: Scope) -> Term:
    require(pronouns.its(scope) == "self", "created with what?")
    return ("created_by", "self")


rules("past_verb", {"cycled": 'performs("cycle")'})
