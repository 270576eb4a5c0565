"""When an effect starts and ends: durations (611.2a) and delays (603.7)."""

from __future__ import annotations

from pychecker.compiler import printed, pronouns
from pychecker.compiler.build import (
    both,
    flatten,
    join,
    moved_to,
    seq,
    unzoned,
    uses,
    with_argument,
)
from pychecker.compiler.grammar.keyword_abilities.keywords import marker
from pychecker.compiler.grammar.phrases.objects import on_battlefield
from pychecker.compiler.grammar.statics.continuous import apply, boost_for_each, gain_one_of
from pychecker.compiler.grammar.structure.amendments import if_done
from pychecker.compiler.grammar.triggering.delayed_triggers import at_moment, watching
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.patterns import kinds_of, roles
from pychecker.compiler.scope import Scope, require
from pychecker.compiler.templates import fill
from pychecker.terms import Term, arguments, name_of

rules(
    "duration",
    {
        "until [the beginning of] your next end step": "your_next(end)",
        "until [the beginning of] your next upkeep": "your_next(upkeep)",
    },
)


@rule("duration", "until <this> leaves the battlefield")
def until_it_leaves(this: Term) -> Term:
    return ("as_long_as", on_battlefield(this))


@rule("next_moment", "the beginning of (their|that player's) next <step_name>")
def their_next(scope: Scope, step: Term) -> Term:
    player = scope.variable()
    scope.hoist(("let", player, pronouns.that_player(scope)))
    return ("where", "player", ("is", player), step)


@rule("open_clauses", "at <next_moment> , <@open_clauses>")
def later_within(scope: Scope, moment: Term, clauses: Deferred) -> Term:
    return at_moment(scope, moment, scope.announced(clauses))


@rule("open_clauses", "at the beginning of <step_this_turn> this turn , <@open_clauses>")
def later_this_turn(scope: Scope, step: Term, clauses: Deferred) -> Term:
    instruction = scope.announced(clauses)
    require(not uses(instruction, "event"), "an earlier event")
    return ("delayed", step, ("once", "end_of_turn"), instruction)


@rule("open_clauses", "at this turn's next end of combat , <@open_clauses>")
def at_end_of_combat_this_turn(scope: Scope, clauses: Deferred) -> Term:
    return later_this_turn(scope, ("begins", "end_combat"), clauses)


rules(
    "step_this_turn",
    {"the next <step_name>": "$1", "the next combat phase": "begins(begin_combat)"},
)
rules(
    "watching_until",
    {"until your next turn": "your_next_turn", "until your next end step": "your_next(end)"},
)


@rule("open_clauses", "<watching_until> , whenever <@trigger_event> , <@open_clauses>")
def each_time_until(scope: Scope, duration: Term, event: Deferred, clauses: Deferred) -> Term:
    return watching(scope, event, clauses, duration)


@rule("open_clauses", "when <@trigger_event> , <@open_clauses>")
def when_it_leaves(scope: Scope, event: Deferred, clauses: Deferred) -> Term:
    """603.7b: with no duration it triggers once. It watches one particular permanent."""
    require(scope.sentences, "an ability of its own")
    delayed = watching(scope, event, clauses, ("once", "forever"))
    trigger = arguments(flatten("seq", delayed)[-1])[0]
    watched = dict(roles(trigger)).get("subject", "anything")
    leaves = all(arguments(kind)[:1] == ("battlefield",) for kind in kinds_of(trigger))
    require(leaves and name_of(watched) == "is", "it may look back, as a reflexive trigger does")
    subject = arguments(watched)[0]
    gone = moved_to(seq(*scope.sentences), "exile") + moved_to(seq(*scope.sentences), "hand")
    is_undone = uses(seq(*scope.sentences), "destroy", "sacrifice") or subject in gone
    require(not is_undone, "it may have left already")
    return delayed


@rule("statement", "it's goaded <duration>")
def is_goaded(scope: Scope, duration: Term) -> Term:
    return ("apply", ("rule", pronouns.it(scope), "goaded"), duration)


@rule("statement", "<stack_object> can't be countered")
def stays_uncountered(spell: Term) -> Term:
    require(spell != "self", "a static ability")
    return ("apply", ("rule", spell, "cant_be_countered"), "forever")


@rule("open_clauses", "<duration> , <@simple_clause>")
def duration_first(scope: Scope, duration: Term, clause: Deferred) -> Term:
    """ "Until end of turn, gain control of target creature"."""
    *preparations, action = flatten("seq", clause())
    is_open = name_of(action) == "apply" and arguments(action)[1] == "forever"
    require(is_open and uses(action, "controlled_by"), "not an action that lasts")
    require(name_of(arguments(arguments(action)[0])[1]) == "controlled_by", "not about control")
    return seq(*preparations, with_argument(action, 2, duration))


@rule("behavior", "gets? an additional <boost> <duration> for each <per>")
def further_boost(scope: Scope, sides: list[Term], duration: Term, per: Term) -> Term:
    return boost_for_each(scope, sides, duration, per)


