"""Replacement and prevention effects (614, 615).

<would>        "a creature would die": a Pattern, with its parties offered to pronouns
<replacement>  what happens instead: a Replacement
"""

from __future__ import annotations

from pychecker.compiler import pronouns
from pychecker.compiler.build import (
    DAMAGE_KINDS,
    parts_of,
    seq,
    substitute,
    uses,
)
from pychecker.compiler.grammar.triggering.events import event
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.patterns import SEVERAL, introduce, kinds_of, roles
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, arguments, name_of


@rule("proposed", "<party> would <happening+or>")
def proposed(scope: Scope, party: Term, happenings: list[Term]) -> Term:
    pattern = event(scope, party, happenings)
    recipients = dict(roles(pattern)).get("subject", "anything")
    is_damage = {name_of(kind) for kind in kinds_of(pattern)} & _DAMAGE
    require(not (is_damage and SEVERAL in parts_of(recipients)), "an amount is shared among them")
    if is_damage and recipients == ("is", "host"):
        # "If another creature would deal damage to equipped creature": other than that one.
        return substitute(pattern, ("non", ("is", "self")), ("non", recipients))
    return pattern


rules(
    "proposed",
    {
        "<damage_kind> would be dealt to <party>": "where(subject,$2,$1)",
        "one or more <counter> counters would be put on <party>": (
            "where(subject,$2,gets_counters($1))"
        ),
        "one or more counters would be put on <party>": "where(subject,$1,gets_any_counters)",
        "you would get one or more counters": "where(subject,is(you),gets_any_counters)",
        "an effect would put one or more counters on <party>": (
            "where(subject,$1,where(other,non(player),gets_any_counters))"
        ),
        "an effect would create <party> under your control": (
            "where(player,is(you),where(subject,$1,creates))"
        ),
        "<player_party> would draw two or more cards": "where(player,$1,draws_several)",
        "<party> would be created": "where(subject,$1,creates)",
        "<party> would enter and it wasn't cast": (
            "where(subject,and($1,non(was_cast)),moves(anywhere,battlefield))"
        ),
        "<party> would be created under your control": (
            "where(player,is(you),where(subject,$1,creates))"
        ),
    },
)


rules(
    "conditional_event",
    {
        "<proposed>": "$1",
        "<proposed> while <condition>": "provided($2,$1)",
        "<proposed> during <turn_owner> turn": "provided(fits(active_player,$2),$1)",
    },
)


@rule("would", "<conditional_event>")
def would(scope: Scope, pattern: Term) -> Term:
    nested = scope.resolving and any(name_of(m.reference) == "event" for m in scope.mentions)
    require(not (nested and uses(pattern, "event")), "two events")
    scope.event_is_replaced |= scope.resolving and not nested
    subject = dict(roles(pattern)).get("subject")
    if subject == ("is", "self") and ("moves", "anywhere", "graveyard") in kinds_of(pattern):
        scope.zone = scope.zone if scope.resolving else "anywhere"
    scope.by_source = "other" in dict(roles(pattern))
    return introduce(scope, pattern)


rules("effect_replacing", {"if <would> , <replacement>": "replace($1,$2)"})


@rule("static", "<effect_replacing>")
def static_replacement(effect: Term) -> Term:
    return checked(effect)


@rule("sentence", "if <would> this turn , <replacement>")
def replacement_this_turn(pattern: Term, replacement: Term) -> Term:
    return ("apply", checked(("replace", pattern, replacement)), "end_of_turn")


@rule("sentence", "the next time <would> this turn , <replacement>")
def replacement_once(pattern: Term, replacement: Term) -> Term:
    return ("apply", checked(("replace", pattern, replacement)), ("once", "end_of_turn"))


