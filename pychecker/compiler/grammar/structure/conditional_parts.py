"""Instructions of which one part, or one amount, has a condition or a limit of its own (608.2c)."""

from __future__ import annotations

from pychecker.compiler import pronouns
from pychecker.compiler.build import (
    both,
    flatten,
    join,
    parts_of,
    seq,
    substitute,
    uses,
    with_argument,
)
from pychecker.compiler.grammar.effects.coins import if_called
from pychecker.compiler.grammar.phrases.conditions import Bound
from pychecker.compiler.grammar.statics.continuous import apply
from pychecker.compiler.grammar.structure.amendments import if_done, if_not_done, otherwise
from pychecker.compiler.grammar.structure.loops import so_many_times
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.compiler.templates import fill
from pychecker.terms import Term, arguments, name_of

rules("damage_if", {"<damage> if <fact>": "if($2,$1,nothing)"})


@rule("behavior", "deals <damage_if> and <damage_if>")
def deals_on_conditions(first: Term, second: Term) -> Term:
    return ("together", first, second)


@rule("statement", "<duration> , <object> <change> , <conditional_change+and>")
def changes_on_conditions(
    scope: Scope, duration: Term, holder: Term, change: Term, more: list[tuple[Term, Term]]
) -> Term:
    """608.2h: each condition is tested once, and none of the changes bears on another's."""
    require(not uses(join("and", [fact for _, fact in more]), "stat", "keyword"), "it may change")
    effects: list[Term] = [
        ("if", fact, apply(scope, ("modify", holder, each), duration), "nothing")
        for each, fact in more
    ]
    return seq(apply(scope, ("modify", holder, change), duration), *effects)


@rule(
    "sentence",
    "if x is <number> or more , <this> deals twice x damage divided as you choose among them "
    "instead",
)
def twice_as_much_divided(scope: Scope, least: int, _this: Term) -> Term:
    """601.2d: it is the larger amount that is divided."""
    require([*map(name_of, scope.sentences)] == ["deal_shares"], "no damage is divided")
    ((number, quantity, kind),) = scope.targets
    require(arguments(quantity)[0] == "x", "another amount")
    # 1 if X is enough, and otherwise 0.
    enough = "minus(not_below_zero(minus(x,$1)),not_below_zero(minus(x,$2)))"
    amount = fill(f"plus(x,times(x,{enough}))", [least - 1, least])
    scope.targets = ((number, with_argument(quantity, 1, amount), kind),)
    return scope.previous()


@rule(
    "sentence",
    "you gain life equal to the damage dealt , but not more life than the player's life total "
    "before the damage was dealt , the planeswalker 's loyalty before the damage was dealt , or "
    "the creature 's toughness",
)
def drain_within_limits(scope: Scope) -> Term:
    dealing = scope.previous()
    require(name_of(dealing) == "deal_damage", "no damage was just dealt")
    victim, gained = arguments(dealing)[1], scope.variable()
    life, loyalty = scope.variable(), scope.variable()
    limits: list[tuple[Term, Term]] = [
        ("player", life),
        (("type", "planeswalker"), loyalty),
        (("type", "creature"), ("stat_of", "toughness", victim)),
    ]
    capped = "if(and(fits($1,$3),compare($4,lt,$2)),let_number($2,$4),nothing)"
    return seq(
        ("let_number", life, ("stat_of", "life", victim)),
        fill('let_number($1,stat_of(counters(named("loyalty")),$2))', [loyalty, victim]),
        ("totaling", gained, "damage", dealing),
        *(fill(capped, [victim, gained, *limit]) for limit in limits),
        ("gain_life", "you", gained),
    )


@rule("sentence", "this cost is reduced by <generic> for each <per>")
def payment_reduced(scope: Scope, amount: int, count: Term) -> Term:
    offer = scope.previous()
    require(name_of(offer) == "pay", "no cost was just named")
    reduction: Term = ("generic_mana", ("times", -amount, count))
    return with_argument(offer, 2, ("and", arguments(offer)[1], reduction))


