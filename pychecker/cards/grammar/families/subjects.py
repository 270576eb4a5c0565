"""Clauses with a subject: "each opponent discards a card", "target creature fights ...".

<statement>  a subject with its verbs: an Instruction
<behavior>   a verb phrase whose subject is the object `scope.subject`: an Instruction
"""

from __future__ import annotations

from collections.abc import Callable

from pychecker.cards.grammar.build import (
    BATTLEFIELD,
    flatten,
    is_located,
    parts_of,
    seq,
    substitute,
    tests_of,
    times,
    uses,
    with_argument,
)
from pychecker.cards.grammar.parser import Deferred, rule, rules
from pychecker.cards.grammar.scope import Refusal, Scope, require
from pychecker.terms import Term, arguments, name_of

_PREPARATIONS = ("let", "let_number", "choose", "choose_at_random")
_SINGLE_EVENTS = (
    "create",
    "create_copy",
    "deal_damage",
    "destroy",
    "discard",
    "lose_life",
    "move",
    "put_counters",
    "sacrifice",
)
_CHOICES = ("choose", "choose_at_random", "search", "may", "pay")


@rule("statement", "<players> <imperative> <@steps>")
def performed_by_several(scope: Scope, players: Term, _bare: None, actions: Deferred) -> Term:
    """The verbs of "they" and of several players look like commands to you."""
    instruction = performed_by(scope, players, actions)
    scope.governing = scope.governing if players == "you" else "open"
    return instruction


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
    each, earlier, that_much = scope.variable(), len(scope.mentions), scope.that_much
    scope.clause += 1
    scope.mention(each, "player")
    with scope.setting(actor=each if acting else scope.actor):
        instruction = actions()
    require(not uses(instruction, "name_a"), "the source remembers only one player's choice")
    at_once = _all_at_once(instruction, each, players) if acting else None
    if at_once is None or uses(instruction, "may", "pay"):
        # Variables then hold only the last player's choices.
        scope.forget()
        return (
            _as_one_event(at_once, _under_owner(instruction, each))
            if at_once
            else one_by_one(each, players, instruction)
        )
    # What each player chose is, taken together, a group.
    later = (m for m in scope.mentions[earlier:] if m.reference != each)
    scope.mentions = scope.mentions[:earlier] + tuple(
        m._replace(plural=True) if name_of(m.reference) in ("v", "created") else m for m in later
    )
    scope.that_much = that_much if scope.that_much == that_much else None
    return at_once


def one_by_one(each: Term, group: Term, instruction: Term) -> Term:
    """The instruction followed for each member of a group."""
    return _as_one_event(("for_each", each, group, instruction), instruction)


def _as_one_event(loop: Term, body: Term) -> Term:
    """608.2f: all the choices are made first, and then the actions happen together."""
    optional = name_of(body) == "may" and arguments(body)[2:] == ("nothing", "nothing")
    *choices, action = flatten("seq", arguments(body)[1] if optional else body)
    # An arrival is read only as the event happens, when the loop's variable has moved on.
    deferrable = name_of(action) in _SINGLE_EVENTS and not uses(action, "under", "attached_to")
    if deferrable and all(name_of(choice) in _PREPARATIONS for choice in choices):
        return ("together", loop, "nothing")
    # Permanents that leave one after another do not see each other go (603.10a).
    parts = list(parts_of(body))
    picks = any(
        name_of(part) in ("choose", "all") and BATTLEFIELD in parts_of(part) for part in parts
    )
    leave = any(name_of(part) in ("sacrifice", "destroy", "move") for part in parts)
    require(not (picks and leave), "the permanents would not leave together")
    return loop


def _all_at_once(instruction: Term, each: Term, players: Term) -> Term | None:
    """101.4: all choose in turn order, then act together. None if an amount differs by player."""
    steps = flatten("seq", _under_owner(instruction, each))
    own = {arguments(s)[0] for s in steps if name_of(s) in (*_CHOICES[:3], "let", "top_cards")}
    if any(_is_measured(part, own) for part in parts_of(instruction)):
        return None
    lifted: list[Term] = []
    for step in steps:
        name, values = name_of(step), arguments(step)
        if name in _CHOICES and each in values[:2]:
            at = values.index(each) + 1
            step = substitute(step, each, "chooser")
            lifted.append((name, *values[: at - 1], players, *arguments(step)[at:]))
            continue
        if any(each in parts_of(v) and not _is_union(v, each) for v in arguments(step)):
            return None
        lifted.append(substitute(step, each, players))
    return seq(*lifted)


