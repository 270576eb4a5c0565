"""Keywords that let a card be cast from a graveyard or from exile (702)."""

from __future__ import annotations

from pychecker.compiler.build import SELF_ENTERS, both, seq, uses
from pychecker.compiler.grammar.casting.cost_changes import on_the_stack
from pychecker.compiler.grammar.casting.permissions import (
    WITHOUT_PAYING,
    castable_from,
    exiled_instead,
)
from pychecker.compiler.grammar.effects.keyword_actions import report
from pychecker.compiler.grammar.keyword_abilities.casting_keywords import (
    RESOLVED,
    apart,
    at_next_end_step,
    reduced_by,
)
from pychecker.compiler.grammar.keyword_abilities.keywords import marker
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.compiler.templates import fill
from pychecker.terms import Term, Text, parse


@rule("keyword", "flashback <keyword_cost>")
def flashback(scope: Scope, cost: Term) -> list[Term]:
    require(
        scope.source.costs_x or not uses(cost, "x"), "the card's text would have to know this X"
    )
    terms = both(("for_cost", Text("flashback"), cost), exiled_instead("anywhere"))
    return [marker("flashback"), castable_from("graveyard", terms)]


@rule("keyword", "escape <keyword_cost>")
def escape(cost: Term) -> list[Term]:
    return [marker("escape"), castable_from("graveyard", ("for_cost", Text("escape"), cost))]


@rule("fact", "<antecedent> escaped")
def escaped(permanent: Term) -> Term:
    return ("fits", permanent, ("paid_for", Text("escape")))  # 702.138b


@rule("line", "<this> escapes with <counters> on it .")
def escapes_with(_this: Term, counters: Term) -> list[Term]:
    arrival: Term = ("replace", SELF_ENTERS, ("arrive", counters))
    return [("static", ("while", ("paid", Text("escape")), arrival))]  # 702.138c


@rule("keyword", "retrace")
def retrace(scope: Scope) -> list[Term]:
    terms: Term = ("plus_cost", apart(scope, "cost", "discard a land card"))
    return [marker("retrace"), castable_from("graveyard", terms)]


@rule("keyword", "jump-start")
def jump_start(scope: Scope) -> list[Term]:
    terms = both(("plus_cost", apart(scope, "cost", "discard a card")), exiled_instead("anywhere"))
    return [marker("jump-start"), castable_from("graveyard", terms)]


@rule("keyword", "aftermath")
def aftermath(scope: Scope) -> list[Term]:
    half: Term = ("name", Text(scope.source.name))
    return [
        marker("aftermath"),
        castable_from("graveyard", exiled_instead("anywhere"), half),
        parse("additional_cost(requiring(fits(self,was_cast_from(graveyard))))"),
    ]


@rule("keyword", "madness <keyword_cost>")
def madness(cost: Term) -> list[Term]:
    discarded = parse("where(subject,is(self),discards)")
    cast: Term = (
        "cast_now",
        "you",
        ("is", "self"),
        "anything",
        ("for_cost", Text("madness"), cost),
    )
    offer: Term = ("may", "you", cast, "nothing", ("move", "self", "graveyard"))
    return [
        marker("madness"),
        ("from", "hand", ("static", ("replace", discarded, ("divert", "exile")))),
        ("from", "exile", ("triggered", discarded, offer)),
    ]


@rule("keyword", "rebound")
def rebound() -> list[Term]:
    again = fill(
        "seq(move(self,exile),delayed(where(player,is(you),begins(upkeep)),once(forever),"
        "may(you,cast_now(you,and(zone(exile),is(self)),anything,$1),nothing,nothing)))",
        [WITHOUT_PAYING],
    )
    from_hand = fill(RESOLVED, [parse("and(resolved,was_cast_from(hand))")])
    return [marker("rebound"), on_the_stack(("replace", from_hand, ("instead", again)))]


@rule("keyword", "disturb <keyword_cost>")
def disturb(cost: Term) -> list[Term]:
    terms = both(("for_cost", Text("disturb"), cost), "transformed")
    return [marker("disturb"), castable_from("graveyard", terms)]


@rule("keyword", "mayhem <keyword_cost>")
def mayhem(cost: Term) -> list[Term]:
    discarded = parse("and(is(self),took_part(subject,past(discards)))")
    permission: Term = ("may_cast", discarded, "anything", ("for_cost", Text("mayhem"), cost))
    return [marker("mayhem"), ("from", "graveyard", ("static", ("rule", "you", permission)))]


