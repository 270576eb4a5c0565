"""Trigger conditions that go on to say how many, from where, or how the parties are related."""

from __future__ import annotations

from pychecker.compiler import pronouns
from pychecker.compiler.build import (
    BATTLEFIELD,
    DAMAGE_KINDS,
    both,
    flatten,
    join,
    seq,
    substitute,
    tests_of,
    unzoned,
    uses,
    with_argument,
)
from pychecker.compiler.grammar.effects.stack import when_you_next_cast
from pychecker.compiler.grammar.phrases.conditions import YOUR_TURN, Bound
from pychecker.compiler.grammar.structure.lines import placed
from pychecker.compiler.grammar.triggering.counting_triggers import later_spell, nth_spell
from pychecker.compiler.grammar.triggering.events import event, several_objects, some_object
from pychecker.compiler.grammar.triggering.happenings import leaves_alive
from pychecker.compiler.grammar.triggering.triggers import YOU, as_trigger, counters_put
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.patterns import SEVERAL, provided
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, arguments, parse

_SUBJECT: Term = ("event", "subject")
_OTHER: Term = ("event", "other")
_NOT_THE_HAND = ("graveyard", "exile", "library", "command")

rules("event_zone", {"the command zone": "(command,anything)"})
rules("one_party", {"any <kind>": some_object})
rules(
    "happening",
    {
        "becomes saddled": "where(subject,_,becomes(saddled))",
        "<be> dealt <damage_kind> by <party> or by <party>": (
            "where(subject,_,where(other,or($3,$4),$2))"
        ),
        "becomes? the target of an ability <player_party> controls?": (
            "where(subject,_,where(other,stack_ability,where(player,$1,targeted_by)))"
        ),
    },
)
rules(
    "trigger_event",
    {
        "one or more of your opponents are attacked": (
            "where(other,and(player,and(is(opponents),several)),where(subject,several,attacks))"
        ),
        "you attack the player who has the initiative": (
            "where(player,and(player,is(you)),where(other,and(player,is(initiative_holder)),where(subject,several,attacks)))"
        ),
        "<player_party> attacks you while <condition>": (
            "provided($2,where(player,$1,where(other,and(player,is(you)),where(subject,several,attacks))))"
        ),
    },
)
rules("player_party", {"another one of your opponents": "and(player,is(opponents))"})


@rule("happening", "<be> put into <event_zone> from <event_zone> and/or the battlefield")
def put_from_there_or_play(_be: str, goal: tuple[Term, Term], origin: tuple[Term, Term]) -> Term:
    require(origin[1] == "anything", "whose permanents?")
    routes = [("moves", zone, goal[0]) for zone in (origin[0], "battlefield")]
    return ("where", "subject", both("_", goal[1]), ("either", *routes))


@rule("trigger_event", "you play a land or cast a spell from anywhere other than your hand")
def plays_from_elsewhere() -> Term:
    lands: list[Term] = [("plays_land_from", zone) for zone in _NOT_THE_HAND]
    borrowed = parse("where(subject,non(owned_by(you)),plays_land_from(hand))")
    spell = parse(
        "where(subject,and(was_cast,or(non(was_cast_from(hand)),non(owned_by(you)))),casts)"
    )
    return ("where", "player", YOU, join("either", [*lands, borrowed, spell]))


@rule(
    "trigger",
    "whenever <player_party> plays? a land or casts? a spell , if it shares a <aspect> with "
    "<antecedent>",
    overrides=["sentence"],
)
def plays_alike(scope: Scope, player: Term, aspect: Term, other: Term) -> Term:
    trigger = as_trigger(scope, ("where", "player", player, ("either", "plays_land", "casts")))
    return ("intervening", ("fits", _SUBJECT, ("shares", aspect, other)), trigger)


@rule(
    "trigger",
    "(when|whenever) <party> leaves the battlefield , if it didn't die",
    overrides=["sentence"],
)
def left_alive(scope: Scope, party: Term) -> Term:
    return as_trigger(scope, event(scope, party, [leaves_alive()]))


@rule("bare_trigger", "whenever <player_party> casts a spell they don't own")
def casts_anothers_spell(scope: Scope, player: Term) -> Term:
    trigger = as_trigger(scope, ("where", "player", player, ("where", "subject", "spell", "casts")))
    return ("only_when", ("fits", _SUBJECT, ("non", ("owned_by", ("event", "player")))), trigger)


