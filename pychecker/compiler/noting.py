"""Finds the instruction that "this way" goes back to, and has it note what it does.

While a sentence is read, the instructions before it are not all at hand. So "destroyed this way"
first stands for itself, as a request, and is tied to its instruction once the whole text is read.
"""

from __future__ import annotations

from pychecker.compiler.branches import BRANCH
from pychecker.compiler.build import (
    PREPARATIONS,
    flatten,
    parts_of,
    seq,
    substitute,
    uses,
    with_argument,
)
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, Text, arguments, name_of

_DESTROYING = ("destroy", "destroy_without_regeneration")

#: For each deed, the instructions that can do it.
ACTIONS = {
    "countered": ("counter", "counter_to"),
    "created": ("create", "create_copy", "create_sized"),
    "damaged": ("deal_damage", "deal_shares", "fight"),
    "destroyed": _DESTROYING,
    "discarded": ("discard",),
    "drawn": ("draw",),
    "given counters": ("add_to_counters", "put_counters", "put_shares"),
    "exiled": ("move", "exile_until_source_leaves"),
    "moved": ("move", "discard", "mill", "sacrifice", "surveil", *_DESTROYING),
    "removed counters": ("remove_counters",),
    "sacrificed": ("sacrifice",),
    "searched": ("search",),
    "tapped": ("tap",),
    "untapped": ("untap",),
}
_ASIDES = ("new_group", "nothing", "shuffle")
#: What is inside these happens at another time.
_LATER = ("apply", "delayed", "reflexive", "gain", "token")


def request(scope: Scope, role: str, pattern: Term, deed: str) -> Term:
    """What stands for the holders of a role, or the `amount`, in the events of an earlier deed."""
    require(scope.in_body, "no earlier instruction")
    wanted: Term = ("noted", scope.variable(), role, pattern, Text(deed))
    is_settled = deed == "measured" or any(_does(sentence, wanted) for sentence in scope.sentences)
    require(is_settled or name_of(scope.actor) != "v", "what that player did, or what all did?")
    return wanted


def with_notes(instruction: Term, final: bool) -> Term:
    """Tie each request to its instruction. If `final`, none may be left for an outer text."""
    for wanted in dict.fromkeys(p for p in parts_of(instruction) if name_of(p) == "noted"):
        is_measured = arguments(wanted)[3] == Text("measured")
        tied = _measured(instruction, wanted) if is_measured else _tied(instruction, wanted)
        require(tied or not final, "nothing was done that way")
        if tied:
            looped = {arguments(p)[0] for p in parts_of(tied) if name_of(p) == "for_each"}
            require(not looped & set(parts_of(arguments(wanted)[2])), "it differs in each round")
            variable = arguments(wanted)[0]
            instruction = _counting_draws(substitute(tied, wanted, variable), variable)
    return instruction


def _counting_draws(instruction: Term, cards: Term) -> Term:
    """Cards drawn in place of a draw count as drawn, though nothing is done to them (121.6c)."""
    parts = list(parts_of(instruction))
    any_draw: Term = ("noting", cards, "subject", ("where", "subject", "card", "draws"))
    noting = next(
        (part for part in parts if isinstance(part, tuple) and part[:4] == any_draw), None
    )
    if noting is None or parts.count(cards) != parts.count(("count", cards)) + 1:
        return instruction
    drawing = arguments(noting)[3]
    if name_of(drawing) != "draw":
        return instruction
    theirs: Term = ("whose", "player", ("is", arguments(drawing)[0]), ("past", "draws"))
    so_far: Term = ("occurrences", theirs)
    counted = seq(
        ("let_number", cards, so_far), drawing, ("let_number", cards, ("minus", so_far, cards))
    )
    return substitute(substitute(instruction, noting, counted), ("count", cards), cards)


def _does(instruction: Term, wanted: Term) -> bool:
    name, deed = name_of(instruction), arguments(wanted)[3]
    assert isinstance(deed, Text)
    if name not in ACTIONS[deed.value]:
        return name not in _LATER and any(_does(part, wanted) for part in arguments(instruction))
    if not (deed.value in ("moved", "exiled") and name != "exile_until_source_leaves"):
        return True
    goal = name_of(arguments(instruction)[1]).split("_")[0] if name == "move" else "graveyard"
    moves = (part for part in parts_of(arguments(wanted)[2]) if name_of(part) == "moves")
    return any(arguments(move)[1] == goal for move in moves)


def _watched(instruction: Term, wanted: Term) -> Term:
    variable, role, pattern, _ = arguments(wanted)
    if role == "amount":
        return ("totaling", variable, pattern, instruction)
    return ("noting", variable, role, pattern, instruction)


