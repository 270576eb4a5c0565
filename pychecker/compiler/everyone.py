"""Makes one player's instruction every player's: all choose in turn order, then act (101.4)."""

from __future__ import annotations

from typing import cast

from pychecker.compiler.build import (
    BATTLEFIELD,
    ONE,
    PREPARATIONS,
    both,
    flatten,
    parts_of,
    seq,
    substitute,
    tests_of,
    times,
    uses,
    with_argument,
)
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, arguments, name_of

_SINGLE_EVENTS = (
    "apply",
    "create",
    "create_copy",
    "deal_damage",
    "destroy",
    "discard",
    "lose_life",
    "move",
    "pay_life",
    "put_counters",
    "sacrifice",
)
_PICKS = ("choose", "choose_at_random", "search")
#: These have one chooser.
_LONE_CHOICES = ("choose_number", "one_of")
_OFFERS = ("may", "pay", "try")


def one_by_one(each: Term, group: Term, instruction: Term) -> Term:
    """The instruction followed for each member of a group, as one event if it can be (608.2f)."""
    loop: Term = ("for_each", each, group, instruction)
    if _is_one_event(instruction):
        return ("together", loop, "nothing")
    # Permanents that leave one after another do not see each other go (603.10a).
    parts = list(parts_of(instruction))
    picks = any(
        name_of(part) in ("choose", "all") and BATTLEFIELD in parts_of(part) for part in parts
    )
    leave = any(name_of(part) in ("sacrifice", "destroy", "move") for part in parts)
    require(not (picks and leave), "the permanents would not leave together")
    return loop


def _is_one_event(instruction: Term) -> bool:
    """Whether it is some choices and then one action, which can wait for the other players'."""
    *choices, action = flatten("seq", instruction)
    if not all(name_of(choice) in PREPARATIONS for choice in choices):
        return False
    name, values = name_of(action), arguments(action)
    if name == "one_of":
        return all(map(_is_one_event, values[1:]))
    if name == "placed_by":
        return _is_one_event(values[1])
    if name == "may":
        return values[2:] == ("nothing", "nothing") and _is_one_event(values[1])
    # An arrival is read only as the event happens, when the loop's variable has moved on.
    return name in _SINGLE_EVENTS and not uses(action, "under", "attached_to")


def all_at_once(instruction: Term, each: Term, players: Term) -> Term | None:
    """The instruction with all the players in the place of one. None if it differs by player."""
    steps = flatten("seq", _under_owner(instruction, each))
    own = {arguments(s)[0] for s in steps if name_of(s) in (*_PICKS, "let", "top_cards")}
    if any(_is_measured(part, own) for part in parts_of(instruction)):
        return None
    # Each would copy what all have chosen.
    if any(name_of(step) == "create_copy" and arguments(step)[2] in own for step in steps):
        return None
    # Two players may pick the same object, which one group would hold only once.
    picks = [arguments(step) for step in steps if name_of(step) in _PICKS]
    overlap = any(pick[1] == each and each not in parts_of(pick[-1]) for pick in picks)
    if (
        overlap
        and uses(instruction, "put_counters", "deal_damage")
        and not uses(instruction, "search")
    ):
        return None
    lifted: list[Term] = []
    for step in steps:
        name, values = name_of(step), arguments(step)
        if name in _PICKS and values[1] == each:
            lifted.append(with_argument(substitute(step, each, "chooser"), 2, players))
        elif name in _LONE_CHOICES or any(
            each in parts_of(value) and not _is_union(value, each) for value in values
        ):
            return None
        else:
            lifted.append(substitute(step, each, players))
    return seq(*lifted)


def among_the_possible(option: Term) -> Term:
    """608.2d: whoever must "discard a card or sacrifice a permanent" does one that they can."""
    ways = arguments(option)[1:] if name_of(option) == "one_of" else ()
    choices = [flatten("seq", way)[0] for way in ways]
    if not ways or any(name_of(choice) != "choose" for choice in choices):
        return option
    require(all(arguments(choice)[2] == ONE for choice in choices), "which can be done in full?")
    can_first, can_second = (("exists", ("all", arguments(choice)[3])) for choice in choices)
    return ("if", can_first, ("if", can_second, option, ways[0]), ways[1])


def discarding_first(instruction: Term, each: Term, players: Term) -> Term | None:
    """608.2e: in "discards their hand, then draws that many", all discard before anyone draws."""
    steps = flatten("seq", instruction)
    if [name_of(step) for step in steps] != ["let", "discard", "draw"]:
        return None
    hand = arguments(steps[0])[0]
    share: Term = ("count", ("all", both(("is", hand), ("owned_by", each))))
    draw = substitute(steps[2], ("count", hand), share)
    return seq(substitute(seq(*steps[:2]), each, players), ("for_each", each, players, draw))


def _under_owner(instruction: Term, player: Term) -> Term:
    """The instruction, not naming the player as the controller of cards that are their own."""
    owned = ("owned_by", player) in parts_of(instruction) or uses(instruction, "search")
    return substitute(instruction, ("under", player), "under_owner") if owned else instruction


