"""Which branch of the sentence before a new sentence belongs to."""

from __future__ import annotations

from pychecker.compiler.build import (
    PREPARATIONS,
    flatten,
    moved_to,
    parts_of,
    seq,
    uses,
    with_argument,
)
from pychecker.compiler.scope import require
from pychecker.terms import Term, arguments, name_of

#: For each instruction that holds others, the position of the one that follows on success.
BRANCH = {"if": 2, "may": 3, "pay": 3, "try": 2, "flip": 1, "delayed": 3}

_ON_OBJECTS = (
    "tap",
    "untap",
    "put_counters",
    "remove_counters",
    "move",
    "destroy",
    "transform",
    "attach",
)
_GIVEN = ("self", "host", "target", "event")


def _creates(instruction: Term) -> bool:
    return uses(instruction, "create", "create_sized", "create_copy")


def _introduced(instruction: Term) -> set[Term]:
    return {part for part in parts_of(instruction) if name_of(part) in ("v", "target", "created")}


def append_to_branch(instruction: Term, addition: Term) -> Term:
    """Add to what follows when the instruction's last step succeeds."""
    *before, last = flatten("seq", instruction)
    position = BRANCH[name_of(last)]
    branch = arguments(last)[position - 1]
    has_two_versions = name_of(last) == "if" and arguments(last)[2] != "nothing"
    require(not has_two_versions, "it may be meant to follow either version")
    if name_of(flatten("seq", branch)[-1]) in BRANCH and depends_on(branch, addition, ()):
        branch = append_to_branch(branch, addition)
    else:
        branch = seq(branch, addition)
    return seq(*before, with_argument(last, position, branch))


def _continues(fork: Term, instruction: Term) -> bool:
    """Whether the instruction is about an event or a zone change that only the branch has."""
    branch, parts = arguments(fork)[BRANCH[name_of(fork)] - 1], list(parts_of(instruction))
    changed = [arguments(part)[0] for part in parts if name_of(part) == "modify"]
    if name_of(fork) == "delayed":
        if not uses(arguments(fork)[0], "begins") and uses(instruction, "event", "event_amount"):
            return not uses(instruction, "delayed", "replace")  # These have events of their own.
        changed += [arguments(part)[0] for part in parts if name_of(part) == "put_counters"]
        if name_of(instruction) == "if":
            changed += parts_of(arguments(instruction)[0])
        return any(returned in changed for returned in moved_to(branch, "battlefield"))
    if name_of(fork) == "if":
        # "If a creature is dealt damage this way, ... If that creature would die, exile it".
        test = arguments(fork)[0]
        if uses(test, "noted") and uses(test, "damage") and uses(instruction, "divert"):
            return True
        changed += [arguments(part)[1] for part in parts if name_of(part) == "sacrifice"]
        usual, other = (set(moved_to(each, "battlefield")) for each in arguments(fork)[1:])
        if (usual ^ other) & set(changed):
            return True
    castable = [arguments(part)[0] for part in parts if name_of(part) == "may_cast"]
    if any(("is", exiled) in castable for exiled in moved_to(branch, "exile")):
        return True
    last = flatten("seq", branch)[-1]
    return name_of(last) in BRANCH and _continues(last, instruction)


def _shuffles_after_search(previous: Term, instruction: Term, earlier: tuple[Term, ...]) -> bool:
    """Whether it is the shuffle that ends a search which only the branch makes."""
    *before, last = flatten("seq", previous)
    if name_of(instruction) != "shuffle" or name_of(last) not in ("if", "may", "try"):
        return False
    *branch, otherwise = arguments(last)
    # The condition of a search "for each" is not in the text, and so does not reach the shuffle.
    counts = (arguments(step)[0] for step in before if name_of(step) == "let_number")
    if any(branch[0] == ("compare", count, "ge", 1) for count in counts):
        return False
    inside: Term = ("branch", *branch)
    searches_anyway = uses(("outside", *earlier, *before, otherwise), "search")
    return uses(inside, "search") and not uses(inside, "shuffle") and not searches_anyway


def closing_shuffle(previous: Term, instruction: Term, earlier: tuple[Term, ...]) -> Term | None:
    """The last step, if it shuffles away cards that were looked at before an option was given."""
    *before, last = flatten("seq", previous)
    *rest, ending = flatten("seq", instruction)
    if not rest or name_of(ending) != "shuffle" or name_of(last) != "may":
        return None
    looks_inside = uses(seq(last, *rest), "search", "top_cards", "top_cards_until")
    return ending if uses(seq(*earlier, *before), "top_cards") and not looks_inside else None


