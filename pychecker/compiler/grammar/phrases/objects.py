"""Pointing at objects.

<this>        "this creature", the card's name: `self`
<object>      one definite object: a Reference
<antecedent>  the same after a preposition, where "it" may look back within its clause
<its>         "its", "that creature's": a Reference
<objects>     any definite objects, targets and "each creature" included: a Selection
<picked>      also "a creature", chosen by the actor just before the action: a Selection
"""

from __future__ import annotations

from itertools import combinations

from pychecker.compiler import pronouns, tokenizer
from pychecker.compiler.build import (
    BATTLEFIELD,
    ONE,
    both,
    is_located,
    join,
    parts_of,
    seq,
    tests_of,
    uses,
    with_argument,
)
from pychecker.compiler.grammar.phrases.nouns import ANY_TARGET, Noun, another
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.scope import Refusal, Scope, require
from pychecker.terms import Term, arguments, name_of

# The test that choices are shared out well grows with the factorial of their number.
_MOST_SHARED_OUT = 3
_PARTICIPLES = "sacrificed discarded exiled revealed milled chosen tapped"


@rule("this", tokenizer.NAME)
def by_name(scope: Scope) -> Term:
    require(not scope.granted, "in a granted ability the name means the granting object")
    return this(scope)


@rule("named_object", tokenizer.NAME)
@rule("object", tokenizer.NAME)
def grantor(scope: Scope) -> Term:
    require(scope.has_grantor, "the name does not mean a granting object")
    return scope.mention("grantor", "anything")  # 201.5a


@rule("this", "this <noun>")
def this(scope: Scope, _noun: Noun | None = None) -> Term:
    return scope.mention("self", both(*scope.source.qualities))


@rule("object", "he|she|him|her")
@rule("its", "his|her")
@rule("its_of_power", "his|her")
def personal_pronoun(scope: Scope) -> Term:
    """Only a legendary card speaks of itself so."""
    return by_name(scope)


@rule("host", "(enchanted|equipped|fortified) <noun>")
def host(scope: Scope, noun: Noun) -> Term:
    require(noun.singular, "not what this is attached to")
    return scope.mention("host", noun.meaning)


@rule("antecedent", "it", overrides=["object: it"])
@rule("its", "its")
def its(scope: Scope) -> Term:
    return pronouns.its(scope)


@rule("its_of_power", "its")
def its_of_power(scope: Scope) -> Term:
    scope.possessives += 1
    return pronouns.its(scope, needs_power=True)


@rule("its_of_power", "(that|the) <noun> 's")
def that_ones(scope: Scope, noun: Noun) -> Term:
    return pronouns.that(scope, noun.meaning, only=True)


@rule("object", "it")
def it(scope: Scope) -> Term:
    return pronouns.it(scope)


@rule("object", "(that|the) <noun>")
def that(scope: Scope, noun: Noun) -> Term:
    require(noun.singular, "not singular")
    return pronouns.that(scope, noun.meaning)


rules("participle", {word: word for word in _PARTICIPLES.split()})


def affected(scope: Scope, participle: str) -> Term:
    """What this ability has "sacrificed" or "exiled" so far."""
    found = [reference for word, reference in scope.affected if word == participle]
    if not found and participle == "exiled":
        return "exiled_with_source"  # 607.2a
    if len(set(found)) != 1 or name_of(found[0]) in ("all", "both"):
        raise Refusal(f"not clear what was {participle}")
    return found[0]


@rule("object", "the <participle> <noun>")
def the_affected(scope: Scope, participle: str, noun: Noun) -> Term:
    reference = affected(scope, participle)
    require(noun.singular and not scope.is_plural(reference), "not singular")
    # After "until you exile a nonland card", it is the last of them.
    runs = (part for part in parts_of(seq(*scope.sentences)) if name_of(part) == "top_cards_until")
    last_of = {arguments(run)[0]: arguments(run)[1] for run in runs}
    return scope.mention(last_of.get(reference, reference), noun.meaning)


@rule("objects", "the <participle> <noun>")
def all_affected(scope: Scope, participle: str, noun: Noun) -> Term:
    require(noun.plural, "not plural")
    return scope.mention(affected(scope, participle), noun.meaning, plural=True)


@rule("object", "target <kind>")
def one_target(scope: Scope, kind: Term) -> Term:
    return scope.target(ONE, kind)


@rule("object", "another target <kind>")
def another_target(scope: Scope, kind: Term) -> Term:
    return other_targets(scope, ONE, kind)


