"""Shuffling a library that is named by what was done to it (701.24)."""

from __future__ import annotations

from pychecker.compiler.build import seq
from pychecker.compiler.grammar.effects.digging import reveal_until
from pychecker.compiler.grammar.structure.joined_actions import owners_shuffle_in
from pychecker.compiler.parser import rule
from pychecker.compiler.scope import Refusal, Scope, require
from pychecker.terms import Term


@rule("action", "reveal cards from the top of it until you reveal <a_kind>")
def reveal_from_the_shuffled(scope: Scope, kind: Term) -> Term:
    require(scope.actor == "you", "whose library?")
    return reveal_until(scope, kind)


@rule("action", "shuffles? that library")
def shuffle_that_library(scope: Scope) -> Term:
    if scope.shown_library is None:
        raise Refusal("no library was spoken of")
    return ("shuffle", scope.shown_library)


@rule(
    "action",
    "put <all_objects> on top of their owners' libraries , then those players shuffle [their "
    "libraries]",
    longest=True,
)
def put_on_top_and_shuffle(scope: Scope, objects: Term) -> Term:
    cards = scope.reference(objects)
    return seq(("move", cards, "library_top"), ("shuffle", ("owner_of", cards)))


rule("statement", "their owners shuffle <objects> into their libraries")(owners_shuffle_in)