def depends_on(previous: Term, instruction: Term, earlier: tuple[Term, ...]) -> bool:
    """Whether the instruction uses something that only a branch of the previous one brought up."""
    *before, last = flatten("seq", previous)
    if name_of(last) not in BRANCH:
        return False
    position = BRANCH[name_of(last)]
    start = 1 if name_of(last) == "may" else position - 1
    if _continues(last, instruction) or _shuffles_after_search(previous, instruction, earlier):
        return True
    inside = _introduced(("branch", *arguments(last)[start:position]))
    if _creates(("branch", *arguments(last)[start:position])) and not _creates(instruction):
        inside.add("created")
    outside = (*earlier, *before, *arguments(last)[:start], *arguments(last)[position:])
    known = _introduced(("outside", *outside))
    if _creates(("outside", *outside)):
        known.add("created")
    # "The rest" is dealt with whether or not any cards were picked out.
    excluded = {part for p in parts_of(instruction) if name_of(p) == "non" for part in parts_of(p)}
    return bool((inside - known - excluded) & _introduced(instruction))


def followed_by(first: Term, rest: Term) -> Term:
    """Two clauses in a row. In "exile it at end of combat, then return it", both wait."""
    last = flatten("seq", first)[-1]
    exiled = moved_to(last, "exile") if name_of(last) == "delayed" else []
    waits = any(returned in exiled for returned in moved_to(rest, "battlefield"))
    return append_to_branch(first, rest) if waits else seq(first, rest)


def as_far_as_possible(option: Term) -> Term:
    """608.2d: an option of several actions is not made impossible by one that would be idle."""
    steps = flatten("seq", option)
    actions = [step for step in steps if name_of(step) not in (*PREPARATIONS, "keep_hosts")]

    def may_be_idle(step: Term) -> bool:
        if name_of(step) not in _ON_OBJECTS or name_of(arguments(step)[0]) not in _GIVEN:
            return False
        return step != actions[0] or (len(actions) > 1 and name_of(step) in ("tap", "untap"))

    return seq(*(("try", s, "nothing", "nothing") if may_be_idle(s) else s for s in steps))


def even_if_declined(option: Term, looked_at: Term | None) -> Term:
    """In "you may put one of them into your hand and the rest on the bottom", the rest go."""
    steps = flatten("seq", option)
    if looked_at is None or any(arguments(step)[:1] == (looked_at,) for step in steps):
        return "nothing"  # Looking at the cards is itself part of the option.

    def moves_the_rest(step: Term) -> bool:
        groups = (arguments(p)[0] for p in parts_of(step) if name_of(p) == "move")
        tests = (flatten("and", arguments(g)[0]) for g in groups if name_of(g) == "all")
        left = (t for each in tests if ("is", looked_at) in each for t in each)
        return any(name_of(t) == "non" and name_of(arguments(t)[0]) == "is" for t in left)

    if len(steps) == 1 or not any(map(moves_the_rest, steps)):
        return "nothing"
    is_plain = name_of(steps[-1]) == "move" and not any(map(moves_the_rest, steps[:-1]))
    require(is_plain, "not clear what becomes of the rest if the option is declined")
    return steps[-1]


def as_cost(option: Term) -> Term:
    """118.12: before "if you do" it is a cost after all, and every action must be possible."""
    steps = flatten("seq", option)
    idle = [name_of(s) == "try" and arguments(s)[1:] == ("nothing", "nothing") for s in steps]
    return seq(*(arguments(s)[0] if was else s for s, was in zip(steps, idle, strict=True)))


def tests_other_branch(previous: Term, instruction: Term) -> bool:
    """Whether, of two conditions in a row, the second takes a token of the first's for "it"."""
    last = flatten("seq", previous)[-1]
    in_a_row = name_of(last) == name_of(instruction) == "if"
    return in_a_row and _creates(last) and uses(instruction, "created")


def with_ending(instruction: Term, old: Term, new: Term) -> Term:
    """Replace the last steps, or the last of what follows when the last step succeeds."""
    steps, ending = flatten("seq", instruction), flatten("seq", old)
    if steps[-len(ending) :] == ending:
        return seq(*steps[: -len(ending)], new)
    require(name_of(steps[-1]) in BRANCH, "something else was done since")
    position = BRANCH[name_of(steps[-1])]
    inner = with_ending(arguments(steps[-1])[position - 1], old, new)
    return seq(*steps[:-1], with_argument(steps[-1], position, inner))
