"""Permission to cast and play cards (601.3).

<castable>   what may be cast: the Filter for the card and the Filter for the spell
<terms>      "without paying its mana cost": Terms
"""

from __future__ import annotations

from pychecker.compiler import pronouns
from pychecker.compiler.build import both, flatten, join, rewrite, seq, unzoned, uses
from pychecker.compiler.grammar.phrases.objects import affected
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.recalling import history_of
from pychecker.compiler.scope import Scope, require
from pychecker.compiler.templates import fill
from pychecker.terms import Term, arguments, name_of, parse

Castable = tuple[Term, Term]

WITHOUT_PAYING = parse('for_cost("free",free)')
_PERMISSIONS = ("may_cast", "cast_now", "cast_any_now")


def exiled_instead(goal: str) -> Term:
    """The Terms that exile the spell if it would go from the stack to that place."""
    leaves = f"where(subject,is(self),moves(stack,{goal}))"
    return parse(
        f"whereupon(apply(replace({leaves},divert(exile)),as_long_as(fits(self,zone(stack)))))"
    )


def castable_from(zone: str, terms: Term, spells: Term = "anything") -> Term:
    """The static ability of a card that its owner may cast from a zone."""
    return ("from", zone, ("static", ("rule", "you", ("may_cast", ("is", "self"), spells, terms))))


def all_terms(*parts: Term | None) -> Term:
    """The Terms that are given, as one."""
    return both(*parts, empty="as_usual")


rules(
    "cast_place",
    {
        "<place>": "$1",
        "the top of your library": "and(zone(library),and(owned_by(you),on_top))",
        "among <pile>": "$1",
    },
)


@rule("pile", "<@objects>", "<@loose_cards>")
def pile(scope: Scope, cards: Deferred) -> Term:
    """Cards that an effect has set aside, as a Filter."""
    targets = scope.target_count
    selection = cards()
    require(name_of(selection) not in ("all", "both", "host"), "not particular cards")
    if scope.target_count > targets:
        require("card" in scope.mentions[-1].tests, "only a card is cast")
    return ("is", selection)


@rule("loose_cards", "[the] cards? exiled this way")
def exiled_this_way(scope: Scope) -> Term:
    require("exiled" in dict(scope.affected), "nothing was exiled")
    return affected(scope, "exiled")


@rule("castable", "<pile>")
def those_cards(cards: Term) -> Castable:
    require(cards != ("is", "self"), "the card itself is cast from a stated zone")
    return cards, "anything"


@rule("castable", "<this> from (your <owned_zone>|exile)")
def this_card(scope: Scope, _this: Term, zone: Term | None) -> Castable:
    require(not scope.resolving, "only a static ability works wherever the card is")
    scope.zone = zone or "exile"  # 113.6f
    return ("is", "self"), "anything"


@rule("spell_kinds", "<kinds+and>")
def spell_kinds(kinds: list[Term]) -> Term:
    require(all("spell" in flatten("and", kind) for kind in kinds), "not spells")
    return join("or", [unzoned(kind) for kind in kinds])


@rule("spell_kind", "<kind>")
def spell_kind(kind: Term) -> Term:
    return spell_kinds([kind])


@rule("castable", "<spell_kinds> from <cast_place>")
def spells_from(spells: Term, place: Term) -> Castable:
    return place, spells


@rule("one_castable", "(a|an) <spell_kind> from <cast_place> [<qualifier>]")
def one_spell_from(spell: Term, place: Term, more: Term | None) -> Castable:
    return place, both(spell, more)


@rule("one_castable", "(a|an) <kind>")
def one_card_from(kind: Term, place: Term | None = None) -> Castable:
    require("card" in flatten("and", kind) and (place or uses(kind, "zone")), "cards from where?")
    return both(kind, place), "anything"


rules(
    "terms",
    {
        "without paying (its|their) mana costs?": 'for_cost("free",free)',
    },
)
_THEM = "(it|them|that spell|those spells|that card|those cards|spells this way|a spell this way)"
rules(
    "loose_mana",
    {
        f"(you|they) may spend mana as though it were mana of any color to cast {_THEM}": (
            "any_color"
        ),
        f"(you|they) may spend mana as though it were mana of any type to cast {_THEM}": "any_type",
        f"mana of any type can be spent to cast {_THEM}": "any_type",
    },
)


def _may_cast(player: Term, castable: Castable, *terms: Term | None) -> Term:
    return ("rule", player, ("may_cast", *castable, all_terms(*terms)))


@rule("permission", "<player> may cast <castable>")
def may_cast(player: Term, castable: Castable) -> Term:
    return _may_cast(player, castable)


@rule("permission", "<player> may play <castable>")
def may_play(player: Term, castable: Castable) -> Term:
    """601.1a"""
    require(castable[1] == "anything", "spells are cast, not played")
    return ("and", _may_cast(player, castable), ("rule", player, ("may_play_land", castable[0])))


@rule("permission", "you may look at and play <castable>")
def may_look_and_play(scope: Scope, castable: Castable) -> Term:
    require(not any(uses(each, "stat_of") for each in scope.sentences), "406.3a: it has none")
    return both(may_play("you", castable), ("rule", ("all", castable[0]), "seen_by_you"))


