"""Parts of a turn, as restrictions (506.7) and static abilities name them.

<timing>  "during combat on your turn before blockers are declared": a Condition
"""

from __future__ import annotations

from pychecker.compiler.build import both, join
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.scope import require
from pychecker.terms import Term

_BEFORE_COMBAT = ("upkeep", "draw", "main1")
_COMBAT = ("begin_combat", "attackers", "blockers", "damage", "end_combat")


def _in(*steps: str) -> Term:
    return join("or", [("during", step) for step in steps])


rules(
    "whose_turn",
    {
        "your": "fits(active_player,is(you))",
        "(an|each) opponent's": "fits(active_player,is(opponents))",
    },
)
rules(
    "timed_step",
    {
        "upkeep": "upkeep",
        "declare attackers step": "attackers",
        "declare blockers step": "blockers",
        "end of combat step": "end_combat",
        "end step": "end",
    },
)
rules(
    "combat_point",
    {
        "attackers are declared": "attackers",
        "blockers are declared": "blockers",
        "the combat damage step": "damage",
        "the end of combat step": "end_combat",
    },
)
rules(
    "timing",
    {
        "during <whose_turn> turn": "$1",
        "during <whose_turn> <timed_step>": "and($1,during($2))",
        "during (the|any) <timed_step> [step]": "during($1)",
        "during the <timed_step> on <whose_turn> turn": "and($2,during($1))",
    },
)


@rule("timing", "[during <whose_turn> turn [,]] before <combat_point>")
def before(turn: Term | None, step: str) -> Term:
    """506.7d: in the first combat phase."""
    in_combat = both(_in(*_COMBAT[: _COMBAT.index(step)]), "first_combat")
    return both(turn, ("or", _in(*_BEFORE_COMBAT), in_combat))


@rule("timing", "during combat [on <whose_turn> turn] [before <combat_point>]")
def during_combat(turn: Term | None, step: str | None) -> Term:
    return both(turn, _in(*_COMBAT[: _COMBAT.index(step) if step else None]))  # 506.7c


@rule("timing", "during combat after <combat_point>")
def during_combat_after(step: str) -> Term:
    require(step == "blockers", "no rule says what follows if that step is skipped")
    return both(_in(*_COMBAT[_COMBAT.index(step) :]), "attack_was_made")  # 506.7f


@rule("timing", "during <whose_turn> turn after their upkeep step")
def after_upkeep(turn: Term) -> Term:
    return both(turn, ("negated", _in("upkeep")))


rules("restriction", {"<timing>": "only_if($1)"})
rules(
    "fact",
    {"you've been attacked this step": "and(during(attackers),fits(you,is(attacked_players)))"},
)

rules("timing", {"during extra turns": "extra_turn"})
