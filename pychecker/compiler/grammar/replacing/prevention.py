"""Prevention effects that begin with "prevent" (615).

<shielded>  what the damage is dealt to or by: a Filter
"""

from __future__ import annotations

from pychecker.compiler.build import (
    both,
    flatten,
    is_located,
    join,
    parts_of,
    seq,
    substitute,
    times,
    unzoned,
    uses,
    with_argument,
)
from pychecker.compiler.grammar.replacing.replacements import with_rider
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, arguments, name_of

_PREVENTS = ("prevent_all", "prevent_next")


@rule("shielded", "<@recipients>", overrides=["shielded: <kinds>"])
def shielded(scope: Scope, recipients: Deferred) -> Term:
    """A prevention effect covers whatever fits when the damage would be dealt (611.2c)."""
    with scope.setting(hoisted=()):
        selection = recipients()
        require(all(name_of(step) == "let" for step in scope.hoisted), "a choice of recipient")
    return _as_filter(selection)


@rule("shielded", "<kinds>")
def any_such_source(kind: Term) -> Term:
    """ "Red sources" may be in any zone."""
    require(not is_located(kind) and "card" not in parts_of(kind), "not sources")
    return kind


@rule("chosen_source", "<a_kind> of your choice [<qualifier>]")
def chosen_source(scope: Scope, kind: Term, qualifier: Term | None) -> Term:
    """609.7b: it must still fit the description when it would deal the damage."""
    source, fitting = scope.variable(), both(kind, qualifier)
    scope.hoist(("choose_source", source, fitting))
    scope.mention(source, fitting)
    return both(("is", source), unzoned(fitting))


rules("one_party", {"<chosen_source>": "$1"})
rules("dealer", {"<chosen_source>": "$1", "<shielded>": "$1"})


def _as_filter(selection: Term) -> Term:
    if name_of(selection) == "both":
        return join("or", [_as_filter(part) for part in arguments(selection)])
    return arguments(selection)[0] if name_of(selection) == "all" else ("is", selection)


rules(
    "damage_route",
    {
        "to <shielded>": "where(subject,$1,_)",
        "by <dealer>": "where(other,$1,_)",
        "to <shielded> by <dealer>": "where(subject,$1,where(other,$2,_))",
        "to and dealt by <shielded>": "either(where(subject,$1,_),where(other,$1,_))",
    },
)


@rule("prevention", "prevent all <damage_kind> that would be dealt [<damage_route=_>]")
def prevention(kind: Term, route: Term) -> Term:
    return ("replace", substitute(route, "_", kind), "prevent_all")


rules(
    "prevention",
    {
        "prevent all <damage_kind> [that] <dealer> would deal": (
            "replace(where(other,$2,$1),prevent_all)"
        )
    },
)
rules("effect", {"<prevention>": "$1"})


@rule("statement", "prevent all <damage_kind> that would be dealt this turn <damage_route>")
def prevention_this_turn(kind: Term, route: Term) -> Term:
    return ("apply", prevention(kind, route), "end_of_turn")


rules(
    "damage_this_turn",
    {
        "<damage_kind> that would be dealt to <shielded> this turn by <dealer>": (
            "where(subject,$2,where(other,$3,$1))"
        ),
        "<damage_kind> [that] <dealer> would deal to <shielded> this turn": (
            "where(subject,$3,where(other,$2,$1))"
        ),
    },
)
rules(
    "statement",
    {"prevent all <damage_this_turn>": "apply(replace($1,prevent_all),end_of_turn)"},
)


@rule("next_damage", "the next <count> damage that would be dealt to <recipient> this turn")
@rule("next_damage", "the next <count> damage that would be dealt this turn to <recipient>")
def next_damage(scope: Scope, count: Term, recipient: Term) -> tuple[Term, Term]:
    """A shield's size, fixed as it is made (615.7), and the damage that it stands against."""
    require(not scope.is_plural(recipient), "each would need a shield of its own")
    size = count if isinstance(count, int) else scope.stored(count)
    return size, ("where", "subject", ("is", recipient), "damage")


