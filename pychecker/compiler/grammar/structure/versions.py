"""A second version of an instruction: "twice that much instead", "repeat this process for"."""

from __future__ import annotations

from pychecker.compiler.build import (
    BATTLEFIELD,
    both,
    flatten,
    parts_of,
    seq,
    substitute,
    tests_of,
    uses,
    with_argument,
)
from pychecker.compiler.grammar.effects.damage import more_damage_instead
from pychecker.compiler.grammar.structure.amendments import instead, replace_previous
from pychecker.compiler.grammar.structure.subjects import performed_by
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, arguments, name_of

rules("simple_clause", {"also <step>": "$1"})
rule("sentence", "if <condition> , instead only <@open_clauses>")(instead)


@rule("statement", "<players> also <@steps>", longest=True)
def also_performed(scope: Scope, players: Term, actions: Deferred) -> Term:
    return performed_by(scope, players, actions)


def _last_amount(scope: Scope) -> Term:
    """How much the sentence before deals or mills."""
    last = flatten("seq", seq(*scope.sentences[-1:]))[-1]
    require(name_of(last) in ("deal_damage", "mill"), "no amount to go back to")
    require(not uses(arguments(last)[-1], "v"), "the amount belongs to the other version")
    return arguments(last)[-1]


@rule("sentence", "if <condition> , <object> deals twice that much damage instead")
def twice_the_damage(scope: Scope, condition: Term, source: Term) -> Term:
    return more_damage_instead(scope, condition, source, ("times", 2, _last_amount(scope)))


@rule("sentence", "if <condition> , <player> mills twice that many cards instead")
def twice_the_cards(scope: Scope, condition: Term, player: Term) -> Term:
    milling: Term = ("mill", player, ("times", 2, _last_amount(scope)))
    scope.forget()
    return replace_previous(scope, condition, milling)


@rule("sentence", "if <condition> , instead <@step>", overrides=["sentence"])
def other_search(scope: Scope, condition: Term, action: Deferred) -> Term:
    """Both searches keep what they find under one name, for the sentence that follows."""
    usual = scope.previous()
    require(name_of(usual) == "search", "not after a search")
    found, targets, other = arguments(usual)[0], scope.target_count, action()
    steps = flatten("seq", other)
    is_search = name_of(steps[0]) == "search" and scope.target_count == targets
    require(is_search and not uses(other, "move", "show", "shuffle"), "not just a search")
    second = arguments(steps[0])[0]
    several = scope.is_plural(found) or scope.is_plural(second)
    scope.mentions = tuple(m for m in scope.mentions if m.reference not in (found, second))
    scope.looked_at = scope.mention(found, "card", several)
    # The variable is bound outside the branches, as both of them fill it.
    return seq(("new_group", found), ("if", condition, substitute(other, second, found), usual))


@rule("sentence", "if <condition> , they enter <token_state>")
def tokens_enter_so(scope: Scope, condition: Term, state: Term) -> Term:
    usual = scope.previous()
    require(name_of(usual) == "create" and not uses(condition, "created"), "no tokens")
    changed = with_argument(usual, 4, both(arguments(usual)[3], state, empty="plain"))
    return ("if", condition, changed, usual)


@rule("fact", "that cost wasn't paid")
def that_cost_unpaid(scope: Scope) -> Term:
    costs = {part for part in parts_of(seq(*scope.sentences)) if name_of(part) == "paid"}
    require(len(costs) == 1, "which cost?")
    return ("negated", costs.pop())


@rule("sentence", "then repeat this process for <a_kind+and>")
def again_for_other_types(scope: Scope, kinds: list[Term]) -> Term:
    """The whole text again, with another card type in the description of what is chosen."""
    process = seq(*scope.sentences)
    types = [part for part in parts_of(process) if name_of(part) == "type"]
    others = [[test for test in tests_of(kind) if test != BATTLEFIELD] for kind in kinds]
    require(len(types) == 1 and uses(process, "choose"), "not one type to exchange")
    require(all([*map(name_of, tests)] == ["type"] for tests in others), "not just other types")
    scope.forget()
    return seq(*(substitute(process, types[0], tests[0]) for tests in others))


@rule(
    "sentence",
    "if that spell is countered this way , put that card on your choice of the top or bottom of "
    "its owner's library instead of into that player's graveyard",
)
def countered_to_either_end(scope: Scope) -> Term:
    previous = scope.previous()
    require(name_of(previous) == "counter", "nothing is countered")
    ends = (("counter_to", *arguments(previous), end) for end in ("library_top", "library_bottom"))
    return ("one_of", "you", *ends)


@rule(
    "sentence",
    "if <a_kind> is countered this way , <countered_goal> instead of [putting it] into "
    "its owner's graveyard",
)
def some_countered_elsewhere(scope: Scope, kind: Term, goal: Term) -> Term:
    previous = scope.previous()
    require(name_of(previous) == "counter" and "spell" in tests_of(kind), "nothing is countered")
    (spell,) = arguments(previous)
    require(not scope.is_plural(spell), "several spells")
    return ("if", ("fits", spell, both(kind, "card")), ("counter_to", spell, goal), previous)


@rule("sentence", "if <condition> , instead <@open_clauses>")
def other_whole_search(scope: Scope, condition: Term, clauses: Deferred) -> Term:
    """Each version goes from the search to the shuffle, and only one of them reveals the card."""
    require(len(scope.sentences) == 1, "how much is replaced?")
    usual, targets = scope.previous(), scope.target_count
    other = clauses()
    verbs = [[name_of(step) for step in flatten("seq", each)] for each in (usual, other)]
    is_whole = all((each[0], each[-1]) == ("search", "shuffle") for each in verbs)
    require(is_whole and verbs[0] != verbs[1] and scope.target_count == targets, "not two searches")
    scope.forget()
    return ("if", condition, other, usual)
