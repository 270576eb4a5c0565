"""Static abilities that bend one rule: lethal damage, regeneration, phasing, shadow and chance."""

from __future__ import annotations

from pychecker.compiler.parser import rules

rules(
    "object_rule",
    {
        "can't phase out": "cant_phase_out",
        "can block creatures with shadow as though (it had|they didn't have) shadow": (
            "blocks_shadows"
        ),
    },
)
rules(
    "effect",
    {
        "lethal damage dealt to <objects> is determined by their power rather than their "
        "toughness": "rule($1,lethal_by_power)",
        "this effect doesn't remove auras": "rule(self,spares_auras)",
        "you control enchanted artifact creature": "modify(host,controlled_by(you))",
        "tapped creatures can block": "rule(all(zone(battlefield)),blocks_while_tapped)",
    },
)
rules(
    "static",
    {
        "if <this> would be destroyed , regenerate it": "rule($1,always_regenerates)",
        "if you would roll one or more dice , instead roll that many dice plus one and ignore the "
        "lowest roll": "rule(you,rolls_extra_die)",
        "if you would flip a coin , instead flip two coins and ignore one": (
            "rule(you,flips_extra_coin)"
        ),
        "if an opponent would mill one or more cards , they mill that many cards plus <number> "
        "instead": "rule(opponents,mills_more($1))",
        "if you would draw one or more cards , you draw that many cards plus <number> instead": (
            "replace(where(player,is(you),draws_cards),increase($1))"
        ),
        "if a triggered ability of <source_of_triggers> triggers while <condition> , that ability "
        "triggers an additional time": "while($2,rule($1,always_triggers_again))",
    },
    overrides=["effect_replacing"],
)
