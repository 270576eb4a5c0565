"""Returning cards to the battlefield in ways that take more than a move."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from pychecker.compiler.build import both, uses
from pychecker.compiler.grammar.phrases.objects import affected
from pychecker.compiler.parser import rule, terminal
from pychecker.compiler.scope import Scope, require
from pychecker.compiler.templates import fill
from pychecker.terms import Term, parse

_ENCHANT_ABILITIES = {
    '"enchant creature card in a graveyard"': "card",
    '"enchant creature put onto the battlefield with this aura."': "creature",
    '"enchant creature put onto the battlefield with ~."': "creature",
}


@terminal("quoted_enchant", lambda word: word.lower() in _ENCHANT_ABILITIES)
def quoted_enchant(words: Sequence[str]) -> Iterator[tuple[int, Term]]:
    yield 1, _ENCHANT_ABILITIES[words[0].lower()]


@rule(
    "statement",
    "it loses <quoted_enchant> and gains <quoted_enchant> . (return|put) enchanted creature card "
    "(to|onto) the battlefield [<entry=plain>] under your control and attach this aura to it . "
    "when this aura leaves the battlefield , that creature 's controller sacrifices it",
)
def aura_returns_its_card(scope: Scope, lost: Term, gained: Term, arrival: Term) -> Term:
    require((lost, gained) == ("card", "creature"), "not that change of enchant ability")
    return _reanimated(scope, "host", arrival)


@rule(
    "statement",
    "it becomes an aura with <quoted_enchant> [.] put <object> onto the battlefield "
    "[<entry=plain>] under your control and attach this enchantment to it . when this enchantment "
    "leaves the battlefield , that creature 's controller sacrifices it",
    overrides=["behaviors"],
)
def becomes_aura_for_a_card(scope: Scope, gained: Term, card: Term, arrival: Term) -> Term:
    require(gained == "creature", "not that enchant ability")
    aura = parse('apply(modify(self,add(subtype(enchantment,"Aura"))),forever)')
    return ("seq", aura, _reanimated(scope, card, arrival))


def _reanimated(scope: Scope, card: Term, arrival: Term) -> Term:
    return fill(
        "seq(let($1,$3),seq(move($1,battlefield($2)),seq(enchant_only($1),seq(attach(self,$1),"
        "delayed(where(subject,is(self),moves(battlefield,anywhere)),once(forever),"
        "sacrifice(controller_of($1),$1))))))",
        [scope.variable(), arrival, card],
    )


@rule(
    "action",
    "puts? all cards (they|you) exiled this way onto the battlefield",
    overrides=["done_group"],
)
def return_those_exiled(scope: Scope) -> Term:
    """Each player's own cards were exiled, so each gets their own back."""
    exiled = affected(scope, "exiled")
    said = [m.tests for m in scope.mentions if m.reference == exiled]
    require(said and uses(both(*said[0]), "owned_by"), "whose cards?")
    cards: Term = ("all", both(("zone", "exile"), ("is", exiled)))
    return ("move", cards, ("battlefield", "under_owner"))
