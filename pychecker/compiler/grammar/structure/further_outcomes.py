"""What follows from an earlier comparison, cost or copy effect (603.12, 608.2c)."""

from __future__ import annotations

from pychecker.compiler import pronouns
from pychecker.compiler.build import flatten, parts_of, rewrite, seq
from pychecker.compiler.grammar.effects.casting_now import may_cast_one_now
from pychecker.compiler.grammar.effects.copies import may_enter_as_copy
from pychecker.compiler.grammar.phrases.nouns import Noun
from pychecker.compiler.grammar.phrases.objects import affected
from pychecker.compiler.grammar.structure.amendments import if_done, if_not_done, otherwise
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, arguments, name_of


@rule(
    "fact",
    "that card 's <stat> is <comparison> the sacrificed <noun> 's <stat>",
    overrides=["fact"],
)
def against_the_sacrifice(scope: Scope, stat: Term, how: Term, _noun: Noun, other: Term) -> Term:
    """What was sacrificed is only the measure, so a later "it" is still the card."""
    card, victim = pronouns.that(scope, "card"), affected(scope, "sacrificed")
    return ("compare", ("stat_of", stat, card), how, ("stat_of", other, victim))


@rule(
    "sentences_together",
    "if it's greater , you may pay {x} , where x is the difference . "
    "if you do , <@clauses> . if you don't , <@clauses> .",
)
def if_it_is_greater(scope: Scope, then: Deferred, instead: Deferred) -> Term:
    """After "if A is less than or equal to B"."""
    tests = [arguments(p)[0] for p in parts_of(seq(*scope.sentences[-1:])) if name_of(p) == "if"]
    require(len(tests) == 1 and arguments(tests[0])[1:2] == ("le",), "greater than what?")

    def alternative() -> Term:
        larger, _, smaller = arguments(tests[0])
        price: Term = ("generic_mana", ("minus", larger, smaller))
        offer: Term = ("pay", "you", price, "nothing", "nothing")
        with scope.setting(sentences=(offer,)):
            scope.sentences = (if_done(scope, "", then),)
            return if_not_done(scope, "", instead)

    return otherwise(scope, alternative)


@rule(
    "spell_line",
    "as an additional cost to cast this spell , you may sacrifice one or more <kinds> . "
    "when you do , copy this spell for each <noun> sacrificed this way .",
)
def copied_for_each_sacrifice(scope: Scope, kind: Term, noun: Noun) -> list[Term]:
    require(noun.meaning in flatten("and", kind), "only some of them count")
    victims = scope.variable()
    copying: Term = ("copy_spell", "you", "self", ("count", victims), "same_targets")
    payment = seq(
        ("choose", victims, "you", "any_number", ("and", kind, ("controlled_by", "you"))),
        ("sacrifice", "you", victims),
        ("if", ("compare", ("count", victims), "ge", 1), ("reflexive", copying), "nothing"),
    )
    return [("additional_cost", ("perform", payment))]


@rule(
    "line",
    "you may have <copier> enter as a copy of <@original_kind> [<exceptions>] . "
    "when you do , <@body>",
)
def when_it_copies(
    scope: Scope, this: Term, described: Deferred, parts: list[Term] | None, body: Deferred
) -> list[Term]:
    (ability,) = may_enter_as_copy(scope, this, None, described, parts)
    copying = next(part for part in parts_of(ability) if name_of(part) == "enter_as_copy")
    scope.did("copied permanent", arguments(copying)[0])
    scope.clause += 1
    followed = seq(copying, ("reflexive", body()))
    return [rewrite(ability, lambda part: followed if part == copying else part)]


@rule("object", "the copied <noun>")
def the_original(scope: Scope, noun: Noun) -> Term:
    return scope.mention(affected(scope, "copied permanent"), noun.meaning)


rules("odd_or_even", {"odd": "1", "even": "0"})


@rule("action", "may cast <pile> <terms> if its mana value is <odd_or_even>", longest=True)
def may_cast_by_parity(scope: Scope, cards: Term, terms: Term, parity: Term) -> Term:
    """601.3e: it is the spell that is judged."""
    require(name_of(cards) == "is" and not scope.is_plural(arguments(cards)[0]), "not one card")
    return may_cast_one_now(scope, (cards, ("stat", "mana_value", "same_parity", parity)), terms)
