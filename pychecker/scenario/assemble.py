"""Puts one scenario together from its tree of nodes."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from pychecker.cards.catalog import Catalog
from pychecker.scenario import limits, nodes, situation, vocabulary
from pychecker.scenario.board import read_board
from pychecker.scenario.conditions import Conditions
from pychecker.scenario.custom import read_custom_cards
from pychecker.scenario.lookup import CardLookup
from pychecker.scenario.model import (
    DEFAULT_LIFE,
    FORMAT_VERSION,
    Assume,
    Effect,
    Expect,
    ListedCard,
    Scenario,
    Step,
)
from pychecker.scenario.names import Names
from pychecker.scenario.nodes import Node, Pairs, Scalar
from pychecker.scenario.open_play import read_passive
from pychecker.scenario.repeating import read_repeat
from pychecker.scenario.script import Script, step_fields
from pychecker.scenario.walk import parts_of
from pychecker.terms import Term

KEYS = (
    "version", "name", "source", "rules", "cards", "ignore", "starting_life", "players", "turn",
    "passive", "without", "play", "choices", "expect", "free", *situation.KEYS,
)  # fmt: skip


def assemble(
    root: Node, catalog: Catalog, name: str, file: str | None = None, decklists: bool = True
) -> Scenario:
    """The scenario, or an `InputError` that has a line but no file yet."""
    found = _fields(root)
    custom = read_custom_cards(found.get("cards"))
    lookup = CardLookup(catalog, custom)
    life = DEFAULT_LIFE
    if "starting_life" in found:
        life = nodes.integer(found["starting_life"], "`starting_life`", least=1)
    folder = Path(file or "").parent if decklists else None
    board = read_board(nodes.required(found, "players", root, "a scenario"), life, lookup, folder)
    caster, _ = situation.read_turn(found.get("turn"), Script(Names(board.players, (), lookup)))
    spells = [board.add_spell(entry, caster) for entry in nodes.items(found.get("stack"))]
    players, names = board.finish()
    script = Script(names, free=nodes.boolean(found.get("free", Scalar("false")), "`free`"))
    active, step = situation.read_turn(found.get("turn"), script)
    if "name" in found and nodes.one_line(found["name"]):
        name = _text(found["name"], "`name`")
    scenario = Scenario(
        name=name,
        players=tuple(players),
        cards=tuple(names.cards),
        active_player=active,
        step=step,
        starting_life=life,
        choices=tuple(_text(node, "a choice") for node in nodes.items(found.get("choices"))),
        custom_cards=custom,
        ignore=tuple(card.name for card in lookup.cards(found.get("ignore"))),
        source=_text(found["source"], "`source`") if "source" in found else None,
        rules=vocabulary.rule_numbers(found.get("rules")),
        passive=read_passive(found.get("passive"), names.players),
        without=tuple(
            nodes.scalar(n, "a reduction").text for n in nodes.items(found.get("without"))
        ),
        file=file,
        line=root.line,
    )
    scenario = situation.with_situation(scenario, found, spells, script)
    conditions = Conditions(script)
    play = tuple(_step(node, script, conditions) for node in nodes.items(found.get("play")))
    conjured = lookup.conjured_by(_texts(names.cards, (*scenario.earlier, *play)))
    expect = conditions.checks(found.get("expect"))
    return replace(scenario, play=play, expect=expect, conjured=conjured)


def _texts(cards: Iterable[ListedCard], play: Iterable[Step]) -> Iterator[Term]:
    for listed in cards:
        for face in listed.card.faces if listed.card else ():
            yield from face.abilities
        yield from _texts([listed.copy_of], ()) if listed.copy_of else ()
    yield from (step.compiled for step in parts_of(tuple(play), Effect))


def _fields(root: Node) -> dict[str, Node]:
    if not isinstance(root, Pairs):
        hint = "`pychecker init` writes one to start from."
        raise nodes.wrong_type(root, "a scenario", "a mapping with the key `players`", hint)
    # The version comes first, as a newer format may have keys that this one lacks.
    for key, value in root.pairs:
        if nodes.keyword(key.text) == "version":
            version = nodes.integer(value, "`version`", least=1)
            if version > FORMAT_VERSION:
                cause = f"this is format version {version}, but only {FORMAT_VERSION} can be read"
                raise nodes.error(value, cause, "Upgrade pychecker.")
    pairs = tuple(pair for pair in root.pairs if pair[0].text != "$schema")
    names = [key for key, _ in pairs if nodes.keyword(key.text) == "name"]
    if len(names) > 1:
        hint = "Put a line `---` between two scenarios."
        raise nodes.duplicate(names[1], names[0], suggestion=hint)
    found = nodes.fields(Pairs(pairs, root.line), "a scenario", KEYS)
    return {key: node for key, node in found.items() if key == "players" or not nodes.is_null(node)}


def _step(node: Node, script: Script, conditions: Conditions) -> Step:
    verb, found = step_fields(node)
    if verb == "assume":
        return Assume(conditions.condition(found[verb]), line=node.line, text=nodes.one_line(node))
    if verb == "expect":
        if nodes.is_null(found[verb]):
            raise nodes.wrong_type(found[verb], "`expect`", "a list of checks")
        return Expect(conditions.checks(found[verb]), line=node.line, text=nodes.one_line(node))
    if verb == "repeat":
        return read_repeat(found[verb], node, script, conditions)
    return script.happening(verb, found, node)


def _text(node: Node, what: str) -> str:
    return nodes.scalar(node, what, limits.WORDING_LENGTH).text
