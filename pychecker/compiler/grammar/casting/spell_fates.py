"""What becomes of spells once they are cast, and how many a player may cast (601.3, 608.2n)."""

from __future__ import annotations

from pychecker.compiler.build import both, flatten, parts_of, seq, uses
from pychecker.compiler.grammar.casting.cost_changes import being_cast, on_the_stack
from pychecker.compiler.grammar.casting.spell_reductions import may_pay_once
from pychecker.compiler.grammar.effects.casting_now import may_cast_one_now
from pychecker.compiler.grammar.effects.stack import with_new_targets
from pychecker.compiler.grammar.keyword_abilities.casting_keywords import apart, split_second
from pychecker.compiler.grammar.phrases.conditions import YOUR_TURN
from pychecker.compiler.grammar.phrases.defined_x import define_x
from pychecker.compiler.grammar.phrases.objects import affected
from pychecker.compiler.grammar.statics.granting import gain_as_cast
from pychecker.compiler.grammar.triggering.triggers import as_trigger
from pychecker.compiler.parser import Deferred, rule
from pychecker.compiler.scope import Scope, require
from pychecker.compiler.templates import fill
from pychecker.terms import Term, Text, arguments, name_of, parse

_SPELL: Term = ("event", "subject")
_SILENCED = parse("rule(you,cant_cast(anything))")
_YOUR_SPELLS = parse("occurrences(past(where(player,is(you),casts)))")

# Where a spell goes as it resolves


def _diverted(spell: Term, replacement: Term) -> Term:
    """A card that is not yours would not go into your graveyard."""
    return fill(
        "seq(let($1,event(subject)),apply(replace(where(subject,and(is($1),and(resolved,"
        "owned_by(you))),moves(stack,graveyard)),$2),as_long_as(fits($1,zone(stack)))))",
        [spell, replacement],
    )


@rule(
    "sentences_together",
    "exile that card instead of putting it into your graveyard as it resolves . "
    "if you do , <@clauses> .",
)
def exiled_on_resolving(scope: Scope, clauses: Deferred) -> Term:
    require(scope.watched == ("casts",) and not scope.sentences, "no spell was cast")
    scope.clause += 1
    scope.mention(_SPELL, "card")
    scope.clause += 1
    then = scope.step(clauses)
    require(not scope.target_count, "a replacement effect has no targets")
    return _diverted(scope.variable(), ("also", ("divert", "exile"), then))


@rule(
    "sentences_together",
    "exile that card with <counters> on it instead of putting it into your graveyard as it "
    "resolves . <@sentence> .",
)
def exiled_with_counters(scope: Scope, counters: Term, sentence: Deferred) -> Term:
    require(name_of(counters) == "with_counters", "several kinds of counter")
    scope.did("exiled", _SPELL)
    placing: Term = ("put_counters", _SPELL, *arguments(counters))
    return exiled_on_resolving(scope, lambda: seq(placing, sentence()))


@rule(
    "sentence",
    "the next time you cast (a|an) <spell_kind> [from <cast_zone>] this turn , put that card "
    "<destination> instead of into your graveyard as it resolves",
)
def next_one_goes_elsewhere(scope: Scope, spell: Term, zone: Term | None, goal: Term) -> Term:
    diversion = _diverted(scope.variable(), ("divert", goal))
    return ("for_next_spell", being_cast(both(spell, zone)), diversion)


@rule("statement", "<spell_kinds> this turn can't be countered")
def safe_this_turn(spells: Term) -> Term:
    """611.2c: it changes the rules, so it covers the spells that come later."""
    require(uses(spells, "was_cast"), "not spells that are cast")
    rule_: Term = ("rule", ("all", both(("zone", "stack"), spells)), "cant_be_countered")
    return ("apply", rule_, "end_of_turn")


@rule("sentence", "as you cast <spell_kinds> from <cast_zone> this turn , they gain <abilities>")
def gain_as_cast_this_turn(spells: Term, zone: Term, abilities: list[Term]) -> Term:
    yours = both(spells, zone, ("controlled_by", "you"))
    return ("apply", gain_as_cast(yours, abilities), "end_of_turn")


@rule("spell_line", "if this spell was kicked , it has split second .")
def split_second_if_kicked() -> list[Term]:
    keyword, ability = split_second()
    ban = arguments(arguments(ability)[1])[0]
    effect = both(("modify", "self", ("gain", keyword)), ban)
    return [on_the_stack(("while", ("paid", Text("kicker")), effect))]


# Copies


@rule("clause", "<simple_clause> , and you may choose new targets for the copy")
def copied_with_new_targets(scope: Scope, instruction: Term) -> Term:
    with scope.setting(sentences=(instruction,)):
        return with_new_targets(scope)