_DAMAGE = set(DAMAGE_KINDS)
_AMOUNTS = {*_DAMAGE, "gains_life", "loses_life", "gets_counters", "gets_any_counters", "creates"}
_AMOUNTS |= {"places", "places_any"}
_ONLY_REPORTED = {"performs", "scries", "surveils", "searches", "casts", "plays_land", "attacks"}
_ONLY_REPORTED |= {"activates", "becomes_attached", "commits_crime", "completes_dungeon", "mills"}
_ONLY_REPORTED |= {"copies_spell", "plays_land_from", "rolls", "singly"}
_ONLY_REPORTED |= {"excess_damage", "excess_noncombat_damage"}
_APPLIES_TO = {
    "reduce": _AMOUNTS,
    "divert": {"moves"},
    "plus_one": {"creates"},
    "as_many": {"creates"},
    "all_of": {"creates"},
    "multiply": _AMOUNTS,
    "increase": _AMOUNTS,
    "prevent": _DAMAGE,
    "prevent_all": _DAMAGE,
    "redirect": _DAMAGE,
}


def checked(effect: Term) -> Term:
    pattern, replacement = arguments(effect)
    kinds = {name_of(kind) for kind in kinds_of(pattern)}
    require(not kinds & _ONLY_REPORTED, "an event that is seen only once it has happened")
    while name_of(replacement) in ("also", "also_once", "optional"):
        replacement = arguments(replacement)[0]
    require(kinds <= _APPLIES_TO.get(name_of(replacement), kinds), "not that kind of event")
    # New tokens would lose how the old ones were to enter.
    require(not (kinds == {"creates"} and uses(replacement, "create")), "other tokens instead")
    return effect


rules(
    "the_recipient",
    {"[to that ((permanent|creature) or player|player [or permanent]|creature)]": "same"},
)
rules("the_holder", {"it|that (creature|permanent)": "same"})

# How a replacement changes the amount: a Replacement.
rules(
    "scaling",
    {
        "(twice|double) that [many|much]": "multiply(2)",
        "(triple|three times) that [many|much]": "multiply(3)",
        "that (many|much) plus <number>": "increase($1)",
    },
)

rules(
    "modification",
    {
        "(it|that source) deals <scaling> damage <the_recipient>": "$1",
        "(it|that source) deals that much damage plus <amount> <the_recipient>": "increase($1)",
        "(you|they|that player) (gains?|loses?) <scaling> life": "$1",
        "(you|they|that player) (gains?|loses?) that much life plus <number>": "increase($1)",
        "<scaling> [<counter>] counters are put on <the_holder>": "$1",
        "that many <counter> counters minus <number> are put on <the_holder>": "reduce($2)",
        "it enters under your control": "arrive(under(you))",
        "<scaling> of each of those kinds of counters are put on <the_holder>": "$1",
        "you get <scaling> of each of those kinds of counters": "$1",
        "it puts <scaling> of those counters on <the_holder>": "$1",
        "it creates <scaling> of those tokens": "$1",
        "<scaling> of those tokens are created": "$1",
        "exile (it|that card|that creature)": "divert(exile)",
        "(put|return) (it|that card) <destination>": "divert($1)",
        "[reveal ~ and] shuffle it into its owner's library": "divert(library_shuffled)",
        "that damage is dealt to <named_object>": "redirect($1)",
        "that damage is dealt to <player>": "redirect($1)",
        "(it|that source) deals that much damage minus <number> <the_recipient>": "reduce($1)",
        "(it|that source) deals half that damage , rounded down , <the_recipient>": (
            "reduce(half_up(event_amount))"
        ),
        "[they|you] put <scaling> [of each of those kinds of|<counter>] counters on "
        "(it|that creature|that permanent [or player])": "$1",
        "exile (it|that card) with <count> <counter> counters? on it": (
            "also(divert(exile),put_counters(event(subject),$2,$1))"
        ),
        "[you|that player] skips? that draw|(you|that player) gains? no life": "instead(nothing)",
    },
)

