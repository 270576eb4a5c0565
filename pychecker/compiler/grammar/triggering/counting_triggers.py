"""Triggers on the first or second event of a turn: "whenever you cast your second spell"."""

from __future__ import annotations

from pychecker.compiler.build import (
    BATTLEFIELD,
    both,
    flatten,
    parts_of,
    substitute,
    unzoned,
    uses,
    with_argument,
    without_unread_names,
)
from pychecker.compiler.grammar.triggering.events import event, several_objects
from pychecker.compiler.grammar.triggering.triggers import YOU, as_trigger
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.patterns import SEVERAL, kinds_of
from pychecker.compiler.scope import Scope, require
from pychecker.compiler.templates import fill
from pychecker.terms import Term, arguments, name_of, parse


@rule(
    "bare_trigger",
    "(when|whenever) <player_party> casts? (your|their) <ordinal> <kind> (each|in a) turn",
)
@rule(
    "trigger",
    "whenever <player_party> casts? a spell , if it's the <ordinal> <kind> you cast this turn",
)
def nth_spell(scope: Scope, player: Term, nth: int, kind: Term) -> Term:
    return _nth(scope, player, nth, ("where", "subject", unzoned(kind), "casts"))


rules(
    "counted_turn",
    {
        "during each opponent's turn": "opponents",
        "during each of your turns": "you",
        "during their turn": "event(player)",
    },
)


@rule(
    "bare_trigger",
    "(when|whenever) <player_party> casts? (your|their) <ordinal> <kind> <counted_turn>",
)
def nth_spell_in_a_turn(scope: Scope, player: Term, nth: int, kind: Term, whose: Term) -> Term:
    return _during(whose, nth_spell(scope, player, nth, kind))


@rule(
    "bare_trigger",
    "(when|whenever) <player_party> draws? (your|their) <ordinal> card <counted_turn>",
)
def nth_draw_in_a_turn(scope: Scope, player: Term, nth: int, whose: Term) -> Term:
    return _during(whose, nth_draw(scope, player, nth))


def _during(player: Term, trigger: Term) -> Term:
    its_turn: Term = ("fits", "active_player", ("is", player))
    return with_argument(trigger, 1, both(its_turn, arguments(trigger)[0]))


@rule(
    "bare_trigger",
    "(when|whenever) <player_party> draws? (your|their) <ordinal> card (each|in a) turn",
)
def nth_draw(scope: Scope, player: Term, nth: int) -> Term:
    return _nth(scope, player, nth, "draws")


def _nth(scope: Scope, player: Term, nth: int, pattern: Term) -> Term:
    require(not uses(pattern, "self", "host", "has_chosen"), "history holds no references")
    history: Term = ("whose", "player", ("is", ("event", "player")), ("past", pattern))
    trigger = as_trigger(scope, ("where", "player", player, pattern))
    return ("only_when", ("compare", ("occurrences", history), "eq", nth), trigger)


@rule("bare_trigger", "(when|whenever) <party> <happening> for the first time (each|this) turn")
def first_time(scope: Scope, party: Term, happening: Term) -> Term:
    """It is the first time if the turn has seen no such event outside the present batch."""
    require(party in (YOU, ("is", "self")), "the first time for which of them?")
    role, own, rest = arguments(happening)
    require(own == "_", "not a plain event")
    is_several, rest = SEVERAL in parts_of(rest), substitute(rest, SEVERAL, "anything")
    require(not uses(rest, "self", "host", "provided"), "history holds no references")
    trigger = as_trigger(scope, ("where", role, party, rest))
    history: Term = ("whose", role, ("is", "self" if party != YOU else "you"), ("past", rest))
    so_far: Term = ("total" if scope.that_much else "occurrences", history)
    if is_several:
        scope.that_much = "event_amount"
    batch = ("one_or_more", arguments(trigger)[1] if name_of(trigger) == "once_per" else trigger)
    return ("only_when", ("compare", so_far, "eq", "event_amount"), batch)


@rule(
    "bare_trigger",
    "(when|whenever) <party> <happening> for the first time during each of (your|their) turns",
)
def first_time_in_own_turn(scope: Scope, party: Term, happening: Term) -> Term:
    require("player" in flatten("and", party), "whose turns?")
    role, own, rest = arguments(happening)
    require(own == "_" and rest in ("gains_life", "loses_life"), "not a plain event")
    as_trigger(scope, ("where", role, party, rest))
    scope.that_much = None
    active = both(party, ("is", "active_player"))
    so_far: Term = ("total", ("whose", role, ("is", "active_player"), ("past", rest)))
    batch: Term = ("one_or_more", ("where", role, active, rest))
    return ("only_when", ("compare", so_far, "eq", "event_amount"), batch)


@rule(
    "bare_trigger", "(when|whenever) one or more <kinds> <happening> for the first time each turn"
)
def first_batch(scope: Scope, kind: Term, happening: Term) -> Term:
    pattern = event(scope, several_objects(kind), [happening])
    require(all(name_of(each) == "moves" for each in kinds_of(pattern)), "events with amounts")
    trigger = as_trigger(scope, pattern)
    require(name_of(trigger) == "one_or_more", "the first time for which of them?")
    require(not uses(trigger, "self", "host", "provided"), "history holds no references")
    so_far: Term = ("occurrences", ("past", arguments(trigger)[0]))
    return ("only_when", ("compare", so_far, "eq", "event_amount"), trigger)


