"""Face-down spells and permanents (708): morph, disguise, manifest and cloak."""

from __future__ import annotations

from pychecker.compiler.build import (
    ONE,
    SELF_ENTERS,
    both,
    flatten,
    join,
    rewrite,
    seq,
    substitute,
    uses,
)
from pychecker.compiler.grammar.keyword_abilities.keywords import marker
from pychecker.compiler.grammar.statics.type_changes import Identity
from pychecker.compiler.parser import Deferred, read, rule, rules
from pychecker.compiler.scope import Refusal, Scope, require
from pychecker.terms import Term, Text, arguments, parse

_BODY = parse("and(type(creature),and(power(2),toughness(2)))")  # 708.2a


def _traits(scope: Scope, warded: bool) -> Term:
    abilities = read("line", "Ward {2}", Scope(scope.source, scope.line)) if warded else []
    return join("and", [_BODY, *(("ability", n, each) for n, each in enumerate(abilities, 1))])


rules("morph", {name: name for name in ("morph", "megamorph", "disguise")})


@rule("keyword", "<morph> <keyword_cost>")
def morph(scope: Scope, name: str, cost: Term) -> list[Term]:
    """702.37a, 702.37b, 702.168a"""
    require(not uses(cost, "x"), "a special action does not announce X")
    then = parse("put_counters(self,pt(1,1),1)") if name == "megamorph" else "nothing"
    return [marker(name), ("morph", Text(name), cost, _traits(scope, name == "disguise"), then)]


rules("hiding", {"manifests?": "manifest", "cloaks?": "cloak"})


def hidden(scope: Scope, verb: str, cards: Term) -> Term:
    """701.40a, 701.58a"""
    controller: Term | None = None if scope.actor == "you" else ("under", scope.actor)
    arrival = both(("manifested", _traits(scope, verb == "cloak")), controller)
    return ("move", cards, ("battlefield", arrival))


def _top_card(scope: Scope, verb: str, owner: Term) -> Term:
    card = scope.mention(scope.variable(), ("type", "creature"))
    return seq(("top_cards", card, owner, 1), hidden(scope, verb, card))


@rule("action", "<hiding> the top card of <whose> library")
def hide_top_card(scope: Scope, verb: str, owner: Term) -> Term:
    return _top_card(scope, verb, owner)


@rule("action", "<hiding> the top <count> cards of <whose> library")
def hide_top_cards(scope: Scope, verb: str, count: Term, owner: Term) -> Term:
    with scope.setting(mentions=scope.mentions):
        return ("repeat", count, _top_card(scope, verb, owner))  # 701.40e


@rule("action", "manifests? dread")
def manifest_dread(scope: Scope) -> Term:
    """701.62a"""
    both_cards, card = scope.variable(), scope.mention(scope.variable(), ("type", "creature"))
    among: Term = both(("zone", "library"), ("is", both_cards))
    return seq(
        ("top_cards", both_cards, scope.actor, 2),
        ("choose", card, scope.actor, ("exactly", 1), among),
        hidden(scope, "manifest", card),
        ("move", ("all", among), "graveyard"),
    )


rules("adjective", {"face-down": "face_down", "face-up": "non(face_down)"})
rules("arrival", {"face up": "plain"})
rules("one_state", {"face down": "face_down"})
rules("happening", {"is turned face up": "where(subject,_,turned_face_up)"})


rules("action", {"turn <picked> face up": "turn_face_up($1)"})
rules("object_rule", {"can't be turned face up": "stays_face_down"})
rules(
    "feature",
    {"a morph ability|morph abilities": 'or(keyword(named("morph")),keyword(named("megamorph")))'},
    overrides=["keyword_name"],  # 702.37b
)


@rule("duration", "until <this> is turned face down")
def while_face_up(scope: Scope, this: Term) -> Term:
    scope.clause += 1
    return ("as_long_as", ("fits", this, ("non", "face_down")))