def _tied(term: Term, wanted: Term) -> Term | None:
    """The term with the nearest earlier instruction that does the deed watched, if it has one."""
    if name_of(term) == "seq":
        steps = flatten("seq", term)
        first = next(index for index, step in enumerate(steps) if wanted in parts_of(step))
        if inner := _tied(steps[first], wanted):
            return seq(*steps[:first], inner, *steps[first + 1 :])
        doers = [index for index in range(first) if _does(steps[index], wanted)]
        if doers and arguments(wanted)[3] == Text("searched"):  # Any search of the text counts.
            searches = _watched(seq(*steps[doers[0] : doers[-1] + 1]), wanted)
            return seq(*steps[: doers[0]], searches, *steps[doers[-1] + 1 :])
        require(len(doers) < 2, "two instructions may be meant")
        for index in doers:
            require(not uses(steps[index], "targeting") or uses(term, "reflexive"), "a target")
            return seq(*steps[:index], _watched(steps[index], wanted), *steps[index + 1 :])
        return None
    asking = [i for i, part in enumerate(arguments(term), 1) if wanted in parts_of(part)]
    if term == wanted or not asking:
        return None
    if inner := _tied(arguments(term)[asking[0] - 1], wanted):
        return with_argument(term, asking[0], inner)
    if name_of(term) in ("may", "pay", "try") and _does(arguments(term)[-3], wanted):
        require(not _does(seq(*arguments(term)[-2:]), wanted), "two instructions may be meant")
        denials = (part for part in parts_of(arguments(term)[-2]) if name_of(part) == "negated")
        require(all(wanted not in parts_of(each) for each in denials), "asked only if it was done")
        return _watched(term, wanted)
    return None


#: Where an instruction says how much it does, or to what.
_MEASURES = {
    **dict.fromkeys(("discard", "move"), 0),
    **dict.fromkeys(("draw", "gain_life", "mill", "pay_life", "sacrifice"), 1),
    **dict.fromkeys(("deal_damage", "put_counters", "remove_counters"), 2),
}


def _measured(term: Term, wanted: Term) -> Term | None:
    """For "that many": the term with the size of the action just before the request stored."""
    asking = [i for i, part in enumerate(arguments(term), 1) if wanted in parts_of(part)]
    if term == wanted or not asking:
        return None
    if name_of(term) == "seq":
        steps = flatten("seq", term)
        first = next(index for index, step in enumerate(steps) if wanted in parts_of(step))
        if inner := _measured(steps[first], wanted):
            return seq(*steps[:first], inner, *steps[first + 1 :])
        before = _with_measure(seq(*steps[:first]), arguments(wanted)[0])
        return before and seq(before, *steps[first:])
    if inner := _measured(arguments(term)[asking[0] - 1], wanted):
        return with_argument(term, asking[0], inner)
    is_else = name_of(term) in BRANCH and asking[0] > BRANCH[name_of(term)]
    require(not is_else, "the amount of the other branch")
    if name_of(term) in ("may", "pay", "try") and asking[0] == BRANCH[name_of(term)]:
        action = _with_measure(arguments(term)[-3], arguments(wanted)[0])
        require(action, "nothing was done")
        return action and with_argument(term, asking[0] - 1, action)
    return None


def _with_measure(instruction: Term, variable: Term) -> Term | None:
    steps = flatten("seq", instruction)
    acting = [i for i, s in enumerate(steps) if name_of(s) not in (*PREPARATIONS, *_ASIDES)]
    if not acting:
        return None
    action, rest = steps[acting[-1]], steps[acting[-1] + 1 :]
    name = name_of(action)
    if name == "lose_life":
        return seq(*steps[: acting[-1]], ("totaling", variable, "loses_life", action), *rest)
    if name == "remove_counters" and uses(arguments(action)[2], "stat_of"):
        # "All" of them are none if the permanent has left, whatever it last had.
        removal: Term = ("loses_counters", arguments(action)[1])
        return seq(*steps[: acting[-1]], ("totaling", variable, removal, action), *rest)
    require(name in _MEASURES, "the last action has no amount")
    size = arguments(action)[_MEASURES[name]]
    if name in ("discard", "move", "sacrifice"):
        require(name_of(size) == "all", "not a group")
        if name == "sacrifice":  # Some of them may be such as can't be sacrificed.
            noted: Term = ("noting", variable, "subject", "sacrifices", action)
            counted: Term = ("let_number", variable, ("count", variable))
            return seq(*steps[: acting[-1]], noted, counted, *rest)
        size = ("count", size)
    require(not isinstance(size, int), "a plain number would be said again")
    return seq(*steps[: acting[-1]], ("let_number", variable, size), action, *rest)
