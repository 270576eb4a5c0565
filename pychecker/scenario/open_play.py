"""Reads the step `open` and the key `passive`."""

from __future__ import annotations

from pychecker.errors import InputError
from pychecker.scenario import nodes, vocabulary
from pychecker.scenario.model import Open, Passive
from pychecker.scenario.nodes import Node, Pairs, Scalar
from pychecker.scenario.players import Players

KEYS = ("until", "players")
ENDS = ("turn", "resolved")
_HINT = "Write `open: turn`, `open: resolved` or a step, as in `open: main2`."


def read_open(value: Node, step: Node, players: Players) -> Open:
    found = nodes.fields(value, "`open`", KEYS) if isinstance(value, Pairs) else {"until": value}
    until, whose = _until(found["until"], players) if "until" in found else ("turn", None)
    free = _players(found["players"], players) if "players" in found else None
    return Open(until, whose, free, line=step.line, text=nodes.one_line(step))


def read_passive(node: Node | None, players: Players) -> Passive:
    """A player who is called All can be named in a list."""
    if isinstance(node, Scalar) and nodes.keyword(node.text) == "all":
        return "all"
    return _players(node, players) if node else ()


def _until(node: Node, players: Players) -> tuple[str, int | None]:
    if isinstance(node, Pairs):
        found = nodes.fields(node, "`until`", ("player", "step"))
        step = vocabulary.step(nodes.required(found, "step", node, "`until`"))
        return step, players.optional(found.get("player"))
    if not isinstance(node, Scalar) or nodes.is_null(node):
        raise nodes.wrong_type(node, "`open`", "`turn`, `resolved` or a step", _HINT)
    if (word := nodes.keyword(node.text)) in ENDS:
        return word, None
    try:
        return vocabulary.step(node), None
    except InputError as problem:
        raise nodes.error(node, problem.cause, nodes.did_you_mean(word, ENDS) or _HINT) from None


def _players(node: Node, players: Players) -> tuple[int, ...]:
    return tuple(sorted({players.number(item) for item in nodes.items(node)}))