@rule("bare_trigger", "whenever <party> deals <damage_kind> to its owner")
def damages_its_owner(scope: Scope, source: Term, kind: Term) -> Term:
    trigger = as_trigger(scope, ("where", "other", source, ("where", "subject", "player", kind)))
    return ("only_when", ("fits", _OTHER, ("owned_by", _SUBJECT)), trigger)


@rule(
    "bare_trigger",
    "whenever <party> deals <damage_kind> to <party> equal to that creature 's <stat>",
)
def deals_just_so_much(scope: Scope, source: Term, kind: Term, victim: Term, stat: Term) -> Term:
    trigger = as_trigger(scope, ("where", "other", source, ("where", "subject", victim, kind)))
    return ("only_when", ("compare", "event_amount", "eq", ("stat_of", stat, _SUBJECT)), trigger)


@rule("bare_trigger", "whenever <party> <be> dealt <number> or more damage by a single source")
def heavily_damaged_by_one(scope: Scope, victim: Term, _be: str, least: int) -> Term:
    trigger = as_trigger(
        scope, ("where", "subject", victim, ("where", "other", "anything", "damage"))
    )
    return ("only_when", ("compare", "event_amount", "ge", least), trigger)


@rule(
    "bare_trigger",
    "whenever <player_party> casts? <party> with one or more <color> mana symbols in its mana cost",
)
def casts_with_symbols(scope: Scope, player: Term, spell: Term, color: Term) -> Term:
    trigger = as_trigger(scope, ("where", "player", player, ("where", "subject", spell, "casts")))
    scope.that_much = ("mana_symbols", color, _SUBJECT)
    return ("only_when", ("compare", scope.that_much, "ge", 1), trigger)


@rule(
    "bare_trigger",
    "whenever <player_party> casts? (your|their) <ordinal> <spell_kind> from <cast_zone> each turn",
)
def nth_spell_from(scope: Scope, player: Term, nth: int, spell: Term, zone: Term) -> Term:
    return nth_spell(scope, player, nth, both(spell, zone))


@rule(
    "bare_trigger",
    "whenever <player_party> casts (a|an) <spell_kind> other than the first <spell_kind> that "
    "player casts each turn",
)
def later_spell_of_a_kind(scope: Scope, player: Term, spell: Term, same: Term) -> Term:
    require(spell == same, "two kinds of spell")
    trigger = nth_spell(scope, player, 2, spell)
    return with_argument(trigger, 1, with_argument(arguments(trigger)[0], 2, "ge"))


@rule(
    "bare_trigger",
    "whenever you cast a spell during your turn other than your first spell that turn",
)
def later_spell_in_your_turn(scope: Scope) -> Term:
    return provided(YOUR_TURN, later_spell(scope))


@rule(
    "open_clauses",
    "when you next cast (a|an) <@spell_kind> from <cast_zone> this turn , <@sentence>",
)
def when_you_next_cast_from(scope: Scope, spell: Deferred, zone: Term, sentence: Deferred) -> Term:
    return when_you_next_cast(scope, lambda: both(spell(), zone), sentence)


@rule("trigger_event", "one or more [<counter>] counters are put on <kinds>")
def counters_put_on_several(counter: Term | None, kind: Term) -> Term:
    return counters_put(counter, several_objects(kind))


@rule("line", "(when|whenever) <party> <@happening> or <be> dealt <damage_kind> , <@body>")
def happens_or_is_damaged(
    scope: Scope, party: Term, happening: Deferred, _be: str, kind: Term, body: Deferred
) -> list[Term]:
    """Damage from several sources is one event, so the two conditions are kept apart."""
    start, abilities = scope.saved(), []
    for pattern in (event(scope, party, [happening()]), ("where", "subject", party, kind)):
        scope.restore(start)
        abilities += placed(scope, ("triggered", as_trigger(scope, pattern), body()))
    require(not uses(abilities[0], "damage", "event_amount", "if"), "one event may meet both")
    return abilities


# Attacks


def _attacking(kind: Term) -> Term:
    return ("all", both(BATTLEFIELD, "attacking", kind))


@rule("trigger_event", "you attack with <this> and <a_kind>")
def attacks_in_company(this: Term, kind: Term) -> Term:
    require(("non", ("is", this)) in flatten("and", kind), "it may be both")
    return ("where", "subject", ("is", this), ("provided", ("exists", _attacking(kind)), "attacks"))