def _set_aside(terms: Term, place: str = "exile") -> Term:
    """Exile the card, which its owner may cast on a later turn."""
    return ("seq", ("move", "self", place), castable_later("self", terms))


def castable_later(card: Term, terms: Term) -> Term:
    """Let the owner of a card that has just been exiled cast it on a later turn."""
    exiled = "and(zone(exile),is($1))"
    later = f"and({exiled},non(took_part(subject,past(moves(anywhere,exile)))))"
    permission = f"rule(owner_of($1),may_cast({later},anything,$2))"
    return fill(f"apply({permission},as_long_as(exists(all({exiled}))))", [card, terms])


@rule("keyword", "foretell <mana_cost>")
def foretell(scope: Scope, cost: Term) -> list[Term]:
    require(scope.source.costs_x or not uses(cost, "x"), "the text would have to know this X")
    foretelling = _set_aside(("for_cost", Text("foretell"), cost), "exile_face_down")
    foretelling = seq(foretelling, report("foretell", "you"))
    return [marker("foretell"), ("special_action", ("mana", "generic", 2), "own_turn", foretelling)]


def plotted(card: Term) -> Term:
    """702.170c, 702.170d"""
    return seq(castable_later(card, both(WITHOUT_PAYING, "as_sorcery")), report("plot", card))


rules(
    "happening",
    {
        "becomes plotted": 'where(subject,_,performs("plot"))',
        "foretells? a card": 'where(subject,_,performs("foretell"))',
    },
)


@rule("keyword", "plot <keyword_cost>")
def plot(cost: Term) -> list[Term]:
    plotting = seq(("move", "self", "exile"), plotted("self"))
    return [marker("plot"), ("special_action", cost, "sorcery_timing", plotting)]


@rule("keyword", "warp <keyword_cost>")
def warp(cost: Term) -> list[Term]:
    from_hand = both(parse("requiring(fits(self,was_cast_from(hand)))"), cost)
    exiling = fill(at_next_end_step("warp", "$1"), [_set_aside("as_usual")])
    return [marker("warp"), ("alternative_cost", Text("warp"), from_hand), exiling]


@rule("keyword", "suspend <number> — <mana_cost>")
def suspend(count: int, cost: Term) -> list[Term]:
    time = 'named("time")'
    haste = "apply(modify(self,gain(keyword(haste))),as_long_as(fits(self,controlled_by(you))))"
    hasty = f"whereupon(apply(modify(self,gain(on_resolving({haste}))),forever))"
    card = "and(zone(exile),is(self))"
    cast = f'cast_now(you,{card},anything,and(for_cost("free",free),{hasty}))'
    play = f"one_of(you,{cast},play_land_now(you,{card}))"  # 702.62a, 701.18b
    suspended = f"exists(all(and(zone(exile),and(is(self),stat(counters({time}),ge,1)))))"
    upkeep = f"intervening({suspended},where(player,is(you),begins(upkeep)))"
    last = f"where(subject,and(is(self),stat(counters({time}),eq,0)),loses_counters({time}))"
    exiling = parse(f"seq(move(self,exile),put_counters(self,{time},{count}))")
    return [
        marker("suspend"),
        ("special_action", cost, "when_castable", exiling),
        parse(f"from(exile,triggered({upkeep},remove_counters(self,{time},1)))"),
        parse(f"from(exile,triggered({last},may(you,{play},nothing,nothing)))"),
    ]


@rule("keyword", "miracle <mana_cost>")
def miracle(cost: Term) -> list[Term]:
    """702.94a"""
    cast = 'cast_now(you,and(zone(hand),is(self)),anything,for_cost("miracle",$1))'
    reveal = f"may(you,reflexive(may(you,{cast},nothing,nothing)),nothing,nothing)"
    first = "compare(occurrences(past(where(player,is(you),draws))),eq,1)"
    return [marker("miracle"), fill(f"as_drawn(if({first},{reveal},nothing))", [cost])]


@rule("keyword", "harmonize <mana_cost>")
def harmonize(cost: Term) -> list[Term]:
    """702.180a"""
    helpers = parse("and(zone(battlefield),and(type(creature),non(tapped)))")
    total = reduced_by(cost, ("up_to", 1), helpers, "power", "tap($1)")
    terms = both(("for_cost", Text("harmonize"), total), exiled_instead("anywhere"))
    return [marker("harmonize"), castable_from("graveyard", terms)]


@rule("line", "you may cast this card from your graveyard or from exile .")
def castable_from_either() -> list[Term]:
    return [castable_from(zone, "as_usual") for zone in ("graveyard", "exile")]
