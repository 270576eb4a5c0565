"""Counts and comparisons over colors, land types, commanders and this turn's spells."""

from __future__ import annotations

from pychecker.compiler.build import ONE, both, is_located, tests_of, times, unzoned, uses
from pychecker.compiler.grammar.effects.stack import when_you_next_cast
from pychecker.compiler.grammar.phrases.comparing_players import controls_the_most
from pychecker.compiler.grammar.phrases.numbers import power_and_toughness
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.printed import COLORS, subtype
from pychecker.compiler.recalling import history_of
from pychecker.compiler.scope import Scope, require
from pychecker.compiler.subtypes import BASIC_LAND_TYPES
from pychecker.terms import Term, name_of, parse

_COLORS: list[Term] = [("color", color) for color in COLORS.values()]
_LAND_TYPES = [subtype(name) for name in BASIC_LAND_TYPES]

rules("fact", {"<amount> is <x>": "compare($1,eq,$2)"})
rules("counted", {"your commanders": "all(and(commander,owned_by(you)))"})
rules("player_rule", {"can't lose life": "cant_lose_life"})


@rule("full_set", "(a|an) <kind> of each color")
def of_each_color(kind: Term) -> list[Term]:
    return [both(kind, color) for color in _COLORS]


@rule("full_set", "(a|an) <kind> of each basic land type")
def of_each_land_type(kind: Term) -> list[Term]:
    return [both(kind, land_type) for land_type in _LAND_TYPES]


@rule("fact", "you control <full_set+and>")
def controls_full_sets(sets: list[list[Term]]) -> Term:
    """One permanent may stand for several colors or types."""
    kinds = [both(kind, ("controlled_by", "you")) for each in sets for kind in each]
    require(all(map(is_located, kinds)), "objects in no particular zone")
    return both(*(("exists", ("all", kind)) for kind in kinds))


@rule("change", "gains? all basic land types")
def all_basic_land_types() -> Term:
    return both(*(("add", land_type) for land_type in _LAND_TYPES))


@rule("behavior", "becomes? the color or colors of your choice [<duration=forever>]")
def becomes_any_colors(scope: Scope, duration: Term) -> Term:
    """105.4: one or more of the five colors, which are taken or left in turn."""
    require(name_of(scope.subject) in ("self", "host", "target"), "not one choice for all")

    def options(taken: list[Term], left: list[Term]) -> Term | None:
        if not left:
            change = both(*(("become", color) for color in taken))
            return ("apply", ("modify", scope.subject, change), duration) if taken else None
        branches = (options([*taken, left[0]], left[1:]), options(taken, left[1:]))
        first, *second = (branch for branch in branches if branch)
        return ("one_of", "you", first, *second) if second else first

    return options([], _COLORS) or "nothing"


@rule("boost", "twice <signed_pair>")
def twice_the_boost(scope: Scope, sides: list[tuple[int, Term]]) -> list[Term]:
    return [times(side, 2) for side in power_and_toughness(scope, sides)]


@rule("life", "<number> life plus <number> life for each <per>")
def life_with_extra(base: int, extra: int, count: Term) -> Term:
    return ("plus", base, times(extra, count))


@rule("term", "that number")
def the_number_counted(scope: Scope) -> Term:
    done = dict(scope.affected)
    require("counted" in done and "numbered" not in done, "nothing was counted")
    return done["counted"]


@rule(
    "per",
    "<past_sort> you've cast this turn from <cast_zone>",
    "<past_sort> you've cast from <cast_zone> this turn",
)
def spells_cast_from(kind: Term, zone: Term) -> Term:
    casts: Term = ("where", "subject", both(kind, zone), "casts")
    return ("occurrences", history_of(("where", "player", ("is", "you"), casts), "this"))


@rule("term", "the <stat> of a commander you own on the battlefield or in the command zone")
def of_a_commander(scope: Scope, stat: Term) -> Term:
    yours = parse("and(commander,and(owned_by(you),or(zone(battlefield),zone(command))))")
    return ("stat_of", stat, scope.choose(ONE, yours))


@rule(
    "action",
    "creates? <count> tokens that are copies of <object> , except their power is <amount> and "
    "their toughness is <amount>",
)
def create_sized_copies(scope: Scope, count: Term, original: Term, *size: Term) -> Term:
    """707.9b: the numbers become copiable values."""
    exception: Term = ("sized", *map(scope.stored, size))
    scope.forget()
    return ("create_copy", scope.actor, count, original, exception, "plain")


@rule("open_clauses", "when you cast your next <@kind> this turn , <@sentence>")
def when_you_cast_your_next(scope: Scope, kind: Deferred, sentence: Deferred) -> Term:
    return when_you_next_cast(scope, lambda: unzoned(kind()), sentence)


@rule("standing", "controls the most <kinds>")
def controls_most(scope: Scope, kind: Term) -> Term:
    """In "each player who controls the most", all who are tied do."""
    require(name_of(scope.actor) == "v", "a tie may not count")
    return controls_the_most(scope, kind)


@rule("counted", "<past_sort> you've cast this turn")
def spells_cast(kind: Term) -> Term:
    require("spell" in tests_of(kind), "not spells")
    require(not uses(kind, "is"), "other than what?")
    return (
        "those_that",
        "subject",
        history_of(("where", "player", ("is", "you"), ("where", "subject", kind, "casts"))),
    )
