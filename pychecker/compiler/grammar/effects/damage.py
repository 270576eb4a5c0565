"""Damage, fighting and life totals.

<recipients>  objects and players: a Selection
<life>        "3 life", "life equal to its power": an Amount
"""

from __future__ import annotations

from pychecker.compiler import pronouns
from pychecker.compiler.build import ONE, flatten, join, seq, times, with_argument
from pychecker.compiler.grammar.effects.zones import between_two_targets
from pychecker.compiler.grammar.phrases.nouns import ANY_TARGET, another
from pychecker.compiler.grammar.structure.amendments import replace_previous
from pychecker.compiler.grammar.structure.subjects import for_each_player
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, name_of

rules("recipient", {"<any_target>": "$1", "<objects>": "$1", "<players>": "$1"})


@rule("recipient", "itself")
def itself(scope: Scope) -> Term:
    require(not scope.is_plural(scope.subject), "each of several to itself")
    return scope.subject


@rule("recipient", "target <player_kind> or <kind>")
def player_or_object(scope: Scope, player: Term, kind: Term) -> Term:
    return scope.target(ONE, ("or", player, kind))


@rule("recipient", "target <kind> or <player_kind>")
def object_or_player(scope: Scope, kind: Term, player: Term) -> Term:
    return player_or_object(scope, player, kind)


@rule("recipient", "another target <kind> or <player_kind>")
def other_object_or_player(scope: Scope, kind: Term, player: Term) -> Term:
    require(not scope.targets, "other than which?")
    return player_or_object(scope, player, another(scope, kind))


@rule("recipient", "that (permanent|creature) or player|that player or planeswalker")
def that_permanent_or_player(scope: Scope) -> Term:
    return pronouns.that(scope, "player")


@rule("recipients", "<recipient+and>")
def recipients(selections: list[Term]) -> Term:
    return join("both", selections)


def _deal(scope: Scope, targets: Term, amount: Term) -> Term:
    return ("deal_damage", scope.subject, targets, amount)


@rule("damage", "<count> damage to <recipients> <for_each>")
def fixed_damage(scope: Scope, count: Term, targets: Term, per: Term) -> Term:
    return _deal(scope, targets, times(count, per))


@rule("damage", "damage equal to <amount> to <recipients>")
def measured_damage(scope: Scope, amount: Term, targets: Term) -> Term:
    return _deal(scope, targets, amount)


@rule(
    "damage",
    "damage to <recipients> equal to <amount>",
    overrides=["damage: damage to <player_group> equal to <@amount>"],
)
def damage_measured(scope: Scope, targets: Term, amount: Term) -> Term:
    return _deal(scope, targets, amount)


@rule("damage", "damage to <player_group> equal to <@amount>")
def damage_by_player(scope: Scope, players: Term, amount: Deferred) -> Term:
    def damage() -> Term:
        return _deal(scope, pronouns.that_player(scope), amount())

    return for_each_player(scope, players, damage, acting=False)


@rule("behavior", "deals? <damage+and>")
def deals(scope: Scope, parts: list[Term]) -> Term:
    said = [mention.description for mention in scope.mentions if mention.reference == scope.subject]
    require(ANY_TARGET not in said, "120.1: a player deals no damage")
    require(len(parts) == 1 or all(name_of(p) == "deal_damage" for p in parts), "not at once")
    return join("together", parts)


@rule("sentence", "if <condition> , <object> deals <count> damage instead")
def more_damage_instead(scope: Scope, condition: Term, _source: Term, count: Term) -> Term:
    require(scope.sentences, "nothing to amend")
    dealt = [step for step in flatten("seq", scope.sentences[-1]) if name_of(step) == "deal_damage"]
    require(len(dealt) == 1, "not clear which damage is meant")
    return replace_previous(scope, condition, with_argument(dealt[0], 3, count))


@rule("sentence", "<object> deals <count> damage instead if <condition>")
def more_damage_instead_if(scope: Scope, source: Term, count: Term, condition: Term) -> Term:
    return more_damage_instead(scope, condition, source, count)


@rule("behavior", "fights? <objects>")
def fights(scope: Scope, other: Term) -> Term:
    require(not scope.is_plural(scope.subject) and not scope.is_plural(other), "two creatures")
    return ("fight", scope.subject, other)


@rule("life", "<count> life <for_each>")
def life(count: Term, per: Term) -> Term:
    return times(count, per)


rules(
    "life",
    {
        "[an amount of] life equal to <amount>": "$1",
        "half (your|their) life , rounded up": "half_up(stat_of(life,$actor))",
    },
)

rules("action", {"exchanges? life totals with <player>": "exchange_life($actor,$1)"})
rules("action", {"gains? <life>": "gain_life($actor,$1)", "loses? <life>": "lose_life($actor,$1)"})

rules("action", {"remove all damage from <object>": "remove_damage($1)"})

rules(
    "effect",
    {
        "all damage is dealt to you as though its source had infect": (
            "rule(you,damaged_as_by_infect)"
        ),
        "damage can't be prevented": "rule(players,damage_cant_be_prevented)",
        "damage that would be dealt by <named_object> can't be prevented": (
            "rule($1,deals_unpreventable_damage)"
        ),
    },
)

rules("static", {"if <condition> , <effect>": "while($1,$2)"})

rules(
    "statement",
    {
        "<whose> life total becomes [equal to] <amount>": "set_life($1,$2)",
        "each player's life total becomes <number>": "set_life(players,$1)",
        "double <whose> life total": "set_life($1,times(2,stat_of(life,$1)))",
    },
)


@rule(
    "effect",
    "damage that would reduce your life total to less than <number> reduces it to <number> instead",
)
def life_floor(limit: int, floor: int) -> Term:
    require(limit == floor, "two different totals")
    return (
        "replace",
        ("where", "subject", ("is", "you"), "loses_life_to_damage"),
        ("keep_life_at", floor),
    )


@rule("steps", "gains? life and draws? cards equal to <amount>")
def life_and_cards(scope: Scope, amount: Term) -> Term:
    number = scope.variable()
    return seq(
        ("let_number", number, amount),
        ("gain_life", scope.actor, number),
        ("draw", scope.actor, number),
    )


@rule("statement", "two target players exchange life totals")
@rule("action", "have two target players exchange life totals")
def two_exchange_life(scope: Scope) -> Term:
    return between_two_targets(scope, "player", "exchange_life")