def _is_measured(part: Term, groups: set[Term]) -> bool:
    measures = ("count", "stat_of", "sum", "greatest", "fits", "exists")
    return name_of(part) in measures and bool(groups & set(parts_of(part)))


def _is_union(argument: Term, each: Term) -> bool:
    """Whether putting all the players for one just gathers what each would have selected."""
    if name_of(argument) == "both":
        return all(_is_union(a, each) or each not in parts_of(a) for a in arguments(argument))
    if name_of(argument) == "all":
        tests = [t for t in tests_of(arguments(argument)[0]) if each in parts_of(t)]
        return all(t in (("owned_by", each), ("controlled_by", each)) for t in tests)
    return argument == each


def has_offer(instruction: Term, each: Term) -> bool:
    """Whether the player is asked to do or pay something."""
    return any(
        name_of(part) in ("may", "pay") and arguments(part)[0] == each
        for part in parts_of(instruction)
    )


def stage_by_stage(scope: Scope, instruction: Term, each: Term, players: Term) -> Term:
    """608.2e: every player is done with one action before anyone starts on the next."""
    stages = _stages(_under_owner(instruction, each))
    return seq(*(_stage(scope, stage, each, players) for stage in stages))


def _variables(instruction: Term) -> set[Term]:
    """What the instruction binds."""
    names = {*PREPARATIONS, "search", "choose_number", "choose_source", "copy_card"} - {"show"}
    bound = {arguments(part)[0] for part in parts_of(instruction) if name_of(part) in names}
    require(not uses(instruction, "top_cards_until"), "each player turns over cards of their own")
    return bound | {"created"} if uses(instruction, "create", "create_copy") else bound


def _stages(instruction: Term) -> list[Term]:
    """The shortest runs of steps that pass no variable on."""
    steps, stages, start = flatten("seq", instruction), [], 0
    for end in range(1, len(steps) + 1):
        stage = seq(*steps[start:end])
        if not _variables(stage) & set(parts_of(seq(*steps[end:]))):
            stages.append(stage)
            start = end
    return [stage for stage in stages if name_of(stage) not in ("nothing", "let", "top_cards")]


def _stage(scope: Scope, stage: Term, each: Term, players: Term) -> Term:
    *preparations, last = flatten("seq", stage)
    if name_of(last) in _OFFERS and (name_of(last) == "try" or arguments(last)[0] == each):
        require(all(name_of(step) in PREPARATIONS for step in preparations), "not just choices")
        return _offered(scope, seq(*preparations), last, each, players)
    require(not has_offer(stage, each), "the players would not all decide first")
    if each not in parts_of(stage):  # "For each opponent who does, you draw a card."
        if name_of(stage) == "put_counters" and name_of(arguments(stage)[0]) == "all":
            return ("for_each", each, players, stage)  # A tempting offer happens again for each.
        if name_of(stage) in ("gain_life", "put_counters"):
            *head, amount = cast(tuple[Term, ...], stage)
            return with_argument(stage, len(head), times(amount, ("count", players)))
        require(name_of(stage) in ("draw", "create"), "one event, or one for each player?")
        return ("for_each", each, players, stage)
    lifted = all_at_once(stage, each, players)
    chooses = uses(stage, *_PICKS, *_LONE_CHOICES)
    require(lifted or _is_one_event(stage) or not chooses, "the players would not all choose first")
    return lifted or one_by_one(each, players, stage)


def _offered(scope: Scope, preparation: Term, offer: Term, each: Term, players: Term) -> Term:
    """All decide, then those who agreed act, and then the consequences follow for both groups."""
    name, (*head, what, then, otherwise) = name_of(offer), arguments(offer)
    action = arguments(what)[0] if name_of(what) == "perform" else what
    pays_mana = name == "pay" and name_of(what) != "perform"
    at_once = not pays_mana and _is_one_event(action)

    def loop(each_offer: Term) -> Term:
        asking: Term = ("for_each", each, players, seq(preparation, each_offer))
        return ("together", asking, "nothing") if at_once else asking

    # "Loses 3 life unless they discard a card" is one event, whichever each player picks.
    joint = otherwise == "nothing" or (name == "pay" and _is_one_event(otherwise))
    if at_once and then == "nothing" and joint:
        return loop(offer)
    consequences = set(parts_of(seq(then, otherwise)))
    require(
        not _variables(seq(preparation, action)) & consequences, "each has a choice of their own"
    )
    declining, agreeing = scope.variable(), scope.variable()
    agrees: Term = ("join_group", agreeing, each)
    if at_once or pays_mana:
        deciding, acting = loop((name, *head, what, agrees, "nothing")), seq()
    else:
        require(name != "try" and preparation == "nothing", "the actions would not happen together")
        require(not uses(action, "add_mana", "add_marked_mana"), "could produce would not find it")
        deciding = loop(("may", each, ("intend", action), agrees, "nothing"))
        acting = ("in_full", stage_by_stage(scope, action, each, agreeing))
    return seq(
        ("new_group", agreeing),
        deciding,
        ("let", declining, ("all", both("player", ("is", players), ("non", ("is", agreeing))))),
        acting,
        stage_by_stage(scope, then, each, agreeing),
        stage_by_stage(scope, otherwise, each, declining),
    )