rules(
    "replacement",
    {
        "<modification> instead": "$1",
        "instead <modification>": "$1",
        "instead <modification> and <consequence>": "also($1,$2)",
        "you may <modification> instead": "optional($1)",
    },
    overrides=["consequence"],  # The event is changed, and not replaced by a new one.
)
rules("replacement", {"<prevention_and_more>": "$1"}, longest=True)
rules(
    "replacement",
    {
        "prevent that damage": "prevent_all",
        "prevent <count> of that damage": "prevent($1)",
        "prevent all but <number> of that damage": "prevent(minus(event_amount,$1))",
        "prevent half that damage , rounded <rounding>": "prevent(($1,event_amount))",
        "they put half that many of each of those kinds of counters on that permanent or player "
        "instead , rounded down": "reduce(half_up(event_amount))",
        "exile it instead of putting it anywhere else": "divert(exile)",
        "you may <consequence> instead": "optional(instead($1))",
        "<consequence> instead": "instead($1)",
        "instead <consequence>": "instead($1)",
        "you may instead <consequence>": "optional(instead($1))",
    },
)


@rule("prevention_and_more", "prevent that damage (and|.) <consequence>")
def prevention_and_more(scope: Scope, instruction: Term) -> Term:
    if uses(instruction, "event_amount") and not scope.counts_prevented:
        instruction = ("regardless", instruction)  # 615.12
    return with_rider("prevent_all", instruction, scope.by_source)


def with_rider(prevention: Term, instruction: Term, by_source: bool = False) -> Term:
    """615.5: damage from several sources at once is one event, unless the words tell them apart."""
    apart = by_source or prevention != "prevent_all" or uses(instruction, "event")
    return ("also" if apart else "also_once", prevention, instruction)


@rule("consequence", "<@clauses>")
def consequence(scope: Scope, clauses: Deferred) -> Term:
    targets = scope.target_count
    with scope.setting(sentences=()):
        instruction = scope.step(clauses)
    require(scope.resolving or scope.target_count == targets, "a static ability has no targets")
    # Declining "you may ... instead" lets the event happen, which only `optional` can say.
    require(name_of(instruction) != "may", "an option in place of the event")
    return instruction


@rule("replacement", "<consequence> instead . if you can't , <consequence>")
def instead_or_else(action: Term, otherwise: Term) -> Term:
    return ("instead", ("try", action, "nothing", otherwise))


@rule(
    "replacement",
    "<consequence> instead . if the player discards a card this way , <consequence> . "
    "if the player doesn't discard a card this way , <consequence>",
)
def discard_instead(action: Term, then: Term, otherwise: Term) -> Term:
    require(uses(action, "discard"), "nothing is discarded")
    return ("instead", ("try", action, then, otherwise))


@rule(
    "sentence",
    "if <object> would leave the battlefield , exile it instead of putting it anywhere else",
)
def exiled_on_leaving(permanent: Term) -> Term:
    leaves: Term = ("where", "subject", ("is", permanent), ("moves", "battlefield", "anywhere"))
    return ("apply", ("replace", leaves, ("divert", "exile")), "forever")


@rule("one_party", "it")
def it_as_party(scope: Scope) -> Term:
    return ("is", pronouns.it(scope))


rules(
    "proposed",
    {
        "<party> would die or <a_kind> not on the battlefield would be put into an opponent's "
        "graveyard": (
            "either(where(subject,$1,moves(battlefield,graveyard)),where(subject,"
            "and(non(zone(battlefield)),and(owned_by(opponents),$2)),moves(anywhere,graveyard)))"
        ),
        "a card would be put into enchanted player's graveyard from anywhere": (
            "where(subject,and(card,owned_by(host)),moves(anywhere,graveyard))"
        ),
    },
)
rules(
    "modification",
    {
        "that card is revealed and put on the bottom of that player's library": (
            "divert(library_bottom)"
        )
    },
)


@rule("prevention_and_more", "prevent that damage , <@clause> <then> <@clauses>")
def prevention_in_a_list(scope: Scope, first: Deferred, _then: str, rest: Deferred) -> Term:
    return prevention_and_more(scope, consequence(scope, lambda: seq(first(), rest())))
