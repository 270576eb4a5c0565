"""Delayed triggered abilities (603.7).

<next_moment>  "the beginning of the next end step": a Pattern
"""

from __future__ import annotations

from pychecker.compiler import pronouns
from pychecker.compiler.build import (
    BATTLEFIELD,
    both,
    moved_to,
    parts_of,
    rewrite,
    seq,
    substitute,
    uses,
)
from pychecker.compiler.grammar.statics.continuous import apply
from pychecker.compiler.grammar.triggering.triggers import as_trigger
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, arguments, name_of

_ONCE: Term = ("once", "forever")

rules(
    "next_moment",
    {
        "the beginning of the next [turn's] <step_name>": "$1",
        "the beginning of your next <step_name>": "where(player,is(you),$1)",
        "[the] end of combat": "begins(end_combat)",
    },
)


@rule("clause", "<simple_clause> at <next_moment>")
def later(scope: Scope, instruction: Term, moment: Term) -> Term:
    require(not uses(instruction, "apply") or uses(instruction, "controlled_by"), "a duration?")
    return at_moment(scope, moment, instruction)


@rule("clause", "<simple_clause> at the beginning of your next <step_name> this turn")
def later_this_turn(instruction: Term, step: Term) -> Term:
    require(not uses(instruction, "apply", "event"), "a duration, or an earlier event")
    moment: Term = ("where", "player", ("is", "you"), step)
    return ("delayed", moment, ("once", "end_of_turn"), instruction)


def _if_it_entered(scope: Scope, part: Term) -> Term:
    """603.7c: a card that failed to enter the battlefield is not where it is expected to be."""
    entrants = moved_to(seq(*scope.sentences), "battlefield")
    if name_of(part) != "move" or name_of(arguments(part)[1]) == "battlefield":
        return part
    what, destination = arguments(part)
    if what not in entrants or name_of(what) in ("all", "both"):
        return part
    return ("move", ("all", both(BATTLEFIELD, ("is", what))), destination)


def at_moment(scope: Scope, moment: Term, instruction: Term) -> Term:
    instruction = rewrite(instruction, lambda part: _if_it_entered(scope, part))
    player, kept = ("event", "player"), scope.variable()
    if player not in parts_of(instruction):
        return ("delayed", moment, _ONCE, instruction)  # 603.7
    # When the step begins, the event's player will be the active player.
    return seq(
        ("let", kept, player), ("delayed", moment, _ONCE, substitute(instruction, player, kept))
    )


@rule("sentence", "at <next_moment> , <@sentence>")
def later_inverted(scope: Scope, moment: Term, sentence: Deferred) -> Term:
    return at_moment(scope, moment, scope.announced(sentence))


@rule(
    "open_clauses",
    "(when|whenever) <@trigger_event> this turn , <@open_clauses>",
    "(until end of turn|this turn) , (when|whenever) <@trigger_event> , <@open_clauses>",
)
def each_time_this_turn(scope: Scope, event: Deferred, clauses: Deferred) -> Term:
    """603.7b: with a stated duration, even "when" triggers more than once."""
    return watching(scope, event, clauses, "end_of_turn")


@rule("open_clauses", "whenever <@trigger_event> this combat , <@open_clauses>")
def each_time_this_combat(scope: Scope, event: Deferred, clauses: Deferred) -> Term:
    return watching(scope, event, clauses, "end_of_combat")


@rule("clause", "<simple_clause> when <@trigger_event>")
def upon_leaving(scope: Scope, instruction: Term, event: Deferred) -> Term:
    require(not uses(instruction, "event", "event_amount", "apply", "target"), "it cannot wait")
    delayed = watching(scope, event, lambda: instruction, _ONCE)
    leaves = all(arguments(kind)[:1] == ("battlefield",) for kind in scope.watched)
    require(scope.in_body and leaves, "not when something leaves the battlefield")
    return delayed


@rule("clause", "<simple_clause> at <next_moment> if <@condition>")
def later_if(scope: Scope, instruction: Term, moment: Term, condition: Deferred) -> Term:
    """The condition is tested as the delayed ability resolves."""
    require(not uses(instruction, "choose", "apply"), "the condition may need what it guards")
    return at_moment(scope, moment, scope.step(lambda: ("if", condition(), instruction, "nothing")))


def watching(scope: Scope, event: Deferred, clauses: Deferred, duration: Term) -> Term:
    """A delayed trigger. Its event takes the place of any other, whose parties are named first."""
    parties = dict.fromkeys(m.reference for m in scope.mentions if uses(m.reference, "event"))
    names = {party: scope.variable() for party in parties}
    scope.mentions = tuple(
        m._replace(reference=names.get(m.reference, m.reference)) for m in scope.mentions
    )
    require(not (scope.x and uses(scope.x, "event_amount")), "two events")
    trigger = rewrite(as_trigger(scope, event()), _card_as_spell)
    naming: list[Term] = [("let", name, party) for party, name in names.items()]
    return seq(*naming, ("delayed", trigger, duration, scope.announced(clauses)))


def _card_as_spell(pattern: Term) -> Term:
    """400.7: in "when you cast that card", the spell is a new object."""
    match pattern:
        case ("where", "subject", ("is", card), "casts"):
            return ("where", "subject", ("cast_as", card), "casts")
    return pattern


@rule("one_party", "that <noun>")
def that_object(scope: Scope, noun: tuple[Term, ...]) -> Term:
    return ("is", pronouns.that(scope, noun[0]))


@rule("open_clauses", "until end of turn , <effects> and whenever <@trigger_event> , <@sentence>")
def effect_and_trigger(scope: Scope, effect: Term, event: Deferred, sentence: Deferred) -> Term:
    # The delayed trigger's event takes the place of this ability's own.
    with scope.setting(mentions=()):
        delayed = each_time_this_turn(scope, event, sentence)
    return seq(apply(scope, effect, "end_of_turn"), delayed)
