"""Amounts that are divided, with no choice of how (107.1a), and damage that spills over."""

from __future__ import annotations

from pychecker.compiler.build import BATTLEFIELD, both, flatten, seq
from pychecker.compiler.grammar.effects.excess_damage import excess_to_the_controller
from pychecker.compiler.grammar.phrases.going_back import removed_for_the_cost
from pychecker.compiler.grammar.phrases.nouns import ANY_TARGET
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.compiler.templates import fill
from pychecker.terms import Term

_EVENLY = "<count> damage divided evenly , rounded down , among"


@rule("damage", f"{_EVENLY} all <kinds>")
def evenly_among_all(scope: Scope, amount: Term, kind: Term) -> Term:
    return _evenly(scope, amount, ("all", kind))


@rule("damage", f"{_EVENLY} any number of targets")
def evenly_among_targets(scope: Scope, amount: Term) -> Term:
    """Unlike a division by choice, it is made on resolution, among the targets still legal."""
    return _evenly(scope, amount, scope.target("any_number", ANY_TARGET))


def _evenly(scope: Scope, amount: Term, group: Term) -> Term:
    return ("deal_damage", scope.subject, group, ("divided_down", amount, ("count", group)))


rules(
    "life",
    {"a third of (your|their) life , rounded up": "divided_up(stat_of(life,$actor),3)"},
)
rules("fraction", {"half": "2", "a third of": "3"})


@rule("sacrificed_share", "then sacrifices <fraction> the <kinds> they control of their choice")
def share_of_permanents(parts: Term, kind: Term) -> tuple[Term, Term]:
    require(BATTLEFIELD in flatten("and", kind), "not permanents")
    return parts, both(kind, ("controlled_by", "chooser"))


@rule(
    "sentences_together",
    "each player loses <fraction> their life , then discards <fraction> the cards in their hand , "
    "<sacrificed_share+,> . round up each time .",
    overrides=["sentences_together: <@sentence> . round <rounding> each time ."],
)
def everyone_gives_up_shares(
    scope: Scope, life: Term, cards: Term, permanents: list[tuple[Term, Term]]
) -> Term:
    """608.2e: each share is worked out once every player has given up the one before."""

    def given_up(parts: Term, kind: Term, action: str) -> Term:
        choice = "choose($1,players,exactly(divided_up(count(all($2)),$3)),$2)"
        return fill(f"seq({choice},{action})", [scope.variable(), kind, parts])

    losing = "together(for_each($1,players,lose_life($1,divided_up(stat_of(life,$1),$2))),nothing)"
    return seq(
        fill(losing, [scope.variable(), life]),
        given_up(cards, both(("zone", "hand"), ("owned_by", "chooser")), "discard($1)"),
        *(given_up(parts, kind, "sacrifice(players,$1)") for parts, kind in permanents),
    )


@rule("per", "<number> counters removed this way")
def sets_of_counters(scope: Scope, size: int) -> Term:
    return ("divided_down", removed_for_the_cost(scope, None), size)


@rule("sentence", "if <condition> , excess damage is dealt to that creature 's controller instead")
def excess_on_a_condition(scope: Scope, condition: Term) -> Term:
    require(scope.sentences, "no damage was dealt")
    dealing = scope.sentences[-1]
    return ("if", condition, excess_to_the_controller(scope), dealing)
