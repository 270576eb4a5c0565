"""Separating objects into two piles, of which a player then chooses one (700.3)."""

from __future__ import annotations

from pychecker.compiler.build import ONE, both
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.compiler.templates import fill
from pychecker.terms import Term


@rule("action", "separates? <objects> into (two piles|a face-down pile and a face-up pile)")
def separate(scope: Scope, objects: Term) -> Term:
    require(scope.is_plural(objects), "not several objects")
    whole = scope.reference(objects)
    piles = [scope.did("pile", scope.variable()) for _ in range(2)]
    return fill(
        "seq(choose($1,$3,any_number,is($4)),let($2,all(and(is($4),non(is($1))))))",
        [*piles, scope.actor, whole],
    )


def _choose_pile(scope: Scope, chooser: Term) -> Term:
    piles = [pile for how, pile in scope.affected if how == "pile"]
    require(
        len(piles) == 2 and "chosen pile" not in dict(scope.affected), "no piles to choose from"
    )
    chosen = scope.did("chosen pile", scope.variable())
    other = scope.did("other pile", scope.variable())
    scope.hoist(
        fill(
            "one_of($1,seq(let($2,$4),let($3,$5)),seq(let($2,$5),let($3,$4)))",
            [chooser, chosen, other, *piles],
        )
    )
    return scope.mention(chosen, "anything", plural=True)


@rule("action", "chooses? one of (the|those) piles")
def choose_pile(scope: Scope) -> Term:
    _choose_pile(scope, scope.actor)
    return "nothing"


rules("pile_chooser", {"<whose>": "$1"})


@rule("pile_chooser", "an opponent's")
def some_opponent(scope: Scope) -> Term:
    return scope.choose(ONE, both("player", ("is", "opponents")))


@rule("objects", "[all <noun> (in|from)] the pile of <pile_chooser> choice")
def pile_of_choice(scope: Scope, _noun: object, chooser: Term) -> Term:
    return _choose_pile(scope, chooser)


@rule("objects", "one pile")
def one_pile(scope: Scope) -> Term:
    return _choose_pile(scope, scope.actor)


rules("which_pile", {"that pile|the chosen pile": "chosen", "the other [pile]|the rest": "other"})


@rule("objects", "<which_pile>")
def named_pile(scope: Scope, which: str) -> Term:
    require(f"{which} pile" in dict(scope.affected), "no pile was chosen")
    return dict(scope.affected)[f"{which} pile"]
