"""Forge's puzzles and saved game states (`.pzl`) as scenarios."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path

from pychecker.cards.catalog import Catalog
from pychecker.errors import InputError
from pychecker.scenario import limits, nodes
from pychecker.scenario.assemble import assemble
from pychecker.scenario.forge.cards import ForgeCards, Setting, counters, player_name, seat_of
from pychecker.scenario.model import STEPS, Scenario
from pychecker.scenario.nodes import Items, Node, Scalar, quoted
from pychecker.scenario.tidying import tidy

_PHASES = """untap upkeep draw main1 combat_begin combat_declare_attackers combat_declare_blockers
combat_damage combat_end main2 end_of_turn cleanup"""
_STEP_OF_PHASE = dict(zip(_PHASES.split(), STEPS, strict=True))
_PLAYER_KEY = re.compile(r"(human|ai|p[0-9])(?:cardsin)?(\w+)")
_ZONES = {zone: zone for zone in ("hand", "library", "graveyard", "exile", "command")}
_ZONES |= {"battlefield": "battlefield", "play": "battlefield"}
_PLAIN_KEYS = {"life": "life", "landsplayed": "lands_played", "manapool": "pool", "speed": "speed"}
_SPELLS = ("precast", "putonstack")
# No question that a scenario can ask depends on these.
_NEEDLESS = ("turn", "landsplayedlastturn", "sideboard")


@dataclass(frozen=True, slots=True)
class Imported:
    """A scenario, and what the file said that it could not hold."""

    scenario: Scenario
    warnings: tuple[str, ...]
    metadata: dict[str, Setting]


def import_forge(text: str, file: str, keeps_goal: bool = False) -> Imported:
    """Raises `InputError` if the text is not a game state, or holds an impossible one."""
    try:
        return _import(text, file, keeps_goal)
    except InputError as problem:
        raise problem.placed(file) from None


def _import(text: str, file: str, keeps_goal: bool) -> Imported:
    metadata, state = _sections(text)
    seats = [seat_of(match[1]) or 0 for key in state if (match := _PLAYER_KEY.fullmatch(key))]
    if not seats:
        hint = "It should have lines such as `humanbattlefield=Forest;Island`."
        raise InputError("this is not a Forge puzzle or game state", suggestion=hint)
    catalog = Catalog()
    cards = ForgeCards(catalog)
    # Forge gives a player no library unless one is listed.
    players: list[dict[str, Node]] = [{"library": Scalar("0")} for _ in range(max(1, *seats) + 1)]
    turn: dict[str, Node] = {}
    for key, setting in state.items():
        if setting.value and not _apply(key, setting, players, turn, cards):
            cards.lose(setting.line, f"{quoted(key)} is left out")
    for key, setting in state.items():
        if (match := _PLAYER_KEY.fullmatch(key)) and match[2] in _SPELLS:
            cards.add_spells(seat_of(match[1]) or 0, setting, resolved=match[2] == "precast")
    no_sickness = state.get("removesummoningsickness", Setting("", 0)).value.lower() == "true"
    for (seat, zone), entries in cards.finish(no_sickness).items():
        players[seat][zone] = Items(tuple(entries))
    # Forge declares the listed attackers and then goes on to the step, so blocks are still to come.
    if cards.in_combat and nodes.one_line(turn.get("step", Scalar(""))) == "blockers":
        turn["step"] = Scalar("attackers")
    if not keeps_goal and (goal := metadata.get("goal")):
        cards.lose(goal.line, f"the goal {quoted(goal.value)} is left out: add `play` and `expect`")
    top: dict[str, Node] = {
        "players": nodes.mapping(
            {player_name(n): nodes.mapping(keys) for n, keys in enumerate(players)}
        ),
        "turn": nodes.mapping(turn),
        "cards": nodes.from_data(cards.tokens),
        "earlier": Items(tuple(cards.earlier)),
        "stack": Items(tuple(cards.stack)),
    }
    if url := metadata.get("url"):
        top["source"] = Scalar(url.value, url.line, null=not url.value)
    name = metadata.get("name", Setting("", 0)).value or Path(file).stem
    top["name"] = Scalar(name[: limits.NAME_LENGTH] or "Forge")
    scenario = assemble(nodes.mapping(top), catalog, name, file)
    losses = sorted(dict.fromkeys(cards.losses), key=lambda loss: loss.line)
    return Imported(
        scenario, tuple(f"{file}:{loss.line}: {loss.what}" for loss in losses), metadata
    )


def _apply(
    key: str,
    setting: Setting,
    players: list[dict[str, Node]],
    turn: dict[str, Node],
    cards: ForgeCards,
) -> bool:
    """Carry one line over, and say whether that could be done."""
    value = Scalar(setting.value, setting.line)
    if key == "activeplayer":
        seat = seat_of(setting.value)
        turn["player"] = value if seat is None else Scalar(player_name(seat), setting.line)
    elif key == "activephase":
        phase = nodes.keyword(setting.value)
        if phase == "combat_first_strike_damage":
            cards.lose(setting.line, "the first-strike damage step becomes the damage step")
            phase = "combat_damage"
        turn["step"] = Scalar(_STEP_OF_PHASE.get(phase, setting.value), setting.line)
    elif match := _PLAYER_KEY.fullmatch(key):
        seat, name = seat_of(match[1]) or 0, match[2]
        if name in _ZONES:
            cards.add_zone(seat, _ZONES[name], setting)
        elif name in _PLAIN_KEYS:
            players[seat][_PLAIN_KEYS[name]] = value
        elif name == "counters":
            players[seat][name] = nodes.from_data(counters(setting.value), setting.line)
        else:
            return name in (*_NEEDLESS, *_SPELLS) or setting.value == "0"
        if commanders := cards.commanders.get(seat):
            players[seat]["commanders"] = nodes.from_data([*commanders], setting.line)
    else:
        return key in (*_NEEDLESS, "removesummoningsickness")
    return True


def _sections(text: str) -> tuple[dict[str, Setting], dict[str, Setting]]:
    """The `key:value` lines of [metadata] and the `key=value` lines of [state]."""
    metadata: dict[str, Setting] = {}
    state: dict[str, Setting] = {}
    section = state  # A saved game state has no headings.
    for number, line in enumerate(tidy(text).split("\n"), 1):
        line = line.strip()
        if line.startswith("[") and line.endswith("]"):
            section = metadata if line[1:-1].strip().lower() == "metadata" else state
        elif match := re.match(r"(\w+)\s*[:=](.*)", line):
            key = match[1].lower()
            if key in state and section is state:
                raise nodes.duplicate(Scalar(key, number), Scalar(key, state[key].line))
            section[key] = Setting(match[2].strip(), number)
        elif line and section is state and state and not line.startswith("#"):
            cause = f"expected `key=value`, but found {quoted(line)}"
            raise InputError(cause, line=number, suggestion="Keep each zone on one line.")
    return metadata, state
