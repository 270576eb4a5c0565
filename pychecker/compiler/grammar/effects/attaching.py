"""Attaching to what is chosen or targeted, and unattaching (701.3)."""

from __future__ import annotations

from pychecker.compiler import pronouns
from pychecker.compiler.build import BATTLEFIELD, ONE, both, uses, with_argument
from pychecker.compiler.grammar.effects.zones import move
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.scope import Scope, is_several, require
from pychecker.terms import Term, arguments, name_of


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
    if name_of(host) == "v":
        among_possible_hosts(scope, attachments, host)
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


def among_possible_hosts(scope: Scope, attachment: Term, host: Term) -> None:
    """303.4j, 608.2d: narrow the choice just hoisted to what one object could be attached to."""
    if name_of(attachment) in ("all", "both") or scope.is_plural(attachment):
        return
    *earlier, choice = scope.hoisted
    if name_of(choice) != "choose" or arguments(choice)[0] != host:
        return
    hosts = scope.variable()
    scope.hoisted = (
        *earlier,
        ("let", hosts, ("all", arguments(choice)[3])),
        ("keep_hosts", hosts, attachment),
        with_argument(choice, 4, ("is", hosts)),
    )


@rule("action", "attach <object> to another <kind> [it can enchant]")
def attach_elsewhere(scope: Scope, aura: Term, kind: Term) -> Term:
    """It is "another" than what it is attached to now."""
    others = both(kind, ("non", ("is", aura)))
    present = scope.reference(("all", both(BATTLEFIELD, ("hosting", ("is", aura)))))
    host = scope.choose(ONE, both(others, ("non", ("is", present))))
    among_possible_hosts(scope, aura, host)
    return ("attach", aura, host)


@rule("action", "(return|put) <picked> (to|onto) the battlefield attached to <a_kind>")
def return_attached(scope: Scope, card: Term, kind: Term) -> Term:
    require(not scope.is_plural(card) and name_of(card) != "all", "each would need a host")
    require(scope.actor == "you" and uses(kind, "controlled_by", "shares"), "whose, and to what?")
    host = scope.choose(ONE, kind)
    among_possible_hosts(scope, card, host)
    return move(scope, card, ("battlefield", ("attached_to", host)))


rules(
    "new_host", {"(a|an) <kind> of their choice": chosen_host, "that player": pronouns.that_player}
)


@rule("action", "unattach all <kinds> from them")
def unattach_from_them(scope: Scope, kind: Term) -> Term:
    return ("unattach", ("all", both(kind, ("attached_to", pronouns.those(scope)))))