@rule("action", "<hiding> <picked>")
def hide_cards(scope: Scope, verb: str, cards: Term) -> Term:
    described = [mention.tests for mention in scope.mentions if mention.reference == cards]
    in_hand = bool(described) and ("zone", "hand") in described[-1]
    require(in_hand, "701.40e: cards from a library are manifested one at a time")
    return hidden(scope, verb, cards)


@rule(
    "action",
    "exile <all_picked> in a face-down pile , shuffle that pile , then <hiding> those cards",
)
def hide_pile(scope: Scope, cards: Term, verb: str) -> Term:
    """Their controller may look at them (708.5), so the shuffle hides nothing more."""
    pile = scope.reference(cards)
    return seq(("move", pile, "exile_face_down"), hidden(scope, verb, pile))


@rule("action", "turn <all_picked> face down")
def turn_face_down(permanents: Term) -> Term:
    return ("turn_face_down", permanents, _BODY)


@rule("arrival", "face down")
def arriving_face_down() -> Term:
    return ("hidden_as", _BODY)


@rule("sentence", "<the_entrant> <identity>", overrides=["sentence: <the_entrant> <being>"])
def listed_characteristics(scope: Scope, _entrant: str, new: Identity) -> Term:
    """708.2: "Turn it face down. It's a 2/2 Cyberman artifact creature"."""
    previous = scope.previous()
    require(uses(previous, "hidden_as", "turn_face_down"), "nothing was turned face down")
    traits: list[Term] = [*new.types, *(new.colors or ())]
    for extra in (part for each in new.extras for part in flatten("and", each)):
        match extra:
            case ("set_power", int(size)):
                traits.append(("power", size))
            case ("set_toughness", int(size)):
                traits.append(("toughness", size))
            case _:
                raise Refusal("not a plain characteristic")
    return substitute(previous, _BODY, join("and", traits))


@rule("line", "as <this> is turned face up , <@block>")
def as_turned_up(scope: Scope, _this: Term, block: Deferred) -> list[Term]:
    scope.clause += 1
    instruction = scope.announced(block)
    require(not scope.target_count, "a replacement effect has no targets")
    return [("as_turned_up", instruction)]


@rule("line", "as <this> enters or is turned face up , <@block>")
def as_it_enters_or_turns_up(scope: Scope, this: Term, block: Deferred) -> list[Term]:
    [turning] = as_turned_up(scope, this, block)
    instruction = arguments(turning)[0]

    def on_entering(part: Term) -> Term:
        match part:
            case ("put_counters", "self", counter, amount):  # 122.6
                return ("enter_with", ("with_counters", counter, amount))
        return part

    entering: Term = ("as_it_enters", rewrite(instruction, on_entering))
    return [("static", ("replace", SELF_ENTERS, entering)), turning]


@rule("object", "target face-up exiled card")
def face_up_exiled_card(scope: Scope) -> Term:
    return scope.target(ONE, both("card", ("zone", "exile"), ("non", "face_down")))


@rule("action", "exiles? <all_picked> face down")
def exile_face_down(scope: Scope, cards: Term) -> Term:
    return ("move", scope.did("exiled", cards), "exile_face_down")


# Nothing is hidden from the checker, so leave to look changes nothing.
@rule("sentence", "you may look at <objects> for as long as (it remains|they remain) exiled")
def may_look(_cards: Term) -> Term:
    return "nothing"


@rule("action", "<hiding> <chosen_cards>")
def hide_the_chosen(scope: Scope, verb: str, cards: Term) -> Term:
    """701.40e: one at a time, in an order that the player picks."""
    require(
        uses(seq(*scope.sentences, *scope.hoisted), "top_cards") or scope.shown_library,
        "not in a library",
    )
    one = scope.variable()
    left = both(("zone", "library"), ("is", cards))
    return (
        "repeat",
        ("count", cards),
        seq(("choose", one, scope.actor, ONE, left), hidden(scope, verb, one)),
    )


@rule("action", "<hiding> a number of cards from the top of <whose> library equal to <amount>")
def hide_so_many(scope: Scope, verb: str, owner: Term, count: Term) -> Term:
    return hide_top_cards(scope, verb, count, owner)
