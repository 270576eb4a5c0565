"""Returning cards to the battlefield in ways that take more than a move."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from pychecker.compiler.build import both, uses
from pychecker.compiler.grammar.objects import affected
from pychecker.compiler.parser import rule, terminal
from pychecker.compiler.scope import Scope, require
from pychecker.compiler.templates import fill
from pychecker.terms import Term

_ENCHANT_ABILITIES = {
    '"enchant creature card in a graveyard"': "card",
    '"enchant creature put onto the battlefield with this aura."': "creature",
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
    return fill(
        "seq(let($1,host),seq(move($1,battlefield($2)),seq(enchant_only($1),seq(attach(self,$1),"
        "delayed(where(subject,is(self),moves(battlefield,anywhere)),once(forever),"
        "sacrifice(controller_of($1),$1))))))",
        [scope.variable(), arrival],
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
