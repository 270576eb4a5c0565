"""Attaching to what is chosen or targeted, and unattaching (701.3)."""

from __future__ import annotations

from pychecker.compiler.build import ONE
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.printed import subtype
from pychecker.compiler.scope import Scope, is_several, require
from pychecker.terms import Term, name_of


@rule("new_host", "<quantity> target <sort>")
def targeted_host(scope: Scope, quantity: Term, kind: Term) -> Term:
    require(not is_several(quantity), "one object cannot be attached to several")
    return scope.target(quantity, kind)


@rule("new_host", "(a|an) <kind>")
def chosen_host(scope: Scope, kind: Term) -> Term:
    return scope.choose(ONE, kind)


@rule("new_host", "target <player_kind>")
def player_host(scope: Scope, kind: Term) -> Term:
    return scope.target(ONE, kind)


rules("new_host", {"you": "you"})


@rule("action", "(attach|attaches) <picked> to <new_host>")
def attach_to_new_host(scope: Scope, attachments: Term, host: Term) -> Term:
    is_aura = attachments == "self" and subtype("Aura") in scope.source.qualities
    require(name_of(host) != "v" or not is_aura, "303.4j: only what it can enchant may be chosen")
    return ("attach", attachments, host)


@rule("arrival", "attached to (you|target <player_kind>)")
def attached_to_a_player(scope: Scope, kind: Term | None) -> Term:
    return ("attached_to", scope.target(ONE, kind) if kind else "you")


rules(
    "action",
    {
        "unattach <objects>": "unattach($1)",
        "unattach all <kinds> from <object>": "unattach(all(and($1,attached_to($2))))",
    },
)


@rule("fact", "<this> is attached to <a_kind>", overrides=["description_of"])
def is_attached(scope: Scope, this: Term, kind: Term) -> Term:
    """A later "that creature" is what it is attached to."""
    scope.mention("host", kind, oblique=True)
    return ("fits", this, ("attached_to_a", kind))