@rule("sentence", "for each copy , <player> may cast the copy <terms>")
def cast_the_copies(scope: Scope, player: Term, terms: Term) -> Term:
    """They are cast in an order that the player picks."""
    return ("cast_any_now", player, ("is", affected(scope, "copied")), "anything", terms)


# Spells that are compared with something


@rule(
    "bare_trigger",
    "whenever <player_party> casts? (a|an) <spell_kind> (that has|with) the same name as <@a_kind>",
)
def casts_a_namesake(scope: Scope, player: Term, spell: Term, cards: Deferred) -> Term:
    """It is part of the trigger condition, and is not tested again (603.4)."""
    trigger = as_trigger(scope, ("where", "player", player, ("where", "subject", spell, "casts")))
    kind = cards()
    require(("zone", "graveyard") in flatten("and", kind), "not a card in a graveyard")
    return ("only_when", ("exists", ("all", both(kind, ("shares", "name", _SPELL)))), trigger)


@rule("action", "may cast <pile> <terms> if it's a spell with <lesser> mana value", longest=True)
def may_cast_a_lesser_spell(scope: Scope, cards: Term, terms: Term, comparison: str) -> Term:
    """It is compared with the spell that the ability triggered for."""
    is_one = name_of(cards) == "is" and not scope.is_plural(arguments(cards)[0])
    require(scope.watched == ("casts",) and is_one, "lesser than what?")
    value = scope.stored(("stat_of", "mana_value", _SPELL))
    return may_cast_one_now(scope, (cards, ("stat", "mana_value", comparison, value)), terms)


# Limits on casting


@rule("effect", "you can cast spells only during your turn")
def only_on_your_turn() -> Term:
    return ("while", ("negated", YOUR_TURN), _SILENCED)


@rule("effect", "you can cast no more than <number> spells each turn")
def so_many_each_turn(most: int) -> Term:
    return ("while", ("compare", _YOUR_SPELLS, "ge", most), _SILENCED)


@rule("statement", "you can cast only one more spell this turn")
def one_more_spell(scope: Scope) -> Term:
    used_up: Term = ("compare", _YOUR_SPELLS, "gt", scope.stored(_YOUR_SPELLS))
    return ("apply", ("while", used_up, _SILENCED), "end_of_turn")


# Other costs


@rule(
    "static",
    "once each turn , you may <payment> rather than pay the mana cost for (a|an) <@spell_kind> , "
    "where x is <@amount>",
)
def may_pay_once_up_to_x(scope: Scope, cost: Term, spell: Deferred, amount: Deferred) -> Term:
    return may_pay_once(cost, define_x(scope, spell, amount))


@rule("own_line", "as long as <condition> , you may pay <mana_cost> to cast this spell .")
def castable_for(condition: Term, cost: Term) -> list[Term]:
    return [("alternative_cost", Text("alternative"), both(("requiring", condition), cost))]


@rule("line", "you may <@payment> rather than pay <this> 's crew cost .")
def other_crew_cost(scope: Scope, cost: Deferred, _this: Term) -> list[Term]:
    """The choice is made as the ability is announced (601.2b), so each cost makes an ability."""
    abilities = apart(scope, "keyword", "crew 1")
    assert isinstance(abilities, list)
    keyword, crew = abilities
    has_crew: Term = ("only_if", ("fits", "self", keyword))
    return [("activated", cost(), arguments(crew)[1], has_crew)]


@rule("triggered", "when you cycle <this> , <@body>")
def pays_x_on_cycling(scope: Scope, _this: Term, body: Deferred) -> Term:
    """107.3f: an X to be paid is chosen then, and is not that of the card's mana cost."""
    require(scope.source.costs_x, "no other X")
    scope.zone, scope.has_moved = "anywhere", True
    scope.clause += 1
    with scope.setting(source=scope.source._replace(costs_x=False), x=None):
        instruction = body()
    require(("mana", "x", 1) in parts_of(instruction), "no X is paid")
    return ("triggered", parse('where(subject,is(self),performs("cycle"))'), instruction)


@rule(
    "fact",
    "(a|an) <spell_kind> this turn was countered by a spell or ability an opponent controlled",
)
def was_countered(spell: Term) -> Term:
    require({("controlled_by", "you"), "was_cast"} <= {*flatten("and", spell)}, "whose spell?")
    kind = (test for test in flatten("and", being_cast(spell)) if name_of(test) != "controlled_by")
    countered = "where(subject,$1,where(player,is(opponents),counters_spell))"
    return fill(f"compare(occurrences(past({countered})),ge,1)", [both(*kind, "cast_by_you")])
