"""Reads the keys by which one listed card or player points at another."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from pychecker.scenario import nodes
from pychecker.scenario.model import ListedCard, Player, Reference, Target
from pychecker.scenario.names import Names
from pychecker.scenario.nodes import Node, quoted

KEYS = ("attached_to", "attacking", "blocking")


def linked(
    card: ListedCard, found: Mapping[str, Node], names: Names, attackers: Collection[int]
) -> ListedCard:
    def other(node: Node) -> Target:
        prefer = (lambda c: c.number != card.number, lambda c: c.zone == "battlefield")
        return names.player_or(node, lambda name: names.card(name, prefer))

    def attacker(node: Node) -> Reference:
        reference = names.card(node, [lambda c: c.number in attackers])
        if reference.cards[0] not in attackers:
            cause = f"{quoted(card.name)} blocks {quoted(reference.text)}, which is not attacking"
            raise nodes.error(node, cause, "Give that one `attacking: DEFENDER`.")
        return reference

    host = other(found["attached_to"]) if "attached_to" in found else None
    if host == Reference((card.number,)):
        raise nodes.error(found["attached_to"], f"{quoted(card.name)} is attached to itself")
    return replace(
        card,
        attached_to=host,
        attacking=other(found["attacking"]) if "attacking" in found else None,
        blocking=tuple(map(attacker, nodes.items(found.get("blocking")))),
    )


def commander_damage(
    node: Node | None, damaged: Player, players: Sequence[Player], names: Names
) -> tuple[tuple[Reference, int], ...]:
    def is_commander(listed: ListedCard) -> bool:
        return listed.card in players[listed.owner - 1].commanders

    found: dict[Reference, int] = {}
    for name, amount in nodes.pairs(node, "`commander_damage`"):
        commander = names.card(name, [is_commander, lambda c: c.owner != damaged.number])
        if not is_commander(names.cards[commander.cards[0] - 1]):
            cause = f"{quoted(name.text)} is not among its owner's `commanders`"
            raise nodes.error(name, cause, "Add it there.")
        if commander in found:
            raise nodes.duplicate(name, name)
        found[commander] = nodes.integer(amount, "an amount of damage")
    return tuple(found.items())
