"""Choices for several players that are gathered and then acted on at once (101.4, 608.2f)."""

from __future__ import annotations

from pychecker.compiler import pronouns
from pychecker.compiler.build import BATTLEFIELD, both, flatten
from pychecker.compiler.grammar.effects.naming import choose_among_each, choose_for_each_player
from pychecker.compiler.grammar.phrases.picking import Wanted
from pychecker.compiler.grammar.phrases.targets_per_player import acts_on
from pychecker.compiler.parser import Deferred, rule
from pychecker.compiler.scope import Scope, require
from pychecker.compiler.templates import fill
from pychecker.terms import Term, name_of


@rule("open_clauses", "for each <player_kind> , you choose from among the <@kinds> <each_wanted>")
def one_of_each_for_all(scope: Scope, players: Term, among: Deferred, wanted: list[Wanted]) -> Term:
    def kept() -> Term:
        choose_among_each(scope, among(), wanted)
        scope.affected, ((_, chosen),) = scope.affected[:-1], scope.affected[-1:]
        return chosen

    choosing = choose_for_each_player(scope, players, kept)
    scope.mention(scope.mentions[-1].reference, BATTLEFIELD, plural=True)
    return choosing


@rule(
    "sentences_together",
    "each opponent reveals their hand . for each opponent , exile <a_kind> they revealed this way "
    "until <this> leaves the battlefield .",
)
def exile_from_each_hand(scope: Scope, kind: Term, _this: Term) -> Term:
    return fill(
        "seq(show(all(and(zone(hand),owned_by(opponents))),players),seq(new_group($1),"
        "seq(for_each($2,opponents,seq(choose($3,you,exactly(1),and($4,and(zone(hand),owned_by($2)))),"
        "join_group($1,$3))),exile_until_source_leaves($1))))",
        [scope.variable(), scope.variable(), scope.variable(), kind],
    )


@rule(
    "sentences_together",
    "each player chooses a creature type . each player returns all <kinds> of a type chosen this "
    "way from their graveyard to the battlefield .",
)
def return_the_types_chosen(scope: Scope, kind: Term) -> Term:
    """The source remembers only the last type, so the cards are gathered after each choice."""
    cards = both(kind, ("zone", "graveyard"), ("has_chosen", "creature_type"))
    return fill(
        "seq(new_group($1),seq(for_each($2,players,seq(name_a($2,creature_type),"
        "seq(let($3,all($4)),join_group($1,$3)))),move($1,battlefield(under_owner))))",
        [scope.variable(), scope.variable(), scope.variable(), cards],
    )


@rule("open_clauses", "for each <counter> counter on <antecedent> , <@clauses>")
def one_target_for_each(scope: Scope, counter: Term, holder: Term, clauses: Deferred) -> Term:
    """601.2c: the count only says how many targets there may be."""
    require(holder == "self" and not scope.targets, "not known as targets are chosen")
    instruction = clauses()
    require([quantity for _, quantity, _ in scope.targets] == [("up_to", 1)], "not one target")
    ((number, _, kind),) = scope.targets
    steps = flatten("seq", instruction)
    require(all(acts_on(step, ("target", number)) for step in steps), "not on the group")
    scope.targets = ((number, ("up_to", ("stat_of", ("counters", counter), holder)), kind),)
    scope.forget()
    return instruction


@rule(
    "statement",
    "it enters as a copy of one of those cards with a number of additional <counter> counters on "
    "it equal to the <stat> of the other card",
)
def copies_one_of_two(scope: Scope, counter: Term, stat: Term) -> Term:
    pair = pronouns.those(scope, "card")
    require(scope.entering and name_of(pair) == "v", "nothing is entering")
    return fill(
        "seq(choose($1,you,exactly(1),is($3)),seq(let_number($2,sum($4,all(and(is($3),non(is($1)))))),"
        "seq(enter_as_copy($1,exact),enter_with(with_counters($5,$2)))))",
        [scope.variable(), scope.variable(), pair, stat, counter],
    )
