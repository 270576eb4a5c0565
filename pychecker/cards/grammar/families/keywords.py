"""Keyword abilities (702).

<keyword>        with its cost or number: a list of Ability, starting with the keyword's marker
<keyword_name>   any keyword's name: a Keyword
<plain_keyword>  one that the encodings know directly: a Keyword
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from pychecker.cards.grammar.build import (
    ONE,
    both,
    flatten,
    named,
    substitute,
    unzoned,
    uses,
    without_unread_names,
)
from pychecker.cards.grammar.keyword_table import KEYWORDS, PLAIN_KEYWORDS
from pychecker.cards.grammar.parser import Deferred, read, rule, rules, terminal
from pychecker.cards.grammar.scope import Scope, require
from pychecker.terms import Term, Text

rules("plain_keyword", {name: name.replace(" ", "_") for name in PLAIN_KEYWORDS})
rules("keyword_name", {"<plain_keyword>": "$1", "<other_keyword>": "$1"})


_FIRST_WORDS = {name.split()[0] for name in KEYWORDS}


@terminal("other_keyword", lambda word: word.lower() in _FIRST_WORDS)
def other_keyword(words: Sequence[str]) -> Iterator[tuple[int, Term]]:
    for length in (1, 2)[: len(words)]:
        name = " ".join(words[:length]).lower()
        if name in KEYWORDS:
            yield length, named(name)


@rule("keyword", "<plain_keyword>")
def plain_keyword(keyword: Term) -> list[Term]:
    return [("keyword", keyword)]


def marker(name: str) -> Term:
    """The ability that says that an object has this keyword."""
    return ("keyword", named(name))


def spelt_out(scope: Scope, name: str, *lines: str) -> list[Term]:
    """A keyword's marker, then the abilities that it stands for, given in Oracle wording."""
    abilities = [marker(name)]
    for line in lines:
        abilities += read("line", line, Scope(scope.source, scope.line))
    return abilities


def stands_for(name: str, *lines: str) -> None:
    """Register a keyword by its abilities. `N` in them is the number that follows the keyword."""

    def build(scope: Scope, number: int | None = None) -> list[Term]:
        return spelt_out(scope, name, *(re.sub(r"\bN\b", str(number), t) for t in lines))

    takes_number = any(re.search(r"\bN\b", line) for line in lines)
    rule("keyword", f"{name} <number>" if takes_number else name)(build)


@rule("keyword_cost", "<@mana_cost>", "— <@cost> [.]")
def keyword_cost(scope: Scope, cost: Deferred) -> Term:
    with scope.setting(mentions=(), resolving=False, zone=None, x=None, actor="you"):
        return without_unread_names(cost())


def with_cost(scope: Scope, name: str, cost: Term, line: str) -> list[Term]:
    """A keyword's abilities, with its cost in the place of `{0}` in their wording."""
    # Variables in the cost must not collide with those of the wording.
    inner = Scope(scope.source, scope.line, variable_count=scope.variable_count)
    abilities = read("line", line, inner)
    return [marker(name), *(substitute(a, ("mana", "generic", 0), cost) for a in abilities)]


def costs(name: str, line: str) -> None:
    """Register a keyword that is followed by a cost, which stands for `{0}` in the line."""

    def build(scope: Scope, cost: Term) -> list[Term]:
        return with_cost(scope, name, cost, line)

    rule("keyword", f"{name} <keyword_cost>")(build)


@rule("keyword", "enchant <kind>", "enchant <player_kind>")
def enchant(kind: Term) -> list[Term]:
    return [marker("enchant"), ("enchant", kind)]


rules(
    "protected_from",
    {
        "<adjective>": "$1",
        "everything": "anything",
        "(all colors|each color)": "non(colorless)",
        "the chosen color": "has_chosen(color)",
    },
)


@rule("protected_from", "<kinds>")
def protected_from(kind: Term) -> Term:
    return unzoned(kind)


rules("from_quality", {"from <protected_from>": "$1"})


@rule("keyword", "protection <from_quality+and>")
def protection(scope: Scope, qualities: list[Term]) -> list[Term]:
    # A granted ability would look for the choice on its new holder.
    chosen = any(uses(quality, "has_chosen") for quality in qualities)
    require(not chosen or (scope.subject == "self" and not scope.resolving), "whose choice?")
    return [marker("protection"), *(("protection", quality) for quality in qualities)]


@rule("keyword", "changeling")
def changeling() -> list[Term]:
    return [marker("changeling"), ("defining", "every_creature_type")]


_SORCERY = "Activate only as a sorcery."

costs("equip", f"{{0}}: Attach this permanent to target creature you control. {_SORCERY}")
costs("cycling", "{0}, Discard this card: Draw a card.")
costs("outlast", f"{{0}}, {{T}}: Put a +1/+1 counter on this creature. {_SORCERY}")
costs(
    "scavenge",
    "{0}, Exile this card from your graveyard: Put a number of +1/+1 counters equal to this "
    f"card's power on target creature. {_SORCERY}",
)

# Devoid is part of the card's color already; the others only matter to deck construction.
for _name in ("devoid", "partner", "choose a background", "doctor's companion", "friends forever"):
    stands_for(_name)

