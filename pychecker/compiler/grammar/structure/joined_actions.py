"""Verbs that share an object, a duration or a count: "tap and goad", "return one for each"."""

from __future__ import annotations

from pychecker.compiler.build import both, seq, uses
from pychecker.compiler.grammar.effects.casting_now import may_cast_any_now
from pychecker.compiler.grammar.effects.zones import (
    discard_hand,
    exile,
    move,
    sacrifice,
    shuffle_in,
)
from pychecker.compiler.grammar.phrases.combatants import goad
from pychecker.compiler.grammar.statics.continuous import apply, double_size
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, name_of

rules("tap_verb", {"tap": "tap", "untap": "untap"})


@rule("action", "<tap_verb> and goad <all_objects>")
def turn_and_goad(scope: Scope, verb: str, objects: Term) -> Term:
    creatures = scope.reference(objects)
    return seq((verb, creatures), goad(scope, creatures))


rule("action", "chooses and sacrifices <@all_picked>")(sacrifice)
rule("statement", "cast any number of <castable> [<terms>]")(may_cast_any_now)


@rule("action", "exiles? <picked> and <whole_zone>")
def exile_with_a_zone(scope: Scope, objects: Term, zone: Term) -> Term:
    return exile(scope, ("both", objects, zone))


@rule("action", "puts? <object> into your hand or graveyard")
def to_hand_or_graveyard(scope: Scope, card: Term) -> Term:
    return ("one_of", scope.actor, move(scope, card, "hand"), ("move", card, "graveyard"))


@rule("action", "draws? <number> cards , then discards? one of them", longest=True)
def draw_and_discard_one(scope: Scope, count: int) -> Term:
    drawn, chosen = scope.variable(), scope.variable()
    held = both(("zone", "hand"), ("is", drawn))
    return seq(
        ("noting", drawn, "subject", "draws", ("draw", scope.actor, count)),
        ("choose", chosen, scope.actor, ("exactly", 1), held),
        ("discard", chosen),
    )


# One duration for two effects


def _and_meanwhile(scope: Scope, first: Term, effect: Deferred, duration: Term) -> Term:
    scope.clause += 1
    return seq(first, scope.step(lambda: apply(scope, effect(), duration)))


@rule("statement", "<duration> , [you] gain control of <object> and <@effects>", longest=True)
def control_and_more(scope: Scope, duration: Term, taken: Term, effect: Deferred) -> Term:
    control: Term = ("apply", ("modify", taken, ("controlled_by", "you")), duration)
    return _and_meanwhile(scope, control, effect, duration)


@rule("statement", "<duration> , double <its> <doubled> and <@effects>", longest=True)
def double_and_more(
    scope: Scope, duration: Term, holder: Term, sides: tuple[int, int], effect: Deferred
) -> Term:
    return _and_meanwhile(scope, double_size(sides, holder, duration), effect, duration)


@rule("statement", "<duration> , double <its> <doubled> <count> times")
def double_repeatedly(duration: Term, holder: Term, sides: tuple[int, int], count: Term) -> Term:
    return ("repeat", count, double_size(sides, holder, duration))


@rule("action", "triple <its> <doubled> <duration>")
def triple_size(holder: Term, sides: tuple[int, int], duration: Term) -> Term:
    return double_size((2 * sides[0], 2 * sides[1]), holder, duration)  # 701.11b


rules("statement", {"<entry_effect> this turn": "apply($1,end_of_turn)"})

# One for each


def _one_for_each(scope: Scope, kind: Term, count: Term) -> Term:
    return scope.choose(("exactly", count), kind)


@rule("action", "(returns?|puts?) (a|an) <kind> <destination> for each <per>")
def move_one_for_each(scope: Scope, kind: Term, destination: Term, count: Term) -> Term:
    require(not uses(destination, "with_counters"), "the counters may be what is counted")
    require(not uses(count, "variety"), "each may be of a different kind")
    return move(scope, _one_for_each(scope, kind, count), destination)


@rule("action", "exiles? (a|an) <kind> for each <per>")
def exile_one_for_each(scope: Scope, kind: Term, count: Term) -> Term:
    require(not uses(count, "variety"), "each may be of a different kind")
    return exile(scope, _one_for_each(scope, kind, count))


@rule("action", "sacrifices? <alternatives> of their choice for each <per>")
def sacrifice_either_for_each(scope: Scope, kind: Term, count: Term) -> Term:
    victims = _one_for_each(scope, both(kind, ("controlled_by", scope.actor)), count)
    return sacrifice(scope, lambda: victims)


rules(
    "action",
    {
        "takes? an extra turn after this one for each <per>": "repeat($1,extra_turn($actor))",
        "(scry|scries) a number of cards equal to <amount>": "scry($actor,$1)",
    },
)


@rule("statement", "<players> gains? hexproof <duration>")
def others_gain_hexproof(scope: Scope, players: Term, duration: Term) -> Term:
    """702.11c: each is kept from their own opponents."""
    require(players != "you", "your opponents need no variable")
    each = scope.variable()
    guard: Term = ("cant_be_targeted", ("opponents_of", each), "anything")
    return ("for_each", each, players, ("apply", ("rule", each, guard), duration))


@rule("action", "may play <x> additional lands this turn")
def x_more_lands(scope: Scope, count: Term) -> Term:
    return ("repeat", count, ("apply", ("rule", scope.actor, ("extra_lands", 1)), "end_of_turn"))


@rule("statement", "the owners of <objects> shuffle them into their libraries")
def owners_shuffle_in(scope: Scope, cards: Term) -> Term:
    return shuffle_in(scope, cards, "owner")


@rule("action", "discard their hands")
def discard_hands(scope: Scope) -> Term:
    require(scope.actor != "you", "one player has one hand")
    return discard_hand(scope)


@rule("action", "put <chosen_cards> back and <placement>")
def put_back_and_away(cards: Term, rest: Term) -> Term:
    return seq(("move", cards, "library_top"), rest)


@rule("steps", "draws? cards and loses? life equal to <amount>")
def draw_and_lose(scope: Scope, amount: Term) -> Term:
    require(name_of(scope.actor) != "v", "each player has a number of their own")
    count = scope.stored(amount)
    return seq(("draw", scope.actor, count), ("lose_life", scope.actor, count))