@rule("behavior", "gets? <boost> or <boost> <duration>")
def either_boost(scope: Scope, first: list[Term], second: list[Term], duration: Term) -> Term:
    options = (
        ("apply", ("modify", scope.subject, ("boost", *s)), duration) for s in (first, second)
    )
    return ("one_of", "you", *options)


@rule("behavior", "<change> and gains? your choice of <keyword+or> <duration>", longest=True)
def change_and_choice(
    scope: Scope, change: Term, options: list[list[Term]], duration: Term
) -> Term:
    first = apply(scope, ("modify", scope.subject, change), duration)
    return seq(first, gain_one_of(scope, options, duration))


@rule("behavior", "gains? protection from <protected_from> or from <open_choice> <duration>")
def either_protection(scope: Scope, quality: Term, choice: Term, duration: Term) -> Term:
    require(choice == "color" and not uses(quality, "has_chosen"), "not a color")
    qualities = [quality, *(("color", color) for color in printed.COLORS.values())]
    return gain_one_of(
        scope, [[marker("protection"), ("protection", q)] for q in qualities], duration
    )


@rule("statement", "<kinds> don't untap during <whose> next untap step")
def miss_next_untap(scope: Scope, kind: Term, player: Term) -> Term:
    tests = flatten("and", unzoned(kind))
    require(("controlled_by", player) in tests, "they may be another player's")
    rest = both(*(test for test in tests if test != ("controlled_by", player)))
    require(not uses(rest, "you", "self", "target", "v", "has_chosen", "event"), "a reference")
    return ("freeze_all", rest, player)


@rule("behavior", "(doesn't|don't) untap during that player's next untap step")
def miss_their_untap(scope: Scope) -> Term:
    require(name_of(scope.subject) != "all", "it would apply to later arrivals")
    return ("freeze_for", scope.subject, pronouns.that_player(scope))


@rule("action", "detains? <all_picked>")
def detain(scope: Scope, permanents: Term) -> Term:
    """701.35a"""
    held = scope.reference(permanents)
    bans: list[Term] = [
        ("rule", held, ban) for ban in ("cant_attack", "cant_block", "abilities_banned")
    ]
    return ("apply", join("and", bans), "your_next_turn")


@rule("action", "airbends? <all_picked>")
def airbend(scope: Scope, objects: Term) -> Term:
    """701.65a"""
    cards, each = scope.variable(), scope.variable()
    permission = fill(
        'apply(rule(owner_of($1),may_cast(is($1),anything,for_cost("airbend",mana(generic,2)))),'
        "as_long_as(exists(all(and(zone(exile),is($1))))))",
        [each],
    )
    exiled: Term = ("all", both("card", ("zone", "exile"), ("is", cards)))
    return seq(
        ("let", cards, objects), ("move", cards, "exile"), ("for_each", each, exiled, permission)
    )


@rule("behavior", "becomes? saddled until end of turn")
def becomes_saddled(scope: Scope) -> Term:
    return ("mark", scope.subject, "saddled")  # 702.171b


# Repeating (608.2c)


@rule("sentence", "[then] repeat this process (once|<count> more times)")
def repeat_once(scope: Scope, more: Term | None) -> Term:
    require(scope.sentences and not isinstance(more, int), "no process")
    process, scope.sentences = seq(*scope.sentences), ()
    return ("repeat", ("plus", more, 1) if more else 2, process)


@rule("sentence", "[then] if <condition> , repeat this process once")
def repeat_once_if(scope: Scope, condition: Term) -> Term:
    require(len(scope.sentences) == 1, "not clear how much is repeated")
    return ("if", condition, scope.sentences[0], "nothing")


@rule("sentence", "if <condition> , <@clauses> and repeat this process")
def repeat_after(scope: Scope, condition: Term, clauses: Deferred) -> Term:
    require(len(scope.sentences) == 1, "not clear how much is repeated")
    again, then = scope.variable(), scope.step(clauses)
    tested: Term = ("if", condition, seq(then, ("let_number", again, 1)), ("let_number", again, 0))
    return _while_set(seq(scope.previous(), tested), again)


@rule("sentence", "if you do , [<@clauses> and] repeat this process")
def repeat_if_done(scope: Scope, clauses: Deferred | None) -> Term:
    require(len(scope.sentences) == 1, "not clear how much is repeated")
    again = scope.variable()
    tried = if_done(
        scope, "", lambda: seq(clauses() if clauses else "nothing", ("let_number", again, 1))
    )
    return _while_set(seq(("let_number", again, 0), tried), again)


def _while_set(process: Term, again: Term) -> Term:
    require(not uses(process, "add_mana", "add_marked_mana"), "could produce would not find it")
    return ("repeat_while", process, ("compare", again, "eq", 1))


rules("step_this_turn", {"combat": "begins(begin_combat)"})
