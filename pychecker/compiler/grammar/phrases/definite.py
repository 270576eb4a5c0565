"""Going back to an object by describing it: "the creature you control", "that nonland card"."""

from __future__ import annotations

from pychecker.compiler import pronouns
from pychecker.compiler.build import BATTLEFIELD, both, tests_of, unzoned, uses
from pychecker.compiler.grammar.phrases.nouns import Noun
from pychecker.compiler.grammar.phrases.objects import affected, by_name, those
from pychecker.compiler.grammar.structure.loops import for_each_member
from pychecker.compiler.grammar.structure.subjects import performed_by
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.scope import Mention, Scope, require
from pychecker.terms import Term, arguments, name_of


def _described(scope: Scope, kind: Term, plural: bool) -> Term:
    """The one thing that the text has said all this of."""
    said = set(tests_of(kind)) - {BATTLEFIELD, ("zone", "stack")}
    require(len(said) > 1, "a bare noun is a pronoun")

    def fits(mention: Mention) -> bool:
        return mention.plural == plural and mention.reference != "self" and said <= {*mention.tests}

    found = [mention for mention in scope.mentions if fits(mention)]
    require(len({mention.reference for mention in found}) == 1, "nothing was described so")
    return scope.mention(found[-1].reference, found[-1].description, plural)


@rule("object", "(that|the) <kind>")
@rule("named_object", "(that|the) <kind>")
def the_described(scope: Scope, kind: Term) -> Term:
    return _described(scope, kind, plural=False)


@rule("objects", "[each of] those <kinds>")
def those_described(scope: Scope, kind: Term) -> Term:
    return _described(scope, kind, plural=True)


@rule("objects", "each of those <noun> <qualifier+>")
def some_of_those(scope: Scope, noun: Noun, qualifiers: list[Term]) -> Term:
    require(not uses(both(*qualifiers), "zone", "owned_by"), "it may say where they are taken from")
    group = those(scope, noun)
    said = {test for m in scope.mentions if m.reference == group for test in m.tests}
    require(not said >= set(qualifiers), "it describes them all")
    members = scope.reference(("all", both(("is", group), *qualifiers)))
    return scope.mention(members, noun.meaning, plural=True)


@rule("object", "the other <noun>")
def the_other_party(scope: Scope, noun: Noun) -> Term:
    """The second party to the event."""
    objects = [m for m in scope.mentions if not pronouns.is_player(m)]
    second = [m for m in objects if m.oblique and pronouns.fits(m.tests, noun.meaning)]
    is_pair = len({m.reference for m in objects}) == 2
    require(noun.singular and is_pair and len(second) == 1, "other than which?")
    return scope.mention(second[0].reference, second[0].description)


@rule("objects", "both <noun>")
def both_of_them(scope: Scope, noun: Noun) -> Term:
    parties = [m for m in scope.mentions if not m.plural and pronouns.fits(m.tests, noun.meaning)]
    pair = list(dict.fromkeys(m.reference for m in parties))
    require(noun.plural and noun.meaning != "card" and len(pair) == 2, "which two?")
    return ("both", *pair)


@rule("open_clauses", "for each of (them|those <noun>) , <@open_clauses>")
def for_each_of_them(scope: Scope, noun: Noun | None, clauses: Deferred) -> Term:
    group = scope.reference(those(scope, noun))
    require(name_of(group) != "event", "they may have moved since")
    said = [mention.description for mention in scope.mentions if mention.reference == group]
    kind = said[-1] if said else "anything"
    members = ("as_last_known", group) if _has_left(scope, group) else group
    loop = for_each_member(scope, members, kind, clauses, ("count", group))
    require(not uses(loop, "create_copy"), "copies of a group are made by one instruction")
    return loop


def _has_left(scope: Scope, group: Term) -> bool:
    """Whether the text has taken them away, so that they are read as they were (608.2h)."""
    return any(what == group and how in ("destroyed", "exiled") for how, what in scope.affected)


@rule("statement", "those <noun> fight each other")
def those_fight(scope: Scope, noun: Noun) -> Term:
    pair = arguments(both_of_them(scope, noun))
    require(not any(mention.plural for mention in scope.mentions), "a group may be meant")
    return ("fight", *pair)


def _paid_with(scope: Scope, participle: str) -> Term:
    """What a cost, and no instruction, has "sacrificed" or "tapped"."""
    paid = [what for how, what in scope.affected if how == f"paid: {participle}"]
    done = [what for how, what in scope.affected if how == participle]
    require(len(paid) == 1 and done == paid and name_of(paid[0]) == "v", "not done for a cost")
    return paid[0]


@rule("fact", "(a|an) <kind> was <participle> this way", overrides=["fact"])
def was_paid_with(scope: Scope, kind: Term, participle: str) -> Term:
    require(participle == "sacrificed", "only a permanent is judged as it last was")
    return ("fits", _paid_with(scope, participle), unzoned(kind))


@rule("named_object", "the <noun> <participle> this way")
def the_one_paid_with(scope: Scope, noun: Noun, participle: str) -> Term:
    paid = _paid_with(scope, participle)
    require(noun.singular and not scope.is_plural(paid) and participle == "tapped", "not one")
    return scope.mention(paid, noun.meaning)


@rule("one_party", "your commander")
def your_commander() -> Term:
    return both("commander", ("owned_by", "you"))


rules("player", {"your team": "you"})  # 102.4


@rule("named_object", "the <noun> that died")
@rule("object", "the <noun> that died")
def the_one_that_died(scope: Scope, noun: Noun) -> Term:
    require(noun.singular and scope.watched == (("moves", "battlefield", "graveyard"),), "no death")
    require(not scope.is_plural(("event", "subject")), "several died")
    return scope.mention(("event", "subject"), noun.meaning)


@rule("named_object", "the card you exiled")
def the_card_you_exiled(scope: Scope) -> Term:
    require("exiled" in dict(scope.affected), "nothing was exiled")
    card = affected(scope, "exiled")
    require(not scope.is_plural(card), "not one card")
    return scope.mention(card, "card")


@rule("object", "the spell you cast")
def the_spell_you_cast(scope: Scope) -> Term:
    require(scope.watched == ("casts",), "no spell was cast")
    scope.clause += 1
    return scope.mention(("event", "subject"), "spell")


@rule("object", "they|them")
def the_pair_itself(scope: Scope) -> Term:
    """A legendary card that is named for two characters is "they"."""
    is_pair = any(word in ("and", "&") for word in scope.source.name.split())
    require(is_pair and ("supertype", "legendary") in scope.source.qualities, "not a pair")
    require({mention.reference for mention in scope.mentions} == {"self"}, "another antecedent")
    return by_name(scope)


@rule("object", "the creature the opponent controls")
def the_opponents_creature(scope: Scope) -> Term:
    return the_described(
        scope, both(BATTLEFIELD, ("type", "creature"), ("controlled_by", "opponents"))
    )


@rule("statement", "the controller of each of those <noun> <@steps>")
def each_controller(scope: Scope, noun: Noun, actions: Deferred) -> Term:
    def by_its_controller() -> Term:
        return performed_by(scope, ("controller_of", pronouns.its(scope)), actions)

    return for_each_of_them(scope, noun, by_its_controller)
