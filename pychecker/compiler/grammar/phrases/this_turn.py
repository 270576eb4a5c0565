"""Who did something this turn, to what, and where it came from (608.2i)."""

from __future__ import annotations

from pychecker.compiler import pronouns
from pychecker.compiler.build import ENTERS, both, join, substitute, unzoned, uses
from pychecker.compiler.grammar.phrases.conditions import YOUR_TURN, Bound
from pychecker.compiler.grammar.phrases.history import (
    damaged_by,
    happened,
    how_many_done,
    put_there,
    took_no_part,
)
from pychecker.compiler.grammar.phrases.nouns import Noun
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.recalling import history_of
from pychecker.compiler.scope import Scope, require
from pychecker.compiler.templates import fill
from pychecker.terms import Term, name_of, parse

rules(
    "past_act",
    {
        "(play|played) a card from exile": (
            "where(player,_,either(where(subject,was_cast_from(exile),casts),plays_land_from(exile)))"
        ),
    },
)
rules("doer", {"a player other than you": "is(opponents)"})


@rule("doer", "one of their opponents")
def an_opponent_of_theirs(scope: Scope) -> Term:
    return ("is", ("opponents_of", pronouns.that_player(scope)))


rules(
    "past_part",
    {
        "fought": "where(subject,_,fights)",
        "was dealt excess damage": "where(subject,_,excess_damage)",
    },
)
rules(
    "past_event",
    {
        "<past_holder> controlled was dealt excess damage": (
            "where(subject,and(_,controlled_by($1)),excess_damage)"
        ),
        "<past_holder> controlled explored": (
            'where(subject,and(_,controlled_by($1)),performs("explore"))'
        ),
        "(was|were) exiled under your opponents' control": (
            "where(subject,and(_,controlled_by(opponents)),moves(battlefield,exile))"
        ),
        "crewed <antecedent>": "where(subject,_,where(other,is($1),musters(crewing)))",
    },
)
rules("past_holder", {"you": "you", "an opponent": "opponents"})


@rule("past_other", "(a|an) <kind> under your control")
def then_yours(kind: Term) -> Term:
    return both(unzoned(kind), ("controlled_by", "you"))


@rule("fact", "<past_party> or <past_party> <past_event> <which_turn>")
def either_did(scope: Scope, first: Term, second: Term, what: Term, turn: str) -> Term:
    require(uses(first, "self") and not uses(second, "controlled_by"), "one description")
    return join("or", [happened(scope, substitute(what, "_", p), turn) for p in (first, second)])


@rule("fact", "<deed> and <deed> <which_turn>")
def both_happened(scope: Scope, first: Term, second: Term, turn: str) -> Term:
    return both(happened(scope, first, turn), happened(scope, second, turn))


@rule("deed", "<past_party> entered")
def some_entered(party: Term) -> Term:
    require(name_of(party) != "is", "that is a trait of the one object")
    return ("where", "subject", party, ENTERS)


@rule("past_move", "put into your graveyard from your <owned_zone> or <owned_zone>")
def buried_from_either(first: Term, second: Term) -> Term:
    routes = join("either", [("moves", zone, "graveyard") for zone in (first, second)])
    return ("where", "subject", both("_", ("owned_by", "you")), routes)


@rule("per", "<counter> counters? you've put on <kinds> under your control this turn")
def counters_placed(counter: Term, kind: Term) -> Term:
    return fill(
        "total(past(where(player,is(you),where(subject,$1,places($2)))))",
        [then_yours(kind), counter],
    )


rules("per", {"1 damage dealt to <sufferer> this turn": "total(past(where(subject,$1,damage)))"})


@rule("term", "the [amount of] damage dealt to <sufferer> [so far] this turn by <past_sort>")
def damage_by_such_sources(victim: Term, source: Term) -> Term:
    require(not uses(source, "is"), "other than what?")
    return ("total", history_of(("where", "subject", victim, ("where", "other", source, "damage"))))


@rule("per", "<past_sort> you controlled that dealt <damage_kind> to <past_other> this turn")
def how_many_dealt(kind: Term, damage: Term, victim: Term) -> Term:
    dealt: Term = ("where", "other", then_yours(kind), ("where", "subject", victim, damage))
    return ("participants", "other", history_of(dealt))


rules("per", {"players? you attacked this combat": "how_many_fit(attacked_players,player)"})


@rule("per", "<past_sort> you've cast this turn other than the first")
def later_spells(scope: Scope, kind: Term) -> Term:
    return ("not_below_zero", ("minus", how_many_done(scope, kind, ("is", "you"), "casts"), 1))


@rule("qualifier", "that you [cycled or] discarded this turn")
def discarded_this_turn() -> Term:
    return parse("took_part(subject,past(where(player,is(you),discards)))")


rules(
    "came_there",
    {"put there from (their|a) <owned_zone>": "moves($1,graveyard)", "discarded": "discards"},
)


@rule("qualifier", "that was <came_there+or> this turn")
def came_there(scope: Scope, ways: list[Term]) -> Term:
    require(ways != ["discards"], "it need not be in a graveyard")
    return ("took_part", "subject", ("past", join("either", ways)))


@rule("qualifier", "that (was|were) put into your graveyard from the battlefield this turn")
def died_this_turn() -> Term:
    return both(put_there(("battlefield", "anything")), ("owned_by", "you"))


