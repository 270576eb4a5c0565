"""Attaching to what is chosen or targeted, and unattaching (701.3)."""

from __future__ import annotations

from pychecker.compiler import pronouns
from pychecker.compiler.build import BATTLEFIELD, ONE, both, flatten, unzoned, uses, with_argument
from pychecker.compiler.grammar.effects.zones import move
from pychecker.compiler.grammar.phrases.objects import every
from pychecker.compiler.grammar.phrases.players_named import one_of_your_opponents
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.printed import subtype
from pychecker.compiler.scope import Scope, is_several, require
from pychecker.terms import Term, arguments, name_of


@rule("new_host", "<quantity> target <sort>")
def targeted_host(scope: Scope, quantity: Term, kind: Term) -> Term:
    require(not is_several(quantity), "one object cannot be attached to several")
    return scope.target(quantity, kind)


@rule("new_host", "(a|an) <kind>")
def chosen_host(scope: Scope, kind: Term) -> Term:
    return scope.choose(ONE, kind)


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


@rule("objects", "[all] <kinds> that (was|were) attached to <antecedent>")
def once_attached(scope: Scope, kind: Term, host: Term) -> Term:
    """608.2h: Equipment stays on the battlefield when what it was attached to leaves."""
    require(kind == both(BATTLEFIELD, subtype("Equipment")), "it may have left too")
    return every(scope, both(kind, ("attached_to", host)))


@rule("feature", "<a_kind> attached to it")
def with_an_attachment(kind: Term) -> Term:
    require(("non", ("is", "self")) in flatten("and", kind), '"it" may be what was spoken of')
    return ("hosting", unzoned(kind))


@rule("action", "unattach (a|an) <kind> from <this>")
def unattach_from_this(scope: Scope, kind: Term, this: Term) -> Term:
    return ("unattach", scope.choose(ONE, both(kind, ("attached_to", this))))


@rule("picked", "(a|an) <kind> that was attached to <antecedent>")
def one_once_attached(scope: Scope, kind: Term, host: Term) -> Term:
    return scope.choose(ONE, arguments(once_attached(scope, kind, host))[0])


@rule("new_host", "target permanent or player")
def any_host(scope: Scope) -> Term:
    return scope.target(ONE, ("or", "player", BATTLEFIELD))


rules("new_host", {"one of your opponents": one_of_your_opponents})


@rule("action", "put <object> onto the battlefield under your control attached to <a_kind>")
def put_attached(scope: Scope, card: Term, kind: Term) -> Term:
    return return_attached(scope, card, kind)


@rule("token_arrival", "attached to <objects>")
def created_attached(scope: Scope, host: Term) -> Term:
    require(name_of(host) == "target" and not scope.is_plural(host), "one token, one host")
    return ("attached_to", host)


@rule("fact", "<is> enchanted by <bound> <sort>")
def enchanted_by_so_many(permanent: Term, bound: tuple[str, Term], kind: Term) -> Term:
    return ("compare", ("count", ("all", both(kind, ("attached_to", permanent)))), *bound)
