"""Words that single out one of several things that a text has spoken of: "the first card"."""

from __future__ import annotations

from pychecker.compiler import pronouns
from pychecker.compiler.build import BATTLEFIELD, ONE, both, flatten, parts_of, seq, uses
from pychecker.compiler.grammar.effects.library import left_to_pick
from pychecker.compiler.grammar.phrases.nouns import ANY_TARGET, Noun
from pychecker.compiler.grammar.phrases.picking import not_cast
from pychecker.compiler.grammar.structure.subjects import done_by_objects, for_each_of
from pychecker.compiler.parser import Deferred, rule
from pychecker.compiler.scope import Refusal, Scope, require
from pychecker.terms import Term, arguments, name_of

_DIES: tuple[Term, ...] = (("moves", "battlefield", "graveyard"),)
_SUBJECT: Term = ("event", "subject")
_LINKED = both("card", ("zone", "exile"), ("is", "exiled_with_source"))


@rule("description", "other <description>", overrides=["description: other <description>"])
def exiled_earlier(scope: Scope, described: Noun) -> Noun:
    """ "Exile it. Return each other card exiled with this": other than the new one."""
    exiled = [what for how, what in scope.affected if how == "exiled"]
    require(exiled == [_SUBJECT], "nothing was just exiled")
    require(uses(described.meaning, "exiled_with_source"), "not cards exiled with this")
    return described._replace(meaning=both(described.meaning, ("non", ("is", _SUBJECT))))


@rule("original", "that <noun>")
def the_one_chosen(scope: Scope, noun: Noun) -> Term:
    """In "target creature becomes a copy of that creature", it is not the target."""
    require(name_of(scope.subject) == "target" and "chosen" in dict(scope.affected), "no choice")
    with scope.setting(mentions=tuple(m for m in scope.mentions if m.reference != scope.subject)):
        return pronouns.that(scope, noun.meaning, only=True)


@rule("object", "the first card")
def the_one_that_died(scope: Scope) -> Term:
    seen = [m for m in scope.mentions if m.reference == _SUBJECT and not m.plural]
    require(scope.watched == _DIES and seen, "nothing has died")
    return scope.mention(_SUBJECT, seen[0].description)


@rule("fact", "the creature had <feature>", overrides=["object"])
def the_dead_had(scope: Scope, feature: Term) -> Term:
    """A token that has just been created is not spoken of in the past tense."""
    require(scope.mentions[-1:] and scope.mentions[-1].reference == "created", "no rival")
    require(scope.watched == _DIES, "nothing has died")
    return ("fits", _SUBJECT, feature)


@rule("its_of_power", "that creature 's")
def of_the_one_sacrificed(scope: Scope) -> Term:
    """What was called "any target" is not afterwards called a creature."""
    require(any(m.description == ANY_TARGET for m in scope.mentions), "no rival")
    with scope.setting(mentions=tuple(m for m in scope.mentions if m.description != ANY_TARGET)):
        creature = pronouns.that(scope, ("type", "creature"), only=True)
    require(("sacrificed", creature) in scope.affected, "it may be the target")
    return creature


@rule("one_party", "either of those <noun>")
def either_target(scope: Scope, noun: Noun) -> Term:
    targets = pronouns.those(scope, noun.meaning)
    require(name_of(targets) == "target", "not targets")
    return ("is", targets)


@rule("statement", "each of those <noun> <@behavior>")
def each_of_those_deals(scope: Scope, noun: Noun, behavior: Deferred) -> Term:
    """ "Each of those creatures deals damage equal to its power"."""
    group = pronouns.those(scope, noun.meaning)

    def by_one(each: Term) -> Term:
        instruction = done_by_objects(scope, each, behavior)
        require(name_of(instruction) == "deal_damage", "not damage")
        require(each in parts_of(arguments(instruction)[2]), "the same amount for all")
        return instruction

    scope.clause += 1
    return for_each_of(scope, group, both(BATTLEFIELD, noun.meaning), by_one)


@rule("effect", "all <kinds> get <boost> for each other <kind>")
def boost_for_the_others(kind: Term, sides: list[Term], counted: Term) -> Term:
    """Each of them leaves itself out of the count."""
    require({*flatten("and", counted)} <= {*flatten("and", kind)}, "other than the source?")
    others: Term = ("count", ("all", both(counted, ("non", ("is", "affected")))))
    return ("modify", ("all", kind), ("boost", *(("times", side, others) for side in sides)))


@rule("effect", "<kinds> get <boost> for each <counter> counter on them")
def boost_for_own_counters(scope: Scope, kind: Term, sides: list[Term], counter: Term) -> Term:
    require(not scope.resolving and BATTLEFIELD in flatten("and", kind), "not a static ability")
    held: Term = ("stat_of", ("counters", counter), "affected")
    return ("modify", ("all", kind), ("boost", *(("times", side, held) for side in sides)))


@rule("picked", "all cards with that name from their hand and graveyard")
def namesakes_in_zones(scope: Scope) -> Term:
    """The name is that of what an earlier sentence compared others with."""
    tests = {p for p in parts_of(seq(*scope.sentences)) if name_of(p) == "shares"}
    require([arguments(test)[0] for test in tests] == ["name"] and not scope.named, "which name?")
    zones: Term = ("or", ("zone", "hand"), ("zone", "graveyard"))
    return ("all", both("card", zones, ("owned_by", scope.actor), tests.pop()))


@rule("picked", "all <kinds> from it")
def all_from_the_hand_shown(scope: Scope, kind: Term) -> Term:
    if scope.shown_hand is None:
        raise Refusal("no hand was revealed")
    return ("all", both(kind, ("zone", "hand"), ("owned_by", scope.shown_hand)))


@rule("picked", "one of them from your graveyard")
def one_that_went_there(scope: Scope) -> Term:
    require(pronouns.those(scope) == _SUBJECT, "not the cards that the trigger saw")
    scope.clause += 1
    return scope.choose(ONE, both("card", ("zone", "graveyard"), ("is", _SUBJECT)))


@rule("pile", "the other cards")
def cards_left(scope: Scope) -> Term:
    require(scope.taken, "no cards were picked out")
    return left_to_pick(scope)


rule("picked", "all cards exiled this way that weren't cast")(not_cast)


@rule("sentence", "if a player is dealt damage this way , they <@player_rule> <duration>")
def the_player_damaged(scope: Scope, restriction: Deferred, duration: Term) -> Term:
    dealing, victims = scope.previous(), scope.variable()
    require(name_of(dealing) == "deal_damage", "no damage was just dealt")
    noting: Term = ("noting", victims, "subject", ("where", "subject", "player", "damage"), dealing)
    return seq(noting, ("apply", ("rule", victims, restriction()), duration))


@rule(
    "triggered",
    "<bare_trigger> , if there are cards exiled with <this> , put them <destination> , "
    "then <@clauses> .",
)
def the_cards_exiled(
    scope: Scope, trigger: Term, _this: Term, destination: Term, rest: Deferred
) -> Term:
    scope.that_much = scope.variable()
    cards: Term = ("all", _LINKED)
    moving = seq(("let_number", scope.that_much, ("count", cards)), ("move", cards, destination))
    body = scope.announced(lambda: seq(moving, rest()))
    return ("triggered", ("intervening", ("exists", cards), trigger), body)
