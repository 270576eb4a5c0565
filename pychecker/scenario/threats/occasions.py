"""When an ability could be used or trigger, and whether more than once in a turn."""

from __future__ import annotations

from collections.abc import Iterator

from pychecker.compiler.build import SELF_ENTERS, flatten
from pychecker.language.footprints import events_watched
from pychecker.terms import Term, arguments, name_of, subterms

_SELF: Term = ("is", "self")
_OWN = {_SELF, ("is", "you"), ("controlled_by", "you")}
_PAID_ONCE = {"tap_symbol", ("perform", ("sacrifice", "you", "self"))}
_TAKES_MANA = ("generic", "w", "u", "b", "r", "g", "c")
_LOYALTY = ("add_loyalty", "remove_loyalty")
_OF_CASTING = frozenset(
    {"spell", "on_resolving", "additional_cost", "optional_cost", "alternative_cost"}
    | {"repeatable_cost", "either_cost", "mode_cost", "extra_mode_cost", "extra_target_cost"}
    | {"morph", "splice", "fuse", "prototype", "arrives_if_paid"}
)
_DONE_BY_A_PLAYER = ("casts", "plays_land")

#: An occasion, and `once`, `for_mana(Price)`, `any` or `throughout`.
_Use = tuple[Term, Term]


def occasions_of(ability: Term) -> Iterator[_Use]:
    match ability:
        case ("activated", cost, _, restriction):
            yield _activation(flatten("and", cost), restriction)
        case ("triggered", trigger, _):
            yield from _triggerings(trigger, {}, False)
        case ("static", ("replace", pattern, _)) if pattern == SELF_ENTERS:
            yield "played", "once"
        case ("static" | "defining" | "keyword" | "enchant" | "protection", _):
            yield "always", "throughout"
        case ("from", _, inner):
            yield from ((when, "any") for when, _ in occasions_of(inner))
        case _ if name_of(ability) in _OF_CASTING:
            yield "played", "once"
        case _:
            yield "always", "any"


def _activation(costs: list[Term], restriction: Term) -> _Use:
    limits = flatten("and", restriction)
    when: Term = "main_phase" if "sorcery_timing" in limits else "always"
    if "tap_symbol" in costs:
        when = ("untapped", when)
    if "by_any_player" not in subterms(restriction):
        when = ("own", when)
    is_paid_once = any(cost in _PAID_ONCE or name_of(cost) in _LOYALTY for cost in costs)
    if is_paid_once or not {"once_each_turn", "only_once"}.isdisjoint(limits):
        return when, "once"
    price = _least_price(costs)
    return when, ("for_mana", price) if price else "any"


def _least_price(costs: list[Term]) -> int:
    """Any other part might reduce it."""
    if any(name_of(cost) not in ("mana", "perform") for cost in costs):
        return 0
    symbols = (arguments(cost) for cost in costs if name_of(cost) == "mana")
    return sum(n for symbol, n in symbols if symbol in _TAKES_MANA and isinstance(n, int))


def _triggerings(trigger: Term, roles: dict[Term, set[Term]], is_batch: bool) -> Iterator[_Use]:
    """`roles` has the tests that each role of the event must pass."""
    match trigger:
        case ("where", role, filter_, inner):
            tests = roles.get(role, set()) | set(flatten("and", filter_))
            yield from _triggerings(inner, roles | {role: tests}, is_batch)
        case ("intervening" | "only_when" | "provided" | "once_per", _, inner):
            yield from _triggerings(inner, roles, is_batch)
        case ("one_or_more", inner):
            yield from _triggerings(inner, roles, True)
        case ("once_each_turn", inner):
            yield from ((when, "once") for when, _ in _triggerings(inner, roles, is_batch))
        case ("either", first, second):
            uses = [use for half in (first, second) for use in _triggerings(half, roles, is_batch)]
            is_shared = len(dict(uses)) < len(uses)
            yield from ((when, "any" if is_shared else times) for when, times in uses)
        case _:
            yield from _events(trigger, roles, is_batch)


def _events(kind: Term, roles: dict[Term, set[Term]], is_batch: bool) -> Iterator[_Use]:
    subject, other, player = (roles.get(role, set()) for role in ("subject", "other", "player"))

    def own(when: Term, *tests: set[Term]) -> Term:
        return ("own", when) if any(_OWN & each for each in tests) else when

    events: list[Term] = [("event", aspect) for aspect in sorted(events_watched(kind, "Trigger"))]
    match kind:
        case ("moves", _, "battlefield") if _SELF in subject:
            yield "played", "once"
        case ("moves", _, "battlefield") if _OWN & subject:
            yield "own_entering", "any"
        case ("moves", "battlefield", _) if _SELF in subject:
            yield "always", "once"
        case ("begins", step):
            yield own(kind, player), "any" if step in ("damage", "cleanup") else "once"
        case "attacks":
            yield own("attack", subject, player), "once" if is_batch or _SELF in subject else "any"
        case "combat_damage" if "player" in subject:
            yield from ((own(event, other), "any") for event in events)
        case _ if kind in _DONE_BY_A_PLAYER:
            yield from ((own(event, player), "any") for event in events)
        case _:
            yield from ((when, "any") for when in events or ["always"])
