"""Copies of spells that have exceptions or given targets, and of cards (707.10, 707.12)."""

from __future__ import annotations

from pychecker.compiler.build import (
    ONE,
    both,
    flatten,
    is_located,
    parts_of,
    seq,
    substitute,
    unzoned,
    uses,
)
from pychecker.compiler.grammar.effects.copies import copiable
from pychecker.compiler.grammar.effects.stack import forget_the_event
from pychecker.compiler.grammar.phrases.objects import affected
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.compiler.templates import fill
from pychecker.terms import Term, arguments, name_of


@rule("qualifier", "from (a|an) <adjective+> source")
def from_a_source(tests: list[Term]) -> Term:
    return ("from_source", both(*tests))


rules("qualifier", {"from (a|an) <type_word> source": "from_source($1)"})

# "Targets only" (115.9c)

rules("sole_target", {"a single permanent or player": "or(player,zone(battlefield))"})
rules(
    "fact",
    {"<antecedent> targets only <sole_target>": "fits($1,and(aimed_at($2),one_thing_targeted))"},
)


# Copies that are given their targets (707.10d, 707.10e)

rules("other_targets", {"<kind>": "$1"})
rules("other_targets", {"permanent or player": "or(player,zone(battlefield))"})
_COULD_TARGET = (
    "for each other <other_targets> [that] (that|the) (spell|ability|spell or ability) could target"
    " . each copy targets a different one of those (<noun>|permanents and players)"
)


@rule("action", f"(copy|copies) <stack_object> {_COULD_TARGET}")
def copy_for_each_target(scope: Scope, original: Term, kind: Term, _noun: object) -> Term:
    require(is_located(kind), "targets in no particular zone")
    return ("copy_onto", scope.actor, original, kind)


def _the_copying(instruction: Term) -> Term:
    copies = [part for part in parts_of(instruction) if name_of(part) == "copy_spell"]
    require(len(copies) == 1, "not clear which copy")
    return copies[0]


@rule("amendment", "the copy targets <object>")
def the_copy_targets(scope: Scope, target: Term) -> Term:
    previous = scope.previous()
    copying = _the_copying(previous)
    who, original, count, _ = arguments(copying)
    require(count == 1, "several copies")
    choice: Term = "nothing"
    if target == "created":  # A replacement effect may have made several tokens of the one.
        target = scope.variable()
        choice = ("choose", target, who, ONE, ("is", "created"))
    return substitute(previous, copying, seq(choice, ("copy_onto", who, original, ("is", target))))


# Exceptions (707.9b)

rules("the_copy", {"the copy": "copy"})


@rule("action", "copy <stack_object> <exceptions>")
def copy_with_exceptions(scope: Scope, original: Term, parts: list[Term]) -> Term:
    copying: Term = ("copy_spell", scope.actor, original, 1, "same_targets")
    return seq(("copies_except", copiable(parts)), copying)


@rule("action", "copy the next <@spell_kind> you cast this turn when you cast it")
def copy_the_next(scope: Scope, spell: Deferred) -> Term:
    forget_the_event(scope)
    return fill(
        "delayed(where(player,is(you),where(subject,$1,casts)),once(end_of_turn),"
        "copy_spell(you,event(subject),1,same_targets))",
        [unzoned(spell())],
    )


rules(
    "line",
    {
        "if you would copy a spell one or more times , instead copy it that many times plus an "
        "additional time . you may choose new targets for the additional copy .": lambda: [
            ("static", ("rule", "you", "copies_spells_again"))
        ]
    },
)


# Cards (707.12)


@rule("action", "(copy|copies) <picked> [<number> times]")
def copy_cards(scope: Scope, cards: Term, times: int | None) -> Term:
    known = [mention.tests for mention in scope.mentions if mention.reference == cards]
    is_card = "card" in flatten("and", arguments(cards)[0]) if name_of(cards) == "all" else False
    require(is_card or (known and "card" in known[-1] and cards != "self"), "not a card")
    require(not (known and "spell" in known[-1]) and not uses(cards, "spell"), "a spell")
    copies, original = scope.did("copied", scope.variable()), scope.reference(cards)
    if times or scope.is_plural(cards):
        scope.mention(copies, "card", plural=True, oblique=True)
    if not times:
        return ("copy_card", copies, original)
    one = scope.variable()
    copying = seq(("copy_card", one, original), ("join_group", copies, one))
    return seq(("new_group", copies), ("repeat", times, copying))


@rule("pile", "[any number of] the copies")
def the_copies(scope: Scope) -> Term:
    copies = affected(scope, "copied")
    require(scope.is_plural(copies), "there is only one copy")
    return ("is", copies)
