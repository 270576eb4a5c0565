"""What cards and tokens arrive with: a number of counters, a size or other types."""

from __future__ import annotations

from pychecker.compiler.build import both, parts_of, seq, unzoned, uses
from pychecker.compiler.grammar.effects.counters import scaled
from pychecker.compiler.grammar.effects.tokens import make_token
from pychecker.compiler.grammar.effects.zones import exile
from pychecker.compiler.grammar.statics.characteristics import becomes_only
from pychecker.compiler.grammar.statics.continuous import gain
from pychecker.compiler.grammar.statics.type_changes import Identity, enters_being
from pychecker.compiler.grammar.structure.sequels import enters_so
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, name_of


@rule("arrival", "with a number of <counter> counters on it equal to <amount>")
def with_so_many_counters(counter: Term, count: Term) -> Term:
    require(not uses(count, "stat_of"), "it may be the entering permanent's own")
    return ("with_counters", counter, count)


@rule("action", "exiles? <picked> with a number of <counter> counters on it equal to <amount>")
def exile_with_so_many_counters(scope: Scope, card: Term, counter: Term, count: Term) -> Term:
    require(not scope.is_plural(card), "a number for each")
    return seq(exile(scope, card), ("put_counters", card, counter, count))


@rule(
    "sentences_together",
    "create a <colors> <type_word+> token . its power is equal to <amount> and its toughness is "
    "equal to <amount> .",
)
def create_with_a_size(
    scope: Scope, colors_: list[Term], types: list[Term], power: Term, toughness: Term
) -> Term:
    unsized = make_token([*types, *colors_], [])
    scope.mention("created", both("token", *types))
    return ("create_sized", "you", 1, unsized, power, toughness, "plain")


@rule(
    "tokens", "a <colors> <type_word+> token with base power and toughness each equal to <amount>"
)
def token_of_a_size(colors_: list[Term], types: list[Term], size: Term) -> tuple[Term, ...]:
    return (1, "plain", ("sized", make_token([*types, *colors_], []), size, size), "plain", 1)


rules("token_arrival", {"(that's|that are) attacking <player>": "attacking_at($1)"})
rules("the_entrant", {"he's|she's|the creature is": "it"})


@rule("sentence", "it has <abilities> and is <being>")
def enters_having_and_being(scope: Scope, abilities: list[Term], change: Term) -> Term:
    return enters_being(scope, "it", both(gain(abilities), change))


@rule("sentence", "<the_entrant> <being> and is <being>")
def enters_being_both(scope: Scope, entrant: str, first: Term, second: Term) -> Term:
    return enters_being(scope, entrant, both(first, second))


@rule("sentence", "<the_entrant> <being> and has no abilities")
def enters_without_abilities(scope: Scope, entrant: str, change: Term) -> Term:
    return enters_being(scope, entrant, both(change, "lose_all_abilities"))


@rule("sentence", "<the_entrant> <identity> [,] and it loses all other <what_else>")
def enters_being_only(scope: Scope, entrant: str, new: Identity, lost: str) -> Term:
    require(lost == "types", "the new abilities would be lost with the old")
    return enters_being(scope, entrant, becomes_only("is", new, None, lost))


@rule("statement", "<this> enters with <counters> on it <for_each>")
def own_spell_enters_with(scope: Scope, this: Term, counters: Term, per: Term) -> Term:
    require(scope.zone == "stack" and scope.watched == ("casts",), "not a spell")
    return seq(*(("promise_counters", this, *pair) for pair in scaled(counters, per)))


@rule("sentence", "if <a_kind> enters this way , it enters <entry>")
@rule("sentence", "if it enters as <a_kind> , it enters <entry>")
def enters_so_if_such(scope: Scope, kind: Term, arrival: Term) -> Term:
    return _arriving_if(scope, [(kind, arrival)])


@rule(
    "sentence",
    "<entrant> enters <entry> if it's <a_kind> [and <counters> on it if it's <a_kind>]",
    overrides=["sentence"],
)
def enters_so_by_type(
    scope: Scope,
    _entrant: str,
    arrival: Term,
    kind: Term,
    counters: Term | None,
    other: Term | None,
) -> Term:
    return _arriving_if(
        scope, [(kind, arrival), *([(other, counters)] if other and counters else [])]
    )


def _arriving_if(scope: Scope, cases: list[tuple[Term, Term]]) -> Term:
    require(scope.sentences and not scope.entering, "nothing has entered")
    fixed = all(
        isinstance(p, int) or name_of(p) not in ("v", "x", "self")
        for _, a in cases
        for p in parts_of(a)
    )
    require(fixed and not any(uses(kind, "card") for kind, _ in cases), "it would be read too late")
    return enters_so(
        scope, "entrant", both(*(("if_it_is", unzoned(kind), arrival) for kind, arrival in cases))
    )
