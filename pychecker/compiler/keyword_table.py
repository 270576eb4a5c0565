"""Every keyword ability of the rulebook (702), by the kind of ability that it stands for.

A keyword that no family compiles is kept as `unread*` abilities of that kind, so that it blocks
only the questions that it could affect.
"""

from __future__ import annotations

#: The keywords that the encodings know directly.
PLAIN_KEYWORDS = (
    "deathtouch",
    "defender",
    "double strike",
    "first strike",
    "flash",
    "flying",
    "haste",
    "hexproof",
    "indestructible",
    "infect",
    "lifelink",
    "menace",
    "phasing",
    "reach",
    "shroud",
    "trample",
    "vigilance",
    "wither",
)

# Each key lists what the keywords stand for: `activated ZONE`, `static ZONE REACH` or
# `triggered ZONE WATCHED`.
_KINDS = {
    "activated battlefield": """aura swap, boast, craft, crew, equip, exhaust, fortify, level up,
        outlast, saddle, transfigure""",
    "activated hand": """cycling, typecycling, forecast, ninjutsu, reinforce, transmute""",
    "activated anywhere": "commander ninjutsu",
    "activated graveyard": "embalm, encore, eternalize, scavenge, unearth",
    "static battlefield combat": """banding, bands with other, enlist, fear, horsemanship,
        intimidate, landwalk, plainswalk, islandwalk, swampwalk, mountainwalk, forestwalk, shadow,
        skulk""",
    "static battlefield damage": "absorb, toxic",
    "static anywhere own_entering": """amplify, bloodthirst, compleated, devour, read ahead, riot,
        sunburst, tribute""",
    "static anywhere own_entering; static battlefield combat": "unleash",
    "static anywhere own_casting": """affinity, aftermath, assist, awaken, bargain, bestow, blitz,
        buyback, cascade, casualty, cipher, cleave, conspire, convoke, dash, delve, demonstrate,
        disguise, disturb, emerge, entwine, epic, escalate, escape, evoke, flashback, foretell,
        freerunning, fuse, gift, gravestorm, harmonize, impending, improvise, jump-start, kicker,
        mayhem, megamorph, more than meets the eye, morph, multikicker, mutate, offering,
        offspring, overload, paradigm, plot, prototype, prowl, rebound, replicate, retrace, ripple,
        sneak, spectacle, split second, spree, squad, storm, surge, suspend, tiered, undaunted,
        warp, web-slinging""",
    "static hand casting": "splice",
    "static anywhere own_casting; triggered anywhere where(subject,is(self),discards)": "madness",
    "static anywhere own_casting; triggered anywhere where(subject,is(self),draws)": "miracle",
    "triggered graveyard draws": "dredge",
    "triggered graveyard moves(battlefield,graveyard)": "recover",
    "triggered battlefield attacks": """annihilator, battle cry, dethrone, exalted, firebending,
        melee, mentor, mobilize, myriad, provoke, training""",
    "triggered battlefield attacks; static battlefield combat": "decayed",
    "triggered battlefield either(blocks,either(becomes_blocked,unblocked))": """afflict, bushido,
        flanking, frenzy, rampage""",
    "triggered battlefield combat_damage": "ingest, poisonous, renown",
    "triggered battlefield begins(upkeep)": "cumulative upkeep, echo",
    "triggered battlefield casts": "extort, increment, prowess",
    "triggered battlefield where(subject,is(self),targeted)": "ward",
    "triggered battlefield where(subject,is(self),moves(anywhere,battlefield))": """backup, exploit,
        fabricate, for mirrodin!, hideaway, job select, living weapon, partner with""",
    "triggered battlefield moves(anywhere,battlefield)": "evolve, soulbond",
    "triggered battlefield moves(battlefield,anywhere)": "afterlife, persist, soulshift, undying",
    "triggered battlefield where(subject,is(self),moves(anywhere,anywhere))": "champion",
    "triggered anywhere where(subject,is(self),moves(anywhere,graveyard))": "haunt",
    "static anywhere own_entering; triggered battlefield moves(anywhere,anywhere)": """graft,
        modular, ravenous""",
    "static anywhere own_entering; triggered battlefield begins(upkeep)": "fading, vanishing",
    # A speed of 4, the city's blessing, night and a solved Case all come about only through play.
    "static battlefield play": """ascend, daybound, hexproof from, max speed, solved,
        start your engines!, umbra armor, visit""",
    "static battlefield everything": """enchant, living metal, nightbound, protection,
        reconfigure, space sculptor, station""",
    "static anywhere everything": "changeling, devoid",
    "static command everything": "hidden agenda, double agenda",
    "": "companion, partner",
}

#: For each keyword that is not plain, the kinds of ability that it stands for.
KEYWORDS = {
    " ".join(name.split()): [kind.split() for kind in kinds.split("; ") if kind]
    for kinds, names in _KINDS.items()
    for name in names.split(",")
}
