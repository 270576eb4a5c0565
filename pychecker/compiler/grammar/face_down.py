"""Face-down spells and permanents (708): morph, disguise, manifest and cloak."""

from __future__ import annotations

from pychecker.compiler.build import both, join, seq, uses
from pychecker.compiler.grammar.keywords import marker
from pychecker.compiler.parser import read, rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, Text, parse

_BODY = parse("and(type(creature),and(power(2),toughness(2)))")  # 708.2a


def _traits(scope: Scope, warded: bool) -> Term:
    abilities = read("line", "Ward {2}", Scope(scope.source, scope.line)) if warded else []
    return join("and", [_BODY, *(("ability", n, each) for n, each in enumerate(abilities, 1))])


rules("morph", {name: name for name in ("morph", "megamorph", "disguise")})


@rule("keyword", "<morph> <keyword_cost>")
def morph(scope: Scope, name: str, cost: Term) -> list[Term]:
    """702.37a, 702.37b, 702.168a"""
    require(not uses(cost, "x"), "a special action does not announce X")
    require(("type", "land") not in scope.source.qualities, "a land that may be cast")
    then = parse("put_counters(self,pt(1,1),1)") if name == "megamorph" else "nothing"
    return [marker(name), ("morph", Text(name), cost, _traits(scope, name == "disguise"), then)]


rules("hiding", {"manifests?": "manifest", "cloaks?": "cloak"})


def _hidden(scope: Scope, verb: str, cards: Term) -> Term:
    """701.40a, 701.58a"""
    controller: Term | None = None if scope.actor == "you" else ("under", scope.actor)
    arrival = both(("manifested", _traits(scope, verb == "cloak")), controller)
    return ("move", cards, ("battlefield", arrival))


def _top_card(scope: Scope, verb: str, owner: Term) -> Term:
    card = scope.mention(scope.variable(), ("type", "creature"))
    return seq(("top_cards", card, owner, 1), _hidden(scope, verb, card))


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
        _hidden(scope, "manifest", card),
        ("move", ("all", among), "graveyard"),
    )


rules("adjective", {"face-down": "face_down", "face-up": "non(face_down)"})
rules("one_state", {"face down": "face_down"})
rules("happening", {"is turned face up": "where(subject,_,turned_face_up)"})


@rule("action", "turn <objects> face up")
def turn_face_up(scope: Scope, objects: Term) -> Term:
    described = [mention.tests for mention in scope.mentions if mention.reference == objects]
    is_permanent = objects == "self" or any(("zone", "battlefield") in d for d in described)
    require(is_permanent, "a card in exile is not kept face down")
    return ("turn_face_up", objects)


@rule("action", "exiles? <all_picked> face down")
def exile_face_down(scope: Scope, cards: Term) -> Term:
    return ("move", scope.did("exiled", cards), "exile_face_down")


# Nothing is hidden from the checker, so leave to look changes nothing.
@rule("sentence", "you may look at <objects> for as long as (it remains|they remain) exiled")
def may_look(_cards: Term) -> Term:
    return "nothing"