def _under_owner(instruction: Term, player: Term) -> Term:
    """The instruction, not naming the player as the controller of cards that are their own."""
    owned = ("owned_by", player) in parts_of(instruction) or uses(instruction, "search")
    return substitute(instruction, ("under", player), "under_owner") if owned else instruction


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
    price = cost()
    scope.governing = "open"
    return ("pay", scope.actor, price, "nothing", "nothing")


@rule("action", "may <@steps>")
def may(scope: Scope, actions: Deferred) -> Term:
    earlier = scope.affected
    instruction = actions()
    shown = dict(scope.affected[len(earlier) :]).get("revealed")
    if instruction == "nothing" and shown is not None:
        # The card is "revealed this way" only if the player agrees.
        scope.affected = tuple(done for done in earlier if done[0] != "revealed")
        instruction = ("let", scope.did("revealed", scope.variable()), shown)
    scope.governing = "open"
    return ("may", scope.actor, instruction, "nothing", "nothing")


rules("steps", {"<step> or <step>": "one_of($actor,$1,$2)"})


@rule("statement", "it [also] <@behaviors>")
def same_dealer(scope: Scope, behaviors: Deferred) -> Term:
    """In "A deals damage to B. It deals ...", the subject stays the same."""
    if scope.dealer is None:
        raise Refusal("no damage was dealt")
    instruction = done_by_objects(scope, scope.dealer, behaviors)
    require(any(name_of(part).startswith("deal_") for part in parts_of(instruction)), "no damage")
    return instruction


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


@rule("open_clauses", "for each <player_kind> , <@open_clauses>")
def for_each_of_the_players(scope: Scope, kind: Term, clauses: Deferred) -> Term:
    targets = scope.target_count
    players = "players" if kind == "player" else "opponents"
    instruction = for_each_player(scope, players, clauses, acting=False)
    require(scope.target_count == targets, "a target for each player")
    return instruction


def for_each_of(scope: Scope, objects: Term, kind: Term, build: Callable[[Term], Term]) -> Term:
    """Read an instruction about one of the objects, and follow it for each."""
    each = scope.mention(scope.variable(), kind)
    instruction = scope.step(lambda: build(each))
    require(not any(each in parts_of(target[2]) for target in scope.targets), "a target for each")
    scope.forget()
    if name_of(instruction) == "create" and each not in parts_of(instruction):
        return with_argument(instruction, 2, times(arguments(instruction)[1], ("count", objects)))
    copies_each = name_of(instruction) == "create_copy" and arguments(instruction)[2] == each
    if copies_each and list(parts_of(instruction)).count(each) == 1:
        return with_argument(instruction, 3, objects)
    require(not uses(instruction, "move", "destroy", "sacrifice"), "they would not go at once")
    return one_by_one(each, objects, instruction)


@rule("open_clauses", "for each <counted> , <@open_clauses>")
def for_each_object(scope: Scope, objects: Term, clauses: Deferred) -> Term:
    targets = scope.target_count

    def build(_each: Term) -> Term:
        scope.clause += 1
        return clauses()

    kind = arguments(objects)[0] if name_of(objects) == "all" else "anything"
    instruction = for_each_of(scope, objects, kind, build)
    require(scope.target_count == targets, "a target for each object")
    return instruction


@rule("statement", "each <kind> <@behavior>")
def each_on_its_own(scope: Scope, kind: Term, behavior: Deferred) -> Term:
    """ "Each creature deals damage equal to its power"."""
    require(is_located(kind), "objects in no particular zone")
    return for_each_of(scope, ("all", kind), kind, lambda it: done_by_objects(scope, it, behavior))


@rule("clause", "<player_group> <@step> unless (they|that player) <@payments>")
def each_unless_paid(scope: Scope, players: Term, action: Deferred, cost: Deferred) -> Term:
    def offer() -> Term:
        instruction = action()
        return ("pay", scope.actor, cost(), "nothing", instruction)

    return for_each_player(scope, players, lambda: scope.step(offer))


@rule("sentences_together", "repeat the following process <count> times . <@block>")
def repeat_process(scope: Scope, count: Term, block: Deferred) -> Term:
    return ("repeat", count, block())
