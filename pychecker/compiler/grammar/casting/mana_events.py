"""Tapping for mana, as triggered abilities and replacement effects describe it (106.12).

<mana_asked>  what follows "tapped for": a Filter on the mana
<conversion>  what follows "produces": a Conversion
"""

from __future__ import annotations

from pychecker.compiler import pronouns
from pychecker.compiler.build import ONE, both, join, parts_of, unzoned
from pychecker.compiler.grammar.casting.mana import THAT_PALETTE
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.patterns import SEVERAL
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term

_ANY_TYPE: Term = ("either", "any_color", "c")

rules("mana_asked", {"mana": "anything", "<mana_type>": "includes_mana($1)"})


@rule("mana_asked", "[one or more] mana of the chosen color")
def chosen_color(scope: Scope) -> Term:
    scope.did(THAT_PALETTE, ("chosen_color", "self"))
    return "includes_chosen_color"


def _of_mana(mana: Term, kind: Term) -> Term:
    return kind if mana == "anything" else ("where", "other", mana, kind)


@rule("happening", "<be> tapped for <mana_asked>")
def is_tapped(_be: str, mana: Term) -> Term:
    return ("where", "subject", "_", _of_mana(mana, "tapped_for_mana"))


@rule("happening", "taps? <party> for <mana_asked>")
def taps(source: Term, mana: Term) -> Term:
    return ("where", "player", "_", ("where", "subject", source, _of_mana(mana, "tapped_for_mana")))


@rule("trigger_event", "<a_kind> 's ability causes you to add <mana_asked>")
def causes_you_to_add(source: Term, mana: Term) -> Term:
    added: Term = ("where", "subject", unzoned(source), _of_mana(mana, "produces_mana"))
    return ("where", "player", ("and", "player", ("is", "you")), added)


rules(
    "new_type",
    {
        "<mana_type>": "$1",
        "colorless mana": "c",
        "<color> mana": "$1",
        "mana of the chosen color": "chosen_color(self)",
        "mana of a color of your choice": "any_color",
    },
)

rules(
    "conversion",
    {
        "<new_type> instead of any other type": "retyped(either(any_color,c),$1)",
        "<new_type> instead of any other color": "retyped(any_color,$1)",
        "<new_type> instead of <color> mana": "retyped($2,$1)",
        "<mana_type> instead of any other type and amount": "single($1)",
        "one mana of a color of your choice instead of any other type and amount": (
            "single(any_color)"
        ),
        "twice as much of that mana instead": "scaled(2)",
        "<number> times as much of that mana instead": "scaled($1)",
    },
)


rules(
    "tapping",
    {
        "<party> is tapped for": "where(subject,$1,tapped_for_mana)",
        "<player_party> taps? <party> for": "where(player,$1,where(subject,$2,tapped_for_mana))",
    },
)
rules(
    "mana_replaced",
    {
        "mana": "anything",
        "<number> or more mana": "if_at_least($1)",
        "<mana_type>": "if_includes($1)",
    },
)


def _replacing(pattern: Term, conversion: Term) -> Term:
    require(SEVERAL not in parts_of(pattern), "several permanents are not tapped for mana at once")
    return ("replace", pattern, ("convert", conversion))


@rule("effect", "if <tapping> <mana_replaced> , (it|that <noun>) produces <conversion>")
def replaced(pattern: Term, asked: Term, _noun: object, conversion: Term) -> Term:
    return _replacing(pattern, (*asked, conversion) if isinstance(asked, tuple) else conversion)


@rule("statement", "if target <kind> is tapped for mana , it produces <conversion>")
def target_replaced(scope: Scope, kind: Term, conversion: Term) -> Term:
    """611.2a: with no duration stated, it lasts until the game ends."""
    pattern: Term = ("where", "subject", ("is", scope.target(ONE, kind)), "tapped_for_mana")
    return ("apply", _replacing(pattern, conversion), "forever")


@rule("effect", "<kinds> tapped for mana produce <conversion>")
def all_replaced(sources: Term, conversion: Term) -> Term:
    return _replacing(("where", "subject", unzoned(sources), "tapped_for_mana"), conversion)


rules("new_produce", {"<kinds> produce <mana_type>": "($1,$2)"})


@rule("effect", "if tapped for mana , <new_produce+and> instead of any other type")
def each_replaced(pairs: list[tuple[Term, Term]]) -> Term:
    return join("and", [all_replaced(kind, ("retyped", _ANY_TYPE, new)) for kind, new in pairs])


@rule(
    "effect",
    "spells and abilities you control that would add colored mana instead add that much <new_type>",
)
def all_colors_replaced(new: Term) -> Term:
    pattern: Term = ("where", "player", ("is", "you"), "produces_mana")
    return _replacing(pattern, ("retyped", "any_color", new))


@rule("fact", "<object> shares a color with the mana that <noun> produced")
def shares_color_with_mana(scope: Scope, holder: Term, noun: tuple[Term, ...]) -> Term:
    require(pronouns.that(scope, noun[0]) == ("event", "subject"), "not what was tapped")
    return ("fits", holder, ("colored_like_mana", ("event", "other")))


@rule("players", "each player who tapped <a_kind> for mana this turn")
def those_who_tapped(scope: Scope, kind: Term) -> Term:
    tapped: Term = ("past", ("where", "subject", unzoned(kind), "tapped_for_mana"))
    group = scope.reference(("all", both("player", ("took_part", "player", tapped))))
    return scope.mention(group, "player", plural=True)