@rule("objects", "[each of] <quantity> target <sort>")
def targets(scope: Scope, quantity: Term, kind: Term) -> Term:
    return scope.target(quantity, kind)


@rule("objects", "[each of] <quantity> other target <sort>")
def other_targets(scope: Scope, quantity: Term, kind: Term) -> Term:
    """After targets of the same description, it is other than those, and may be the source."""
    others: list[Term] = [("non", ("is", ("target", number))) for number, _, _ in scope.targets]
    alike = [both(kind, *others[:index]) for index in range(len(others))]
    if others and [filter_ for _, _, filter_ in scope.targets] == alike:
        return scope.target(quantity, both(kind, *others))
    return scope.target(quantity, another(scope, kind))


@rule("any_target", "any target", "[each of] <quantity> targets?")
def any_target(scope: Scope, quantity: Term = ONE) -> Term:
    return scope.target(quantity, ANY_TARGET)  # 115.4


@rule("any_target", "any other target|another target")
def any_other_target(scope: Scope) -> Term:
    if not scope.targets and scope.subject == "host":
        return scope.target(ONE, both(ANY_TARGET, ("non", ("is", "host"))))
    other = ("target", scope.target_count) if scope.targets else pronouns.other_than(scope, "card")
    return scope.target(ONE, both(ANY_TARGET, ("non", ("is", other))))


@rule("objects", "<description>")
def bare_plural(scope: Scope, described: Noun) -> Term:
    # "Enchanted Equipment" is what this is attached to.
    ambiguous = described.singular and uses(described.meaning, "hosting")
    require(described.plural and not ambiguous, "not plural")
    return every(scope, described.meaning)


@rule("objects", "each <kind>", "all <kinds>")
def every(scope: Scope, kind: Term) -> Term:
    kind = both(kind, scope.implied)
    require(is_located(kind), "objects in no particular zone")
    group = scope.reference(("all", kind)) if scope.resolving else ("all", kind)
    scope.mention(group, kind, plural=True)
    return ("all", kind)


@rule("objects", "[each of] (they|them)", "[each of] (those|the) <noun>")
def those(scope: Scope, noun: Noun | None = None) -> Term:
    require(noun is None or noun.plural, "not plural")
    return pronouns.those(scope, noun.meaning if noun else "source")


rules("object", {"<this>": "$1", "<host>": "$1"})
rules("antecedent", {"<object>": "$1"})
rules("its", {"<object> 's": "$1"})
rules("its_of_power", {"<named_object> 's": "$1"})
rules("objects", {"<object>": "$1"})
rules("picked", {"<objects>": "$1"})


@rule("named_object", "<this>", "<host>")
def named_object(reference: Term) -> Term:
    return reference


rule("named_object", "target <kind>")(one_target)
rule("named_object", "the <participle> <noun>")(the_affected)


@rule("all_objects", "<objects+and>")
@rule("all_picked", "<picked+and>")
def several(scope: Scope, selections: list[Term]) -> Term:
    """ "An artifact and a creature" are two objects, even if one is both."""

    def distinct(step: Term) -> Term:
        if name_of(step) != "choose" or arguments(step)[0] not in selections:
            return step
        earlier = selections[: selections.index(arguments(step)[0])]
        taken = (("non", ("is", each)) for each in earlier if name_of(each) != "all")
        return with_argument(step, 4, both(arguments(step)[3], *taken))

    choices = [s for s in scope.hoisted if name_of(s) == "choose" and arguments(s)[0] in selections]
    scope.hoisted = tuple(map(distinct, scope.hoisted))
    as_many_as_possible(scope, choices)
    return join("both", selections)


def as_many_as_possible(scope: Scope, choices: list[Term]) -> None:
    """609.3: what alone fits the second choice is not used up on the first, if another would do."""
    needed = [arguments(choice) for choice in choices if arguments(choice)[2] == ONE]
    if len(needed) < 2 or not scope.in_body:
        return
    require(len(choices) == len(needed) <= _MOST_SHARED_OUT, "which must go to which?")
    kinds = {name: kind for name, _, _, kind in needed}
    pairs = combinations(map(tests_of, kinds.values()), 2)
    if all(any(("non", test) in later for test in earlier) for earlier, later in pairs):
        return
    require(not scope.is_plural(scope.actor), "which must go to which?")

    def could_be_filled(chain: list[Term]) -> Term:
        """The last of these choices could take what another has, which could then take another."""
        ways: list[Term] = []
        for other in (name for name in kinds if name not in chain):
            unused = (("non", ("is", name)) for name in kinds if name != chain[0])
            refilled: list[Term] = [("exists", ("all", both(kinds[other], *unused)))]
            if len(chain) + 1 < len(kinds):
                refilled.append(could_be_filled([*chain, other]))
            fits: Term = ("exists", ("all", both(("is", other), kinds[chain[-1]])))
            ways.append(both(fits, join("or", refilled)))
        return join("or", ways)

    for name in list(kinds)[1:]:
        scope.hoist(("such_that", ("or", ("exists", name), ("negated", could_be_filled([name])))))


