"""Replacement effects that take several sentences, and those of discarding and creating (614)."""

from __future__ import annotations

from collections.abc import Callable

from pychecker.compiler.build import ONE, both, flatten, seq, substitute, unzoned, uses
from pychecker.compiler.grammar.replacing.replacements import checked, replacement_this_turn, would
from pychecker.compiler.grammar.structure.lines import placed
from pychecker.compiler.grammar.triggering.events import event
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.patterns import kinds_of
from pychecker.compiler.scope import Scope, require
from pychecker.compiler.templates import fill
from pychecker.terms import Term, arguments, name_of, parse

_WITH_EQUIPMENT = (
    'both($1,all(and(zone(battlefield),and(subtype(artifact,"Equipment"),attached_to($1)))))'
)


@rule("line", "if <would> , <replacement> . <@full_sentence+>")
def continued(
    scope: Scope, pattern: Term, replacement: Term, sentences: Callable[[], list[None]]
) -> list[Term]:
    """ "If you would draw a card, look at the top three cards instead. Put one of them ..." """
    optional = name_of(replacement) == "optional"
    inner = arguments(replacement)[0] if optional else replacement
    require(name_of(inner) == "instead", "the event itself is changed")
    require(("moves", "anywhere", "battlefield") not in kinds_of(pattern), "it may enter after all")
    with scope.setting(sentences=arguments(inner)):
        sentences()
        require(not scope.target_count, "a replacement effect has no targets")
        require(not uses(seq(*scope.sentences), "try"), "what follows a failure is read with it")
        inner = ("instead", seq(*scope.sentences))
    effect = checked(("replace", pattern, ("optional", inner) if optional else inner))
    return placed(scope, ("static", effect))


@rule("line", "if <would> , exile it instead . when you do , <@body>")
def exiled_and_then(scope: Scope, pattern: Term, body: Deferred) -> list[Term]:
    """603.12"""
    replacement: Term = ("also", ("divert", "exile"), ("reflexive", body()))
    return placed(scope, ("static", checked(("replace", pattern, replacement))))


@rule(
    "line",
    "if a spell or ability an opponent controls causes you to discard this card , put it onto the "
    "battlefield [<entry=plain>] instead of putting it into your graveyard .",
)
def enters_if_discarded(arrival: Term) -> list[Term]:
    pattern = parse("where(subject,is(self),where(other,is(opponents),made_to_discard))")
    goal: Term = ("battlefield", both("under_owner", arrival, empty="plain"))
    goal = substitute(goal, ("and", "under_owner", "plain"), "under_owner")
    return [("from", "hand", ("static", ("replace", pattern, ("divert", goal))))]


rules(
    "proposed",
    {
        "you would put one or more counters on <party> or on yourself": (
            "where(player,is(you),where(subject,or($1,is(you)),places_any))"
        ),
    },
)
# Of a card that is about to be put somewhere: as it is now.
rules("qualifier", {"you didn't control": "non(controlled_by(you))"})
rules(
    "gerund",
    {"being dealt damage": "damage"},
)
rules("cause", {"a player drawing a card": "draws"})
rules("source_of_triggers", {"<this> or an equipment attached to it": _WITH_EQUIPMENT})


@rule("cause", "<a_kind> or <a_kind> <gerund>")
def either_cause(first: Term, second: Term, pattern: Term) -> Term:
    return ("where", "subject", ("or", unzoned(first), unzoned(second)), pattern)


@rule("line", "as <this> transforms into ~ , <@body>")
def as_it_transforms(scope: Scope, _this: Term, body: Deferred) -> list[Term]:
    """712.20"""
    instruction = body()
    require(not uses(instruction, "targeting"), "a replacement effect has no targets")
    return [("on_transforming", instruction)]


rules(
    "replacement",
    {
        "they create half that many of each of those kinds of tokens instead , rounded down": (
            "reduce(half_up(event_amount))"
        ),
    },
)


@rule("static", "if you would create <a_kind> , create a <fixed_token> instead")
def other_token(kind: Term, token: Term) -> Term:
    tests = [test for test in flatten("and", kind) if name_of(test) != "zone"]
    pattern: Term = (
        "where",
        "player",
        ("is", "you"),
        ("where", "subject", both(*tests), "creates"),
    )
    return ("replace", pattern, ("as_many", token))


@rule("sentence", "if <condition> , <simple_clause> [,] and <@sentence>")
def and_if_it_would(scope: Scope, condition: Term, first: Term, second: Deferred) -> Term:
    """ "If it's a creature, it can't be regenerated this turn, and if it would die ..." """
    replacement = scope.step(second)
    require(name_of(replacement) == "apply" and uses(replacement, "divert"), "an ordinary clause")
    return ("if", condition, seq(first, replacement), "nothing")


@rule(
    "proposed",
    "a <state> permanent , spell , or card not on the battlefield would be put into a graveyard",
)
def anything_would_be_buried(state: Term) -> Term:
    return ("where", "subject", state, ("moves", "anywhere", "graveyard"))


@rule("proposed", "target <player_kind> would <happening>")
def target_would(scope: Scope, kind: Term, happening: Term) -> Term:
    return event(scope, both("player", ("is", scope.target(ONE, kind))), [happening])


@rule("proposed", "that player or <object> 's controller would <happening>")
def its_controller_would(scope: Scope, victim: Term, happening: Term) -> Term:
    """608.2h: the player is settled now."""
    player = scope.mention(scope.variable(), "player")
    scope.hoist(("let", player, ("controller_of", victim)))
    return event(scope, both("player", ("is", player)), [happening])


@rule("sentence", "each time <would> this turn , <replacement>")
def each_time(pattern: Term, replacement: Term) -> Term:
    return replacement_this_turn(pattern, replacement)


@rule("sentence", "if <party> would deal <damage_kind> this turn to <party> , <@replacement>")
def damage_this_turn_to(
    scope: Scope, source: Term, kind: Term, victim: Term, replacement: Deferred
) -> Term:
    pattern = would(scope, ("where", "other", source, ("where", "subject", victim, kind)))
    return replacement_this_turn(pattern, replacement())


@rule("sentence", "<clause> , and <@sentence>")
def and_a_replacement(scope: Scope, permission: Term, sentence: Deferred) -> Term:
    """ "You may cast ... this turn, and if a card would ... this turn, exile it instead." """
    require(name_of(permission) == "apply" and uses(permission, "may_cast"), "no permission")
    replacement = scope.step(sentence)
    require(name_of(replacement) == "apply" and uses(replacement, "replace"), "nothing is replaced")
    return seq(permission, replacement)


rules(
    "replacement",
    {
        "instead <consequence> . if you can't , <consequence>": "instead(try($1,nothing,$2))",
        "prevent <number> damage that (spell|source) would deal to that permanent or player": (
            "prevent($1)"
        ),
    },
)


@rule(
    "static",
    "the first time you would create one or more tokens each turn , you may instead create that "
    "many tokens that are copies of <host>",
)
def first_tokens_are_copies(original: Term) -> Term:
    creates = "where(player,is(you),creates)"
    first = f"and(exists($1),compare(occurrences(past({creates})),eq,0))"
    return fill(f"replace(provided({first},{creates}),optional(as_many_copies($1)))", [original])
