"""Sentences that change, limit or take up the one before."""

from __future__ import annotations

from pychecker.compiler import noting, pronouns
from pychecker.compiler.build import (
    BATTLEFIELD,
    ONE,
    both,
    flatten,
    parts_of,
    seq,
    substitute,
    uses,
    with_argument,
)
from pychecker.compiler.grammar.casting.permissions import exiled_instead
from pychecker.compiler.grammar.effects.casting_now import (
    may_cast_small_spell,
    may_cast_such_a_spell,
)
from pychecker.compiler.grammar.effects.coins import coins, if_called
from pychecker.compiler.grammar.effects.stack import forget_the_event
from pychecker.compiler.grammar.phrases.definite import the_described
from pychecker.compiler.grammar.phrases.history import nth_resolution
from pychecker.compiler.grammar.replacing.replacements import replacement_this_turn, would
from pychecker.compiler.grammar.statics.next_turn import during_next_turn
from pychecker.compiler.grammar.structure.amendments import otherwise, reflexive
from pychecker.compiler.grammar.structure.modes import modal
from pychecker.compiler.grammar.structure.offers import (
    any_player_may,
    any_player_may_pay,
    somebody_does,
    unless_anybody_pays_first,
)
from pychecker.compiler.grammar.structure.subjects import for_those_who, may, performed_by
from pychecker.compiler.grammar.structure.this_way import excess_dealt
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.scope import Refusal, Scope, require
from pychecker.terms import Term, arguments, name_of, parse


def _steps_before(scope: Scope, name: str) -> list[Term]:
    return [part for part in parts_of(seq(*scope.sentences[-1:])) if name_of(part) == name]


def _only_before(scope: Scope, name: str) -> Term:
    found = _steps_before(scope, name)
    require(len(found) == 1, "not clear what is meant")
    return found[0]


@rule(
    "sentence",
    "if <condition> , (exile|look at) the top <count> cards [of your library] instead",
    overrides=["sentence"],
)
def digs_deeper(scope: Scope, condition: Term, depth: Term) -> Term:
    naming = _only_before(scope, "top_cards")
    require(
        len(flatten("seq", scope.sentences[-1])) == 2 and not uses(condition, "v"), "more was done"
    )
    return substitute(
        scope.previous(), naming, ("if", condition, with_argument(naming, 3, depth), naming)
    )


@rule("sentence", "if <condition> , prevent the next <number> damage instead")
def prevents_more(scope: Scope, condition: Term, size: int) -> Term:
    shield, usual = _only_before(scope, "prevent_next"), scope.previous()
    return ("if", condition, substitute(usual, shield, ("prevent_next", size)), usual)


@rule("sentence", "<object> gets <boost> instead if <condition>")
def boosted_otherwise(scope: Scope, holder: Term, sides: list[Term], condition: Term) -> Term:
    boost, usual = _only_before(scope, "boost"), scope.previous()
    require(arguments(usual)[:1] == (("modify", holder, boost),), "another change")
    return ("if", condition, substitute(usual, boost, ("boost", *sides)), usual)


@rule(
    "sentence",
    "you may put that card <destination> instead of putting it into your hand if <condition>",
)
def may_go_elsewhere(scope: Scope, destination: Term, condition: Term) -> Term:
    usual = _only_before(scope, "move")
    require(
        arguments(usual)[1] == "hand" and not uses(condition, "v"), "it is not put into your hand"
    )
    option: Term = ("may", "you", with_argument(usual, 2, destination), "nothing", usual)
    return substitute(scope.previous(), usual, ("if", condition, option, usual))


@rule("sentence", "otherwise , <players> loses? that much life", overrides=["sentence"])
def otherwise_loses(scope: Scope, players: Term) -> Term:
    fork = flatten("seq", seq(*scope.sentences[-1:]))[-1]
    require(
        name_of(fork) == "if" and name_of(arguments(fork)[1]) in ("gain_life", "lose_life"),
        "no amount",
    )
    return otherwise(scope, lambda: ("lose_life", players, arguments(arguments(fork)[1])[1]))


@rule("sentence", "x can't be greater than <amount>")
def price_is_limited(scope: Scope, most: Term) -> Term:
    offer = _only_before(scope, "pay")
    require(arguments(offer)[1] == ("mana", "x", 1), "no X is paid")
    limit: Term = ("requiring", ("compare", "x", "le", most))
    return substitute(
        scope.previous(), offer, with_argument(offer, 2, both(arguments(offer)[1], limit))
    )


@rule("sentence", "if you don't , <@open_clauses>")
def if_it_stays(scope: Scope, outcome: Deferred) -> Term:
    """After "if it's a land card, you may put it onto the battlefield": for either reason."""
    *before, fork = flatten("seq", scope.previous())
    match fork:
        case (
            "if",
            ("fits", card, _),
            ("may", "you", ("move", moved, _), "nothing", "nothing") as option,
            "nothing",
        ) if card == moved:
            instruction = scope.step(outcome)
            return seq(
                *before,
                with_argument(
                    with_argument(fork, 2, with_argument(option, 4, instruction)), 3, instruction
                ),
            )
    raise Refusal("not an option to move the card that was tested")