@rule("sentences_together", "pay <energy> . if you can't , <@clauses> .")
def pay_energy_or_else(count: int, otherwise: Deferred) -> Term:
    """118.3: a part of it is not paid."""
    return fill(
        'if(compare(stat_of(counters(named("energy")),you),ge,$1),'
        'remove_counters(you,named("energy"),$1),$2)',
        [count, otherwise()],
    )


@rule(
    "sentences_together",
    "if you <call> the flip , you may <@steps> . if you do , <@clauses> .",
    overrides=["sentence"],
)
def option_after_a_flip(scope: Scope, position: int, option: Deferred, then: Deferred) -> Term:
    def outcome() -> Term:
        with scope.setting(sentences=(("may", "you", option(), "nothing", "nothing"),)):
            return if_done(scope, "", then)

    return if_called(scope, "", position, outcome)


@rule("clause", "<simple_clause> if its <stat> is <bound>")
def if_its_own_stat(scope: Scope, instruction: Term, stat: Term, bound: Bound) -> Term:
    """After "destroy all other creatures", "its" passes over the group."""
    objects = [m for m in scope.mentions if not pronouns.is_player(m)]
    singles = {m.reference for m in objects if not m.plural}
    spares_it = ("non", ("is", "self")) in objects[-1].tests if objects else False
    require(singles == {"self"} and objects[-1].plural and spares_it, "not the source's")
    return ("if", ("compare", ("stat_of", stat, "self"), *bound), instruction, "nothing")


@rule("open_clauses", "for each 1 life you lost , <@open_clauses>")
def for_each_life_lost(scope: Scope, clauses: Deferred) -> Term:
    require(scope.watched == ("loses_life",), "no life was lost")
    instruction = scope.step(clauses)
    require(not scope.target_count, "a target for each")
    return so_many_times(scope, instruction, "event_amount")


@rule("open_clauses", "for each <ballot> vote , <@clauses>")
def for_each_voter(scope: Scope, word: Term, clauses: Deferred) -> Term:
    steps = (step for sentence in scope.sentences for step in flatten("seq", sentence))
    votes = [arguments(step) for step in steps if name_of(step) == "vote"]
    require(len(votes) == 1 and word in votes[0], "no such vote")
    voter = scope.did("voting", scope.variable())
    instruction = clauses()
    require(substitute(instruction, voter, "you") != instruction, "nothing is said of the voter")
    scope.forget()
    return ("for_each", voter, votes[0][votes[0].index(word) - 1], instruction)


@rule("qualifier", "owned by the voter")
def of_the_voter(scope: Scope) -> Term:
    require("voting" in dict(scope.affected), "nobody has voted")
    return ("owned_by", dict(scope.affected)["voting"])


@rule("action", "(puts?|returns?) <picked> (to|onto) the battlefield face up or face down")
def enters_either_way(scope: Scope, card: Term) -> Term:
    require(scope.actor == "you" and not scope.is_plural(card), "one choice for several")
    body = both(("type", "creature"), ("power", 2), ("toughness", 2))  # 708.2a
    ways: tuple[Term, ...] = ("plain", ("hidden_as", body))
    return ("one_of", "you", *(("move", card, ("battlefield", way)) for way in ways))


@rule(
    "sentences_together",
    "if it's greater , you may pay {x} , where x is the difference . "
    "if you do , <@clauses> . if you don't , <@clauses> .",
)
def if_it_is_greater(scope: Scope, then: Deferred, instead: Deferred) -> Term:
    """After "if A is less than or equal to B"."""
    tests = [arguments(p)[0] for p in parts_of(seq(*scope.sentences[-1:])) if name_of(p) == "if"]
    require(len(tests) == 1 and arguments(tests[0])[1:2] == ("le",), "greater than what?")

    def alternative() -> Term:
        larger, _, smaller = arguments(tests[0])
        price: Term = ("generic_mana", ("minus", larger, smaller))
        offer: Term = ("pay", "you", price, "nothing", "nothing")
        with scope.setting(sentences=(offer,)):
            scope.sentences = (if_done(scope, "", then),)
            return if_not_done(scope, "", instead)

    return otherwise(scope, alternative)
