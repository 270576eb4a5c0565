"""Who deals damage, and to which of several targets or recipients (115.4, 120)."""

from __future__ import annotations

from pychecker.compiler import pronouns
from pychecker.compiler.build import ONE, both, flatten, join, parts_of, seq, tests_of, uses
from pychecker.compiler.everyone import one_by_one
from pychecker.compiler.grammar.effects.damage import itself
from pychecker.compiler.grammar.effects.stack import divided_damage
from pychecker.compiler.grammar.phrases.nouns import ANY_TARGET, Noun
from pychecker.compiler.grammar.structure.subjects import done_by_objects
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, arguments, name_of


@rule("statement", "<all_objects> each <@behavior>", overrides=["statement"])
def each_by_its_own(scope: Scope, objects: Term, behavior: Deferred) -> Term:
    """ "Two target creatures each deal damage equal to their power to ..." is one event."""
    require(scope.is_plural(objects), "not several")
    each = scope.did("dealer", scope.variable())
    with scope.setting(subject=each):
        instruction = behavior()
    require(name_of(instruction) == "deal_damage", "not damage")
    require(each in parts_of(arguments(instruction)[2]), "the same amount for all")
    return one_by_one(each, objects, instruction)


@rule("its_of_power", "their")
def their_own(scope: Scope) -> Term:
    require(scope.subject == dict(scope.affected).get("dealer"), "whose?")
    return scope.subject


@rule("statement", "<this> also <@behaviors>")
def also_deals(scope: Scope, this: Term, behaviors: Deferred) -> Term:
    instruction = done_by_objects(scope, this, behaviors)
    require(uses(instruction, "deal_damage"), "no damage")
    return instruction


@rule("damage", "(an additional <count>|<count> additional) damage to <recipients>")
def further_damage(scope: Scope, first: Term | None, second: Term | None, targets: Term) -> Term:
    return ("deal_damage", scope.subject, targets, first or second or 0)


@rule("recipient", "<player_group> and each <kind> they control", longest=True)
def players_and_theirs(scope: Scope, players: Term, kind: Term) -> Term:
    return ("both", players, ("all", both(kind, ("controlled_by", players))))


@rule("recipient", "a third target [<kind>]")
@rule("object", "a third target <kind>")
def third_target(scope: Scope, kind: Term | None) -> Term:
    require(len(scope.targets) == 2, "not after two targets")
    others = (("non", ("is", ("target", number))) for number, _, _ in scope.targets)
    return scope.target(ONE, both(kind or ANY_TARGET, *others))


@rule("any_target", "each of <quantity> other targets")
def other_targets(scope: Scope, quantity: Term) -> Term:
    require(len(scope.targets) == 1, "other than which?")
    return scope.target(quantity, both(ANY_TARGET, ("non", ("is", ("target", scope.target_count)))))


@rule("any_target", "any target <qualifier>")
def any_such_target(scope: Scope, qualifier: Term) -> Term:
    require(name_of(qualifier) in ("non", "took_part"), "players may be meant or not")
    return scope.target(ONE, both(ANY_TARGET, qualifier))


@rule("recipient", "target <target_kind+or>")
def any_of_three(scope: Scope, kinds: list[Term]) -> Term:
    require(len(kinds) > 2 and any("player" in tests_of(kind) for kind in kinds), "no list")
    return scope.target(ONE, join("or", kinds))


rules("target_kind", {"<player_kind>": "$1", "<kind>": "$1"})
rules("recipient", {"himself|herself": itself})


@rule("recipient", "the player or planeswalker that <noun> is attacking")
def what_that_attacks(scope: Scope, noun: Noun) -> Term:
    return ("attacked_by", pronouns.that(scope, noun.meaning))


@rule("action", "choose any target")
def choose_any_target(scope: Scope) -> Term:
    scope.did("chosen", scope.target(ONE, ANY_TARGET))
    return "nothing"


@rule("action", "choose any target , then choose another target for each <per>", longest=True)
def choose_further_targets(scope: Scope, more: Term) -> Term:
    require(name_of(more) == "times_paid", "not known as targets are chosen")
    scope.did("chosen", scope.target(("exactly", ("plus", 1, more)), ANY_TARGET))
    return "nothing"


@rule("damage", "damage equal to <amount> divided as you choose among <quantity> <share_takers>")
def measured_and_divided(scope: Scope, amount: Term, quantity: Term, kind: Term) -> Term:
    return divided_damage(scope, amount, quantity, kind)


@rule("clause", "<simple_clause> unless <player> has <this> deal that much damage to them")
def unless_taken_instead(instruction: Term, player: Term, this: Term) -> Term:
    *before, damage = flatten("seq", instruction)
    require(name_of(damage) == "deal_damage", "no damage")
    taken: Term = ("deal_damage", this, player, arguments(damage)[2])
    return seq(*before, ("may", player, taken, "nothing", damage))
