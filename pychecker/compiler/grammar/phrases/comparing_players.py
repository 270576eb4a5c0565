"""Players picked out by what is true of them: "each opponent who controls more lands than you".

<standing>      how `scope.actor` compares with others: a Condition
<player_trait>  "who lost life this turn": a Filter
"""

from __future__ import annotations

from collections.abc import Callable

from pychecker.compiler import pronouns
from pychecker.compiler.build import ONE, both, named, seq, substitute
from pychecker.compiler.grammar.phrases.conditions import Bound, controls_all
from pychecker.compiler.grammar.phrases.players import player_group
from pychecker.compiler.grammar.structure.subjects import for_each_player
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.recalling import history_of, took_part
from pychecker.compiler.scope import Scope, require
from pychecker.compiler.templates import fill
from pychecker.terms import Term, arguments, name_of

#: A comparison, and what is added to the other side.
Lead = tuple[str, int]
#: Whether `each` or `any` one of the players is meant, and who they are.
Rivals = tuple[str, Term]

_POISONED: Term = ("stat", ("counters", named("poison")), "ge", 1)  # 122.1f

rules(
    "lead",
    {"<more>": "($1,0)", "at least <number> more": "(ge,$1)"},
)
rules(
    "rivals",
    {
        "<player> [do|does]": "(one,$1)",
        "each opponent": "(each,opponents)",
        "each other player": "(each,opponents_of($actor))",
        "an opponent": "(any,opponents)",
    },
)


def ahead(scope: Scope, measure: Callable[[Term], Term], lead: Lead, rivals: Rivals) -> Term:
    def compared(rival: Term) -> Term:
        theirs = ("plus", measure(rival), lead[1]) if lead[1] else measure(rival)
        return ("compare", measure(scope.actor), lead[0], theirs)

    how, players = rivals
    if how == "one":
        return compared(players)
    each = scope.variable()
    if how == "any":
        return ("some_player", each, players, compared(each))
    return ("negated", ("some_player", each, players, ("negated", compared(each))))


@rule("standing", "controls? <lead> <kinds> than <rivals>")
def controls_ahead(scope: Scope, lead: Lead, kind: Term, rivals: Rivals) -> Term:
    return ahead(
        scope, lambda p: ("count", ("all", both(kind, ("controlled_by", p)))), lead, rivals
    )


@rule("standing", "(has|have) <lead> <holding> than <rivals>")
def has_ahead(scope: Scope, lead: Lead, stat: Term, rivals: Rivals) -> Term:
    return ahead(scope, lambda player: ("stat_of", stat, player), lead, rivals)


@rule("standing", "controls the most <kinds> or is tied for the most")
def controls_the_most(scope: Scope, kind: Term) -> Term:
    return controls_ahead(scope, ("ge", 0), kind, ("each", "players"))


@rule("standing", "(is|are) poisoned")
def is_poisoned(scope: Scope) -> Term:
    return ("fits", scope.actor, _POISONED)


rules("player_fact", {"<standing>": "$1"})


@rule("fact", "<player> <@standing>")
def of_one_player(scope: Scope, player: Term, standing: Deferred) -> Term:
    with scope.setting(actor=player):
        return standing()


@rule("fact", "each <player_kind> has <a_bound> <holding>")
def every_player_has(scope: Scope, kind: Term, bound: Bound, stat: Term) -> Term:
    test: Term = ("stat", stat, bound[0], scope.simple(bound[1]))
    return ("negated", ("exists", ("all", both(kind, ("non", test)))))


@rule("fact", "a <owned_zone> has <bound> cards in it")
def some_zone_has(scope: Scope, zone: str, bound: Bound) -> Term:
    test: Term = ("stat", f"{zone}_size", bound[0], scope.simple(bound[1]))
    return ("exists", ("all", both("player", test)))


# Those of whom something is true


@rule("player_trait", "(who has|who have|with) <a_bound> <holding>")
def with_so_many(scope: Scope, bound: Bound, stat: Term) -> Term:
    return ("stat", stat, bound[0], scope.simple(bound[1]))