@rule("sentence", "otherwise , <@open_clauses>")
def if_the_flip_is_lost(scope: Scope, outcome: Deferred) -> Term:
    won, lost = arguments(_only_before(scope, "flip"))
    require(
        name_of(won) == "seq" and name_of(lost) == "report" and not uses(won, "if", "may"),
        "no call",
    )
    return if_called(scope, "you", 2, outcome)


@rule("sentence", "if both coins come up <coin_side> , <@open_clauses>")
def if_both_coins(scope: Scope, side: int, outcome: Deferred) -> Term:
    return ("if", ("compare", coins(scope, side), "eq", 2), scope.step(outcome), "nothing")


@rule("sentence", "if they do , <@open_clauses>", overrides=["sentence"])
def if_one_does(scope: Scope, outcome: Deferred) -> Term:
    require(_steps_before(scope, "new_group"), "nothing was just offered to all")
    return ("if", somebody_does(scope), scope.step(outcome), "nothing")


@rule("sentences_together", "when you do , <@body>", longest=True)
def when_you_have_amassed(scope: Scope, body: Deferred) -> Term:
    """701.47a: nothing keeps a player from amassing."""
    require(len(scope.sentences) == 1 and "amassed" in dict(scope.affected), "nothing was amassed")
    require(not uses(scope.sentences[0], "may", "pay"), "it was an option")
    return reflexive(scope, body)


@rule(
    "sentences_together",
    "when this ability resolves for the <ordinal> time this turn , <@body>",
    longest=True,
)
def on_the_nth_resolution(scope: Scope, nth: int, body: Deferred) -> Term:
    return ("if", nth_resolution(scope, nth), reflexive(scope, body), "nothing")


rules(
    "one_mode",
    {"one that hasn't been chosen <remembered>": "one_unchosen($1)"},
)


@rule("body", "choose <one_mode> and <@clause> (—|.) <mode+>")
def mode_and_more(scope: Scope, quantity: Term, clause: Deferred, modes: list[Term]) -> Term:
    """Whichever mode is chosen, the clause is part of the ability, and comes before it."""
    with scope.setting(resolving=True):
        first = scope.step(clause)
    require(not uses(seq(first, *modes), "target"), "the clause would depend on a mode's target")
    return modal(quantity, [seq(first, each) for each in modes])


# Excess damage (120.10)


def _excess_to(scope: Scope, victim: Term) -> Term:
    return noting.request(
        scope, "amount", ("where", "subject", ("is", victim), "excess_damage"), "damaged"
    )


@rule("fact", "<object> is dealt excess damage this way")
def is_dealt_excess(scope: Scope, victim: Term) -> Term:
    scope.that_much = _excess_to(scope, victim)
    return ("compare", scope.that_much, "ge", 1)


@rule(
    "sentences_together", "when excess damage is dealt to <object> this way , <@body>", longest=True
)
def when_excess_is_dealt(scope: Scope, victim: Term, body: Deferred) -> Term:
    return ("if", is_dealt_excess(scope, victim), reflexive(scope, body), "nothing")


@rule("object", "the creature the opponent controls")
def the_opponents_creature(scope: Scope) -> Term:
    return the_described(
        scope, both(BATTLEFIELD, ("type", "creature"), ("controlled_by", "opponents"))
    )


@rule("term", "that excess damage")
def the_excess_just_dealt(scope: Scope) -> Term:
    require(
        scope.tested is None and uses(seq(*scope.sentences), "deal_damage"), "no damage was dealt"
    )
    return excess_dealt(scope)


# What several players were offered


@rule("amendment", "[then] <this> deals <count> damage to each <player_kind> who <complied>")
def damage_by_answer(scope: Scope, this: Term, count: Term, kind: Term, answer: str) -> Term:
    return for_those_who(
        scope, kind, answer, lambda: ("deal_damage", this, pronouns.that_player(scope), count)
    )


@rule("sentences_together", "<@statement> , then <@amendment> .")
def offer_and_amendment(scope: Scope, offer: Deferred, amendment: Deferred) -> Term:
    instruction = scope.step(offer)
    require(scope.by_everyone and uses(instruction, "may"), "nothing was offered to all")
    with scope.setting(sentences=(instruction,)):
        return scope.step(amendment)


@rule("statement", "<players> may each <@steps>", longest=True)
def may_each(scope: Scope, players: Term, actions: Deferred) -> Term:
    require(scope.is_plural(players), "one player")
    return performed_by(scope, players, lambda: may(scope, actions))


@rule("clause", "<simple_clause> unless (a player|<any_player>) has <@had_done>")
def unless_anybody_has_it_done(
    scope: Scope, instruction: Term, players: Term | None, other: Deferred
) -> Term:
    offers = any_player_may(scope, players or "players", other)
    require(not uses(offers, "apply"), '"has" states a fact')
    return seq(offers, ("if", somebody_does(scope), "nothing", instruction))


