"""The keyword abilities (702) that a condition can ask about."""

from __future__ import annotations

import re

from pychecker.scenario import nodes
from pychecker.scenario.nodes import Node
from pychecker.terms import Term, Text

# These have a constant of their own in the ability language; the rest are `named`.
_CONSTANTS = """deathtouch defender double_strike first_strike flash flying haste hexproof
indestructible infect lifelink menace phasing reach shroud trample vigilance wither"""

_NAMED = """absorb affinity afflict afterlife aftermath amplify annihilator ascend assist aura_swap
awaken backup banding bargain battle_cry bestow blitz bloodthirst boast bushido buyback cascade
casualty champion changeling cipher cleave companion compleated conspire convoke craft crew
cumulative_upkeep cycling dash daybound decayed delve demonstrate dethrone devoid devour disguise
disturb dredge echo embalm emerge enchant encore enlist entwine epic equip escalate escape
eternalize evoke evolve exalted exhaust exploit extort fabricate fading fear firebending flanking
flashback for_mirrodin forecast forestwalk foretell fortify freerunning frenzy fuse gift graft
gravestorm harmonize haunt hideaway horsemanship impending improvise increment ingest intimidate
islandwalk job_select jump-start kicker level_up living_metal living_weapon madness max_speed
mayhem melee mentor miracle mobilize modular morph mountainwalk mutate myriad nightbound ninjutsu
offering offspring outlast overload paradigm partner persist plainswalk plot poisonous
protection prototype provoke prowess prowl rampage ravenous read_ahead rebound reconfigure recover
reinforce renown replicate retrace riot ripple saddle scavenge shadow skulk sneak soulbond
soulshift spectacle splice split_second spree squad station storm sunburst surge suspend swampwalk
tiered toxic training transfigure transmute tribute umbra_armor undaunted undying unearth unleash
vanishing ward warp web-slinging"""

KEYWORDS: dict[str, Term] = {name.replace("_", " "): name for name in _CONSTANTS.split()} | {
    name: ("named", Text(name)) for name in (word.replace("_", " ") for word in _NAMED.split())
}
_BY_LETTERS = {re.sub("[^a-z]", "", name): term for name, term in KEYWORDS.items()}


def read_keyword(node: Node) -> Term:
    """The `Keyword` that some text names."""
    name = nodes.scalar(node, "a keyword")
    keyword = _BY_LETTERS.get(re.sub(r"[\s_!-]", "", name.text.casefold()))
    if keyword is not None:
        return keyword
    problem = nodes.unknown(name, "keyword", KEYWORDS)
    first_word = name.text.casefold().split()[0]
    if first_word in KEYWORDS:
        hint = f"Only the keyword itself can be checked: `{first_word}`."
        raise nodes.error(name, problem.cause, hint)
    raise problem
