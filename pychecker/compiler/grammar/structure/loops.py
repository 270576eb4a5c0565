"""Doing something once for each of some things: "for each time vote, take an extra turn"."""

from __future__ import annotations

from pychecker.compiler.build import (
    PREPARATIONS,
    flatten,
    parts_of,
    seq,
    times,
    uses,
    with_argument,
)
from pychecker.compiler.everyone import one_by_one
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.scope import Refusal, Scope, require
from pychecker.terms import Term, arguments, name_of

#: Where each instruction has the amount that "for each" multiplies.
_AMOUNT_AT = {
    **dict.fromkeys(("create", "create_copy", "draw", "gain_life", "lose_life", "mill"), 2),
    **dict.fromkeys(("deal_damage", "put_counters", "remove_counters"), 3),
}


def _scaled(instruction: Term, count: Term) -> Term | None:
    """The instruction done so many times over as one event, if it only needs a larger amount."""
    steps = flatten("seq", instruction)
    names = [name_of(step) for step in steps]
    if names == ["search", "move"] and name_of(wanted := arguments(steps[0])[3]) == "exactly":
        # 701.23h: it is one search for all the cards.
        search = with_argument(steps[0], 4, ("exactly", times(arguments(wanted)[0], count)))
        return ("if", ("compare", count, "ge", 1), seq(search, steps[1]), "nothing")
    if names in (["choose", "sacrifice"], ["choose", "discard"], ["choose", "move"]):
        quantity = arguments(steps[0])[2]
        if name_of(quantity) != "exactly":
            return None
        more: Term = ("exactly", times(arguments(quantity)[0], count))
        return seq(with_argument(steps[0], 3, more), steps[1])
    scaled = []
    for name, step in zip(names, steps, strict=True):
        if name in _AMOUNT_AT:
            position = _AMOUNT_AT[name]
            step = with_argument(step, position, times(arguments(step)[position - 1], count))
        elif name == "apply" and name_of(arguments(step)[0]) == "modify":
            objects, change = arguments(arguments(step)[0])
            if name_of(change) != "boost":
                return None
            boost: Term = ("boost", *(times(side, count) for side in arguments(change)))
            step = with_argument(step, 1, ("modify", objects, boost))
        elif name != "let":
            return None
        scaled.append(step)
    return seq(*scaled)


def so_many_times(scope: Scope, instruction: Term, count: Term) -> Term:
    if ("investigated", instruction) in scope.affected:  # Each time is an event of its own.
        return ("repeat", count, instruction)
    scaled = _scaled(instruction, scope.stored(count))
    is_apart = name_of(flatten("seq", instruction)[0]) == "extra_turn"
    require(scaled or is_apart, "one event, or several?")
    scope.mentions = tuple(
        m._replace(plural=True) if m.reference == "created" else m for m in scope.mentions
    )
    return scaled or ("repeat", count, instruction)


def for_each_member(
    scope: Scope, members: Term, kind: Term, clauses: Deferred, count: Term
) -> Term:
    """Read clauses about one member of a group, and follow them for each (608.2f)."""
    targets, before = scope.target_count, scope.mentions
    each = scope.mention(scope.variable(), kind)
    scope.clause += 1
    instruction = scope.step(clauses)
    require(scope.target_count == targets, "a target for each")
    if each not in parts_of(instruction):
        scope.mentions = tuple(m for m in scope.mentions if m.reference != each)
        return so_many_times(scope, instruction, count)
    scope.forget()
    # A later "it" may still be the member, so it must not be taken for the source.
    scope.mentions = tuple(m._replace(oblique=True) for m in before if m.reference == "self")
    *choices, action = flatten("seq", instruction)
    is_one_action = all(name_of(choice) in PREPARATIONS for choice in choices)
    moves = uses(instruction, "move", "destroy", "sacrifice", "search")
    require(not moves or (is_one_action and name_of(action) != "search"), "not at once")
    if uses(instruction, "cast_now"):
        return _casting_copies(scope, each, members, instruction)
    loop = one_by_one(each, members, instruction)
    at_once = name_of(loop) == "together"
    require(at_once or not (moves or uses(instruction, "create", "create_copy")), "not at once")
    return loop


def _casting_copies(scope: Scope, each: Term, members: Term, instruction: Term) -> Term:
    """The spells are cast in an order that their controller picks, which no loop offers."""
    match flatten("seq", instruction):
        case [
            ("copy_card", copy, original),
            ("may", "you", ("cast_now", "you", ("is", cast), spell, terms), "nothing", "nothing"),
        ] if (original, cast) == (each, copy) and each not in parts_of(("and", spell, terms)):
            copying: Term = ("copy_card", copy, scope.reference(members))
            return seq(copying, ("cast_any_now", "you", ("is", copy), spell, terms))
    raise Refusal("in which order are they cast?")


@rule("open_clauses", "for each <per> , <@open_clauses>")
def for_each_counted(scope: Scope, count: Term, clauses: Deferred) -> Term:
    """What is counted is no group of objects, so no pronoun can mean one of them."""
    is_of_objects = name_of(count) == "count" and not _is_a_vote(scope, arguments(count)[0])
    require(not is_of_objects and not uses(count, "event_amount", "variety"), "not just a number")
    targets = scope.target_count
    scope.clause += 1
    instruction = scope.step(clauses)
    require(scope.target_count == targets, "a target for each")
    return so_many_times(scope, instruction, count)


def _is_a_vote(scope: Scope, group: Term) -> bool:
    votes = (part for part in parts_of(seq(*scope.sentences)) if name_of(part) == "vote")
    return any(group in arguments(vote) for vote in votes)


rules("how_many_times", {"twice": "2", "<that_much> times": "$1", "once for each <per>": "$1"})


@rule("clause", "<simple_clause> <how_many_times>")
def again_and_again(instruction: Term, count: Term) -> Term:
    """Each is a keyword action of its own."""
    require(
        not uses(instruction, "may", "pay", "copy_spell") or uses(instruction, "report"), "what?"
    )
    require(not uses(instruction, "copy_spell", "copy_card"), "copies are made together")
    require(name_of(flatten("seq", instruction)[-1]) != "may", "not clear what is repeated")
    return ("repeat", count, instruction)
