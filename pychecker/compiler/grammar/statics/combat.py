"""Restrictions and requirements on attacking and blocking (508.1c-d, 509.1b-c).

<defenders>    "you or planeswalkers you control": a Filter
<requirement>  what comes before "if able": a Rule
"""

from __future__ import annotations

from pychecker.compiler.build import BATTLEFIELD, both, join, unzoned, uses
from pychecker.compiler.grammar.statics.continuous import apply
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, arguments, name_of


def opposite(filter_: Term) -> Term:
    """The filter that passes exactly what this one fails."""
    name, parts = name_of(filter_), arguments(filter_)
    if name in ("and", "or"):
        return ("or" if name == "and" else "and", *map(opposite, parts))
    require(name not in ("anything", "hosting", "attached_to_a"), "only a test can be negated")
    return parts[0] if name == "non" else ("non", filter_)


rules(
    "defenders",
    {
        "<player>": "is($1)",
        "you or [a] planeswalkers? you control": (
            "or(is(you),and(type(planeswalker),controlled_by(you)))"
        ),
        "a player": "player",
        "a player other than you": "and(player,non(is(you)))",
    },
)


@rule("blockers", "<kinds+and/or>")
def any_of_kinds(kinds: list[Term]) -> Term:
    return join("or", [unzoned(kind) for kind in kinds])


@rule("evasion", "except by <blockers>")
def except_by(kinds: Term) -> Term:
    return ("cant_be_blocked_by", opposite(kinds))


@rule("object_rule", "can block only <blockers>")
def blocks_only(kinds: Term) -> Term:
    return ("cant_block_any", opposite(kinds))


rules(
    "more_blocks",
    {
        "an additional [<number=1>] creatures?": "blocks_additional($1)",
        "up to <number> additional creatures": "blocks_additional($1)",
    },
)
rules("evasion", {"except by <number> or more creatures": "fewest_blockers($1)"})

rules(
    "requirement",
    {
        "attacks?": "must_attack",
        "attacks? <defenders>": "must_attack_any($1)",
        "blocks?": "must_block",
        "blocks? <object>": "must_block_any(is($1))",
        "must be blocked": "must_be_blocked",
    },
)

rules(
    "object_rule",
    {
        "can't attack <defenders>": "cant_attack_any($1)",
        "can't attack alone": "cant_attack_alone",
        "can attack as though (it|they) didn't have defender": "ignores_defender",
        "can't block <object>": "cant_block_any(is($1))",
        "can't block <blockers>": "cant_block_any($1)",
        "can block any number of creatures": "blocks_any_number",
        "can block <more_blocks> each combat": "$1",
        "can't block alone": "cant_block_alone",
        "can't be blocked <evasion>": "$1",
        "can't be blocked by more than <number> creatures?": "most_blockers($1)",
        "<requirement> [each combat] if able": "$1",
        "(is|are) goaded": "goaded",
        "assigns? combat damage equal to (its|their) toughness rather than (its|their) power": (
            "assigns_by_toughness"
        ),
        "assigns? no combat damage": "assigns_no_damage",
    },
)

rules(
    "predicate",
    {
        "can't attack or block alone": (
            "and(rule($subject,cant_attack_alone),rule($subject,cant_block_alone))"
        ),
        "attacks? or blocks? each combat if able": (
            "and(rule($subject,must_attack),rule($subject,must_block))"
        ),
        "can't block or be blocked by <blockers>": (
            "and(rule($subject,cant_block_any($1)),rule($subject,cant_be_blocked_by($1)))"
        ),
    },
)


@rule("static", "<effect> if <condition>")
def restricted_if(effect: Term, condition: Term) -> Term:
    require(name_of(effect) == "rule" and not uses(condition, "defending_player"), "not a rule")
    return ("while", condition, effect)


@rule("defender_condition", "<condition>")
def defender_condition(condition: Term) -> Term:
    """A condition that can only be tested once it is known who would be attacked."""
    require(uses(condition, "defending_player"), "an ordinary condition")
    return condition


rules(
    "static",
    {
        "<all_objects> can't attack unless <defender_condition>": "rule($1,cant_attack_unless($2))",
        "<all_objects> can't attack if <defender_condition>": (
            "rule($1,cant_attack_unless(negated($2)))"
        ),
        "<all_objects> can't be blocked (as long as|if) <defender_condition>": (
            "rule($1,cant_be_blocked_if($2))"
        ),
        "<all_objects> can't be blocked unless <defender_condition>": (
            "rule($1,cant_be_blocked_if(negated($2)))"
        ),
    },
    overrides=["defined_effects"],  # The general "unless" and "as long as" know no defender.
)

rules(
    "effect",
    {
        "creatures with power <comparison> <this> 's power can't block it": (
            "rule($2,cant_be_blocked_by(stat(power,$1,stat_of(power,$2))))"
        ),
        "all creatures able to block <object> do so": "rule($1,all_must_block)",
        "no more than <number> creatures? can attack each combat": (
            "rule(players,most_attackers($1))"
        ),
        "no more than <number> creatures? can attack (you|<this=you>) each combat": (
            "rule($2,most_attackers_against($1))"
        ),
    },
)


@rule("effect", "no more than <number> creatures? can block each combat")
def few_blockers(most: Term) -> Term:
    # 802.4b: each defending player's blocks are judged apart.
    return ("rule", "players", ("most_blocking", most))


_PER_ATTACKER = "for each (of those creatures|creature they control that's attacking you)"


@rule("toll", "<mana_cost>")
def toll(cost: Term) -> Term:
    require(name_of(cost) == "mana" and arguments(cost)[0] == "generic", "not generic mana")
    return arguments(cost)[1]


@rule("toll", "{x}")
def variable_toll(scope: Scope) -> Term:
    require(scope.x is not None, "X is not defined")
    assert scope.x is not None
    return scope.x


@rule(
    "effect",
    f"creatures can't attack <defenders> unless their controller pays <toll> {_PER_ATTACKER}",
)
def attacks_cost(defenders: Term, mana: Term) -> Term:
    require(uses(defenders, "you"), "not clear who is defended")
    attackable = both(("or", "player", BATTLEFIELD), defenders)
    return (
        "rule",
        "you" if defenders == ("is", "you") else ("all", attackable),
        ("costs_to_attack", mana),
    )


# Wordings that put the duration in the middle.
rules(
    "timed_rule",
    {
        "<requirement> <duration> if able": "($1,$2)",
        "can attack <duration> as though (it|they) didn't have defender": "(ignores_defender,$1)",
        "can block <more_blocks> <duration>": "($1,$2)",
        "must be blocked each combat <duration> if able": "(must_be_blocked,$1)",
        "can't be blocked <duration> <evasion>": "($2,$1)",
    },
)


@rule("behavior", "<timed_rule>")
def ruled_for_a_while(scope: Scope, timed: tuple[Term, Term]) -> Term:
    return apply(scope, ("rule", scope.subject, timed[0]), timed[1])


rules(
    "statement",
    {"all creatures able to block <object> <duration> do so": "apply(rule($1,all_must_block),$2)"},
)
