"""Effects that replace words (612), and the Licids, whose effect can be ended (116.2c)."""

from __future__ import annotations

from pychecker.compiler.build import both, seq, uses
from pychecker.compiler.grammar.keyword_abilities.keywords import enchant
from pychecker.compiler.grammar.statics.continuous import gain
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, arguments, name_of, parse

rules(
    "kind_of_word",
    {"color word": "color", "basic land type": "basic_land_type", "creature type": "creature_type"},
)
rules("new_word", {"one <kind_of_word> with another": "($1,$1)"})


@rule("new_word", "one creature type with <type_word>")
def given_type(quality: Term) -> tuple[Term, Term]:
    require(arguments(quality)[0] == "creature" and name_of(quality) == "subtype", "not one type")
    return "creature_type", ("one_among", quality)


@rule(
    "action",
    "change the text of <object> by replacing all instances of <new_word+or> [<duration=forever>]",
)
def change_text(scope: Scope, what: Term, kinds: list[tuple[Term, Term]], duration: Term) -> Term:
    require(duration in ("forever", "end_of_turn") and len(kinds) <= 2, "not a plain duration")
    changes: list[Term] = [("change_text", what, *kind, duration) for kind in kinds]
    return ("one_of", scope.actor, *changes) if changes[1:] else changes[0]


@rule("sentence", "the new creature type can't be <type_word>")
def barred_type(scope: Scope, quality: Term) -> Term:
    change = scope.previous()
    require(name_of(change) == "change_text" and name_of(quality) == "subtype", "no new type")
    what, old, _, duration = arguments(change)
    return ("change_text", what, old, ("creature_type_other_than", arguments(quality)[1]), duration)


@rule(
    "sentences_together",
    "<this> loses this ability and becomes an aura enchantment with enchant <kind> . "
    "attach it to <object> . you may pay <mana_cost> to end this effect .",
)
def becomes_an_aura(this: Term, kind: Term, host: Term, cost: Term) -> Term:
    require(not uses(cost, "x"), "X is not defined")
    aura = parse('and(become(type(enchantment)),add(subtype(enchantment,"Aura")))')
    change = both("lose_this_ability", aura, gain(enchant(kind)))
    return seq(("apply", ("modify", this, change), ("until_paid", cost)), ("attach", this, host))
