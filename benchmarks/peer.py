"""Has the phase.rs engine find the life totals of an ordered-triggers scenario.

    python benchmarks/peer.py ../shared/data benchmarks/scenarios/ordered-triggers-7.yaml

The engine plays one line at a time, so each order is played from a saved game. The exit status is
1 if the totals are not those that the scenario expects.
"""

from __future__ import annotations

import gzip
import json
import re
import sys
from collections.abc import Collection
from importlib import import_module
from itertools import permutations
from pathlib import Path
from typing import Any

import yaml

phase: Any = import_module("phase")

FILLER = ["Forest"] * 8
SUPERTYPES = {"Basic", "Legendary"}


def engine_with(data: Path, names: Collection[str]) -> Any:
    with gzip.open(data / "oracle-cards.jsonl.gz", "rt", encoding="utf-8") as lines:
        cards = {card["name"]: card for card in map(json.loads, lines) if card["name"] in names}
    faces = {n.lower(): phase.build_oracle_face(as_mtgjson(c), None) for n, c in cards.items()}
    return phase.Engine.from_json(json.dumps(faces))


def as_mtgjson(card: dict[str, Any]) -> dict[str, Any]:
    types, _, subtypes = (part.split() for part in card["type_line"].partition("—"))
    generic = sum(map(int, re.findall(r"\d+", card["mana_cost"])))
    colored = re.findall("[WUBRG]", card["mana_cost"])
    renamed = {"manaCost": "mana_cost", "type": "type_line", "text": "oracle_text"}
    renamed |= {"colorIdentity": "color_identity"}
    renamed |= {key: key for key in ("name", "keywords", "power", "toughness")}
    return {theirs: card.get(ours) for theirs, ours in renamed.items()} | {
        "layout": "normal",
        "identifiers": {},
        "manaValue": float(generic + len(colored)),
        "colors": sorted(set(colored), key="WUBRG".index),
        "supertypes": [word for word in types if word in SUPERTYPES],
        "types": [word for word in types if word not in SUPERTYPES],
        "subtypes": subtypes,
    }


def main_phase(engine: Any, battlefield: list[str], spell: str) -> Any:
    """A new game, edited so that the first player has the board, the spell and two green mana."""
    saved = engine.new_game([*battlefield, spell, *FILLER], FILLER, first_player=0).state()
    state = saved["state"]
    zones = dict.fromkeys(battlefield, "Battlefield") | {spell: "Hand"}
    players = {player["id"]: player for player in state["players"]}
    for player in players.values():
        player.update(hand=[], library=[], graveyard=[])
    for card in sorted(state["objects"].values(), key=lambda card: card["id"]):
        card["zone"] = zones.get(card["name"], "Library")
        holder = state if card["zone"] == "Battlefield" else players[card["owner"]]
        holder[card["zone"].lower()].append(card["id"])
        if holder is state:
            card["timestamp"] = len(state["battlefield"])
            card["entered_battlefield_turn"], card["summoning_sick"] = 1, False
    green = {"color": "Green", "source_id": 0, "snow": False, "restrictions": []}
    players[0]["mana_pool"]["mana"] = [green, green]
    state["phase"], state["turn_number"], state["next_timestamp"] = "PreCombatMain", 3, 20
    state["priority_player"], state["waiting_for"] = 0, {"type": "Priority", "data": {"player": 0}}
    # Records of the deal, which no longer fit the zones.
    for record in ("deck_pools", "zone_changes_this_turn", "zone_change_library_knowledge_stamps"):
        state[record] = []
    state.pop("resolved_rules_journal")
    return engine.load_game(saved)


def pass_while_the_stack_waits(game: Any) -> None:
    while (waiting := game.waiting_for())["type"] == "Priority" and game.stack():
        for player in (waiting["data"]["player"], 1 - waiting["data"]["player"]):
            game.apply(player, {"type": "PassPriority"})


def life_totals(data: Path, battlefield: list[str], spell: str) -> set[int]:
    engine = engine_with(data, {*battlefield, spell, *FILLER})
    game = main_phase(engine, battlefield, spell)
    game.apply(0, next(action for action in game.actions() if action.kind == "CastSpell"))
    pass_while_the_stack_waits(game)
    triggered = json.dumps(game.state())
    totals = set()
    for order in permutations(range(len(battlefield))):
        line = engine.load_game(triggered)
        line.apply(0, {"type": "OrderTriggers", "data": {"order": list(order)}})
        pass_while_the_stack_waits(line)
        totals.add(line.player(0)["life"])
    return totals


def main() -> None:
    data, file = map(Path, sys.argv[1:])
    scenario = next(yaml.safe_load_all(file.read_text(encoding="utf-8")))
    alice = scenario["players"]["Alice"]
    totals = life_totals(data, alice["battlefield"], alice["hand"][0])
    print(sorted(totals))
    sys.exit(totals != set(scenario["expect"][0]["values"]["Alice"]["life"]))


if __name__ == "__main__":
    main()