rules(
    "past_player_trait",
    {
        "(who|that) [has] <past_act> this turn": "$1",
        "you attacked this turn": "where(other,_,where(player,is(you),attacks))",
        "<this> attacked this turn": "where(other,_,where(subject,is($1),attacks))",
    },
)
rule("targetable_trait", "<past_player_trait>")(took_part)
rules("targetable_trait", {"<player_trait>": "$1"})
rules("board_fact", {"<standing>": "$1"})


@rule("board_fact", "controls? <how_many>")
def controls_so_many(scope: Scope, wanted: tuple[str, Term, Term]) -> Term:
    return controls_all(scope.actor, [wanted])


@rule("board_fact", "(doesn't|don't) control <how_many>")
def controls_not_so_many(scope: Scope, wanted: tuple[str, Term, Term]) -> Term:
    return ("negated", controls_so_many(scope, wanted))


@rule("player_trait", "who <@board_fact>")
def of_whom(scope: Scope, fact: Deferred) -> Term:
    """A filter cannot count, so the players are gathered first."""
    each, group = scope.variable(), scope.variable()
    with scope.setting(actor=each, mentions=scope.mentions):
        scope.mention(each, "player")
        joining: Term = ("if", fact(), ("join_group", group, each), "nothing")
    scope.hoist(seq(("new_group", group), ("for_each", each, "players", joining)))
    return ("is", group)


@rule("players", "each <player_kind> <targetable_trait>")
def each_such_player(scope: Scope, kind: Term, trait: Term) -> Term:
    return player_group(scope, scope.reference(("all", both(kind, trait))))


@rule("player", "target <player_kind> <targetable_trait>")
def target_such_player(scope: Scope, kind: Term, trait: Term) -> Term:
    return scope.target(ONE, both(kind, trait))


rules("per", {"<player_kind> <player_trait>": "count(all(and($1,$2)))"})
rules("per", {"your opponents <player_trait>": "count(all(and(player,and(is(opponents),$1))))"})


@rule("per", "<player_kind> <past_player_trait>")
def how_many_did(kind: Term, pattern: Term) -> Term:
    """800.4i: one who has since left the game still counts."""
    return ("participants", arguments(pattern)[0], history_of(substitute(pattern, "_", kind)))


def _player_spoken_of(scope: Scope) -> Term:
    players = {m.reference for m in scope.mentions if pronouns.is_player(m) and not m.oblique}
    require(len(players) == 1, "other than which player?")
    return pronouns.that_player(scope)


@rule("players", "each other opponent")
def each_other_opponent(scope: Scope) -> Term:
    others = both("player", ("is", "opponents"), ("non", ("is", _player_spoken_of(scope))))
    return player_group(scope, scope.reference(("all", others)))


@rule("player", "another target <player_kind>")
def another_target_player(scope: Scope, kind: Term) -> Term:
    spoken_of = any(map(pronouns.is_player, scope.mentions))
    return scope.target(
        ONE, both(kind, ("non", ("is", _player_spoken_of(scope) if spoken_of else "you")))
    )


@rule("action", "choose (a|an) <player_kind> at random")
def choose_player_at_random(scope: Scope, kind: Term) -> Term:
    scope.did("chosen player", scope.choose(ONE, kind, "choose_at_random"))
    return "nothing"


@rule("players", "(a|an) <player_kind> chosen at random")
def player_at_random(scope: Scope, kind: Term) -> Term:
    return scope.choose(ONE, kind, "choose_at_random")


rules("player_group", {"each of your opponents": "opponents"})


@rule("open_clauses", "for each <player_kind> <targetable_trait> , <@open_clauses>")
def for_each_such_player(scope: Scope, kind: Term, trait: Term, clauses: Deferred) -> Term:
    require(name_of(trait) != "took_part", "800.4i: one who has left the game might count")
    targets, players = scope.target_count, scope.reference(("all", both(kind, trait)))
    instruction = for_each_player(scope, players, clauses, acting=False)
    require(scope.target_count == targets, "a target for each player")
    return instruction


@rule("fact", "that opponent has more life than another of your opponents")
def richer_than_another(scope: Scope) -> Term:
    said = {m.reference for m in scope.mentions if ("is", "opponents") in m.tests}
    require(len(said) == 1, "which opponent?")
    return fill("compare(stat_of(life,$1),gt,least(life,opponents))", [said.pop()])
