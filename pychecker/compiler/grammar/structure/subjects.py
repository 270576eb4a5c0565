"""Clauses with a subject: "each opponent discards a card", "target creature fights ...".

<statement>  a subject with its verbs: an Instruction
<behavior>   a verb phrase whose subject is the object `scope.subject`: an Instruction
"""

from __future__ import annotations

from collections.abc import Callable

from pychecker.compiler import noting
from pychecker.compiler.branches import as_far_as_possible, even_if_declined, with_ending
from pychecker.compiler.build import (
    flatten,
    is_located,
    parts_of,
    seq,
    substitute,
    times,
    uses,
    with_argument,
)
from pychecker.compiler.everyone import (
    all_at_once,
    among_the_possible,
    discarding_first,
    has_offer,
    one_by_one,
    stage_by_stage,
)
from pychecker.compiler.parser import Deferred, rule, rules
from pychecker.compiler.scope import ByEveryone, Refusal, Scope, require
from pychecker.terms import Term, arguments, name_of


@rule("statement", "<players> <imperative> <@steps>", longest=True)
def performed_by_several(scope: Scope, players: Term, _bare: None, actions: Deferred) -> Term:
    """The verbs of "they" and of several players look like commands to you."""
    instruction = performed_by(scope, players, actions)
    scope.governing = scope.governing if players == "you" else "open"
    return instruction


@rule("statement", "<players> <inflected> <@steps>", longest=True)
def performed_by_subject(scope: Scope, players: Term, _verb: None, actions: Deferred) -> Term:
    return performed_by(scope, players, actions)


@rule("action", "(have|has) <players> <@step>")
def performed_by(scope: Scope, players: Term, actions: Deferred) -> Term:
    if not scope.is_plural(players):
        scope.clause += 1
        with scope.setting(actor=players):
            return among_the_possible(actions())
    return for_each_player(scope, players, actions)


def for_each_player(scope: Scope, players: Term, actions: Deferred, acting: bool = True) -> Term:
    """Read the actions as one player's, then make them everyone's."""
    each, earlier, that_much = scope.variable(), len(scope.mentions), scope.that_much
    scope.clause += 1
    scope.mention(each, "player")
    with scope.setting(actor=each if acting else scope.actor):
        instruction = noting.with_notes(actions(), final=False)
    require(not uses(instruction, "name_a"), "the source remembers only one player's choice")
    asks = has_offer(instruction, each)
    at_once = all_at_once(instruction, each, players) if acting and not asks else None
    build = stage_by_stage(scope, instruction, each, players) if asks else at_once
    build = build or discarding_first(instruction, each, players)
    in_turn = build is None and uses(instruction, "discard") and uses(instruction, "draw")
    require(not in_turn, "608.2e: one player would draw before the next discards")
    build = build or one_by_one(each, players, instruction)
    build = substitute(build, instruction, among_the_possible(instruction))
    scope.by_everyone = ByEveryone(each, players, instruction, build)
    if at_once is None:
        # Variables then hold only the last player's choices.
        scope.forget()
        return scope.by_everyone.together
    # What each player chose is, taken together, a group.
    later = (m for m in scope.mentions[earlier:] if m.reference != each)
    scope.mentions = scope.mentions[:earlier] + tuple(
        m._replace(plural=True) if name_of(m.reference) in ("v", "created") else m for m in later
    )
    scope.that_much = that_much if scope.that_much == that_much else None
    return at_once


@rule("action", "may pay <@price>")
def may_pay(scope: Scope, cost: Deferred) -> Term:
    price = cost()
    scope.x_is_late |= "x" in parts_of(price)
    scope.governing = "open"
    return ("pay", scope.actor, price, "nothing", "nothing")


@rule("action", "may [then|choose to] <@steps>", longest=True)
def may(scope: Scope, actions: Deferred) -> Term:
    earlier = scope.affected
    instruction = actions()
    shown = dict(scope.affected[len(earlier) :]).get("revealed")
    if name_of(instruction) == "show" and shown is not None:
        # The card is "revealed this way" only if the player agrees.
        scope.affected = tuple(done for done in earlier if done[0] != "revealed")
        instruction = seq(instruction, ("let", scope.did("revealed", scope.variable()), shown))
    scope.governing = "open"
    otherwise = even_if_declined(instruction, scope.looked_at)
    if name_of(scope.actor) != "v":  # Several players' options are taken apart by `everyone`.
        instruction = as_far_as_possible(instruction)
    else:
        require(otherwise == "nothing", "the rest of several players' cards")
    return ("may", scope.actor, instruction, "nothing", otherwise)


rules("steps", {"<step> or <step>": "one_of($actor,$1,$2)"})


