"""Helpers for putting terms together and taking them apart."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from pychecker.terms import Term, Text, arguments, chain, name_of

BATTLEFIELD: Term = ("zone", "battlefield")
ENTERS: Term = ("moves", "anywhere", "battlefield")
SELF_ENTERS: Term = ("where", "subject", ("is", "self"), ENTERS)
ONE: Term = ("exactly", 1)
DAMAGE_KINDS = ("damage", "combat_damage", "noncombat_damage")
#: Instructions that only prepare for an action, by binding their first argument.
PREPARATIONS = ("let", "let_number", "choose", "choose_at_random", "top_cards")

# A granted ability, or a token's, has its own targets, variables and X.
_OWN_SCOPE = ("gain", "ability")


def flatten(name: str, term: Term) -> list[Term]:
    """The operands of nested uses of a binary function."""
    if isinstance(term, tuple) and term[0] == name:
        return [part for operand in term[1:] for part in flatten(name, operand)]
    return [term]


def both(*parts: Term | None, empty: Term = "anything") -> Term:
    """`and` over filters, conditions, changes and so on, without `empty`, None and repeats."""
    operands = (part for term in parts if term is not None for part in flatten("and", term))
    return chain("and", (part for part in dict.fromkeys(operands) if part != empty), empty)


def join(name: str, parts: list[Term]) -> Term:
    """Nest one or more parts under a binary function, keeping repeats."""
    return chain(name, parts, parts[0])


def seq(*parts: Term) -> Term:
    """Instructions one after another."""
    steps = (step for part in parts for step in flatten("seq", part))
    return chain("seq", (step for step in steps if step != "nothing"), "nothing")


def named(name: str) -> Term:
    """A `Keyword` or `Counter` that goes by its name."""
    return ("named", Text(name))


def parts_of(term: Term) -> Iterator[Term]:
    """The term and what is inside it, leaving out the insides of granted abilities."""
    pending = [term]
    while pending:
        part = pending.pop()
        yield part
        if isinstance(part, tuple) and part[0] not in _OWN_SCOPE:
            pending += part[:0:-1]


def uses(term: Term, *names: str) -> bool:
    """Whether any of these functions or constants occurs in the term."""
    return any(name_of(part) in names for part in parts_of(term))


def rewrite(term: Term, change: Callable[[Term], Term]) -> Term:
    """Apply a change to every part, innermost first, leaving granted abilities alone."""
    if isinstance(term, tuple) and term[0] not in _OWN_SCOPE:
        term = (term[0], *(rewrite(argument, change) for argument in term[1:]))
    return change(term)


def substitute(term: Term, old: Term, new: Term) -> Term:
    """Replace every occurrence of one part."""
    return rewrite(term, lambda part: new if part == old else part)


def with_argument(term: Term, position: int, value: Term) -> Term:
    """The function with one argument replaced; the first is at position 1."""
    assert isinstance(term, tuple)
    return (*term[:position], value, *term[position + 1 :])


def unzoned(filter_: Term) -> Term:
    """The filter without its zone tests, as events and searches need it."""
    if name_of(filter_) == "and":
        return both(*map(unzoned, arguments(filter_)))
    if name_of(filter_) == "or":
        return ("or", *map(unzoned, arguments(filter_)))
    return "anything" if name_of(filter_) == "zone" else filter_


def is_located(filter_: Term) -> bool:
    """Whether the filter says where to look: in a zone, among players or in a known group."""
    if name_of(filter_) in ("and", "or"):
        combine = any if name_of(filter_) == "and" else all
        return combine(map(is_located, arguments(filter_)))
    return name_of(filter_) in ("zone", "player", "is")


def tests_of(filter_: Term) -> list[Term]:
    """The tests that a filter makes of the object itself, in any of its alternatives."""
    if name_of(filter_) in ("and", "or"):
        return [test for operand in arguments(filter_) for test in tests_of(operand)]
    return [filter_]


def moved_to(instruction: Term, zone: str) -> list[Term]:
    """The selections that the instruction moves to a zone."""
    moves = (arguments(part) for part in parts_of(instruction) if name_of(part) == "move")
    return [what for what, destination in moves if name_of(destination) == zone]


def times(amount: Term, factor: Term) -> Term:
    """A product, simplified where a side is 0 or 1."""
    if amount in (0, 1):
        return factor if amount else 0
    return amount if factor == 1 else ("times", amount, factor)


def is_simple(amount: Term) -> bool:
    """Whether an amount is of the sort `Simple`."""
    simple = ("v", "x", "event_amount", "starting_life", "stat_of")
    return isinstance(amount, int) or name_of(amount) in simple


def without_unread_names(term: Term) -> Term:
    """Drop each instruction that named a group in case a pronoun followed, where none did."""
    occurrences = list(parts_of(term))

    def pruned(part: Term) -> Term:
        only_names = name_of(part) in ("let", "let_number", "top_cards")
        if only_names and occurrences.count(arguments(part)[0]) == 1:
            return "nothing"
        return seq(part) if name_of(part) == "seq" else part

    return rewrite(term, pruned)
