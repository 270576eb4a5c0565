"""A refutation in open play, summed up as what the other players do against what.

The player's own lines are far too many to show, and most need no answer at all.
"""

from __future__ import annotations

from collections.abc import Hashable
from typing import NamedTuple

from pychecker.checks.games.contest import Answer
from pychecker.checks.results import Defence
from pychecker.search.game import top_task
from pychecker.search.graph import Edge, Node
from pychecker.search.lines import Choice
from pychecker.search.open_play.namesakes import told_apart
from pychecker.search.open_play.offers import action_of, declaration_of, does_nothing, is_priority

_MOST_DEFENCES = 30
_PAYING = "pay_mana"

_Moves = tuple[tuple[Node, Edge], ...]


class _Story(NamedTuple):
    """The player's latest declaration and action, and the reply that is under way."""

    declared: _Moves = ()
    action: _Moves = ()
    reply: _Moves = ()


def defences_of(answer: Answer) -> tuple[tuple[Defence, ...], bool, bool]:
    """Nearest first; whether they are all given; and whether other attacks must be blocked."""
    game = answer.contest.game
    found: dict[Hashable, tuple[_Moves, _Moves]] = {}
    pending = [(answer.contest.root, _Story())]
    seen: set[Hashable] = set()
    for node, story in pending:
        edges = answer.followed(node)
        if story.reply and (not edges or _has_priority(edges[0])):
            threat = _threat(answer, story)
            found.setdefault((_labels(threat), _labels(story.reply)), (threat, story.reply))
            story = story._replace(reply=())
        for edge in edges:
            after = _with(answer, story, node, edge)
            if (key := (edge.target, *map(_labels, after))) not in seen:
                seen.add(key)
                pending.append((edge.target, after))

    def told(moves: _Moves) -> tuple[Choice, ...]:
        return tuple(told_apart(game, node, edge) for node, edge in moves)

    kept = list(found.values())[:_MOST_DEFENCES]
    defences = tuple(Defence(told(threat), told(reply)) for threat, reply in kept)
    blocks = any(node in answer.contest.bound.by_blocking for node, _ in pending)
    return defences, len(kept) == len(found), blocks


def _with(answer: Answer, story: _Story, node: Node, edge: Edge) -> _Story:
    branch = edge.branch
    if branch is None or does_nothing(branch):
        return story
    move = ((node, edge),)
    if not answer.search.is_ours(node):
        return story._replace(reply=story.reply + move)
    if declaration_of(branch):
        return _Story(story.declared + move)
    if top_task(node.state) == _PAYING:
        return story
    return story._replace(
        action=move if action_of(branch) else story.action and story.action + move
    )


def _has_priority(edge: Edge) -> bool:
    return edge.branch is not None and is_priority(edge.branch)


def _threat(answer: Answer, story: _Story) -> _Moves:
    """What the reply is to: the attack that it blocks, or the spell that is on the stack."""
    node, edge = story.reply[0]
    if edge.branch and declaration_of(edge.branch):
        return story.declared
    stack = answer.contest.game.board(node.state).stack
    return story.action if stack else story.declared


def _labels(moves: _Moves) -> Hashable:
    return tuple(edge.branch and edge.branch.chose for _, edge in moves)
