"""What makes cards meld (701.42) or flip (710), and what some Rooms and hideaway cards wait for."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from pychecker.compiler.build import BATTLEFIELD, both, seq, uses
from pychecker.compiler.grammar.effects.tokens import token
from pychecker.compiler.grammar.keyword_abilities.mutate import has_both_halves
from pychecker.compiler.grammar.phrases.conditions import Bound
from pychecker.compiler.grammar.triggering.counting_triggers import is_first_draw
from pychecker.compiler.grammar.triggering.triggers import YOU, as_trigger
from pychecker.compiler.parser import Deferred, rule, rules, terminal
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, Text, name_of

_BASIC_LAND_TYPES = ("Plains", "Island", "Swamp", "Mountain", "Forest")


@terminal("unusual_name", lambda word: word[0].isupper())
def unusual_name(written: Sequence[str]) -> Iterator[tuple[int, Text]]:
    """A name that `proper_name` would end too soon: at "and", or at a capital inside a word."""
    length = 0
    for index, word in enumerate(written):
        if word != word.lower():
            length = index + 1
        elif word not in ("and", ","):
            break
    if any(word[0].islower() for word in written[:length]):
        yield length, Text(" ".join(written[:length]).replace(" ,", ","))


@rule("fact", "you both own and control <this> and (a|an) <type_word> named <unusual_name>")
def has_the_named_half(scope: Scope, this: Term, card_type: Term, name: Text) -> Term:
    return has_both_halves(scope, this, both(card_type, ("name", name)))


rules("cast_ability", {"mutate": '"mutate"'})


@rule("fact", "<antecedent> is enchanted by <bound> <kinds>")
def enchanted_by_so_many(host: Term, bound: Bound, auras: Term) -> Term:
    return ("compare", ("count", ("all", both(BATTLEFIELD, auras, ("attached_to", host)))), *bound)


@rule("fact", "<bound> cards are in that graveyard")
def left_in_that_graveyard(scope: Scope, bound: Bound) -> Term:
    cards = {m.reference for m in scope.mentions if ("zone", "graveyard") in m.tests}
    require(len(cards) == 1 and not scope.is_plural(*cards), "which graveyard?")
    return ("compare", ("stat_of", "graveyard_size", ("owner_of", *cards)), *bound)


@rule(
    "token", "<colors> <type_word+> tokens? named <card_name> that (is|are) every basic land type"
)
def token_of_every_land_type(colors: list[Term], types: list[Term], name: Text) -> Term:
    subtypes: list[Term] = [("subtype", "land", Text(each)) for each in _BASIC_LAND_TYPES]
    return token(None, None, colors, None, types + subtypes, name, None, None)


@rule("bare_trigger", "whenever you draw your first card during each of your draw steps")
def first_draw_of_the_step(scope: Scope) -> Term:
    return (
        "only_when",
        is_first_draw("you", 1),
        as_trigger(scope, ("where", "player", YOU, "draws")),
    )


@rule("sentence", "<clause> , and <@sentence>")
def and_a_replacement(scope: Scope, permission: Term, sentence: Deferred) -> Term:
    """ "You may cast ... this turn, and if a card would ... this turn, exile it instead." """
    require(name_of(permission) == "apply" and uses(permission, "may_cast"), "no permission")
    replacement = scope.step(sentence)
    require(name_of(replacement) == "apply" and uses(replacement, "replace"), "nothing is replaced")
    return seq(permission, replacement)
