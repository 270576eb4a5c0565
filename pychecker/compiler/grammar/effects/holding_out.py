"""Objects that are kept away until something happens (610.3, 610.4), or remembered (607.2)."""

from __future__ import annotations

from pychecker.compiler import pronouns, tokenizer
from pychecker.compiler.build import BATTLEFIELD, both, flatten, parts_of, seq, substitute
from pychecker.compiler.grammar.statics.continuous import gain
from pychecker.compiler.grammar.structure.lines import read_line
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.compiler.templates import fill
from pychecker.terms import Term, arguments, name_of, parse

rules(
    "action",
    {"exile <objects> until an opponent becomes the monarch": "exile_until_crowned($1)"},
)
rules(
    "behavior",
    {"phases? out until <this> leaves the battlefield": "phase_out_for_now($subject,plain)"},
)


@rule("sentence", "tap that creature as it phases in this way")
def phases_in_tapped(scope: Scope) -> Term:
    phasing = scope.previous()
    require(name_of(phasing) == "phase_out_for_now", "nothing has phased out")
    return ("phase_out_for_now", arguments(phasing)[0], "tapped")


@rule("per", "creature that phased out this way")
def number_phased_out(scope: Scope) -> Term:
    """If the source has left, none did, and there is nothing for this amount to be used on."""
    phasing = flatten("seq", seq(*scope.sentences))[-1]
    require(name_of(phasing) == "phase_out_for_now", "nothing has phased out")
    require(name_of(arguments(phasing)[0]) == "v", "not a fixed group")
    return ("count", arguments(phasing)[0])


@rule("line", "as <entering> , choose another creature you control .", overrides=["block"])
def choose_a_creature(scope: Scope, pattern: Term) -> list[Term]:
    """614.12a: one that enters at the same time cannot be chosen."""
    choosing = (
        "seq(choose($2,you,exactly(1),and(zone(battlefield),and(type(creature),controlled_by(you)))),"
        "link(chosen,self,$2))"
    )
    return [fill(f"static(replace($1,as_it_enters({choosing})))", [pattern, scope.variable()])]


@rule("object", "the chosen creature")
def the_creature_chosen(scope: Scope) -> Term:
    require(scope.source.chooses == "creature", "no creature is chosen as it enters")
    return scope.mention(("linked", "chosen"), both(BATTLEFIELD, ("type", "creature")))


@rule(
    "triggered",
    "<bare_trigger> , if it wasn't put onto the battlefield with this ability , <@body>",
)
def unless_brought_by_this(scope: Scope, trigger: Term, body: Deferred) -> Term:
    instruction = body()
    plain: Term = ("battlefield", "plain")
    require(plain in parts_of(instruction), "nothing is put onto the battlefield")
    marking = substitute(instruction, plain, ("battlefield", ("linked_as", "brought")))
    condition = parse("negated(fits(event(subject),is(linked(brought))))")
    return ("triggered", ("intervening", condition, trigger), marking)


@rule("action", "get an emblem with <quotation>", overrides=["action"])
def emblem_for_its_cards(scope: Scope, text: str) -> Term:
    """Nothing can change an emblem or remove it (114.5), so its ability is a lasting effect."""
    require(f"exiled with {tokenizer.NAME}" in text and scope.actor == "you", "it names no cards")
    (ability,) = read_line(text, Scope(scope.source, scope.line))
    require(name_of(ability) == "static", "not a static ability")
    (effect,) = arguments(ability)
    require(all(name_of(part) == "rule" for part in flatten("and", effect)), "611.2c: not a rule")
    return fill('seq(get_emblem(you,token("Emblem",mana_value(0))),apply($1,forever))', [effect])


@rule("static", "if <a_kind> was exiled with <this> 's delve ability , <this> has <abilities>")
def has_what_was_delved(kind: Term, _this: Term, _same: Term, abilities: list[Term]) -> Term:
    """607.2q"""
    cards = both(kind, ("zone", "exile"), ("is", "exiled_with_source"))
    return ("while", ("exists", ("all", cards)), ("modify", "self", gain(abilities)))


@rule("action", "exile any number of <kinds> until it leaves the battlefield")
def exile_some_for_now(scope: Scope, kind: Term) -> Term:
    require(pronouns.its(scope) == "self", "until what leaves?")
    return ("exile_until_source_leaves", scope.choose("any_number", kind))
