"""The wordings that the compiler knows, one module a family.

Importing a family registers its productions. Where two match the same words, the earlier wins.
"""

from importlib import import_module

FAMILIES = (
    "numbers",
    "nouns",
    "qualifiers",
    "objects",
    "players",
    "amounts",
    "conditions",
    "history",
    "sentences",
    "amendments",
    "subjects",
    "zones",
    "library",
    "damage",
    "counters",
    "tokens",
    "continuous",
    "type_changes",
    "events",
    "triggers",
    "delayed_triggers",
    "entering",
    "replacements",
    "prevention",
    "costs",
    "lines",
    "keywords",
    "keyword_actions",
    "permanent_keywords",
    "trigger_effects",
    "legend_rule",
    "characteristics",
    "copies",
    "designations",
    "face_down",
    "mana",
    "mana_amounts",
    "mana_events",
    "mana_provisos",
    "combat",
    "combatants",
    "combat_keywords",
    "turns",
    "digging",
    "searching",
    "permissions",
    "cost_changes",
    "casting_keywords",
    "stack",
)

for _family in FAMILIES:
    import_module(f"{__name__}.{_family}")