@rule("open_clauses", "unless an opponent pays <@price> , <@clauses>")
def unless_an_opponent_pays(scope: Scope, price: Deferred, clauses: Deferred) -> Term:
    return unless_anybody_pays_first(scope, "opponents", price, clauses)


@rule("sentence", "[then] if <any_player> pays <@price> , <@clauses>")
def if_anybody_pays(scope: Scope, players: Term, price: Deferred, clauses: Deferred) -> Term:
    offers = any_player_may_pay(scope, players, price)
    return seq(offers, ("if", somebody_does(scope), clauses(), "nothing"))


rules(
    "attack_ban_span",
    {"this combat": "end_of_combat", "during their next turn": "next"},
)


@rule("action", "can't attack <defenders> <attack_ban_span>")
def player_cannot_attack(scope: Scope, defenders: Term, span: Term) -> Term:
    """611.2c: it also holds back the creatures that the player comes to control."""

    def ban(player: Term) -> Term:
        return (
            "rule",
            ("all", both(BATTLEFIELD, ("controlled_by", player))),
            ("cant_attack_any", defenders),
        )

    return (
        during_next_turn(scope, scope.actor, ban)
        if span == "next"
        else ("apply", ban(scope.actor), span)
    )


@rule("sentence", "if a player is dealt damage this way , they <@steps>")
def the_damaged_player_acts(scope: Scope, actions: Deferred) -> Term:
    dealing = _only_before(scope, "deal_damage")
    require(
        name_of(arguments(dealing)[1]) == "target" and not scope.is_plural(arguments(dealing)[1]),
        "several",
    )
    victim = noting.request(scope, "subject", ("where", "subject", "player", "damage"), "damaged")
    scope.mention(arguments(dealing)[1], "player")
    return (
        "if",
        ("exists", victim),
        performed_by(scope, arguments(dealing)[1], actions),
        "nothing",
    )


@rule("qualifier", "that weren't put there this way")
def not_just_buried(scope: Scope) -> Term:
    return (
        "non",
        ("is", noting.request(scope, "subject", ("moves", "anywhere", "graveyard"), "moved")),
    )


# Replacement effects that a spell or ability sets up


@rule("sentence", "each time <would> this turn , <replacement>")
def each_time(pattern: Term, replacement: Term) -> Term:
    return replacement_this_turn(pattern, replacement)


@rule("sentence", "if <party> would deal <damage_kind> this turn to <party> , <@replacement>")
def damage_this_turn_to(
    scope: Scope, source: Term, kind: Term, victim: Term, replacement: Deferred
) -> Term:
    pattern = would(scope, ("where", "other", source, ("where", "subject", victim, kind)))
    return replacement_this_turn(pattern, replacement())


rules("the_dealer", {"that spell": "same"})


@rule(
    "later_terms",
    "if that spell would be put into a graveyard , put it on the bottom of its owner's library "
    "instead",
)
def to_the_bottom_afterwards() -> Term:
    return substitute(
        exiled_instead("graveyard"), ("divert", "exile"), ("divert", "library_bottom")
    )


rules(
    "one_castable",
    {
        "your commander from the command "
        "zone": "(and(zone(command),and(commander,owned_by(you))),anything)"
    },
)


@rule(
    "action",
    "may cast <pile> <terms> if (its|the spell 's) mana value is <comparison> <amount>",
    longest=True,
)
def may_cast_if_small(scope: Scope, cards: Term, terms: Term, comparison: str, limit: Term) -> Term:
    return may_cast_small_spell(scope, cards, terms, (comparison, limit))


@rule("action", "may cast <pile> <terms> if its mana value is odd", longest=True)
def may_cast_if_odd(scope: Scope, cards: Term, terms: Term) -> Term:
    return may_cast_such_a_spell(scope, cards, terms, ("stat", "mana_value", "same_parity", 1))


@rule("action", "change any targets of <stack_object>")
def change_any_targets(item: Term) -> Term:
    """115.7d"""
    return ("choose_new_targets", item)


@rule(
    "sentence",
    "if target spell has only one target and that target is <aim> , change that spell 's target "
    "to another <kind>",
)
def redirect_the_spell(scope: Scope, old: Term, new: Term) -> Term:
    spell = scope.target(ONE, both(("zone", "stack"), "spell"))
    return (
        "if",
        ("fits", spell, both("single_target", ("aimed_at", old))),
        ("change_target", spell, new),
        "nothing",
    )


@rule("action", "copy the next loyalty ability you activate this turn when you activate it")
def copy_the_next_ability(scope: Scope) -> Term:
    forget_the_event(scope)
    activation = "where(player,is(you),where(other,loyalty_ability,activates))"
    return parse(
        f"delayed({activation},once(end_of_turn),copy_spell(you,event(other),1,same_targets))"
    )
