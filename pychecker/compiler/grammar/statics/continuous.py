"""Continuous effects, of static abilities and of resolving ones alike (611).

<change>       "gets +1/+1", "has flying": a Change
<object_rule>  "can't block": a Rule for objects
<player_rule>  "can't gain life": a Rule for players
<predicate>    a change or object rule applied to `scope.subject`: an Effect
<effect>       a whole clause: an Effect
<static>       an effect with its conditions, as a static ability has it: an Effect
<duration>     a Duration
"""

from __future__ import annotations

from pychecker.compiler.build import (
    both,
    flatten,
    join,
    moved_to,
    parts_of,
    rewrite,
    seq,
    times,
    uses,
)
from pychecker.compiler.grammar.phrases.defined_x import define_x
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, arguments, name_of, subterms

#: An amount that is made only of these cannot change.
_FIXED = (
    "v",
    "x",
    "event_amount",
    "plus",
    "minus",
    "times",
    "half_up",
    "half_down",
    "not_below_zero",
)


@rule("change", "gets? [an additional] <boost> <for_each>")
def boost(sides: list[Term], per: Term) -> Term:
    return ("boost", *(times(side, per) for side in sides))


@rule("change", "gets? <boost> for each <per> and <boost> for each <per>")
def two_boosts(first: list[Term], per: Term, second: list[Term], other_per: Term) -> Term:
    sides = zip(first, second, strict=True)
    return ("boost", *(("plus", times(a, per), times(b, other_per)) for a, b in sides))


@rule("has_now", "has|have")
def has_now(scope: Scope) -> str:
    just_entered = scope.resolving and moved_to(seq(*scope.sentences[-1:]), "battlefield")
    require(not just_entered, "611.2e: this applies as the permanent enters")
    return "has"


@rule("change", "(<has_now>|gains?) <abilities>")
def has_or_gains(_verb: str | None, abilities: list[Term]) -> Term:
    return gain(abilities)


def gain(abilities: list[Term]) -> Term:
    return join("and", [("gain", ability) for ability in abilities])


@rule("change", "loses? <plain_keyword+and>")
def lose(keywords: list[Term]) -> Term:
    return both(*(("lose_keyword", keyword) for keyword in keywords))


@rule("change", "<has_now> base power and toughness <size>")
def has_base_size(_verb: str, size: list[Term]) -> Term:
    return base_size(size)


def base_size(size: list[Term]) -> Term:
    return both(*set_size(size))


def set_size(size: list[Term]) -> list[Term]:
    """107.1b: a power or toughness may be set to less than zero."""
    sides = (arguments(side)[0] if name_of(side) == "not_below_zero" else side for side in size)
    return list(zip(("set_power", "set_toughness"), sides, strict=False))


rules(
    "change",
    {
        "loses? all abilities": "lose_all_abilities",
        "<has_now> base power <number>": "set_power($2)",
        "<has_now> base toughness <number>": "set_toughness($2)",
    },
)

rules(
    "object_rule",
    {
        "can't attack": "cant_attack",
        "can't block": "cant_block",
        "can't be blocked": "cant_be_blocked",
        "can't be blocked by <kinds>": "cant_be_blocked_by($1)",
        "(doesn't|don't) untap during (its controller's|their controllers') untap steps?": (
            "doesnt_untap"
        ),
        "can't be countered": "cant_be_countered",
        "can't be regenerated": "cant_be_regenerated",
    },
)

rules(
    "predicate",
    {
        "<change>": "modify($subject,$1)",
        "<object_rule>": "rule($subject,$1)",
        "can't attack or block": "and(rule($subject,cant_attack),rule($subject,cant_block))",
    },
)


@rule("predicate", "doesn't untap during your untap step")
def stays_tapped(scope: Scope) -> Term:
    require(scope.subject == "self", "not certain that you are its controller")
    return ("rule", "self", "doesnt_untap")


rules(
    "player_rule",
    {
        "can't play lands": "cant_play_lands",
        "may play (an|<number=1>) additional lands? (on|during) each of (your|their) turns": (
            "extra_lands($1)"
        ),
        "(has|have) no maximum hand size": "no_maximum_hand_size",
    },
)


@rule("predicates", "<predicate+and>")
def predicates(scope: Scope, effects: list[Term]) -> Term:
    """The changes are one effect, so that it keeps its objects through the layers (613.6)."""
    parts = [part for effect in effects for part in flatten("and", effect)]
    ours = [p for p in parts if name_of(p) == "modify" and arguments(p)[0] == scope.subject]
    changes = [change for part in ours for change in flatten("and", arguments(part)[1])]
    gained = {name_of(arguments(change)[0]) for change in changes if name_of(change) == "gain"}
    zones = {arguments(part)[0] for part in parts_of(scope.subject) if name_of(part) == "zone"}
    lost = zones & {"hand", "graveyard", "exile"} and gained & {
        "alternative_cost",
        "optional_cost",
        "on_resolving",
    }
    require(not lost, "400.7g: the spell would have to keep what the card was granted")
    merged: list[Term] = [("modify", scope.subject, join("and", changes))] if changes else []
    return join("and", merged + [part for part in parts if part not in ours])


