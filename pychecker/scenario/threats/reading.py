"""The threats of one use of an ability."""

from __future__ import annotations

from functools import cache
from math import inf
from pathlib import Path

from pychecker.compiler.build import SELF_ENTERS, flatten
from pychecker.disk_cache import toml_tables
from pychecker.language.footprints import events_watched, own_footprint
from pychecker.language.sorts import construct_of, typed_parts
from pychecker.scenario.threats.selections import Selected, Selections
from pychecker.scenario.threats.sums import (
    NONE,
    UNBOUNDED,
    Threats,
    at_most,
    either,
    held_by,
    repeated,
    threat,
    times,
    total,
)
from pychecker.terms import Term, Text, arguments, name_of, subterms

_WRAPPERS = frozenset(
    {"targeting", "in_full", "reflexive", "noting", "totaling", "arranged_by", "as_upkeep_cost"}
)
_OF_ITS_OWN_COMBAT = {("self", "defence"), ("self", "power")}


def threats_of(ability: Term) -> Threats:
    return _Reader(ability).ability(ability)


@cache
def _table(sort: str) -> dict[str, list[str]]:
    entries = toml_tables("threats", [Path(__file__).with_name("threats.toml")])[0][sort]
    return {name: kinds.split() for names, kinds in entries.items() for name in names.split()}


def _listed(sort: str, term: Term, selected: Selected) -> Threats:
    """By `threats.toml`, which says what its words mean."""
    sides = {"its": selected.whom, "side": selected.side, "all": "players"}
    sides["seen"] = "self" if selected.whom == "self" else "players"
    words = _table(sort).get(name_of(term))
    if words is None:
        return UNBOUNDED
    return total(threat(sides[side], kind) for side, kind in (word.split(":") for word in words))


def _power(selected: Selected, most: float) -> Threats:
    if selected.most == inf:
        return threat(selected.whom, "power_each", most=most)
    return threat(selected.whom, "power", most=times(most, selected.most))