@rule("statement", "prevent <next_damage>")
def shield(damage: tuple[Term, Term]) -> Term:
    return ("apply", ("replace", damage[1], ("prevent_next", damage[0])), "end_of_turn")


@rule("statement", "prevent the next <number> damage that would be dealt to <objects> this turn")
def shield_each(scope: Scope, size: int, objects: Term) -> Term:
    """615.11"""
    require(name_of(objects) in ("all", "both"), "not each of several")
    each = scope.variable()
    return ("for_each", each, objects, shield((size, ("where", "subject", ("is", each), "damage"))))


@rule("new_recipient", "<recipient>")
def new_recipient(scope: Scope, recipient: Term) -> Term:
    require(not scope.is_plural(recipient), "damage is redirected to one place")
    return recipient


@rule("statement", "<next_damage> is dealt to <new_recipient> instead")
def rationed_redirection(damage: tuple[Term, Term], recipient: Term) -> Term:
    return ("apply", ("replace", damage[1], ("redirect_next", damage[0], recipient)), "end_of_turn")


@rule(
    "static",
    "all <damage_kind> that would be dealt <damage_route> is dealt to <new_recipient> instead",
)
def redirection(kind: Term, route: Term, recipient: Term) -> Term:
    return ("replace", substitute(route, "_", kind), ("redirect", recipient))  # 614.9


@rule(
    "statement",
    "all <damage_kind> that would be dealt <damage_route> this turn is dealt to <new_recipient> "
    "instead",
)
@rule(
    "statement",
    "all <damage_kind> that would be dealt this turn <damage_route> is dealt to <new_recipient> "
    "instead",
)
def redirection_this_turn(kind: Term, route: Term, recipient: Term) -> Term:
    return ("apply", redirection(kind, route, recipient), "end_of_turn")


@rule("per", "1 damage prevented this way")
def each_point_prevented(scope: Scope) -> Term:
    require(scope.that_much == "event_amount" and not scope.sentences, "no such damage")
    scope.counts_prevented = True
    return "event_amount"


@rule("sentence", "[if damage is prevented this way ,] <@consequence>")
def rider(scope: Scope, consequence: Deferred) -> Term:
    """615.5: a sentence about the damage "prevented this way" is part of the prevention effect."""
    require(scope.sentences and uses(scope.sentences[-1], *_PREVENTS), "nothing is prevented")
    *before, last = flatten("seq", scope.previous())
    require(name_of(last) == "apply" and name_of(arguments(last)[0]) == "replace", "no effect")
    effect = arguments(last)[0]
    require(name_of(arguments(effect)[1]) in _PREVENTS, "it has a rider already")
    with scope.setting(that_much="event_amount"):
        instruction = consequence()
    require(uses(instruction, "event_amount"), "not about the damage prevented")
    amended = with_argument(effect, 2, with_rider(arguments(effect)[1], instruction))
    return seq(*before, with_argument(last, 1, amended))


rules(
    "static",
    {
        "combat damage can't be prevented": (
            "rule(all(zone(battlefield)),deals_unpreventable_combat_damage)"
        ),
        "combat damage that would be dealt by <objects> can't be prevented": (
            "rule($1,deals_unpreventable_combat_damage)"
        ),
    },
)


@rule("clauses", "for each 1 damage prevented this way , <clauses>")
def for_each_point(scope: Scope, creation: Term) -> Term:
    require(name_of(creation) == "create", "only tokens are made all at once")
    return with_argument(creation, 2, times(arguments(creation)[1], each_point_prevented(scope)))


@rule(
    "statement",
    "prevent the next <number> damage that would be dealt to <objects> and <players> this turn",
)
def shield_all(scope: Scope, size: int, objects: Term, players: Term) -> Term:
    return shield_each(scope, size, ("both", objects, players))