@rule("statement", "it [also] <@behaviors>", overrides=["object: it"])
def same_dealer(scope: Scope, behaviors: Deferred) -> Term:
    """In "A deals damage to B. It deals ...", the subject stays the same."""
    if scope.dealer is None:
        raise Refusal("no damage was dealt")
    instruction = done_by_objects(scope, scope.dealer, behaviors)
    require(any(name_of(part).startswith("deal_") for part in parts_of(instruction)), "no damage")
    return instruction


@rule(
    "statement",
    "<all_objects> [each|both] <@behaviors>",
    overrides=["statement: each <kind> <@behavior>"],
)
@rule("action", "have <all_objects> <@behaviors>")
def done_by_objects(scope: Scope, objects: Term, behaviors: Deferred) -> Term:
    with scope.setting(subject=objects):
        return behaviors()


@rule("behaviors", "<@behavior> [<then> <@behaviors>]")
def behaviors(scope: Scope, first: Deferred, _then: str | None, rest: Deferred | None) -> Term:
    if rest is None:
        return first()
    instruction = scope.step(first)
    is_stable = name_of(scope.subject) != "all" or _keeps_group(instruction, scope.subject)
    require(is_stable, "the group may change between the two actions")
    return seq(instruction, scope.step(rest))


def _keeps_group(instruction: Term, group: Term) -> bool:
    """Whether it only changes sizes and keywords, which the group is not picked by."""
    changes = [arguments(part)[1] for part in parts_of(instruction) if name_of(part) == "modify"]
    kinds = {name_of(change) for each in changes for change in flatten("and", each)}
    is_plain = name_of(instruction) == "apply" and kinds <= {"boost", "gain"}
    return is_plain and not uses(group, "stat", "own_stats", "keyword")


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
    investigates = ("investigated", instruction) in scope.affected
    scope.forget()
    if investigates and each not in parts_of(instruction):  # Each time is an event of its own.
        return ("repeat", ("count", objects), instruction)
    if name_of(instruction) == "create" and each not in parts_of(instruction):
        scope.mention("created", "token", plural=True)
        return with_argument(instruction, 2, times(arguments(instruction)[1], ("count", objects)))
    copies_each = name_of(instruction) == "create_copy" and arguments(instruction)[2] == each
    if copies_each and list(parts_of(instruction)).count(each) == 1:
        scope.mention("created", "token", plural=True)
        return with_argument(instruction, 3, objects)
    require(not uses(instruction, "move", "destroy", "sacrifice"), "they would not go at once")
    attaches = uses(instruction, "create") and ("attached_to", each) in parts_of(instruction)
    require(not attaches, "608.2f: the tokens would not enter at once")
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


rules("complied", {"do|does|did": "did", "don't|doesn't|didn't|can't": "did_not"})


@rule("amendment", "[then] each <player_kind> who <complied> <@steps>")
def those_who(scope: Scope, kind: Term, answer: str, actions: Deferred) -> Term:
    return _by_answer(scope, kind, answer, actions, acting=True)


@rule("amendment", "[then] for each <player_kind> who <complied> , <@clauses>")
def for_those_who(scope: Scope, kind: Term, answer: str, clauses: Deferred) -> Term:
    return _by_answer(scope, kind, answer, clauses, acting=False)


@rule("amendment", "if they <complied> , <@clauses>")
def if_they(scope: Scope, answer: str, clauses: Deferred) -> Term:
    return _by_answer(scope, "player", answer, clauses, acting=False)


def _by_answer(scope: Scope, kind: Term, answer: str, outcome: Deferred, acting: bool) -> Term:
    """Build the last thing that several players did anew, with a consequence for each."""
    done, previous, targets = scope.by_everyone, scope.previous(), scope.target_count
    if done is None:
        raise Refusal("nothing was asked of several players")
    is_some = kind != "player" and done.players != "opponents"
    require(not is_some or done.players == "players", "only some of those players")
    *before, last = flatten("seq", done.alone)
    if name_of(last) not in ("may", "pay", "try"):
        before, last = [], ("try", done.alone, "nothing", "nothing")
    scope.forget()
    scope.mention(done.each, "player")
    with scope.setting(actor=done.each if acting else scope.actor):
        consequence = scope.step(outcome)
    require(scope.target_count == targets, "a target for each player")
    scope.forget()
    if is_some:
        consequence = ("if", ("fits", done.each, kind), consequence, "nothing")
    position = len(arguments(last)) - (answer == "did")
    last = with_argument(last, position, seq(arguments(last)[position - 1], consequence))
    alone = seq(*before, last)
    together = stage_by_stage(scope, alone, done.each, done.players)
    scope.by_everyone = done._replace(alone=alone, together=together)
    return with_ending(previous, done.together, together)
