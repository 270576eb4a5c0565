"""One target that may be of several sorts: "target permanent or suspended card"."""

from __future__ import annotations

from pychecker.compiler.build import ONE, both, is_located, join, tests_of, uses
from pychecker.compiler.grammar.effects.counter_changes import Chosen, remove_some, second_target
from pychecker.compiler.grammar.phrases.comparing_players import Lead, Rivals, ahead
from pychecker.compiler.grammar.phrases.subgroups import that_target
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, name_of

_NOT_ITSELF: Term = ("non", ("is", "self"))


@rule("target_sort", "<kind>")
def located_kind(kind: Term) -> Term:
    require(is_located(kind), "a target in no particular zone")
    return kind


rules("target_sort", {"<player_kind>": "$1"})


@rule("several_sorts", "<target_sort+or>")
def several_sorts(kinds: list[Term]) -> Term:
    """Alternatives in one zone are one description, whose qualifiers may cover them all."""
    places = [{t for t in tests_of(kind) if name_of(t) in ("zone", "player")} for kind in kinds]
    require(len(kinds) > 1 and places[-1] != places[-2], "one description")
    require(all(len(each) == 1 for each in places), "not clear where each is")
    require(not any(uses(kind, "spell") for kind in kinds), "a spell has its own wording")
    return join("or", kinds)


@rule("object", "target <several_sorts>")
def target_of_several_sorts(scope: Scope, kind: Term) -> Term:
    require("player" not in tests_of(kind), "not only objects")
    return scope.target(ONE, kind)


rules("one_target", {"target": "exactly(1)"})


@rule("action", "removes? <counters_chosen> from <one_target> <several_sorts>")
def remove_from_either(scope: Scope, chosen: Chosen, quantity: Term, kind: Term) -> Term:
    require("player" in tests_of(kind), "only objects")
    return remove_some(scope, chosen, scope.target(quantity, kind))


@rule("recipient", "up to one target <player_kind> or <kind>")
def player_or_object_or_none(scope: Scope, player: Term, kind: Term) -> Term:
    return scope.target(("up_to", 1), ("or", player, kind))


rules("object", {"that permanent or card": that_target})


@rule("picked", "(a|an) <several_sorts>")
def one_of_several_sorts(scope: Scope, kind: Term) -> Term:
    require("player" not in tests_of(kind) and scope.implied == "anything", "not only objects")
    return scope.choose(ONE, kind)


@rule("object", "a second target <kind>", overrides=["counter_taker"])
def a_second_target(scope: Scope, kind: Term) -> Term:
    return second_target(scope, kind)


@rule(
    "action",
    "choose target <kind> , then choose another target <kind> for each <per>",
    longest=True,
)
def choose_further_objects(scope: Scope, kind: Term, same: Term, more: Term) -> Term:
    require(name_of(more) == "times_paid" and kind == same, "not known as targets are chosen")
    scope.did("chosen", scope.target(("exactly", ("plus", 1, more)), kind))
    return "nothing"


@rule(
    "action",
    "choose target <player_kind> who <@board_fact> as you activate this ability",
    longest=True,
)
def choose_player_who_leads(scope: Scope, kind: Term, fact: Deferred) -> Term:
    """The comparison is made only as the target is chosen, and not again on resolution."""
    with scope.setting(actor=("target", scope.target_count + 1)):
        condition = fact()
    target = scope.target(ONE, kind)
    number, _, _ = scope.targets[-1]
    scope.targets = (*scope.targets[:-1], (number, ("at_first", ONE, condition), kind))
    scope.did("chosen player", target)
    return "nothing"


rules("lead", {"at least <number> fewer": lambda number: ("le", -number)})


@rule("standing", "has <lead> <kinds> in their graveyard than <rivals>")
def has_buried_more(scope: Scope, lead: Lead, kind: Term, rivals: Rivals) -> Term:
    require(kind != "card", "the size of a graveyard is a stat")
    buried = both(kind, ("zone", "graveyard"))
    return ahead(scope, lambda p: ("count", ("all", both(buried, ("owned_by", p)))), lead, rivals)


@rule("objects", "<quantity> other target <kinds> from the battlefield and/or <kinds>")
def targets_here_or_there(scope: Scope, quantity: Term, permanents: Term, cards: Term) -> Term:
    require(is_located(cards) and not scope.targets, "cards from where?")
    return scope.target(quantity, ("or", both(permanents, _NOT_ITSELF), cards))


@rule("objects", "<quantity> target <kinds> and/or other <kinds>")
def targets_but_itself(scope: Scope, quantity: Term, first: Term, second: Term) -> Term:
    require(not scope.targets and not uses(second, "controlled_by"), "other than which?")
    return scope.target(quantity, ("or", first, both(second, _NOT_ITSELF)))
