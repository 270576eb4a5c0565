"""Writes a scenario as clean YAML that reads back equal."""

from __future__ import annotations

import re
from typing import Any

import yaml

from pychecker.compiler.model import OracleFace
from pychecker.scenario.model import DEFAULT_LIFE, FORMAT_VERSION, Scenario
from pychecker.scenario.nodes import Data
from pychecker.scenario.writer.board import players_data
from pychecker.scenario.writer.script import check_data, spell_data, step_data
from pychecker.scenario.writer.spelling import Spelling, mana_text, without_none

_PLAIN = re.compile(r"[\w+][\w '/+.-]*")
_WIDTH = 80


def write(scenario: Scenario) -> str:
    """The scenario as one YAML document."""
    document = {key: _styled(value, key) for key, value in to_data(scenario).items()}
    return yaml.dump(document, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=1 << 30)


def to_data(scenario: Scenario) -> dict[str, Data]:
    """The scenario as plain data, ready for YAML or JSON. Defaults are left out."""
    spelling = Spelling(scenario)
    turn: Data = {"player": spelling.player(scenario.active_player), "step": scenario.step}
    return without_none(
        version=FORMAT_VERSION,
        name=scenario.name,
        source=scenario.source,
        rules=[*scenario.rules] or None,
        cards={face.name: _custom_card(face) for face in scenario.custom_cards} or None,
        ignore=[*scenario.ignore] or None,
        starting_life=None if scenario.starting_life == DEFAULT_LIFE else scenario.starting_life,
        players=players_data(scenario, spelling),
        turn=None if (scenario.active_player, scenario.step) == (1, "main1") else turn,
        first_turn=scenario.first_turn or None,
        monarch=spelling.optional_player(scenario.monarch),
        daytime=scenario.daytime,
        earlier=[step_data(effect, spelling) for effect in scenario.earlier] or None,
        stack=[spell_data(spell, spelling) for spell in scenario.stack] or None,
        passive="all"
        if scenario.passive == "all"
        else [*map(spelling.player, scenario.passive)] or None,
        without=list(scenario.without) or None,
        play=[step_data(step, spelling) for step in scenario.play] or None,
        choices=[*scenario.choices] or None,
        expect=[check_data(check, spelling) for check in scenario.expect] or None,
    )


def _custom_card(face: OracleFace) -> Data:
    return without_none(
        cost=face.mana_cost or None,
        type=face.type_line,
        text=face.text or None,
        pt=None if face.power is None else f"{face.power}/{face.toughness}",
        loyalty=None if face.loyalty is None else int(face.loyalty),
        colors=None if face.colors is None else mana_text(face.colors),
    )


class _OneLine:
    """Marks data to be written between brackets."""

    def __init__(self, data: Data) -> None:
        self.data = data


def _styled(data: Data, key: str = "") -> object:
    """Lists of steps, checks and cards get a line an entry; short things share a line."""
    if not isinstance(data, list | dict):
        return data
    if key not in ("players", "cards", "play", "choices", "expect") and len(str(data)) <= _WIDTH:
        return _OneLine(data)
    if isinstance(data, dict):
        return {name: _styled(value, name) for name, value in data.items()}
    return [
        {name: _styled(value) for name, value in item.items()}
        if isinstance(item, dict) and len(item) == 1
        else _OneLine(item)
        for item in data
    ]


class _Dumper(yaml.SafeDumper):
    """Indents lists, writes no aliases, and quotes any text that the reader might not keep."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def text(self, text: str) -> yaml.Node:
        style = None if _PLAIN.fullmatch(text) else '"'
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)

    def one_line(self, marked: _OneLine) -> yaml.Node:
        node = self.represent_data(marked.data)
        if isinstance(node, yaml.CollectionNode):
            node.flow_style = True
        return node


_Dumper.add_representer(str, _Dumper.text)
_Dumper.add_representer(_OneLine, _Dumper.one_line)