stands_for("prowess", "Whenever you cast a noncreature spell, ~ gets +1/+1 until end of turn.")
stands_for(
    "exalted",
    "Whenever a creature you control attacks alone, that creature gets +1/+1 until end of turn.",
)
for _name, _counter in (("undying", "+1/+1"), ("persist", "-1/-1")):
    stands_for(
        _name,
        f"When ~ dies, if it had no {_counter} counters on it, return it to the battlefield under "
        f"its owner's control with a {_counter} counter on it.",
    )
stands_for(
    "evolve",
    "Whenever a creature you control enters, if that creature's power is greater than ~'s power "
    "or that creature's toughness is greater than ~'s toughness, put a +1/+1 counter on ~.",
)
stands_for(
    "afterlife", "When ~ dies, create N 1/1 white and black Spirit creature tokens with flying."
)
stands_for(
    "fabricate",
    "When ~ enters, you may put N +1/+1 counters on it. If you don't, create N 1/1 colorless "
    "Servo artifact creature tokens.",
)
stands_for(
    "living weapon",
    "When ~ enters, create a 0/0 black Phyrexian Germ creature token, then attach ~ to it.",
)
stands_for(
    "for mirrodin!", "When ~ enters, create a 2/2 red Rebel creature token, then attach ~ to it."
)
stands_for(
    "job select", "When ~ enters, create a 1/1 colorless Hero creature token, then attach ~ to it."
)
stands_for(
    "soulshift",
    "When ~ dies, you may return target Spirit card with mana value N or less from your graveyard "
    "to your hand.",
)
stands_for(
    "bloodthirst",
    "If an opponent was dealt damage this turn, ~ enters with N +1/+1 counters on it.",
)
stands_for(
    "modular",
    "~ enters with N +1/+1 counters on it.",
    "When ~ dies, you may put a +1/+1 counter on target artifact creature for each +1/+1 counter "
    "on ~.",
)


@rule("keyword", "equip <kind> <keyword_cost>")
def restricted_equip(scope: Scope, kind: Term, cost: Term) -> list[Term]:
    """702.6c"""
    target = both(kind, ("type", "creature"), ("controlled_by", "you"))
    require(("type", "planeswalker") not in flatten("and", kind), "that is another keyword")
    attach: Term = ("targeting", 1, ONE, target, ("attach", "self", ("target", 1)))
    return [marker("equip"), ("activated", cost, attach, "sorcery_timing")]


@rule("keyword", "reinforce <number> <keyword_cost>")
def reinforce(scope: Scope, count: int, cost: Term) -> list[Term]:
    line = f"{{0}}, Discard this card: Put {count} +1/+1 counters on target creature."
    return with_cost(scope, "reinforce", cost, line)


@rule("keyword", "partner with <@proper_name>")
def partner_with(scope: Scope, name: Deferred) -> list[Term]:
    """702.124j"""
    line = (
        "When ~ enters, target player may search their library for a card named ~, reveal it, put "
        "it into their hand, then shuffle."
    )
    own: Term = ("name", Text(scope.source.name))
    return [substitute(a, own, ("name", name())) for a in spelt_out(scope, "partner with", line)]


costs(
    "transmute",
    "{0}, Discard this card: Search your library for a card with mana value equal to ~'s mana "
    f"value, reveal that card, put it into your hand, then shuffle. {_SORCERY}",
)
costs(
    "unearth",
    "{0}: Return this card from your graveyard to the battlefield. It gains haste. Exile it at the "
    "beginning of the next end step. If it would leave the battlefield, exile it instead of putting "
    f"it anywhere else. {_SORCERY}",
)
costs("fortify", f"{{0}}: Attach this permanent to target land you control. {_SORCERY}")
stands_for(
    "extort",
    "Whenever you cast a spell, you may pay {W/B}. If you do, each opponent loses 1 life and you "
    "gain that much life.",
)
stands_for(
    "graft",
    "~ enters with N +1/+1 counters on it.",
    "Whenever another creature enters, if ~ has a +1/+1 counter on it, you may move a +1/+1 counter "
    "from ~ onto that creature.",
)
stands_for(
    "ingest",
    "Whenever ~ deals combat damage to a player, that player exiles the top card of their library.",
)
stands_for(
    "poisonous", "Whenever ~ deals combat damage to a player, that player gets N poison counters."
)
stands_for(
    "unleash",
    "As ~ enters, you may have it enter with an additional +1/+1 counter on it.",
    "~ can't block as long as it has a +1/+1 counter on it.",
)
stands_for(
    "ravenous",
    "~ enters with X +1/+1 counters on it.",
    "When ~ enters, if X is 5 or more, draw a card.",
)
stands_for(
    "fading",
    "~ enters with N fade counters on it.",
    "At the beginning of your upkeep, remove a fade counter from ~. If you can't, sacrifice ~.",
)
stands_for(
    "devour",
    "As ~ enters, you may sacrifice any number of creatures. If you do, it enters with N +1/+1 "
    "counters on it for each creature sacrificed this way.",
)
stands_for("absorb", "If a source would deal damage to ~, prevent N of that damage.")
