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
# `triggered ZONE WATCHED`. A reach is an event or procedure, or `self:` and some aspects.
_CASTING = "static anywhere own_casting"
_ENTERS = "triggered battlefield where(subject,is(self),moves(anywhere,battlefield))"
_DIES = "where(subject,is(self),moves(battlefield,graveyard))"
_ANY_TYPE = "self:types,subtypes,land_types,size,state_based"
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
    "static battlefield own_entering; static battlefield entering": "compleated",
    "static battlefield own_entering": """amplify, bloodthirst, devour, read ahead,
        riot, sunburst, tribute""",
    "static battlefield own_entering; static battlefield combat": "unleash",
    "static anywhere own_casting": """affinity, aftermath, assist, awaken, bargain, buyback, cipher,
        cleave, convoke, delve, disguise, disturb, emerge, entwine, epic, escalate, escape,
        flashback, foretell, freerunning, fuse, harmonize, improvise, jump-start, kicker, mayhem,
        megamorph, more than meets the eye, morph, multikicker, mutate, offering, overload,
        paradigm, plot, prototype, prowl, rebound, retrace, sneak, spectacle, spree, surge, tiered,
        teamwork, undaunted, warp, web-slinging""",
    f"{_CASTING}; triggered stack where(subject,is(self),casts)": """cascade, casualty, conspire,
        demonstrate, gravestorm, replicate, ripple, storm""",
    f"{_CASTING}; {_ENTERS}": "evoke, gift, offspring, squad",
    f"{_CASTING}; static battlefield self:keywords": "dash",
    f"{_CASTING}; static battlefield self:keywords; triggered battlefield {_DIES}": "blitz",
    f"{_CASTING}; static anywhere {_ANY_TYPE}; static battlefield state_based": "bestow",
    f"{_CASTING}; static battlefield {_ANY_TYPE}; static battlefield steps": "impending",
    f"{_CASTING}; static exile steps; static exile counter_change": "suspend",
    f"{_CASTING}; static stack casting; static stack activating": "split second",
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
    _ENTERS: """backup, exploit, fabricate, for mirrodin!, hideaway, job select, living weapon,
        partner with""",
    "triggered battlefield moves(anywhere,battlefield)": "evolve, soulbond",
    "triggered battlefield moves(battlefield,anywhere)": "afterlife, persist, soulshift, undying",
    "triggered battlefield where(subject,is(self),moves(anywhere,anywhere))": "champion",
    "triggered anywhere where(subject,is(self),moves(anywhere,graveyard))": "haunt",
    "static battlefield own_entering; triggered battlefield moves(anywhere,anywhere)": """graft,
        modular, ravenous""",
    "static battlefield own_entering; triggered battlefield either(begins(upkeep),"
    'loses_counters(named("time")))': "fading, vanishing",
    "static battlefield destroyed": "umbra armor",
    "static battlefield self:keywords": "hexproof from, protection",
    "static battlefield state_based": "ascend, daybound, enchant, start your engines!",
    # A speed of 4 and a solved Case come about only through play.
    "static battlefield designating": "max speed, solved, visit",
    f"static battlefield {_ANY_TYPE}": "living metal",
    f"activated battlefield; static battlefield {_ANY_TYPE}; static battlefield state_based": (
        "reconfigure"
    ),
    "static battlefield everything": "nightbound, space sculptor, station",
    "static anywhere self:subtypes": "changeling",
    "static anywhere self:color": "devoid",
    "static command everything": "hidden agenda, double agenda",
    "": "companion, partner",
}

#: For each keyword that is not plain, the kinds of ability that it stands for.
KEYWORDS = {
    " ".join(name.split()): [kind.split() for kind in kinds.split("; ") if kind]
    for kinds, names in _KINDS.items()
    for name in names.split(",")
}