@rule("effect", "you may look at <kinds> any time")
def may_look_at_face_down(kind: Term) -> Term:
    """708.5"""
    require(uses(kind, "face_down") and uses(kind, "battlefield"), "not face-down permanents")
    return ("rule", ("all", kind), "seen_by_you")


@rule("permission", "<player> may play <kinds> [and cast <spell_kinds>] from <cast_place>")
def may_play_lands(player: Term, lands: Term, spells: Term | None, place: Term) -> Term:
    require(uses(lands, "land") and not uses(lands, "card"), "not lands")
    # 712.12: only the face that is played need be a land, which playing it sees to.
    kind = [test for test in flatten("and", unzoned(lands)) if test != ("type", "land")]
    playing: Term = ("rule", player, ("may_play_land", both(place, *kind)))
    return ("and", _may_cast(player, (place, spells)), playing) if spells else playing


def with_terms(term: Term, *terms: Term | None) -> Term:
    """Add Terms to every permission to cast inside an effect or instruction."""
    require(uses(term, *_PERMISSIONS), "nothing may be cast")
    require(not (uses(term, "may_play_land") and uses(all_terms(*terms), "for_land")), "no terms")

    def extended(part: Term) -> Term:
        if name_of(part) not in _PERMISSIONS:
            return part
        *rest, old = arguments(part)
        return (name_of(part), *rest, all_terms(old, *terms))

    return rewrite(term, extended)


@rule("effect", "<permission> [<terms>] [[,] and <loose_mana>]")
def permitted(effect: Term, terms: Term | None, mana: Term | None) -> Term:
    return with_terms(effect, terms, mana) if terms or mana else effect


@rule("statement", "<permission> <duration> (<terms>|<terms> , and <loose_mana>)")
def permitted_for_a_while(effect: Term, duration: Term, *terms: Term | None) -> Term:
    return ("apply", with_terms(effect, *terms), duration)


@rule("statement", "<permission> [<terms>] <duration> [,] and <loose_mana>")
def with_any_mana(effect: Term, terms: Term | None, duration: Term, mana: Term) -> Term:
    return permitted_for_a_while(effect, duration, terms, mana)


@rule("statement", "during any turn <deed> , <effect>")
def during_any_turn(deed: Term, effect: Term) -> Term:
    """It lasts for as long as the card stays where it is (400.7)."""
    casting = flatten("and", effect)[0]
    require(name_of(casting) == "rule" and uses(casting, "may_cast"), "not a permission")
    cards = arguments(arguments(casting)[1])[0]
    require(name_of(cards) == "is", "not particular cards")
    condition = fill("compare(occurrences($1),ge,1)", [history_of(deed)])
    return ("apply", ("while", condition, effect), ("as_long_as", ("exists", arguments(cards)[0])))


@rule("fact", "<antecedent> remains exiled")
def remains_exiled(card: Term) -> Term:
    return ("exists", ("all", both(("zone", "exile"), ("is", card))))


@rule("fact", "(they|those cards) remain exiled")
def remain_exiled(scope: Scope) -> Term:
    return remains_exiled(pronouns.those(scope))


_CAST_THIS_WAY = "(that spell|that card|it|a spell cast this way|a card cast this way)"
rules(
    "later_terms",
    {
        "<loose_mana>": "$1",
        "if you cast a spell this way , <loose_mana>": "$1",
        "if you cast a spell this way , pay life equal to its mana value rather than pay its mana "
        "cost": 'for_cost("life",perform(pay_life(you,stat_of(mana_value,self))))',
    },
)


@rule(
    "later_terms",
    f"if {_CAST_THIS_WAY} would be put into (a|your|their) graveyard [this turn] , "
    "exile it instead",
)
def exiled_afterwards() -> Term:
    return exiled_instead("graveyard")


@rule("sentence", "<later_terms>")
def amended_terms(scope: Scope, terms: Term) -> Term:
    return with_terms(scope.previous(), terms)


@rule("static", "<effect> . <later_terms>")
def amended_effect(effect: Term, terms: Term) -> Term:
    return with_terms(effect, terms)


@rule("loose_cards", "that card")
def milled_card(scope: Scope) -> Term:
    """701.17c"""
    require(not any("card" in mention.tests for mention in scope.mentions), "another card")
    require(scope.sentences and uses(scope.sentences[-1], "mill"), "nothing was just milled")
    return affected(scope, "milled")


@rule("fact", "any of those cards remain exiled")
def some_remain_exiled(scope: Scope) -> Term:
    return remain_exiled(scope)


rules("duration", {"until this card is cast from exile": "cast_from_exile"})


@rule("sentence", "you may cast this card for as long as it remains exiled")
def castable_once_exiled(scope: Scope) -> Term:
    """400.7j: the ability finds the card where its cost has put it."""
    require(scope.zone == "hand" and uses(seq(*scope.sentences), "cast_from_exile"), "not exiled")
    return parse(
        "apply(rule(you,may_cast(is(self),anything,as_usual)),as_long_as(exists(all(and(zone(exile),is(self))))))"
    )
