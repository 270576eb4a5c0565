"""Extra and skipped turns, phases and steps (500), and what does not untap (502.3)."""

from __future__ import annotations

from pychecker.compiler import pronouns
from pychecker.compiler.build import unzoned
from pychecker.compiler.grammar.structure.lines import placed
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, parse

_IN_MAIN_PHASE = parse("or(during(main1),during(main2))")

rules("skippable_step", {"untap steps?": "untap", "upkeep steps?": "upkeep", "draw steps?": "draw"})
rules("period", {"<skippable_step>": "$1", "turn": "turn", "combat phase": "begin_combat"})

rules(
    "action",
    {
        "takes? an extra turn after this one": "extra_turn($actor)",
        "takes? <number> extra turns after this one": "repeat($1,extra_turn($actor))",
        "ends? the turn": "end_the_turn",
        "skips? (your|their) next <period>": "skip_next($actor,$1)",
        "skips? (your|their) next <count> turns": "repeat($1,skip_next($actor,turn))",
    },
)
rules(
    "player_rule",
    {
        "skips? (your|their) <skippable_step>": "skips($1)",
        "(don't|doesn't) lose the game for having 0 or less life": "outlives_life_total",
    },
)
rules(
    "effect",
    {
        "skip your <skippable_step>": "rule(you,skips($1))",
        "if <each_of> would begin an extra turn , that player skips that turn instead": (
            "rule($1,skips_extra_turns)"
        ),
        "<hand_holder> maximum hand size is [equal to] <amount>": "rule($1,maximum_hand_size($2))",
        "<hand_holder> maximum hand size is increased by <number>": (
            "rule($1,hand_size_changed($2))"
        ),
    },
)
rules("each_of", {"a player": "players", "an opponent": "opponents"})
rules(
    "hand_holder",
    {"your": "you", "each opponent's": "opponents", "the chosen player's": "chosen_player"},
)


@rule("effect", "<hand_holder> maximum hand size is reduced by <number>")
def smaller_hand(players: Term, cards: int) -> Term:
    return ("rule", players, ("hand_size_changed", -cards))


rules(
    "added_phases",
    {
        "(there is|there's) an additional combat phase": "extra_combat",
        "(there is|there's) an additional combat phase followed by an additional main phase": (
            "extra_combat_and_main"
        ),
    },
)
rules(
    "statement",
    {
        "after this [combat] phase , <added_phases>": "$1",
        "<added_phases> after this (phase|one)": "$1",
        "there is an additional combat phase after this phase [,] followed by an additional main "
        "phase": "extra_combat_and_main",
    },
)


@rule("statement", "after this main phase , <added_phases>")
def after_main_phase(phases: Term) -> Term:
    return ("if", _IN_MAIN_PHASE, phases, "nothing")


rules(
    "behavior",
    {
        "(doesn't|don't) untap during (its controller's|their controller's|their controllers') "
        "next untap steps?": "freeze($subject)",
    },
)


@rule("behavior", "doesn't untap during your next untap step")
def misses_your_untap(scope: Scope) -> Term:
    return ("freeze_for", scope.subject, "you")


rules(
    "effect",
    {
        "you may choose not to untap <this> during your untap step": "rule($1,may_stay_tapped)",
        "untap <all_objects> during each other player's untap step": (
            "rule($1,untaps_in_other_untap_steps)"
        ),
    },
)


@rule("player_rule", "can't untap more than <number> <sort> during (your|their) untap steps?")
def untaps_few(most: Term, kind: Term) -> Term:
    return ("untaps_at_most", most, unzoned(kind))


# 701.43: exerting.
rules("action", {"exert <this>": "exert($1)"})
rules("happening", {"exerts? <party>": "where(player,_,where(subject,$1,exerted))"})


@rule("line", "you may exert <this> as (it|he|she) attacks . [when you do , <@body>]")
def exert_on_attack(scope: Scope, _this: Term, body: Deferred | None) -> list[Term]:
    require(not scope.source.is_spell, "only a permanent attacks")
    option: Term = ("static", ("rule", "self", "may_be_exerted"))
    if body is None:
        return [option]
    scope.clause += 1
    exerted = parse("where(subject,is(self),provided(during(attackers),exerted))")
    return [option, *placed(scope, ("triggered", exerted, body()))]  # 701.43d


# 725: the monarch.
rules("action", {"becomes? the monarch": "crown($actor)"})
rules("named_player", {"the monarch": "monarch"})
rules("happening", {"becomes? the monarch": "where(subject,_,crowned)"})
rules(
    "fact",
    {
        "<player> is the monarch": "fits($1,is(monarch))",
        "an opponent is the monarch": "fits(opponents,is(monarch))",
        "there is no monarch": "negated(exists(monarch))",
    },
)


@rule("statement", "after this main phase , there are <number> additional combat phases")
def several_combats(count: int) -> Term:
    return after_main_phase(("repeat", count, "extra_combat"))


@rule("fact", "they're the monarch")
def is_the_monarch(scope: Scope) -> Term:
    return ("fits", pronouns.that_player(scope), ("is", "monarch"))


rules("fact", {"you're the monarch": "fits(you,is(monarch))"})