@rule("picked", "<quantity> <sort> [of (their|your) choice]")
def chosen(scope: Scope, quantity: Term, kind: Term) -> Term:
    return scope.choose(quantity, both(kind, scope.implied))


@rule("picked", "another <kind> [of (their|your) choice]")
def another_chosen(scope: Scope, kind: Term) -> Term:
    return chosen(scope, ONE, another(scope, kind))


@rule("picked", "<quantity> <sort> at random [from <place=anything>]")
def at_random(scope: Scope, quantity: Term, kind: Term, place: Term) -> Term:
    return scope.choose(quantity, both(kind, place, scope.implied), "choose_at_random")


@rule("picked", "<quantity> <sort> at random [that was] exiled with <this>")
def exiled_at_random(scope: Scope, quantity: Term, kind: Term, _this: Term) -> Term:
    return at_random(scope, quantity, kind, both(("zone", "exile"), ("is", "exiled_with_source")))


@rule("is", "he's|she's")
def he_is(scope: Scope) -> Term:
    return by_name(scope)


@rule("picked", "(it|that card|them|those cards) from (your|their|its owner's) graveyard")
def still_in_graveyard(scope: Scope) -> Term:
    """What a trigger saw go there is found only if it has stayed (400.7)."""
    seen = [m for m in scope.mentions if m.reference == ("event", "subject")]
    require(seen and scope.mentions[-1] in seen, "not the card that the trigger saw")
    return ("all", both(("zone", "graveyard"), ("is", seen[-1].reference)))


@rule("picked", "<this> from (your|its owner's) <owned_zone>")
def from_own_zone(scope: Scope, _this: Term, zone: Term) -> Term:
    """113.6m: an ability that moves its object out of a zone works only there."""
    require(not scope.source.is_spell or not scope.sentences, "a resolving spell is on the stack")
    if scope.has_moved:
        return ("all", both(("zone", zone), ("is", "self")))
    require(scope.zone in (None, zone), "the ability already works elsewhere")
    scope.zone = zone
    return "self"


def on_battlefield(reference: Term) -> Term:
    """The condition that something is still a permanent."""
    return ("exists", ("all", both(BATTLEFIELD, ("is", reference))))


@rule("picked", "<number> of (them|those <noun>) at random")
def some_at_random(scope: Scope, count: int, noun: Noun | None) -> Term:
    group = scope.reference(those(scope, noun))
    return scope.choose(("exactly", count), ("is", group), "choose_at_random")


@rule("objects", "sources <qualifier+>")
def sources(qualifiers: list[Term]) -> Term:
    """A source can be in any zone (113.7)."""
    return ("all", both(("non", "player"), *qualifiers))


@rule("objects", "<object> and each other <kind>")
def and_each_other(scope: Scope, first: Term, kind: Term) -> Term:
    require(name_of(first) == "target" and is_located(kind), "other than what?")
    group: Term = ("both", first, ("all", both(kind, ("non", ("is", first)))))
    scope.mentions = tuple(m for m in scope.mentions if m.reference != first)
    return group


rules(
    "objects",
    {
        "all cards that aren't on the battlefield , spells , and permanents": (
            "all(or(card,or(spell,zone(battlefield))))"
        )
    },
)


@rule("picked", "<quantity> <sort> of (their|your) choice <qualifier+>")
def chosen_such_that(scope: Scope, quantity: Term, kind: Term, more: list[Term]) -> Term:
    return chosen(scope, quantity, both(kind, *more))


@rule("objects", "both cards")
def both_cards(scope: Scope) -> Term:
    """ "Exile target creature, then search for a land card. Put both cards ..." """
    exiled = affected(scope, "exiled")
    require(scope.looked_at not in (None, exiled) and name_of(exiled) == "target", "which two?")
    assert scope.looked_at is not None
    return ("both", exiled, scope.looked_at)


rules("named_object", {"the enchanted creature": "host"})
