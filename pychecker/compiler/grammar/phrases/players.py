"""Pointing at players.

<player>   one player: a Reference
<players>  one or several: a Reference
<whose>    "your", "their", "target player's": a Reference
"""

from __future__ import annotations

from pychecker.compiler import pronouns
from pychecker.compiler.build import ONE
from pychecker.compiler.parser import rule, rules
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, name_of

rules("player_kind", {"players?": "player", "opponents?": "and(player,is(opponents))"})
rules("relation", {"controller": "controller_of", "owner": "owner_of"})

rules(
    "named_player",
    {
        "[the] defending player": "defending_player",
        "the active player|the player whose turn it is": "active_player",
        "enchanted (player|opponent)": "host",
        "<named_object> 's <relation>": "($2,$1)",
    },
)


@rule("named_player", "the chosen (player|opponent)")
def the_chosen_player(scope: Scope) -> Term:
    """The target of "choose target opponent", or else whom the source remembers."""
    return dict(scope.affected).get("chosen player", "chosen_player")


@rule("named_player", "its <relation>")
def its_holder(scope: Scope, relation: str) -> Term:
    return (relation, pronouns.its_not_self(scope))


rules(
    "named_player",
    {
        "<object> 's <relation>": "($2,$1)",
        "the <relation> of <object>": "($1,$2)",
        "that player or <object> 's controller": "controller_of($1)",
    },
)
rules("player", {"you": "you"})


@rule("player", "<named_player>")
def named_player(scope: Scope, player: Term) -> Term:
    return scope.mention(player, "player")


@rule("player", "target <player_kind>")
def target_player(scope: Scope, kind: Term) -> Term:
    return scope.target(ONE, kind)


@rule("player", "(that|the) opponent")
def that_opponent(scope: Scope) -> Term:
    """In "that attacking player creates a token that's attacking that opponent", they differ."""
    said = {m.reference for m in scope.mentions if ("is", "opponents") in m.tests}
    if len(said) == 1 and any(m.reference == "active_player" for m in scope.mentions):
        return scope.mention(said.pop(), "player")
    if len(said) == 1 and name_of(scope.actor) in ("controller_of", "owner_of"):
        # "Its controller looks at that opponent's hand. They ..." goes on with the controller.
        return said.pop()
    return pronouns.that_player(scope)


@rule("player", "(that|the) player|they|them")
@rule("whose", "their")
def that_player(scope: Scope) -> Term:
    return pronouns.that_player(scope)


rules(
    "player_group",
    {
        "each player|[all] players": "players",
        "each opponent|your opponents": "opponents",
        "each of <player> 's opponents": "opponents_of($1)",
    },
)


@rule("players", "<player_group>")
def player_group(scope: Scope, group: Term) -> Term:
    return scope.mention(group, "player", plural=True)


@rule("players", "each other player")
def each_other_player(scope: Scope) -> Term:
    spoken_of = {m.reference for m in scope.mentions if pronouns.is_player(m)}
    if spoken_of == {("event", "player")}:
        return player_group(scope, ("opponents_of", ("event", "player")))
    require(not spoken_of, "other than which player?")
    return player_group(scope, "opponents")


@rule("players", "[each of] <quantity> target <player_kind> [each]")
def target_players(scope: Scope, quantity: Term, kind: Term) -> Term:
    return scope.target(quantity, kind)


@rule("players", "(a|an) <player_kind> [of your choice]")
def chosen_player(scope: Scope, kind: Term) -> Term:
    return scope.choose(ONE, kind)


@rule("players", "you and <player> each")
def you_and_another(scope: Scope, player: Term) -> Term:
    return scope.mention(scope.reference(("both", "you", player)), "player", plural=True)


rules("players", {"<player>": "$1"})
rules("whose", {"your": "you", "<player> 's": "$1"})

rules("seat", {"left": "left", "right": "right"})


@rule("named_player", "the (player|opponent) to your <seat>")
def your_neighbor(scope: Scope, side: Term) -> Term:
    return scope.mention(("neighbor", side, "you"), "player")
