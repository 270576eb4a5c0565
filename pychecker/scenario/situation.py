"""Reads where in a game a scenario starts: the turn, combat, the stack and earlier effects."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

from pychecker.scenario import nodes
from pychecker.scenario.model import Effect, ListedCard, Reference, Scenario, Use
from pychecker.scenario.nodes import Node, Scalar, quoted
from pychecker.scenario.script import Script
from pychecker.terms import Term, arguments, name_of, subterms

KEYS = ("stack", "earlier", "monarch", "daytime", "first_turn")
EARLIER_KEYS = ("effect", "card", "ability", "targets", "by")
DAYTIMES = ("day", "night")
_COMBAT_STEPS = ("attackers", "blockers", "damage", "end_combat")


def read_turn(node: Node | None, script: Script) -> tuple[int, str]:
    """The active player and the step. Listed attackers and blockers imply what is left out."""
    active, step = script.moment(node, "`turn`") if node else (None, None)
    attackers = [card for card in script.names.cards if card.attacking]
    blockers = [card for card in script.names.cards if card.blocking]
    if not attackers:
        return active or 1, step or "main1"
    steps = _COMBAT_STEPS[bool(blockers) :]
    if node and step and step not in steps:
        name, role = (blockers or attackers)[0].name, "blocking" if blockers else "attacking"
        cause = f"{quoted(name)} cannot be {role} in the step {step} (506.4)"
        raise nodes.error(node, cause, f"Start in one of: {', '.join(steps)}.")
    return active or attackers[0].player, step or steps[0]


def with_situation(
    scenario: Scenario,
    found: Mapping[str, Node],
    spells: Sequence[tuple[int, dict[str, Node]]],
    script: Script,
) -> Scenario:
    """`spells` has the number and the keys of each card on the stack, top first."""
    first_turn = nodes.boolean(found.get("first_turn", Scalar("false")), "`first_turn`")
    if first_turn and any(player.last_turn for player in scenario.players):
        raise nodes.error(found["first_turn"], "the first turn has no `last_turn`", "Drop one.")
    daytime = nodes.choice(found["daytime"], "daytime", DAYTIMES) if "daytime" in found else None
    return replace(
        scenario,
        stack=tuple(_spell(scenario.card(number), keys, script) for number, keys in spells),
        earlier=tuple(_earlier(node, script) for node in nodes.items(found.get("earlier"))),
        monarch=script.names.players.optional(found.get("monarch")),
        daytime=daytime,
        first_turn=first_turn,
    )


def _spell(card: ListedCard, found: dict[str, Node], script: Script) -> Use:
    spell = Use("cast", Reference((card.number,), text=card.name), line=card.line)
    return replace(script.announced(spell, found), targets=script.listed_targets(found, card))


def _earlier(node: Node, script: Script) -> Effect:
    found = nodes.fields(node, "an entry of `earlier`", EARLIER_KEYS)
    if ("effect" in found) == ("card" in found) or found.keys() >= {"effect", "ability"}:
        raise nodes.error(node, "an entry of `earlier` needs either `effect`, or `card`")
    targets = script.listed_targets(found)
    if "effect" in found:
        untargeted = {key: value for key, value in found.items() if key != "targets"}
        return replace(script.effect(untargeted, node), targets=targets)
    name = nodes.scalar(found["card"], "a card's name")
    match = script.names.lookup.find(name.text)
    if match is None:
        raise script.names.lookup.unknown(name)
    face = match.card.faces[match.face]
    number = nodes.integer(found["ability"], "`ability`", 1) if "ability" in found else None
    instruction = printed_instruction(face.abilities, number)
    if instruction is None:
        what = "is no instant or sorcery" if number is None else f"has no ability {number}"
        hint = "Write what happened as `effect: TEXT`."
        raise nodes.error(node, f"{quoted(face.name)} {what} that does without its source", hint)
    script.names.tokens.effects.append(instruction)
    by, text = script.names.players.optional(found.get("by")), nodes.one_line(node)
    return Effect("", instruction, by, targets, (face.name, number), line=node.line, text=text)


def printed_instruction(abilities: Sequence[Term], number: int | None) -> Term | None:
    """Of a spell, or of the activated ability with that number, unless it speaks of its source."""
    kind, place = ("spell", 0) if number is None else ("activated", 1)
    found = [arguments(ability)[place] for ability in abilities if name_of(ability) == kind]
    instruction = next(iter(found[(number or 1) - 1 :]), None)
    return instruction if instruction and "self" not in subterms(instruction) else None
