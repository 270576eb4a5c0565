"""What a permission says: which cards, how many of them, and on what terms (601.3).

<one_play>     "play a land or cast a spell from your graveyard": a `may_cast` Rule
<spell_rider>  what follows "If you cast a spell this way,": Terms
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from pychecker.compiler import pronouns
from pychecker.compiler.build import (
    both,
    flatten,
    is_located,
    parts_of,
    seq,
    substitute,
    unzoned,
    uses,
)
from pychecker.compiler.grammar.casting.cost_changes import (
    ITSELF,
    being_cast,
    on_the_stack,
)
from pychecker.compiler.grammar.casting.permissions import (
    Castable,
    all_terms,
    castable_from,
    exiled_instead,
    with_terms,
)
from pychecker.compiler.grammar.keyword_abilities.casting_keywords import apart
from pychecker.compiler.grammar.phrases.conditions import YOUR_TURN
from pychecker.compiler.grammar.phrases.objects import affected
from pychecker.compiler.grammar.statics.continuous import gain
from pychecker.compiler.grammar.statics.granting import promised
from pychecker.compiler.parser import rule, rules, terminal
from pychecker.compiler.scope import Refusal, Scope, require
from pychecker.compiler.templates import fill
from pychecker.terms import Term, Text, arguments, name_of, parse

# Which cards

_YOUR_TOP = "and(zone(library),and(owned_by(you),on_top))"
rules(
    "cast_place",
    {"your hand or the top of your library": f"or(and(zone(hand),owned_by(you)),{_YOUR_TOP})"},
)
rules("pile", {"the top card of your library|cards from the top of your library": _YOUR_TOP})


@rule("pile", "[the] <kinds>")
def described_cards(kind: Term) -> Term:
    """611.2c: a permission also covers the cards that come to fit later."""
    tests = flatten("and", kind)
    require("card" in tests and is_located(kind), "cards from where?")
    return both(*(test for test in tests if test != "card"))


@rule("pile", "(those|that) exiled cards?")
def those_exiled(scope: Scope) -> Term:
    require("exiled" in dict(scope.affected), "nothing was exiled")
    return ("is", affected(scope, "exiled"))


@rule("pile", "(it|that card) from <place>")
def card_in_place(scope: Scope, place: Term) -> Term:
    return both(place, ("is", pronouns.its(scope)))


@rule("cast_place", "among (them|those cards)")
def among_those_seen(scope: Scope) -> Term:
    """A hand that was shown has no name for a pronoun to find."""
    require(not any(m.plural and not pronouns.is_player(m) for m in scope.mentions), "a group")
    if scope.shown_hand is None:
        raise Refusal("no hand was shown")
    return both(("zone", "hand"), ("owned_by", scope.shown_hand))


@rule("one_castable", "one of <pile>")
def one_of_them(scope: Scope, cards: Term) -> Castable:
    done = parts_of(seq(*scope.sentences))
    is_one = name_of(cards) == "is" and ("top_cards", *arguments(cards), "you", 1) in done
    require(not is_one, "only the last of the cards has been found")
    return cards, "anything"


rules(
    "castable",
    {
        "<pile> as an adventure": '($1,subtype(instant,"Adventure"))',
        "<pile> if it's (a|an) <spell_kind>": "($1,$2)",
    },
)


@rule("action", "may cast <this> from your graveyard [<terms>]")
def may_cast_itself(scope: Scope, _this: Term, terms: Term | None) -> Term:
    require(not scope.source.is_spell and not scope.has_moved, "it is somewhere else")
    scope.zone = "graveyard"  # 113.6m
    cast = fill("cast_now(you,and(zone(graveyard),is(self)),anything,$1)", [all_terms(terms)])
    return ("may", "you", cast, "nothing", "nothing")


@rule("pile", "[the] cards revealed this way")
def revealed_cards(scope: Scope) -> Term:
    if scope.looked_at is None or scope.taken:
        raise Refusal("no cards were just revealed")
    return ("is", scope.looked_at)


@rule("clause", "<simple_clause> , and <loose_mana>")
def cast_with_any_mana(casting: Term, terms: Term) -> Term:
    require(uses(casting, "cast_now") and not uses(casting, "may_cast"), "nothing is cast now")
    return with_terms(casting, terms)


rules(
    "effect",
    {
        "you may look at [the] cards exiled with <this>": "rule(exiled_with_source,seen_by_you)",
        "you may look at the top card of your library any time [,] and <permission>": (
            "and(rule(you,top_card_known),$1)"
        ),
        "you may look at [the] cards exiled with <this> , and you may play lands and cast spells "
        "from among those cards": (
            "and(rule(exiled_with_source,seen_by_you),and(rule(you,may_cast(is(exiled_with_source),"
            "spell,as_usual)),rule(you,may_play_land(is(exiled_with_source)))))"
        ),
    },
)

# Playing a card as part of a resolution (608.2g, 305.2a)


def may_play_one_now(scope: Scope, castable: Castable, terms: Term | None) -> Term:
    cards, spells = castable
    require(spells == "anything", "spells are cast, not played")
    cast: Term = ("cast_now", scope.actor, cards, spells, all_terms(terms))
    play: Term = ("one_of", scope.actor, cast, ("play_land_now", scope.actor, cards))
    return ("may", scope.actor, play, "nothing", "nothing")


@rule("action", "may play <pile> [<terms>]")
def may_play_it_now(scope: Scope, cards: Term, terms: Term | None) -> Term:
    require(name_of(cards) == "is" and not scope.is_plural(arguments(cards)[0]), "several cards")
    return may_play_one_now(scope, (cards, "anything"), terms)


@rule("action", "may cast up to <number> <castable> [<terms>]")
def may_cast_several(scope: Scope, most: int, castable: Castable, terms: Term | None) -> Term:
    require(castable[1] != "anything", "the number is that of the targets")
    cast: Term = ("cast_now", scope.actor, *castable, all_terms(terms))
    return ("repeat", most, ("may", scope.actor, cast, "nothing", "nothing"))


@rule("action", "may cast <spell_kinds> from <cast_place> <terms>")
def may_cast_such_spells(scope: Scope, spells: Term, place: Term, terms: Term) -> Term:
    return ("cast_any_now", scope.actor, place, spells, terms)


# Permission for one card

rules("one_play", {"cast <one_castable>": lambda castable: ("may_cast", *castable, "as_usual")})


@rule("one_play", "play <one_castable>")
def play_one(castable: Castable) -> Term:
    require(castable[1] == "anything", "spells are cast, not played")
    return ("may_cast", *castable, ("or_land", castable[0]))  # 601.1a


@rule("one_play", "play <a_kind> [from <cast_place>] or cast <one_castable>")
def land_or_spell(land: Term, place: Term | None, castable: Castable) -> Term:
    return ("may_cast", *castable, ("or_land", _lands(land, place or castable[0])))


def _lands(kind: Term, place: Term) -> Term:
    """712.12: only the face that is played need be a land, which playing it sees to."""
    tests = flatten("and", unzoned(kind))
    require(("type", "land") in tests and "card" not in tests, "not a land")
    return both(place, *(test for test in tests if test != ("type", "land")))


@rule("permission", "<player> may <one_play>")
def one_card(scope: Scope, player: Term, permission: Term) -> Term:
    require(scope.resolving, "once in what time?")
    return with_terms(("rule", player, permission), "only_once")


@rule("rationed", "once each turn , you may <one_play> [<terms>]")
def once_each_turn(permission: Term, terms: Term | None) -> Term:
    return with_terms(("rule", "you", permission), terms, "once_each_turn")


@rule("rationed", "once during each of your turns , you may <one_play> [<terms>]")
def once_on_your_turn(permission: Term, terms: Term | None) -> Term:
    return ("while", YOUR_TURN, once_each_turn(permission, terms))


_PERMANENT_TYPES = ("artifact", "battle", "creature", "enchantment", "planeswalker")
rules("spells_allowed", {"a permanent spell of each permanent type": "each_type", "a spell": "one"})


@rule(
    "rationed",
    "during each of your turns , you may play a land and cast <spells_allowed> from <cast_place>",
)
def land_and_spells(allowed: str, place: Term) -> Term:
    kinds: list[Term] = [("type", t) for t in _PERMANENT_TYPES] if allowed != "one" else []
    spells = [fill("may_cast($1,$2,once_each_turn)", [place, k]) for k in kinds or ["anything"]]
    # No player is a card, so this one permits only the land.
    land = fill("may_cast(player,anything,and(or_land($1),once_each_turn))", [place])
    return ("while", YOUR_TURN, both(*(("rule", "you", each) for each in (*spells, land))))


@rule("static", "<rationed> [. <later_terms>]")
def rationed(effect: Term, terms: Term | None) -> Term:
    return with_terms(effect, terms)


# Terms

_GERUNDS = {
    "discarding": "discard",
    "exiling": "exile",
    "foraging": "forage",
    "paying": "pay",
    "removing": "remove",
    "returning": "return",
    "sacrificing": "sacrifice",
    "tapping": "tap",
}


@terminal("gerunds", lambda word: word in _GERUNDS)
def gerunds(words: Sequence[str]) -> Iterator[tuple[int, str]]:
    """ "Paying 3 life and discarding a card", as a cost would put it."""
    for length, word in enumerate(words):
        if words[0] in _GERUNDS and word in ("in", "rather"):
            yield length, " ".join(_GERUNDS.get(each, each) for each in words[:length])


@rule("cost_of_casting", "<gerunds>")
def cost_of_casting(scope: Scope, text: str) -> Term:
    """It is paid as the spell is cast, when `self` is the spell."""
    require("~" not in text and "this " not in text, "the source of the permission")
    for possessive in ("its mana", "the spell 's mana", "that spell 's mana"):
        text = text.replace(possessive, "this spell's mana")
    cost = apart(scope, "cost", text)
    require(not uses(cost, "x"), "whose X?")
    return cost


_BESIDES = "by <cost_of_casting> in addition to [paying] (its|their) other costs"
rules(
    "terms",
    {
        _BESIDES: "plus_cost($1)",
        "by <cost_of_casting> rather than paying (its|their) mana costs?": (
            'for_cost("alternative",$1)'
        ),
    },
)

rules(
    "spell_rider",
    {
        "you may cast it as though it had flash": "plus_cost(with_flash)",
        "pay life equal to its mana value rather than paying its mana cost": (
            'for_cost("life",perform(pay_life(you,stat_of(mana_value,self))))'
        ),
        "<spell_change>": "whereupon($1)",
    },
)
rules("the_spell", {"it|~|that <noun>|this <noun>": "self"})


@rule("spell_change", "<the_spell> enters <entry>")
def spell_enters(spell: Term, arrival: Term) -> Term:
    return promised(spell, arrival)


@rule("spell_change", "it gains <abilities> [<duration=forever>]")
def spell_gains(abilities: list[Term], duration: Term) -> Term:
    require(duration in ("forever", "end_of_turn"), "the duration would be read for the spell")
    return ("apply", ("modify", "self", gain(abilities)), duration)  # 400.7a


@rule("later_terms", "if you cast (a|an) <spell_kind> this way , <spell_rider>")
def rider(spells: Term, terms: Term) -> Term:
    return _only_for(spells, terms)


def _only_for(spells: Term, terms: Term) -> Term:
    if being_cast(spells) == "anything":
        return terms
    require(name_of(terms) == "whereupon", "terms that depend on the spell")
    return ("whereupon", ("if", ("fits", "self", being_cast(spells)), *arguments(terms), "nothing"))


@rule("later_terms", "if you do , <spell_change>")
def rider_for_any_card(scope: Scope, change: Term) -> Term:
    require(not scope.resolving, "it may follow at once")
    return both(("whereupon", change), ("for_land", change))


@rule(
    "later_terms",
    "if (a|an) <spell_kind> cast this way would be put into (a|your) graveyard , exile it instead",
)
def exiled_afterwards(spells: Term) -> Term:
    return _only_for(spells, exiled_instead("graveyard"))


rules("sign", {"more": "1", "less": "-1"})


@rule("later_terms", "(a|each) spell cast this way costs <generic> <sign> to cast")
@rule("later_terms", "spells you cast this way cost <generic> <sign> to cast")
def priced_terms(amount: int, sign: int) -> Term:
    return ("plus_cost", ("generic_mana", sign * amount))


# Permission to cast at another time, or for another cost


@rule("effect", "any player may cast <spell_kinds> as though they had flash")
def flash_for_all(spells: Term) -> Term:
    return ("rule", "players", ("casts_with_flash", being_cast(spells)))


rules("casters", {"you": "you", "any player": "players"})
rules(
    "waiver",
    {
        "without paying their mana costs": "free",
        "without paying their mana costs and as though they had flash": "with_flash",
    },
)


@rule("static", "<casters> may cast <spell_kinds> <waiver>")
def for_free(players: Term, spells: Term, cost: Term) -> Term:
    """118.9: an alternative cost, and no permission to cast them from anywhere new."""
    return ("rule", players, ("may_pay_instead", being_cast(spells), Text("free"), cost))


_FLASH = "you may cast this spell as though it had flash"


@rule("own_line", f"{_FLASH} if you pay <mana_cost> more to cast it .", f"{_FLASH} {_BESIDES} .")
def flash_at_a_price(cost: Term) -> list[Term]:
    return [("optional_cost", Text("flash"), both("with_flash", cost))]  # 601.3c


@rule(
    "line",
    f"{_FLASH} . if you cast it any time a sorcery couldn't have been cast , the controller of the "
    "permanent it becomes sacrifices it at the beginning of the next cleanup step .",
)
def flash_for_one_turn() -> list[Term]:
    sacrifice = "delayed(begins(cleanup),once(forever),sacrifice(controller_of(self),self))"
    return [
        parse('optional_cost("flash",and(with_flash,requiring(needs_flash)))'),
        parse(f'on_resolving(if(paid("flash"),{sacrifice},nothing))'),
    ]


@rule("own_line", "this spell has flash as long as <condition> .")
def spell_with_flash(condition: Term) -> list[Term]:
    return [on_the_stack(("while", condition, parse("modify(self,gain(keyword(flash)))")))]


@rule("line", "(~|this creature) has flash as long as <condition> .")
def card_with_flash(condition: Term) -> list[Term]:
    effect: Term = ("while", condition, parse("modify(self,gain(keyword(flash)))"))
    return [("from", "anywhere", ("static", effect))]  # 113.6e


@rule("own_line", "you can't cast <this> unless <condition> .")
def only_if(_this: Term, condition: Term) -> list[Term]:
    return [("additional_cost", ("requiring", condition))]


@rule("own_line", "you can't cast <this> if <condition> .")
def not_if(this: Term, condition: Term) -> list[Term]:
    return only_if(this, ("negated", condition))


rules("cast_ability", {name: f'"{name}"' for name in ("bestow", "blitz", "sneak")})


@rule("line", "you may cast this card from your graveyard using its <cast_ability> ability .")
def using_its_ability(name: Term) -> list[Term]:
    return [castable_from("graveyard", "as_usual", ("paid_for", name))]


@rule("permission", "you may cast <castable> using their <cast_ability> abilities")
def using_their_abilities(castable: Castable, name: Term) -> Term:
    cards, spells = castable
    return ("rule", "you", ("may_cast", cards, both(spells, ("paid_for", name)), "as_usual"))


@rule("own_line", "you may cast this card from your graveyard , but not from anywhere else .")
def only_from_the_graveyard() -> list[Term]:
    return [
        castable_from("graveyard", "as_usual"),
        parse("additional_cost(requiring(fits(self,was_cast_from(graveyard))))"),
    ]


@rule("keyword", "mayhem")
def mayhem_without_a_cost() -> list[Term]:
    """702.187c"""
    card = both(ITSELF, parse("took_part(subject,past(discards))"))
    permission: Term = ("rule", "you", ("may_cast", card, "anything", ("or_land", card)))
    return [parse('keyword(named("mayhem"))'), ("from", "graveyard", ("static", permission))]


@rule("one_castable", "your commander from the command zone")
def your_commander() -> tuple[Term, Term]:
    return both(("zone", "command"), "commander", ("owned_by", "you")), "anything"


@rule(
    "later_terms",
    "if that spell would be put into a graveyard , put it on the bottom of its owner's library "
    "instead",
)
def to_the_bottom_afterwards() -> Term:
    return substitute(
        exiled_instead("graveyard"), ("divert", "exile"), ("divert", "library_bottom")
    )


@rule(
    "own_line",
    "you may cast this spell as though it had flash "
    "if you <payment> as an additional cost to cast it .",
)
def flash_for_a_deed(cost: Term) -> list[Term]:
    return flash_at_a_price(cost)


@rule(
    "one_castable",
    "(a|an) <spell_kind> from <cast_place> if it shares a <aspect> with a card exiled with <this>",
)
def like_an_exiled_card(spell: Term, place: Term, aspect: Term, _this: Term) -> tuple[Term, Term]:
    return place, both(spell, ("shares", aspect, "exiled_with_source"))


rules("terms", {"and you may cast them as though they had flash": "plus_cost(with_flash)"})