@rule(
    "bare_trigger",
    "whenever one or more <counter> counters are put on <this> for the first time each turn",
)
def first_counters(scope: Scope, counter: Term, this: Term) -> Term:
    happening: Term = ("where", "subject", "_", ("gets_counters", counter))
    return first_time(scope, ("is", this), happening)


@rule("bare_trigger", "whenever you cast a spell other than your first spell each turn")
def later_spell(scope: Scope) -> Term:
    return _from_the_second(nth_spell(scope, YOU, 2, "spell"))


def _from_the_second(trigger: Term) -> Term:
    return with_argument(trigger, 1, with_argument(arguments(trigger)[0], 2, "ge"))


@rule("counted_deed", "draws their <ordinal> card each turn")
def their_nth_draw(scope: Scope, nth: int) -> Term:
    return nth_draw(scope, scope.subject, nth)


@rule("counted_deed", "casts their <ordinal> <kind> each turn")
def their_nth_spell(scope: Scope, nth: int, kind: Term) -> Term:
    return nth_spell(scope, scope.subject, nth, kind)


@rule("counted_deed", "attacks you with <number> or more creatures")
def their_attack(scope: Scope, least: int) -> Term:
    attackers: Term = ("count", ("all", both(BATTLEFIELD, ("attacking_at", "you"))))
    attacks: Term = (
        "where",
        "other",
        YOU,
        ("provided", ("compare", attackers, "ge", least), "attacks"),
    )
    return ("one_or_more", ("where", "player", scope.subject, attacks))


@rule("line", "whenever <player_party> <@counted_deed+or> , <@body>")
def several_deeds(scope: Scope, player: Term, deeds: Deferred, body: Deferred) -> list[Term]:
    """No event meets two of the conditions, so each is an ability."""
    start = scope.saved()
    with scope.setting(subject=player):
        triggers = deeds()
    assert isinstance(triggers, list)
    kinds = [kinds_of(trigger)[0] for trigger in triggers]
    require(len(set(kinds)) == len(kinds) > 1, "not several kinds of event")
    scope.restore(start)
    instruction = without_unread_names(body())
    require(scope.zone is None and not uses(instruction, "if"), "not clear how it works")
    return [("triggered", trigger, instruction) for trigger in triggers]


rules(
    "not_first_draw",
    {
        "draws? a card except the first one (you|they) draws? in each of (your|their) draw steps": (
            "draws"
        )
    },
)


def is_first_draw(player: Term, so_far: int) -> Term:
    """The condition that the player, in their own draw step, has drawn just so many cards in it."""
    draws = "whose(player,is($1),past(provided(during(draw),draws)))"
    condition = (
        f"and(fits(active_player,is($1)),and(during(draw),compare(occurrences({draws}),eq,$2)))"
    )
    return both(fill(condition, [player, so_far]))


@rule("bare_trigger", "whenever <player_party> <not_first_draw>")
def later_draw(scope: Scope, player: Term, draws: Term) -> Term:
    trigger = as_trigger(scope, ("where", "player", player, draws))
    return ("only_when", ("negated", is_first_draw(("event", "player"), 1)), trigger)


@rule("proposed", "<player_party> would <not_first_draw>")
def proposed_later_draw(player: Term, draws: Term) -> Term:
    """Only the active player has a draw step."""
    off_turn: Term = ("where", "player", ("non", ("is", "active_player")), draws)
    later: Term = ("provided", ("negated", is_first_draw("active_player", 0)), draws)
    return ("where", "player", player, ("either", off_turn, later))


@rule("bare_trigger", "when the <ordinal> <counter> counter is put on <this>")
def nth_counter(scope: Scope, nth: int, counter: Term, _this: Term) -> Term:
    """122.7: it had fewer before, and has at least that many now."""
    trigger = as_trigger(scope, ("where", "subject", ("is", "self"), ("gets_counters", counter)))
    held: Term = ("stat_of", ("counters", counter), "self")
    before: Term = ("minus", held, "event_amount")
    return (
        "only_when",
        both(("compare", held, "ge", nth), ("compare", before, "lt", nth)),
        trigger,
    )


@rule("trigger", "whenever you play a land , if it wasn't the first land you played this turn")
def later_land(scope: Scope) -> Term:
    """It is about the past, so it need not be tested again on resolution."""
    played = parse("where(player,is(you),plays_land)")
    return (
        "only_when",
        ("compare", ("occurrences", ("past", played)), "ge", 2),
        as_trigger(scope, played),
    )


@rule("bare_trigger", "whenever you draw your first card during each of your draw steps")
def first_draw_of_the_step(scope: Scope) -> Term:
    return (
        "only_when",
        is_first_draw("you", 1),
        as_trigger(scope, ("where", "player", YOU, "draws")),
    )
