"""What is to hold in a turn or step that has not yet begun (500.7, 500.9)."""

from __future__ import annotations

from pychecker.compiler.build import flatten, seq
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.compiler.templates import fill
from pychecker.terms import Term, arguments, name_of


@rule("requirement", "attacks? <this>")
def must_attack_this(scope: Scope, this: Term) -> Term:
    require(("type", "planeswalker") in scope.source.qualities, "it cannot be attacked")
    return ("must_attack_any", ("is", this))


@rule("sentence", "after that turn , that player takes an extra turn")
def extra_turn_after_that(scope: Scope) -> Term:
    """It comes directly after that turn, whichever that turns out to be."""
    control = scope.previous()
    require(name_of(control) == "control_next_turn", "which turn?")
    later = fill("delayed(as_turn_begins($1),once(forever),extra_turn($1))", arguments(control))
    return seq(control, later)


@rule("sentence", "at the beginning of that turn 's end step , <@clauses>")
def at_the_end_of_that_turn(scope: Scope, clauses: Deferred) -> Term:
    before = flatten("seq", seq(*scope.sentences))
    require(before[-1] == ("extra_turn", "you"), "which turn?")
    targets = scope.target_count
    instruction = scope.step(clauses)
    require(scope.target_count == targets, "a target that is chosen later")
    return fill("in_extra_turn(delayed(begins(end),once(end_of_turn),$1))", [instruction])


rules(
    "moment",
    {
        "the beginning of <turn_owner> first upkeep each turn": (
            "provided(first_upkeep,where(player,$1,begins(upkeep)))"
        )
    },
)


@rule("statement", "<player> gets? an additional upkeep step after this step")
def another_upkeep(scope: Scope, player: Term) -> Term:
    """500.10a: nobody gets a step in another player's turn."""
    require(scope.watched == (("begins", "upkeep"),), "after which step?")
    return ("if", ("fits", "active_player", ("is", player)), "extra_upkeep", "nothing")


@rule("statement", "(there is|there's) an additional beginning phase after this phase")
def another_beginning_phase(scope: Scope) -> Term:
    require(scope.watched == (("begins", "main2"),), "after which phase?")
    return "extra_beginning"


@rule("sentence", "at the beginning of that combat , <@clauses>")
def as_that_combat_begins(scope: Scope, clauses: Deferred) -> Term:
    before = flatten("seq", seq(*scope.sentences))
    require(before[-1] in ("extra_combat", "extra_combat_and_main"), "which combat?")
    targets = scope.target_count
    instruction = scope.step(clauses)
    require(scope.target_count == targets, "a target that is chosen later")
    return fill("in_extra_phase(delayed(begins(begin_combat),once(end_of_turn),$1))", [instruction])


@rule(
    "line",
    "if you would begin your turn while <condition> , you may skip that turn instead . "
    "if you do , <@clauses> .",
)
def turn_may_be_skipped(scope: Scope, condition: Term, clauses: Deferred) -> list[Term]:
    instruction = scope.step(clauses)
    require(not scope.target_count, "a replacement effect has no targets")
    return [fill("static(while($1,rule(you,may_skip_turn($2))))", [condition, instruction])]