rules(
    "qualifier",
    {"crewed by <this> this turn": "took_part(other,whose(subject,is($1),past(musters(crewing))))"},
)


@rule("fact", "<this> dealt damage to it this turn", overrides=["past_trait", "past_part"])
def has_damaged_it(scope: Scope, this: Term) -> Term:
    """Were it the source again, it would be "itself"."""
    victim = pronouns.its_not_self(scope)
    require(victim != this, "nothing else was spoken of")
    return ("fits", victim, damaged_by(this))


@rule("qualifier", "dealt damage by <this>")
def damaged_by_the_spell(scope: Scope, this: Term) -> Term:
    """A spell has been there only this turn."""
    require(scope.source.is_spell, "in which turn?")
    return damaged_by(this)


@rule("fact", "<antecedent> came under your control this turn")
def is_new(scope: Scope, permanent: Term) -> Term:
    """302.6: in your own turn, that is what makes a creature summoning sick."""
    require(permanent == "self" and scope.watched == (("begins", "end"),), "whose turn is it?")
    return both(YOUR_TURN, ("fits", permanent, "summoning_sick"))


@rule("fact", "<antecedent> didn't <past_part> or come under your control this turn")
def is_idle_and_old(scope: Scope, permanent: Term, deed: Term) -> Term:
    return both(("fits", permanent, took_no_part([deed])), ("negated", is_new(scope, permanent)))


# "If it's the first time" is settled as the event happens: a second one does not undo it.


def _first_of_its_kind(trigger: Term, kind: Term, measure: str) -> Term:
    history: Term = ("whose", "subject", ("is", ("event", "subject")), ("past", kind))
    return (
        "only_when",
        ("compare", (measure, history), "eq", "event_amount" if measure == "total" else 1),
        trigger,
    )


@rule(
    "trigger",
    "<bare_trigger> , if it's the first time [<counter>] counters have been put on that <noun> "
    "this turn",
    overrides=["sentence"],
)
def first_counters_on_it(scope: Scope, trigger: Term, counter: Term | None, _noun: Noun) -> Term:
    require(scope.watched == (("gets_counters", counter),), "several kinds may come at once")
    return _first_of_its_kind(trigger, scope.watched[0], "total")


@rule(
    "trigger",
    "<bare_trigger> , if it's the first time that <noun> has become tapped this turn",
    overrides=["sentence"],
)
def first_tapping(scope: Scope, trigger: Term, _noun: Noun) -> Term:
    require(scope.watched == ("becomes_tapped",), "nothing became tapped")
    return _first_of_its_kind(trigger, "becomes_tapped", "occurrences")


@rule("fact", "<this> has dealt <bound> <damage_kind> this turn")
def has_dealt(this: Term, bound: Bound, kind: Term) -> Term:
    return ("compare", ("total", history_of(("where", "other", ("is", this), kind))), *bound)


@rule("fact", "<adjective> sources you controlled dealt <bound> <damage_kind> this turn")
def your_sources_dealt(quality: Term, bound: Bound, kind: Term) -> Term:
    sources = both(quality, ("controlled_by", "you"))
    return ("compare", ("total", history_of(("where", "other", sources, kind))), *bound)


@rule("fact", "it entered from your library or was cast from your library")
def came_from_the_library(scope: Scope) -> Term:
    require(pronouns.its(scope) == "self" and scope.has_moved, "not this permanent")
    ways = "or(took_part(subject,past(moves(library,battlefield))),was_cast_from(library))"
    return parse(f"fits(self,and(owned_by(you),{ways}))")


@rule("per", "cards put into <whose> graveyard from anywhere this turn")
def cards_buried(player: Term) -> Term:
    require(name_of(player) == "host", "another wording reads it")
    buried = both("card", ("owned_by", player))
    return (
        "occurrences",
        history_of(("where", "subject", buried, ("moves", "anywhere", "graveyard"))),
    )


rules(
    "past_event",
    {
        "you controlled was put into a graveyard from the battlefield": (
            "where(subject,and(_,controlled_by(you)),moves(battlefield,graveyard))"
        )
    },
)


@rule("fact", "you've been dealt damage by <bound> <sort> this turn")
def damaged_by_so_many(bound: tuple[str, Term], kind: Term) -> Term:
    dealt = fill("past(where(subject,is(you),where(other,$1,damage)))", [unzoned(kind)])
    return ("compare", ("participants", "other", dealt), *bound)


rules("fact", {"<antecedent> hasn't dealt damage yet": "fits($1,non(has_dealt_damage))"})

rules(
    "qualifier",
    {
        "the active player has controlled continuously since the beginning of the turn": (
            "and(controlled_by(active_player),non(summoning_sick))"
        ),
        "dealt damage this turn by a source you controlled": (
            "took_part(subject,past(where(other,controlled_by(you),damage)))"
        ),
    },
)

rules(
    "qualifier",
    {
        "that were put there from anywhere other than the battlefield this turn": (
            "took_part(subject,past(either(moves(hand,graveyard),either(moves(library,graveyard),"
            "either(moves(stack,graveyard),either(moves(exile,graveyard),"
            "moves(command,graveyard)))))))"
        ),
    },
)
