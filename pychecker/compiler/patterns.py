"""Taking event patterns apart, and offering their parties to the pronouns that follow."""

from __future__ import annotations

from pychecker.compiler.build import (
    DAMAGE_KINDS,
    ENTERS,
    both,
    flatten,
    parts_of,
    unzoned,
)
from pychecker.compiler.pronouns import is_player as is_a_player
from pychecker.compiler.scope import Scope
from pychecker.terms import Term, Text, arguments, name_of

#: Marks a filter that was written "one or more ...". `triggers` and `replacements` remove it.
SEVERAL: Term = "several"

#: Kinds of event that have an amount for "that much".
_MEASURED = (*DAMAGE_KINDS, "gains_life", "loses_life")

_NO_TIME_TO_CHANGE_HANDS = ("sacrifices", "destroyed", "tapped_for_mana", "produces_mana")

_COUNTERS = ("places", "places_any", "gets_counters", "gets_any_counters", "loses_counters")
_ONE_PLAYER = ("opponents", "host", "chosen_player", "defending_player", "monarch")
_IN_ANY_ZONE = ("targeted", "targeted_by_spell", "singly", *_MEASURED, *_COUNTERS)


def roles(pattern: Term) -> list[tuple[Term, Term]]:
    """The roles that a pattern describes, with their filters, the grammatical subject first."""
    name, values = name_of(pattern), arguments(pattern)
    if name == "where":
        return [(values[0], values[1]), *roles(values[2])]
    if name == "either":
        left, right = dict(roles(values[0])), dict(roles(values[1]))
        same_subject = list(left)[:1] == list(right)[:1]
        shared = [role for role in left if role in right and same_subject]
        return [(r, left[r] if left[r] == right[r] else ("or", left[r], right[r])) for r in shared]
    return roles(values[-1]) if name == "provided" else []


def kinds_of(pattern: Term) -> list[Term]:
    """The kinds of event that a pattern or trigger can match."""
    name, values = name_of(pattern), arguments(pattern)
    if name == "either":
        return kinds_of(values[0]) + kinds_of(values[1])
    wrappers = (
        "where",
        "provided",
        "one_or_more",
        "once_per",
        "intervening",
        "only_when",
        "once_each_turn",
    )
    return kinds_of(values[-1]) if name in wrappers else [pattern]


def done_this_turn(scope: Scope) -> Term:
    """The condition that what this ability may do "only once each turn" has been done."""
    deed: Term = ("performs", Text(f"ability {scope.line}"))
    return ("fits", "self", ("took_part", "subject", ("past", deed)))


def provided(condition: Term, trigger: Term) -> Term:
    """The trigger, seeing its event only while the condition holds."""
    if name_of(trigger) in ("one_or_more", "once_per", "intervening", "only_when"):
        *values, inner = arguments(trigger)
        return (name_of(trigger), *values, provided(condition, inner))
    return ("provided", condition, trigger)


def introduce(scope: Scope, pattern: Term) -> Term:
    """Offer the event's parties and amount to the pronouns that follow, and drop the markers."""
    described = roles(pattern)
    said = {m.reference: m.tests for m in scope.mentions}
    scope.mentions = tuple(m for m in scope.mentions if m.clause < scope.clause)
    has_topic = False
    for role, filter_ in described:
        tests = list(parts_of(filter_))
        if filter_ == both("player", ("is", "you")):
            continue
        if role == "player":
            filter_ = "player"
        is_player = filter_ == "player" or filter_ in (
            both("player", ("is", who)) for who in _ONE_PLAYER
        )
        identities = [
            arguments(test)[0] for test in flatten("and", filter_) if name_of(test) == "is"
        ]
        definite = identities[0] if identities and not is_player else None
        aims = [arguments(test)[0] for test in tests if name_of(test) == "aimed_at"]
        if filter_ == "anything":
            filter_ = ("or", "player", ("type", "creature"))
        scope.mention(
            "self" if definite == "self" else ("event", role),
            both(*said.get(definite, ())) if definite else filter_,
            plural=SEVERAL in tests,
            oblique=(has_topic and not is_player) or bool(aims),
        )
        holder: Term = ("controller_of", ("event", role))
        scope.mentions = tuple(
            m._replace(reference=_controller_then(role, pattern)) if m.reference == holder else m
            for m in scope.mentions
        )
        # After "a spell that targets this creature", "it" is the creature.
        if aims == [("is", "self")]:
            scope.mention("self", both(*said.get("self", ())))
        has_topic |= not is_player
    if "host" in said and not has_topic:  # "the upkeep of enchanted creature's controller"
        scope.mention("host", both(*said["host"]))
    if "player" in said.get("host", ()) and not any(map(is_a_player, scope.mentions)):
        scope.mention("host", "player")  # "a creature enchanted player controls"
    if not described and "self" in said:
        scope.mention("self", both(*said["self"]))
    kinds = kinds_of(pattern)
    if kinds == ["draws"]:
        scope.mention(("event", "subject"), "card")
    counted = all(name_of(kind) in (*_MEASURED, *_COUNTERS) for kind in kinds)
    scope.that_much = "event_amount" if counted or SEVERAL in parts_of(pattern) else None
    scope.watched = tuple(kinds)
    scope.clause += 1
    # Only of these can a card or spell be the party where the text means a permanent.
    if not all(name_of(kind) in _IN_ANY_ZONE for kind in kinds):
        pattern = _without_zones(pattern)
    return _without_marker(pattern)


def _controller_then(role: Term, pattern: Term) -> Term:
    """ "That player" after "a creature an opponent controls": who did so as the event happened."""
    kinds = kinds_of(pattern)
    if role == "subject" and kinds == [ENTERS]:
        return ("event", "player")
    if all(name_of(kind) in _NO_TIME_TO_CHANGE_HANDS for kind in kinds):
        return ("controller_of", ("event", role))
    return ("event", ("controller", role))


def _without_zones(pattern: Term) -> Term:
    name, values = name_of(pattern), arguments(pattern)
    if name == "where":
        return ("where", values[0], unzoned(values[1]), _without_zones(values[2]))
    if name == "provided":
        return ("provided", values[0], _without_zones(values[1]))
    return ("either", *map(_without_zones, values)) if name == "either" else pattern


def _without_marker(term: Term) -> Term:
    if not isinstance(term, tuple):
        return "anything" if term == SEVERAL else term
    parts = [_without_marker(argument) for argument in term[1:]]
    if term[0] == "and" and "anything" in parts:
        return both(*parts)
    return parts[2] if term[0] == "where" and parts[1] == "anything" else (term[0], *parts)