@rule("effect", "<all_objects> [each|also] <@predicates>")
def objects_effect(scope: Scope, objects: Term, effect: Deferred) -> Term:
    with scope.setting(subject=objects):
        return effect()


@rule("effect", "<players> <@player_rule+and>")
def players_effect(scope: Scope, players: Term, rules_: Deferred) -> Term:
    with scope.setting(actor=players):
        found = rules_()
    assert isinstance(found, list)
    hexproof: Term = ("cant_be_targeted", "opponents", "anything")
    require(players == "you" or hexproof not in found, "702.11c: it is their own opponents")
    return join("and", [("rule", players, each) for each in found])


rules("effect", {"this effect doesn't remove (this aura|~)": "rule(self,outlasts_own_protection)"})
rules("effects", {"<effect>": "$1", "<effect> [,] and <effects>": "and($1,$2)"})

rules("static", {"<defined_effects>": "$1"})
rules("defined_effects", {"<effects>": "$1"})
rule("defined_effects", "<@effects> , where x is <@amount>")(define_x)

rules(
    "static",
    {
        "<defined_effects> as long as <condition>": "while($2,$1)",
        "<defined_effects> unless <condition>": "while(negated($2),$1)",
        "during turns other than yours , <defined_effects>": (
            "while(negated(fits(active_player,is(you))),$1)"
        ),
    },
)


rules(
    "duration",
    {
        "until end of turn|this turn": "end_of_turn",
        "until end of combat|this combat": "end_of_combat",
        "until your next turn": "your_next_turn",
        "until the end of your next turn": "end_of_your_next_turn",
        "for the rest of the game": "forever",
        "for as long as <condition>": "as_long_as($1)",
    },
)


def apply(scope: Scope, effect: Term, duration: Term) -> Term:
    """The instruction that starts an effect. Its amounts are fixed as it begins (608.2h)."""
    stored: dict[Term, Term] = {}

    def fixed(amount: Term) -> Term:
        if uses(amount, "affected"):
            return amount
        if all(isinstance(part, int) or name_of(part) in _FIXED for part in parts_of(amount)):
            return amount
        require(not uses(amount, "v") or ("v", 0) not in subterms(amount), "X comes later")
        if amount not in stored:
            stored[amount] = scope.stored(amount)
        return stored[amount]

    def locked(part: Term) -> Term:
        if name_of(part) in ("boost", "set_power", "set_toughness"):
            return (name_of(part), *map(fixed, arguments(part)))
        return part

    return ("apply", rewrite(effect, locked), duration)


@rule("behavior", "<predicates> <duration>", longest=True)
@rule("statement", "<effects> <duration>")
def for_a_while(scope: Scope, effect: Term, duration: Term) -> Term:
    return apply(scope, effect, duration)


@rule("statement", "<duration> , <effects>", longest=True)
def for_a_while_inverted(scope: Scope, duration: Term, effect: Term) -> Term:
    return apply(scope, effect, duration)


@rule("behavior", "gets? <boost> <duration> for each <per>")
def boost_for_each(scope: Scope, sides: list[Term], duration: Term, per: Term) -> Term:
    return apply(scope, ("modify", scope.subject, boost(sides, per)), duration)


@rule("behavior", "<predicates>", longest=True)
def indefinitely(scope: Scope, effect: Term) -> Term:
    # A bare rule is a static ability's wording, and a bare boost shares a later duration.
    require(name_of(effect) == "modify" and not uses(effect, "boost"), "no duration is given")
    return apply(scope, effect, "forever")  # 611.2a


rules(
    "action",
    {
        "gains? control of <all_objects> [<duration=forever>]": (
            "apply(modify($1,controlled_by($actor)),$2)"
        ),
        "switch <its> power and toughness <duration>": (
            "apply(modify($1,switch_power_and_toughness),$2)"
        ),
        "may play (an|up to <number=1>) additional lands? this turn": (
            "apply(rule($actor,extra_lands($1)),end_of_turn)"
        ),
    },
)


@rule("behavior", "gains? your choice of <keyword+or> <duration>")
def gain_one_of(scope: Scope, options: list[list[Term]], duration: Term) -> Term:
    grants = [("apply", ("modify", scope.subject, gain(option)), duration) for option in options]
    instruction: Term = grants.pop()
    for grant in reversed(grants):
        instruction = ("one_of", "you", grant, instruction)
    return instruction


rules("doubled", {"power": "(1,0)", "toughness": "(0,1)", "power and toughness": "(1,1)"})


@rule("action", "double the <doubled> of <objects> <duration>")
def double_size(sides: tuple[int, int], objects: Term, duration: Term) -> Term:
    stats = (("stat_of", stat, "affected") for stat in ("power", "toughness"))
    return ("apply", ("modify", objects, ("boost", *map(times, sides, stats))), duration)  # 701.10b


@rule("action", "double <its> <doubled> <duration>")
def double_its_size(holder: Term, sides: tuple[int, int], duration: Term) -> Term:
    return double_size(sides, holder, duration)


@rule("static", "<defined_effects> as long as <condition> . otherwise , <defined_effects>")
def one_or_the_other(effect: Term, condition: Term, alternative: Term) -> Term:
    return both(("while", condition, effect), ("while", ("negated", condition), alternative))
