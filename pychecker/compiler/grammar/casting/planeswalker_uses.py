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


@rule("statement", "[you may] activate <loyalty_holders> twice this turn rather than only once")
def loyalty_twice(holders: Term) -> Term:
    return ("apply", ("rule", holders, "loyalty_twice"), "end_of_turn")


@rule("past_act", "(activate|activated) a loyalty ability [of <a_kind>]")
def used_loyalty(source: Term | None) -> Term:
    use = "where(player,_,where(other,loyalty_ability,where(subject,$1,activates)))"
    return fill(use, [unzoned(source or "anything")])
