"""A target for each player: "for each opponent, destroy target land that player controls"."""

from __future__ import annotations

from pychecker.compiler.build import BATTLEFIELD, ONE, flatten, parts_of, substitute, uses
from pychecker.compiler.parser import Deferred, rule
from pychecker.compiler.scope import Scope, require
from pychecker.terms import Term, arguments, name_of

_THAT_PLAYER: Term = "chooser"
#: Where an instruction names what it acts on, if it does to a group just what it does to each.
_ACTED_ON = {
    "create_copy": 2,
    "deal_damage": 1,
    **dict.fromkeys(("destroy", "exile_until_source_leaves", "freeze", "modify", "move"), 0),
    **dict.fromkeys(("put_counters", "rule", "tap", "untap"), 0),
}


@rule("open_clauses", "for each <player_kind> , <@clauses>")
def one_target_each(scope: Scope, players: Term, clauses: Deferred) -> Term:
    """The targets are one group, as the action is one event (608.2f)."""
    earlier = scope.targets
    scope.mention(_THAT_PLAYER, "player")
    scope.clause += 1
    instruction = clauses()
    require(len(scope.targets) == len(earlier) + 1, 'not one word "target"')
    number, quantity, kind = scope.targets[-1]
    tests = flatten("and", kind)
    whose: Term = ("controlled_by" if BATTLEFIELD in tests else "owned_by", _THAT_PLAYER)
    require(whose in tests and list(parts_of(kind)).count(_THAT_PLAYER) == 1, "not that player's")
    require(quantity in (ONE, ("up_to", 1)), "several targets for each")
    target: Term = ("target", number)
    require(not uses(instruction, "chooser"), "the action differs by player")
    optional = _optional_for_each(scope, instruction, target)
    steps = flatten("seq", instruction)
    require(optional or all(acts_on(step, target) for step in steps), "not on the group")
    kind = substitute(kind, _THAT_PLAYER, "players" if players == "player" else "opponents")
    scope.targets = (*earlier, (number, ("per_player", quantity), kind))
    scope.mentions = tuple(
        mention._replace(plural=True) if mention.reference in (target, "created") else mention
        for mention in scope.mentions
        if mention.reference != _THAT_PLAYER
    )
    return optional or instruction


def _optional_for_each(scope: Scope, instruction: Term, target: Term) -> Term | None:
    """A "you may" is decided for each of the targets."""
    match instruction:
        case ("may", "you", ("cast_now", "you", cards, "anything", terms), "nothing", "nothing"):
            is_each = cards == ("is", target)
            return ("cast_any_now", "you", cards, "anything", terms) if is_each else None
        case ("may", "you", ("move", moved, goal), "nothing", "nothing") if moved == target:
            chosen = scope.variable()
            choice: Term = ("choose", chosen, "you", "any_number", ("is", target))
            return ("seq", choice, ("move", chosen, goal))
    return None


def acts_on(step: Term, target: Term) -> bool:
    """Whether the step acts on the target, and reads nothing about it."""
    name, values = name_of(step), arguments(step)
    if name == "apply":
        return target not in parts_of(values[1]) and all(
            acts_on(effect, target) for effect in flatten("and", values[0])
        )
    once = list(parts_of(step)).count(target) == 1
    return step == "nothing" or (name in _ACTED_ON and values[_ACTED_ON[name]] == target and once)
