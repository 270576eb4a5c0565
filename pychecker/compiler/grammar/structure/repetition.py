"""Processes that are repeated, and hands that are traded for as many new cards."""

from __future__ import annotations

from pychecker.compiler.build import seq, uses
from pychecker.compiler.parser import rule
from pychecker.compiler.scope import Scope, require
from pychecker.compiler.templates import fill
from pychecker.terms import Term


@rule("sentence", "you may repeat this process any number of times")
def repeat_at_will(scope: Scope) -> Term:
    require(scope.sentences, "no process")
    process, scope.sentences = seq(*scope.sentences), ()
    return ("repeat_at_will", process)


@rule(
    "sentence",
    "each player discards their hand , then draws cards equal to the greatest number of cards a "
    "player discarded this way",
)
def windfall(scope: Scope) -> Term:
    return fill(
        "seq(let_number($1,greatest(hand_size,players)),"
        "seq(discard(all(zone(hand))),draw(players,$1)))",
        [scope.variable()],
    )


@rule(
    "sentence", "for each of <objects> , pay <number> life or put the card on top of your library"
)
def keep_for_life(scope: Scope, cards: Term, life: int) -> Term:
    """The cards that go back do so together, so that their owner orders them (401.4)."""
    return fill(
        "seq(choose($1,you,any_number,and(zone(hand),is($2))),"
        "seq(pay_in_full(perform(pay_life(you,times($3,count($1))))),"
        "move(all(and(zone(hand),and(is($2),non(is($1))))),library_top)))",
        [scope.variable(), cards, life],
    )


@rule("sentence", "repeat this process <number> more times")
def repeat_again(scope: Scope, more: int) -> Term:
    require(scope.sentences, "no process")
    process, scope.sentences = seq(*scope.sentences), ()
    return ("repeat", more + 1, process)


@rule("sentence", "if <condition> , repeat this process")
def repeat_while(scope: Scope, condition: Term) -> Term:
    require(len(scope.sentences) == 1, "not clear how much is repeated")
    process = scope.previous()
    require(not uses(process, "add_mana", "add_marked_mana"), "could produce would not find it")
    return ("repeat_while", process, condition)
