"""What players are kept from doing, or from being made to do (101.2)."""

from __future__ import annotations

from pychecker.compiler.build import both, unzoned
from pychecker.compiler.grammar.casting.cost_changes import being_cast
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.scope import require
from pychecker.compiler.templates import fill
from pychecker.terms import Term, parse

_OPPONENTS_CANT_CAUSE = "spells and abilities your opponents control can't cause"

rules(
    "forced",
    {
        "discard cards": "discards_for_no_opponent",
        "sacrifice permanents": "sacrifices_for_no_opponent",
    },
)


@rule("static", f"{_OPPONENTS_CANT_CAUSE} you to <forced+or>")
def not_forced_by_opponents(bans: list[Term]) -> Term:
    return both(*(("rule", "you", ban) for ban in bans))


rules(
    "static",
    {
        f"{_OPPONENTS_CANT_CAUSE} their controller to search their library": (
            "rule(opponents,cant_search_for_self)"
        )
    },
)
rules("forbidden", {"activate abilities": "activates_nothing"})
rules(
    "player_rule",
    {
        "can't activate abilities that aren't mana abilities or loyalty abilities": (
            "activates_only_mana_or_loyalty"
        ),
        "may play any number of lands on each of your turns": "plays_any_number_of_lands",
    },
)


@rule("static", "players can <forbidden+and> only during their own turns")
def only_in_their_own_turns(bans: list[Term]) -> Term:
    others = parse("all(and(player,non(is(active_player))))")
    return both(*(("rule", others, ban) for ban in bans))


@rule("effect", "<player> can't <forbidden> or <forbidden> and <player_rule>")
def banned_and_bound(player: Term, first: Term, second: Term, third: Term) -> Term:
    return both(*(("rule", player, each) for each in (first, second, third)))


@rule("static", "players can't pay life or sacrifice <kinds> to cast spells or activate abilities")
def no_such_payments(kind: Term) -> Term:
    bans: tuple[Term, ...] = ("pays_no_life", ("sacrifices_none", unzoned(kind)))
    return both(*(("rule", "players", ban) for ban in bans))


@rule(
    "line",
    "<static> . any player may pay <mana_cost> for that player to ignore this effect until end of "
    "turn .",
)
def ban_that_can_be_ignored(ban: Term, cost: Term) -> list[Term]:
    """116.2d"""
    require(ban == ("rule", "players", "cant_search"), "only a ban on searching can be ignored")
    ignoring = parse("apply(rule(you,ignores_search_ban(self)),end_of_turn)")
    return [("static", ban), ("special_action", cost, "by_any_player", ignoring)]


# Limits that depend on whose spell it is

rules(
    "feature",
    {
        "mana value <comparison> the number of cards in its controller 's graveyard": (
            "against_controller(mana_value,$1,graveyard_size)"
        )
    },
)


@rule(
    "static",
    "each opponent can't cast <spell_kinds> with mana value <comparison> the number of lands that "
    "player controls",
)
def banned_by_their_lands(spells: Term, comparison: Term) -> Term:
    return ("rule", "opponents", ("cant_cast", _against_lands(spells, comparison)))


@rule(
    "static",
    "you may cast <spell_kinds> with mana value <comparison> the number of lands you control "
    "<waiver>",
)
def free_by_your_lands(spells: Term, comparison: Term, cost: Term) -> Term:
    return fill(
        'rule(you,may_pay_instead($1,"free",$2))', [_against_lands(spells, comparison), cost]
    )


def _against_lands(spells: Term, comparison: Term) -> Term:
    test: Term = ("against_controller", "mana_value", comparison, "lands_controlled")
    return both(being_cast(spells), test)
