"""Keywords that tie one object to another: soulbond, haunt, craft and champion (702)."""

from __future__ import annotations

from pychecker.compiler import pronouns
from pychecker.compiler.build import (
    BATTLEFIELD,
    ONE,
    SELF_ENTERS,
    both,
    flatten,
    join,
    seq,
    unzoned,
)
from pychecker.compiler.grammar.effects.keyword_actions import report
from pychecker.compiler.grammar.keyword_abilities.casting_keywords import SPARE_VARIABLES
from pychecker.compiler.grammar.keyword_abilities.keywords import marker
from pychecker.compiler.grammar.phrases.nouns import Noun
from pychecker.compiler.grammar.triggering.triggers import as_trigger
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.compiler.templates import fill
from pychecker.terms import Term, parse

_OTHER = parse("non(is(self))")
_YOURS = parse("controlled_by(you)")
_UNPAIRED = both(BATTLEFIELD, ("type", "creature"), _YOURS, ("non", "paired"))
_CHOSEN: Term = ("v", SPARE_VARIABLES + 1)


@rule("keyword", "soulbond")
def soulbond() -> list[Term]:
    """702.95a. Checking the conditions again on resolution sees to 702.95c."""

    def with_partner(partner: Term) -> Term:
        return both(*(("exists", ("all", both(_UNPAIRED, p))) for p in (("is", "self"), partner)))

    newcomer: Term = ("event", "subject")
    choice: Term = ("choose", _CHOSEN, "you", ONE, both(_UNPAIRED, _OTHER))
    enters = fill(
        "where(subject,$1,moves(anywhere,battlefield))",
        [both(("type", "creature"), _YOURS, _OTHER)],
    )
    ability = "triggered(intervening($1,$2),may(you,$3,nothing,nothing))"
    pair_up = seq(choice, ("link", "paired", "self", _CHOSEN))
    welcome: Term = ("link", "paired", "self", newcomer)
    return [
        marker("soulbond"),
        fill(ability, [with_partner(_OTHER), SELF_ENTERS, pair_up]),
        fill(ability, [with_partner(("is", newcomer)), enters, welcome]),
    ]


@rule(
    "static",
    "as long as <this> is paired with another creature , "
    "(both creatures|each of those creatures) <@predicates>",
)
def while_paired(scope: Scope, _this: Term, predicates: Deferred) -> Term:
    partner: Term = ("linked", "paired")
    with scope.setting(subject=("both", "self", partner)):
        return ("while", ("exists", partner), predicates())


@rule("keyword", "haunt")
def haunt(scope: Scope) -> list[Term]:
    """702.55a"""
    exile = parse(
        "targeting(1,exactly(1),and(zone(battlefield),type(creature)),"
        "seq(move(self,exile),link(haunting,self,target(1))))"
    )
    if not scope.source.is_spell:
        dies = parse("where(subject,is(self),moves(battlefield,graveyard))")
        return [marker("haunt"), ("triggered", dies, exile)]
    resolves = parse("where(subject,and(is(self),resolved),moves(stack,graveyard))")
    return [marker("haunt"), ("from", "graveyard", ("triggered", resolves, exile))]


_HAUNTED_DIES = parse("where(subject,is(linked(haunting)),moves(battlefield,graveyard))")


@rule("bare_trigger", "when the creature this card haunts dies")
def haunted_creature_dies(scope: Scope) -> Term:
    scope.zone = "exile"  # 702.55c
    scope.clause += 1
    return _HAUNTED_DIES


@rule("bare_trigger", "when <this> enters or the creature it haunts dies")
def enters_or_haunted_dies(scope: Scope, _this: Term) -> Term:
    scope.zone = "anywhere"
    as_trigger(scope, SELF_ENTERS)
    return ("either", SELF_ENTERS, _HAUNTED_DIES)


@rule("material", "<description>")
def material(described: Noun) -> Term:
    """702.167b: a bare type is that of a permanent or of a card in a graveyard."""
    kind = described.meaning
    buried = both(("zone", "graveyard"), "card", ("owned_by", "you"))
    if "card" in flatten("and", kind):
        return both(buried, kind)
    return both(unzoned(kind), ("or", both(BATTLEFIELD, _YOURS), buried))


# What a craft ability exiles: a (Quantity, Filter).
rules("materials", {"[a|an|another] <material>": "(exactly(1),$1)"})
rules("materials", {"<number> <material>": "(exactly($1),$2)"})


@rule("materials", "<number> or more [<material>]")
def open_materials(least: int, kind: Term | None) -> tuple[Term, Term]:
    anything = material(Noun("anything", singular=False, plural=True))
    return ("between", least, 999), kind or anything


@rule("line", "craft with <materials+and> <mana_cost>")
def craft(wanted: list[tuple[Term, Term]], cost: Term) -> list[Term]:
    """702.167a"""
    groups: list[Term] = [("v", number) for number in range(1, len(wanted) + 1)]
    choices: list[Term] = []
    for place, (quantity, kind) in enumerate(wanted):
        taken = (("non", ("is", group)) for group in groups[:place])
        choices.append(("choose", groups[place], "you", quantity, both(kind, _OTHER, *taken)))
    exile: Term = ("perform", seq(*choices, ("move", join("both", ["self", *groups]), "exile")))
    effect = seq(
        parse("move(self,battlefield(and(transformed,under_owner)))"),
        *(("link", "crafted", "self", group) for group in groups),
    )
    return [marker("craft"), ("activated", both(cost, exile), effect, "sorcery_timing")]


@rule("counted", "[the] exiled cards? used to craft <antecedent>")
def materials_used(crafted: Term) -> Term:
    """702.167c"""
    require(crafted == "self", "another permanent's materials")
    return parse("all(and(zone(exile),and(card,is(linked(crafted)))))")


@rule("keyword", "champion (a|an) <kind>")
def champion(kind: Term) -> list[Term]:
    """702.72a"""
    choice: Term = ("choose", _CHOSEN, "you", ONE, both(kind, _YOURS, _OTHER))
    exile: Term = ("perform", seq(choice, ("move", _CHOSEN, "exile")))
    offer = fill("pay(you,$1,$2,sacrifice(you,self))", [exile, report("champion", "self")])
    leaves = "where(subject,is(self),moves(battlefield,anywhere))"
    return [
        marker("champion"),
        ("triggered", SELF_ENTERS, offer),
        parse(f"triggered({leaves},move(exiled_with_source,battlefield(under_owner)))"),
    ]


@rule("fact", "it's paired with <a_kind>")
def is_paired_with(scope: Scope, kind: Term) -> Term:
    require(pronouns.its(scope) == "self", "only its own partner is known")
    return ("exists", ("all", both(kind, ("is", ("linked", "paired")))))
