"""How often loyalty abilities may be, and have been, activated (606.3)."""

from __future__ import annotations

from pychecker.compiler.build import unzoned
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.templates import fill
from pychecker.terms import Term

rules(
    "sentence",
    {
        "for each planeswalker you control , you may activate one of its loyalty abilities once "
        "this turn as though none of its loyalty abilities have been activated this turn": (
            "apply(rule(you,extra_loyalty_ability),end_of_turn)"  # 611.2c: later ones too
        )
    },
)
rules("activated_or_not", {"you didn't activate": "lt"})


@rule("fact", "<activated_or_not> a loyalty ability [of <a_kind>] this turn")
def used_loyalty(comparison: Term, source: Term | None) -> Term:
    use = "where(other,loyalty_ability,where(subject,$2,activates))"
    return fill(
        f"compare(occurrences(past(where(player,is(you),{use}))),$1,1)",
        [comparison, unzoned(source or "anything")],
    )


@rule("statement", "[you may] activate <loyalty_holders> twice this turn rather than only once")
def loyalty_twice(holders: Term) -> Term:
    return ("apply", ("rule", holders, "loyalty_twice"), "end_of_turn")
