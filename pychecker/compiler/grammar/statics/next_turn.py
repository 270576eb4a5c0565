"""Changes to the rules that apply only "during that player's next turn"."""

from __future__ import annotations

from collections.abc import Callable

from pychecker.compiler.build import flatten, seq
from pychecker.compiler.parser import rule
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, name_of


def during_next_turn(scope: Scope, player: Term, build: Callable[[Term], Term]) -> Term:
    """The effect for each of the players, which waits for a turn of theirs."""
    each = scope.variable()
    effect = build(each)
    require(all(name_of(part) == "rule" for part in flatten("and", effect)), "611.2c: not a rule")
    lasting: Term = ("apply", effect, "end_of_turn")
    return (
        "for_each",
        each,
        player,
        ("delayed", ("as_turn_begins", each), ("once", "forever"), lasting),
    )


@rule("statement", "<players> <player_rule> during (that player's|their) next turn")
def players_in_their_turn(scope: Scope, players: Term, restriction: Term) -> Term:
    return during_next_turn(scope, players, lambda each: ("rule", each, restriction))


@rule("action", "skips all combat phases of their next turn")
def skip_all_combats(scope: Scope) -> Term:
    return during_next_turn(
        scope, scope.actor, lambda each: ("rule", each, ("skips", "begin_combat"))
    )


@rule("statement", "during <player> 's next turn , <effect>")
def in_their_next_turn(scope: Scope, player: Term, effect: Term) -> Term:
    require(name_of(player) == "target", "whose turn?")
    return during_next_turn(scope, player, lambda _each: effect)


@rule("behavior", "<object_rule> during its controller's next turn")
def in_its_controllers_turn(scope: Scope, restriction: Term) -> Term:
    require(not scope.is_plural(scope.subject), "several controllers")
    permanent = scope.variable()
    lasting: Term = ("apply", ("rule", permanent, restriction), "end_of_turn")
    turn: Term = ("as_turn_begins", ("controller_of", permanent))
    return seq(("let", permanent, scope.subject), ("delayed", turn, ("once", "forever"), lasting))


@rule("statement", "during your next turn , <permission>")
def permitted_in_your_turn(scope: Scope, effect: Term) -> Term:
    return during_next_turn(scope, "you", lambda _each: effect)