class _Reader:
    def __init__(self, ability: Term) -> None:
        self._selected = Selections(ability)

    def ability(self, ability: Term) -> Threats:
        match ability:
            case ("keyword" | "enchant" | "protection", _):
                return NONE
            case ("spell" | "on_resolving", done) | ("triggered", _, done):
                return self._instruction(done)
            case ("activated", cost, done, limit) | ("special_action", cost, limit, done):
                found = total([self._costs(cost, "Cost"), self._instruction(done)])
                return held_by("players", found) if "by_any_player" in subterms(limit) else found
            case ("static", effect):
                return self._effect(effect, True, False)
            case ("defining", change):
                return self._effect(("modify", "self", change), True, True)
            case ("from", _, inner):
                return self.ability(inner)
            # It changes a creature that may attack, and no text says so (702.140c).
            case ("alternative_cost", Text("mutate"), _):
                return UNBOUNDED
        return total([_listed("Ability", ability, Selected()), self._costs(ability, "Ability")])

    def _costs(self, term: Term, sort: str) -> Threats:
        """Those of every cost in a term. One that is no part of an activation may be repeated."""
        found = total(
            self._instruction(arguments(part)[0])
            if construct.name in ("perform", "announced")
            else _listed("Cost", part, self._selected["self"])
            for part, construct in typed_parts(term, sort)
            if construct.sort == "Cost"
        )
        return found if sort == "Cost" else repeated(found)

    def _instruction(self, instruction: Term) -> Threats:
        construct = construct_of(instruction, "Instruction")
        assert construct is not None
        # What a payment could cause is caused by abilities, each of which counts for itself.
        causes = () if construct.name == "pay" else own_footprint(instruction, construct).causes
        events = threat("players", *(("causes", event) for event in sorted(causes)))
        flow = self._flow(instruction)
        return total([events, self._action(instruction) if flow is None else flow])

    def _flow(self, instruction: Term) -> Threats | None:
        """`None` unless it holds other instructions."""
        read = self._instruction
        match instruction:
            case ("seq" | "together" | "try", *parts):
                return total(map(read, parts))
            case (name, *_, inner) if name in _WRAPPERS:
                return read(inner)
            case ("delayed", _, duration, inner):
                return read(inner) if name_of(duration) == "once" else repeated(read(inner))
            case ("if" | "one_of", _, first, second) | ("flip", first, second):
                return either(read(first), read(second))
            case ("may" | "pay" as name, who, first, then, otherwise):
                price = read(first) if name == "may" else self._costs(first, "Cost")
                # In a cost, `you` is whoever pays it.
                price = price if name == "may" or who == "you" else held_by("players", price)
                found = total([price, either(read(then), read(otherwise))])
                return found if self._selected[who].most <= 1 else repeated(found)
            case ("for_each" | "repeat", *_, inner) | ("repeat_while", inner, _):
                return repeated(read(inner))
            case ("modal", quantity, modes):
                found = total(read(arguments(mode)[1]) for mode in flatten("or", modes))
                is_plain = name_of(quantity) in ("exactly", "up_to", "between", "any_number")
                return found if is_plain else repeated(found)
        return None

    def _action(self, instruction: Term) -> Threats:
        selected = self._selected
        match instruction:
            case ("deal_damage", sources, recipients, amount):
                return _damage(selected[recipients], times(at_most(amount), selected[sources].most))
            case ("deal_shares", _, recipients):
                return _damage(selected[recipients], inf)
            case ("lose_life" | "pay_life", who, amount):
                return threat(selected[who].side, "life", most=at_most(amount))
            case ("sacrifice", who, what):
                return threat(selected[what if who != "you" else who].side, "defence")
            case ("move", what, destination):
                return self._move(selected[what], destination)
            case ("put_counters", what, counter, amount):
                return _counters(selected[what], counter, at_most(amount))
            case ("remove_counters", what, counter, _):
                shrinks = name_of(counter) == "named" or _is_no_less(arguments(counter)[0])
                more = NONE if shrinks else _power(selected[what], inf)
                return total([threat(selected[what].side, "defence"), more])
            case ("create", who, _, token, arrival):
                whom = selected[who].side
                made = held_by(whom, _token(token))
                return total(
                    [threat(whom, "entering"), made, self._arrival(arrival, Selected(whom))]
                )
            case ("enter_with", arrival):
                return self._arrival(arrival, selected["self"])
            case ("apply", effect, _):
                return self._effect(effect, False, False)
            case ("add_mana", who, mana):
                return threat(selected[who].side, "mana", most=_most_mana(mana))
            case ("add_marked_mana", who, mana, proviso):
                if set(map(name_of, flatten("and", proviso))) <= {"only_for", "not_for", "kept"}:
                    return threat(selected[who].side, "mana", most=_most_mana(mana))
            case ("destroy" | "destroy_without_regeneration" | "tap", what):
                return _removal(selected[what], name_of(instruction) == "tap")
            case ("attach", "self", _):
                return NONE
        first = selected[arguments(instruction)[0]] if arguments(instruction) else Selected()
        return _listed("Instruction", instruction, first)

    def _move(self, moved: Selected, destination: Term) -> Threats:
        if name_of(destination) == "battlefield":
            if moved.zone not in ("library", "hand"):
                return UNBOUNDED
            fetched = threat("you", "fetches") if moved.whom == "you" else UNBOUNDED
            arriving = self._arrival(arguments(destination)[0], moved)
            return total([fetched, threat("you", "entering", "reuse"), arriving])
        parts = []
        if moved.zone in (None, "battlefield"):
            parts.append(_removal(moved))
        if moved.zone in (None, "library") and moved.whom != "self":
            parts.append(threat(moved.side, "finds" if destination == "hand" else "mills"))
        if moved.zone != "library" and destination not in ("graveyard", "exile", "exile_face_down"):
            # Who controls a card need not own it.
            parts.append(threat("players", "reuse"))
        return total(parts)

    def _arrival(self, arrival: Term, entering: Selected) -> Threats:
        def one(part: Term) -> Threats:
            if name_of(part) != "with_counters":
                return _listed("Arrival", part, entering)
            counter, amount = arguments(part)
            return _counters(entering, counter, at_most(amount))

        return total(map(one, flatten("and", arrival)))

    def _effect(self, effect: Term, is_static: bool, varies: bool) -> Threats:
        """A static one is a threat by ending, too."""
        match effect:
            case ("and", first, second):
                return total(self._effect(half, is_static, varies) for half in (first, second))
            case ("while", _, inner):
                return self._effect(inner, is_static, True)
            case ("modify", what, changes):
                selected = self._selected[what]
                return total(
                    _change(selected, it, is_static, varies) for it in flatten("and", changes)
                )
            case ("rule", what, rule):
                return total([self._rule(self._selected[what], rule), self._costs(rule, "Rule")])
            case ("replace", pattern, replacement):
                found = self._replacement(pattern, replacement)
                return found if pattern == SELF_ENTERS else repeated(found)
        return UNBOUNDED

    def _rule(self, selected: Selected, rule: Term) -> Threats:
        match rule:
            case ("may_cast", cards, _, terms) if ("is", "self") in flatten("and", cards):
                if {"whereupon", "transformed"}.isdisjoint(map(name_of, flatten("and", terms))):
                    return threat(selected.side, "reuse", "flash")
        return _listed("Rule", rule, selected)

    def _replacement(self, pattern: Term, replacement: Term) -> Threats:
        is_its_own = pattern == SELF_ENTERS
        match replacement:
            case ("optional", inner):
                return self._replacement(pattern, inner)
            case ("arrive", arrival):
                return self._arrival(arrival, self._selected["self"] if is_its_own else Selected())
            case ("as_it_enters", done) if is_its_own:
                return self._instruction(done)
            case ("divert", destination):
                return self._move(Selected(zone="stack"), destination)
            case ("multiply" | "increase", _):
                kinds = (
                    _listed("Event", it, Selected()) for it in events_watched(pattern, "Pattern")
                )
                return total(kinds) if events_watched(pattern, "Pattern") else UNBOUNDED
        return _listed("Replacement", replacement, Selected())


