"""Clauses with a subject: "each opponent discards a card", "target creature fights ...".

<statement>  a subject with its verbs: an Instruction
<behavior>   a verb phrase whose subject is the object `scope.subject`: an Instruction
"""

from __future__ import annotations

from pychecker.cards.grammar.build import (
    flatten,
    parts_of,
    seq,
    substitute,
    tests_of,
    times,
    uses,
    with_argument,
)
from pychecker.cards.grammar.families.sentences import payable
from pychecker.cards.grammar.parser import Deferred, rule, rules
from pychecker.cards.grammar.scope import Scope, require
from pychecker.terms import Term, arguments, name_of

_CHOICES = ("choose", "choose_at_random", "search", "may", "pay")


@rule("statement", "<players> <@steps>")
@rule("action", "(have|has) <players> <@step>")
def performed_by(scope: Scope, players: Term, actions: Deferred) -> Term:
    if not scope.is_plural(players):
        scope.clause += 1
        with scope.setting(actor=players):
            return actions()
    return for_each_player(scope, players, actions)


def for_each_player(scope: Scope, players: Term, actions: Deferred, acting: bool = True) -> Term:
    """Read the actions as one player's, then make them everyone's."""
    each, earlier = scope.variable(), len(scope.mentions)
    scope.clause += 1
    scope.mention(each, "player")
    with scope.setting(actor=each if acting else scope.actor):
        instruction = actions()
    # What each player chose is, taken together, a group.
    later = (m for m in scope.mentions[earlier:] if m.reference != each)
    scope.mentions = scope.mentions[:earlier] + tuple(
        m._replace(plural=True) if name_of(m.reference) in ("v", "created") else m for m in later
    )
    scope.that_much = None
    at_once = _all_at_once(instruction, each, players) if acting else None
    return at_once or ("for_each", each, players, instruction)


def _all_at_once(instruction: Term, each: Term, players: Term) -> Term | None:
    """101.4: all choose in turn order, then act together. None if an amount differs by player."""
    steps = flatten("seq", instruction)
    own = {arguments(s)[0] for s in steps if name_of(s) in (*_CHOICES[:3], "let", "top_cards")}
    if any(_is_measured(part, own) for part in parts_of(instruction)):
        return None
    owned = ("owned_by", each) in parts_of(instruction) or uses(instruction, "search")
    lifted = []
    for step in steps:
        name, values = name_of(step), arguments(step)
        if name in _CHOICES and each in values[:2]:
            at = values.index(each) + 1
            step = substitute(step, each, "chooser")
            lifted.append((name, *values[: at - 1], players, *arguments(step)[at:]))
            continue
        if owned:
            step = substitute(step, ("under", each), "under_owner")
        if any(each in parts_of(v) and not _is_union(v, each) for v in arguments(step)):
            return None
        lifted.append(substitute(step, each, players))
    return seq(*lifted)


def _is_measured(part: Term, groups: set[Term]) -> bool:
    measures = ("count", "stat_of", "sum", "greatest", "fits", "exists")
    return name_of(part) in measures and bool(groups & set(parts_of(part)))


def _is_union(argument: Term, each: Term) -> bool:
    """Whether putting all the players for one just gathers what each would have selected."""
    if name_of(argument) == "both":
        return all(_is_union(a, each) or each not in parts_of(a) for a in arguments(argument))
    if name_of(argument) == "all":
        tests = [t for t in tests_of(arguments(argument)[0]) if each in parts_of(t)]
        return all(t in (("owned_by", each), ("controlled_by", each)) for t in tests)
    return argument == each


@rule("action", "may pay <@price>")
def may_pay(scope: Scope, cost: Deferred) -> Term:
    return ("pay", scope.actor, payable(scope, cost), "nothing", "nothing")


@rule("action", "may <@steps>")
def may(scope: Scope, actions: Deferred) -> Term:
    return ("may", scope.actor, actions(), "nothing", "nothing")


rules("steps", {"<step> or <step>": "one_of($actor,$1,$2)"})


@rule("statement", "<all_objects> [each] <@behaviors>")
@rule("action", "have <all_objects> <@behaviors>")
def done_by_objects(scope: Scope, objects: Term, behaviors: Deferred) -> Term:
    with scope.setting(subject=objects):
        return behaviors()


@rule("behaviors", "<@behavior> [<then> <@behaviors>]")
def behaviors(scope: Scope, first: Deferred, _then: str | None, rest: Deferred | None) -> Term:
    if rest is None:
        return first()
    require(name_of(scope.subject) != "all", "the group may change between the two actions")
    return seq(scope.step(first), scope.step(rest))


rules(
    "action",
    {
        "wins? the game": "win($actor)",
        "loses? the game": "lose($actor)",
    },
)


@rule("action", "chooses? <all_picked>")
def choose(scope: Scope, chosen: Term) -> Term:
    require(not uses(chosen, "all", "self", "host", "event"), "not a choice")
    scope.did("chosen", chosen)
    return "nothing"


@rule("action", "choose target <player_kind>")
def choose_target_player(scope: Scope, kind: Term) -> Term:
    scope.target(("exactly", 1), kind)
    return "nothing"


rules(
    "choice",
    {
        "a color": "color",
        "a creature type": "creature_type",
        "a basic land type": "basic_land_type",
        "an opponent": "opponent",
        "a player": "player",
    },
)


@rule("action", "chooses? <choice>")
def name_a(scope: Scope, choice: Term) -> Term:
    if choice in ("opponent", "player"):
        scope.mention("chosen_player", "player")
    scope.named = choice
    return ("name_a", scope.actor, choice)


@rule("open_clauses", "for each <player_kind> , <@open_clauses>")
def for_each_of_the_players(scope: Scope, kind: Term, clauses: Deferred) -> Term:
    targets = scope.target_count
    players = "players" if kind == "player" else "opponents"
    instruction = for_each_player(scope, players, clauses, acting=False)
    require(scope.target_count == targets, "a target for each player")
    return instruction


@rule("open_clauses", "for each <counted> , <@open_clauses>")
def for_each_object(scope: Scope, objects: Term, clauses: Deferred) -> Term:
    each, targets = scope.variable(), scope.target_count
    scope.mention(each, arguments(objects)[0] if name_of(objects) == "all" else "anything")
    scope.clause += 1
    with scope.setting(mentions=scope.mentions):
        instruction = scope.step(clauses)
    require(scope.target_count == targets, "a target for each object")
    scope.mentions = ()
    # 608.2f: one action for all of them happens at once, which only a product can express.
    if name_of(instruction) == "create" and each not in parts_of(instruction):
        return with_argument(instruction, 2, times(arguments(instruction)[1], ("count", objects)))
    require(not uses(instruction, "move", "destroy", "sacrifice", "create"), "not one by one")
    return ("for_each", each, objects, instruction)