@rule("trigger_event", "you attack with creatures with total <stat> <bound>")
def attacks_in_strength(stat: Term, bound: Bound) -> Term:
    enough: Term = ("compare", ("sum", stat, _attacking("anything")), *bound)
    return ("where", "player", YOU, ("where", "subject", SEVERAL, ("provided", enough, "attacks")))


@rule("trigger_event", "all <kinds> attack")
def all_attack(kind: Term) -> Term:
    idle: Term = ("exists", ("all", both(kind, ("non", "attacking"))))
    return (
        "where",
        "subject",
        both(unzoned(kind), SEVERAL),
        ("provided", ("negated", idle), "attacks"),
    )


@rule("bare_trigger", "whenever <number> or more <kinds> attack a player")
def several_attack_one(scope: Scope, least: int, kind: Term) -> Term:
    require(least > 1, "any attack")
    attacks: Term = ("where", "other", "player", "attacks")
    trigger = as_trigger(scope, ("where", "subject", both(unzoned(kind), SEVERAL), attacks))
    return (
        "only_when",
        ("compare", ("count", _attacking(both(kind, ("attacking_at", _OTHER)))), "ge", least),
        trigger,
    )


@rule("bare_trigger", "whenever <party> becomes blocked by <number> or more creatures")
def blocked_by_several(scope: Scope, attacker: Term, least: int) -> Term:
    trigger = as_trigger(scope, ("where", "subject", attacker, "becomes_blocked"))
    blockers: Term = ("count", ("all", both(BATTLEFIELD, ("blocks", _SUBJECT))))
    return ("only_when", ("compare", blockers, "ge", least), trigger)


rules("qualifier", {"attacking the same player or planeswalker": "attacking_at(attacked_by(self))"})


@rule("fact", "they aren't attacking you")
def is_not_attacking_you(scope: Scope) -> Term:
    require(scope.watched == ("attacks",), "nobody attacks")
    return ("negated", ("exists", _attacking(("attacking_at", "you"))))


# What a batch of events came to


def _whole_batch(scope: Scope, kinds: tuple[Term, ...]) -> Term:
    is_batch = any(m.reference == _SUBJECT and m.plural for m in scope.mentions)
    require(is_batch and set(scope.watched) <= set(kinds), "no such event")
    return _SUBJECT


@rule("per", "opponents? dealt damage [this way]", overrides=["per"])
def opponents_damaged(scope: Scope) -> Term:
    require(not uses(seq(*scope.sentences), "deal_damage"), "other damage has been dealt")
    scope.that_much = ("count", _whole_batch(scope, DAMAGE_KINDS))
    return scope.that_much


@rule("each_library", "each of those opponents' libraries")
def libraries_of_the_damaged(scope: Scope) -> Term:
    return _whole_batch(scope, DAMAGE_KINDS)


rules("batch_deed", {"discarded": "discards", "milled": "mills"})


@rule("per", "<sort> <batch_deed> this way", overrides=["per"])
def cards_of_the_batch(scope: Scope, kind: Term, deed: Term) -> Term:
    batch = _whole_batch(scope, (deed,))
    said = {test for m in scope.mentions if m.reference == batch for test in m.tests}
    require(set(tests_of(kind)) <= said and not scope.sentences, "only some of them")
    require(not {"discarded", "milled"} & dict(scope.affected).keys(), "another deed")
    return "event_amount"


@rule("picked", "the discarded card from your graveyard")
def the_card_discarded(scope: Scope) -> Term:
    require(
        scope.watched == ("discards",) and not scope.is_plural(_SUBJECT), "no card was discarded"
    )
    require("discarded" not in dict(scope.affected), "another was discarded since")
    return ("all", both(("zone", "graveyard"), ("is", _SUBJECT)))


@rule("named_player", "the controller of those creatures")
def controller_of_the_dealers(scope: Scope) -> Term:
    require(scope.watched == ("combat_damage",), "they may have several")
    return ("controller_of", pronouns.those(scope, ("type", "creature")))


@rule("bare_trigger", "when you cast this spell from <cast_zone>", overrides=["bare_trigger"])
def cast_from_there(scope: Scope, origin: Term) -> Term:
    """113.6k: it works on the stack."""
    scope.zone = "stack"
    trigger = as_trigger(
        scope, ("where", "player", YOU, ("where", "subject", ("is", "self"), "casts"))
    )
    return substitute(trigger, ("is", "self"), both(("is", "self"), origin))