def _damage(recipients: Selected, most: float) -> Threats:
    lost = threat(recipients.side, "life", most=most) if recipients.may_be_players else NONE
    return total([lost, _removal(recipients) if recipients.may_be_objects else NONE])


def _removal(selected: Selected, stays: bool = False) -> Threats:
    return threat(selected.whom if stays else selected.side, "defence", most=selected.most)


def _most_mana(mana: Term) -> float:
    match mana:
        case ("produce" | "one_type" | "any_mix", _, amount):
            return at_most(amount)
        case ("and", first, second):
            return _most_mana(first) + _most_mana(second)
        case ("or", first, second):
            return max(_most_mana(first), _most_mana(second))
    return inf


def _counters(selected: Selected, counter: Term, most: float) -> Threats:
    if name_of(counter) != "pt":
        return threat(selected.side, ("counter", counter))
    power, toughness = arguments(counter)
    shrinks = NONE if _is_no_less(toughness) else _removal(selected)
    return total([_power(selected, times(at_most(power), most)), shrinks])


def _change(selected: Selected, change: Term, is_static: bool, varies: bool) -> Threats:
    match change:
        case ("boost", power, toughness):
            most = abs(power) if is_static and isinstance(power, int) else at_most(power)
            may_end = is_static and toughness != 0 and (varies or selected.side != "you")
            is_safe = _is_no_less(toughness) and not may_end
            dies = NONE if is_safe else _removal(selected)
            # What it is attached to may change again and again.
            dies = repeated(dies) if is_static else dies
            return total([_power(selected, most), dies])
        case ("gain", ("keyword", keyword)):
            return _listed("Keyword", keyword, selected)
        case ("gain", ("protection", _)):
            return threat("players", "defence")
        case ("gain", ability):
            return held_by(selected.whom, threats_of(ability))
        case ("add", ("type", name)):
            return _listed("CardType", name, selected)
        case ("add" | "become", ("subtype", "creature", _) | ("color", _)):
            return NONE
        case ("add", ("subtype", "land", _)):
            return threat(selected.side, "mana")
    return _listed("Change", change, selected)


def _token(token: Term) -> Threats:
    """It is taken neither to attack nor to block, unless it could attack at once."""
    traits = flatten("and", arguments(token)[1])
    if ("type", "battle") in traits or ("supertype", "world") in traits:
        return UNBOUNDED
    abilities = [arguments(trait)[1] for trait in traits if name_of(trait) == "ability"]
    found = total(map(threats_of, abilities))
    kept = {key: most for key, most in found.items() if key not in _OF_ITS_OWN_COMBAT}
    hasty = threat("you", "attacker") if ("keyword", "haste") in abilities else NONE
    return total([kept, hasty, threat("you", "mana") if ("type", "land") in traits else NONE])


def _is_no_less(amount: Term) -> bool:
    return isinstance(amount, int) and amount >= 0
