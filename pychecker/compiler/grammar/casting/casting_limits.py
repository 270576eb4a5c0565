"""When spells may be cast (601.3) and abilities activated (602.5), and by whom."""

from __future__ import annotations

from pychecker.compiler.build import both, with_argument
from pychecker.compiler.grammar.casting.cost_changes import (
    ITSELF,
    being_cast,
    on_the_stack,
)
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.scope import require
from pychecker.compiler.templates import fill
from pychecker.terms import Term, arguments, name_of


@rule("own_line", "cast this spell <only+and> .")
def cast_only(restrictions: list[Term]) -> list[Term]:
    require(all(name_of(each) == "only_if" for each in restrictions), "not a condition")
    return [("additional_cost", ("requiring", *arguments(each))) for each in restrictions]


@rule("own_line", "you may cast this spell as though it had flash (if|as long as) <condition> .")
@rule("own_line", "(if|as long as) <condition> , you may cast this spell as though it had flash .")
def conditional_flash(condition: Term) -> list[Term]:
    return [on_the_stack(("while", condition, ("rule", "you", ("casts_with_flash", ITSELF))))]


@rule("player_rule", "may cast <spell_kinds> as though they had flash")
def with_flash(spells: Term) -> Term:
    return ("casts_with_flash", being_cast(spells))


@rule("statement", "you may cast <spell_kinds> this turn as though they had flash")
def with_flash_this_turn(spells: Term) -> Term:
    return ("apply", ("rule", "you", with_flash(spells)), "end_of_turn")


@rule("player_rule", "can't cast more than one <spell_kind> each turn")
def spell_limit(spell: Term) -> Term:
    kind = being_cast(spell)
    return (
        "spell_limit",
        kind,
        fill("past(where(player,is(you),where(subject,$1,casts)))", [kind]),
    )


rules(
    "player_rule",
    {"can cast spells only any time they could cast a sorcery": "casts_only_as_sorcery"},
)
rules("effect", {"<spell_kinds> can't be cast": "rule(players,cant_cast($1))"})

# Activated abilities (602.5)

rules(
    "ban",
    {
        "can't be activated": "abilities_banned",
        "can't be activated unless they're mana abilities": "nonmana_abilities_banned",
    },
)
rules("abilities_of", {"activated abilities of <objects>": "$1", "<its> activated abilities": "$1"})
rules("effect", {"<abilities_of> <ban>": "rule($1,$2)"})


@rule("effect", "your opponents can't cast spells or activate abilities of <kinds>")
def silenced(sources: Term) -> Term:
    return fill(
        "and(rule(opponents,cant_cast(anything)),rule(all($1),abilities_banned))",
        [both(sources, ("controlled_by", "opponents"))],
    )


@rule("activation", "<activation_head> any player may activate this ability [but <only+and>] .")
def open_to_all(ability: Term, restrictions: list[Term] | None) -> Term:
    return with_argument(ability, 3, both("by_any_player", *(restrictions or ())))


rules(
    "static",
    {
        "each spell costs <generic> more to cast except during its controller's turn": (
            "rule(all(and(player,non(is(active_player)))),spells_cost_more(anything,$1))"
        ),
    },
)


@rule("line", "you can't choose <a_kind> as this spell 's target as you cast it .")
def barred_target(kind: Term) -> list[Term]:
    """It may become such a permanent afterwards, and is still a legal target then."""
    return [on_the_stack(fill("rule(you,cant_cast(and(is(self),aimed_at($1))))", [kind]))]
