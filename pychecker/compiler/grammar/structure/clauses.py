"""How actions make clauses.

<action>   one verb phrase, performed by `scope.actor`: an Instruction
<clause>   an action or a subject with its verbs, and any "unless" or delay
<clauses>  clauses joined by "and" and "then"
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from pychecker.compiler.branches import followed_by
from pychecker.compiler.build import (
    flatten,
    parts_of,
    rewrite,
    seq,
    uses,
)
from pychecker.compiler.parser import Deferred, rule, rules, terminal
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, arguments, name_of


@rule("step", "<@action>")
def verb_phrase(scope: Scope, action: Deferred) -> Term:
    governed = scope.governing == "joined"
    instruction = step(scope, action)
    is_option = name_of(flatten("seq", instruction)[-1]) in ("may", "pay", "apply")
    require(is_option or not governed, "the verb may belong to the one before")
    return instruction


@rule("simple_clause", "<@statement>")
def step(scope: Scope, action: Deferred) -> Term:
    scope.governing = None
    with scope.setting(any_order=False):
        instruction = scope.step(action)
        if scope.any_order:
            instruction = rewrite(instruction, lambda part: _arranged(scope, part))
    scope.tested = None
    # "That much" must not reach past a nearer amount.
    last = flatten("seq", instruction)[-1]
    dealt = flatten("together", last)[0]
    scope.dealer = arguments(dealt)[0] if name_of(dealt).startswith("deal_") else None
    if name_of(last) in ("deal_damage", "gain_life", "lose_life") and scope.that_much not in (
        arguments(last)
    ):
        scope.that_much = None
    return instruction


def _arranged(scope: Scope, part: Term) -> Term:
    """Whoever puts cards into another player's library "in any order" chooses the order."""
    ordered = name_of(part) == "move" and arguments(part)[1] in ("library_top", "library_bottom")
    if not ordered:
        return part
    tests = [test for m in scope.mentions if m.reference == arguments(part)[0] for test in m.tests]
    owners = {arguments(test)[0] for test in tests if name_of(test) == "owned_by"}
    is_foreign = {scope.shown_library, scope.shown_hand, *owners} - {None, scope.actor}
    return ("arranged_by", scope.actor, part) if is_foreign else part


@terminal("imperative")
def imperative(words: Sequence[str]) -> Iterator[tuple[int, None]]:
    """Matches no words. "Discards" or "may" belongs to an earlier subject, never to a tacit you."""
    if not _is_inflected(words[0].lower()):
        yield 0, None


@terminal("inflected")
def inflected(words: Sequence[str]) -> Iterator[tuple[int, None]]:
    """Matches no words, wherever `imperative` does not."""
    if _is_inflected(words[0].lower()):
        yield 0, None


def _is_inflected(verb: str) -> bool:
    return verb == "may" or (verb.endswith("s") and not verb.endswith("ss"))


@rule("then", "[,] and [then]|, then")
def conjunction(scope: Scope) -> str:
    scope.governing = "joined" if scope.governing else None
    return "then"


rules("simple_clause", {"<imperative> <step>": "$2"})
rules("clause", {"<simple_clause>": "$1"})


@rule("steps", "<step> [<then> <steps>]")
@rule("clauses", "<clause> [<then> <clauses>]")
def in_sequence(first: Term, _then: str | None, rest: Term | None) -> Term:
    halves = uses(first, "set_power") and uses(rest or "nothing", "set_toughness")
    lasting = {"forever" in parts_of(each or "nothing") for each in (first, rest)}
    require(not halves or len(lasting) == 1, "the duration is that of both")
    return followed_by(first, rest or "nothing")


@rule("steps", "<step> , <step> (,|<then>) <steps>")
@rule("clauses", "<clause> , <clause> (,|<then>) <clauses>")
def in_a_list(first: Term, second: Term, _then: str | None, rest: Term) -> Term:
    return seq(first, followed_by(second, rest))


@rule("clause", "<@simple_clause> unless <@condition>")
def unless(scope: Scope, action: Deferred, condition: Deferred) -> Term:
    instruction = action()
    return scope.step(lambda: ("if", condition(), "nothing", instruction))


@rule("clause", "<simple_clause> unless <@player> <@payments>")
def unless_paid(scope: Scope, instruction: Term, payer: Deferred, cost: Deferred) -> Term:
    if name_of(instruction) == "create":  # The token is not there yet to be spoken of.
        scope.mentions = tuple(m for m in scope.mentions if m.reference != "created")
    player = payer()
    require(not scope.is_plural(player), "which player pays?")
    with scope.setting(actor=player):
        offer = scope.step(lambda: ("pay", player, cost(), "nothing", instruction))
    # In "you get {E}, then sacrifice it unless you pay {E}", only the last action can be averted.
    price = arguments(flatten("seq", offer)[-1])[1]
    provides = uses(seq(*flatten("seq", instruction)[:-1]), "put_counters")
    require(not (provides and uses(price, "remove_counters")), "the first action is not averted")
    return offer


@rule("clause", "<simple_clause> if <@condition>")
def trailing_if(scope: Scope, instruction: Term, condition: Deferred) -> Term:
    require(not uses(instruction, "may_cast"), "is the condition tested now, or on casting?")
    made = {arguments(part)[0] for part in parts_of(instruction) if name_of(part) == "choose"}
    guarded = scope.step(lambda: ("if", condition(), instruction, "nothing"))
    test = arguments(flatten("seq", guarded)[-1])[0]
    require(not made & set(parts_of(test)), "the condition needs the choice that it guards")
    # A target that is named before the condition is there whether it holds or not.
    for target in (part for part in parts_of(instruction) if name_of(part) == "target"):
        scope.did("named first", target)
    return guarded


@rule("clause", "<simple_clause> <number> times", "<simple_clause> <x> times")
def repeated(instruction: Term, count: Term) -> Term:
    require(not uses(instruction, "may", "pay"), "not clear what is repeated")
    return ("repeat", count, instruction)
