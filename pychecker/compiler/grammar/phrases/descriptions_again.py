"""Definite descriptions that name something by what happened to it: "the creature that died"."""

from __future__ import annotations

from pychecker.compiler import noting, pronouns
from pychecker.compiler.build import BATTLEFIELD, both, flatten, parts_of, seq, uses
from pychecker.compiler.grammar.casting.permissions import remain_exiled
from pychecker.compiler.grammar.effects.keyword_actions import report
from pychecker.compiler.grammar.effects.searching import library_was_searched
from pychecker.compiler.grammar.phrases.nouns import Noun
from pychecker.compiler.grammar.phrases.objects import affected, by_name, every
from pychecker.compiler.grammar.structure.amendments import if_done
from pychecker.compiler.grammar.structure.sequels import enters_so
from pychecker.compiler.grammar.structure.this_way import Deed, done_group, how_many
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.printed import subtype
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, Text, arguments, name_of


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


@rule("named_object", "your ring-bearer")
def your_ring_bearer(scope: Scope) -> Term:
    return scope.mention("ring_bearer", both(BATTLEFIELD, ("type", "creature")))


@rule("object", "they|them")
def the_pair_itself(scope: Scope) -> Term:
    """A legendary card that is named for two characters is "they"."""
    is_pair = any(word in ("and", "&") for word in scope.source.name.split())
    require(is_pair and ("supertype", "legendary") in scope.source.qualities, "not a pair")
    require({mention.reference for mention in scope.mentions} == {"self"}, "another antecedent")
    return by_name(scope)


rules("is", {"<antecedent> were": "$1"})


@rule("fact", "it's (a|an) <kind>")
def is_such_a_card(scope: Scope, kind: Term) -> Term:
    """In a list of cases, a token that an earlier case creates is not the card in question."""
    previous = flatten("seq", seq(*scope.sentences[-1:]))[-1]
    require(name_of(previous) == "if" and uses(previous, "create"), "no token is in the way")
    require("card" in flatten("and", kind), "it may be the token")
    scope.mentions = tuple(m for m in scope.mentions if m.reference != "created")
    return ("fits", pronouns.its(scope), kind)


@rule("objects", "[all] <kinds> that (was|were) attached to <antecedent>")
def once_attached(scope: Scope, kind: Term, host: Term) -> Term:
    """608.2h: Equipment stays on the battlefield when what it was attached to leaves."""
    require(kind == both(BATTLEFIELD, subtype("Equipment")), "it may have left too")
    return every(scope, both(kind, ("attached_to", host)))


@rule("per", "<sort> <player> controlled that (was|were) <deed_done> this way")
def how_many_of_theirs(scope: Scope, kind: Term, player: Term, deed: Deed) -> Term:
    """Each player's share is taken from all of them, as they last were (608.2h)."""
    require(name_of(player) == "v" and BATTLEFIELD in flatten("and", kind), "one player")
    with scope.setting(actor="you"):
        group = done_group(scope, kind, deed).selection
    require(name_of(group) == "noted", "not an event")
    return ("how_many_fit", group, ("controlled_by", player))


@rule("cards", "as many cards as (you|they) discarded this way")
def as_many_as_discarded(scope: Scope) -> Term:
    return how_many(scope, "card", ("discarded",))


@rule("term", "that [amount of] excess damage")
def that_excess(scope: Scope) -> Term:
    if scope.watched in (("excess_damage",), ("excess_noncombat_damage",)):
        return "event_amount"
    tested = scope.tested or "nothing"
    require(name_of(tested) == "compare" and uses(tested, "excess_damage"), "no excess damage")
    return arguments(tested)[0]


@rule("fact", "excess damage (is|was) dealt to a creature this way")
def excess_to_a_creature(scope: Scope) -> Term:
    dealt: Term = ("where", "subject", ("type", "creature"), "excess_damage")
    return ("compare", noting.request(scope, "amount", dealt, "damaged"), "ge", 1)


@rule("that_much", "that amount of")
def that_amount(scope: Scope) -> Term:
    require(scope.that_much == "event_amount", "no such amount")
    return "event_amount"


@rule("fact", "(it|~|this creature) deals damage to you this way")
def damaged_you(scope: Scope) -> Term:
    dealt: Term = ("where", "subject", ("is", "you"), "damage")
    scope.mention("self", both(*scope.source.qualities))
    return ("compare", noting.request(scope, "amount", dealt, "damaged"), "ge", 1)


@rule("fact", "any of those cards remain exiled")
def some_remain_exiled(scope: Scope) -> Term:
    return remain_exiled(scope)


@rule("sentence", "if you pay , <@open_clauses>")
def if_you_pay(scope: Scope, outcome: Deferred) -> Term:
    require(uses(seq(*scope.sentences[-1:]), "pay"), "no payment was offered")
    return if_done(scope, "you", outcome)


@rule("sentences_together", "when it connives this way , <@body>", longest=True)
def when_it_connives(scope: Scope, instructions: Deferred) -> Term:
    """603.12. A permanent connives even if it can do none of it (701.50b)."""
    last = flatten("seq", seq(*scope.sentences[-1:]))[-1]
    require(last == report("connive", "self"), "it has not just connived")
    return ("reflexive", instructions())


@rule("sentences_together", "when you search your library this way , <@body>", longest=True)
def when_you_search(scope: Scope, instructions: Deferred) -> Term:
    return ("if", library_was_searched(scope), ("reflexive", instructions()), "nothing")


@rule("sentence", "<proper_name> enters <late_arrival>")
def named_token_enters(scope: Scope, name: Text, arrival: Term) -> Term:
    require(("name", name) in parts_of(seq(*scope.sentences[-1:])), "no such token")
    return enters_so(scope, "entrant", arrival)
