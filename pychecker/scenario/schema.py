"""A JSON Schema of the scenario format, for editors.

It describes files in their clean form. The reader accepts more, and checks what no schema can:
that names are cards and that references are unambiguous.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Any

from pychecker.scenario import (
    assemble,
    board,
    conditions,
    custom,
    limits,
    listing,
    open_play,
    script,
    situation,
)
from pychecker.scenario.keywords import KEYWORDS
from pychecker.scenario.model import DEEDS, DESIGNATIONS, FORMAT_VERSION, GAINS, PLAYER_ZONES, STEPS

Schema = dict[str, Any]

_RULE: Schema = {"type": ["string", "number"]}
_TEXT: Schema = {"type": "string"}
_FLAG: Schema = {"type": "boolean"}
_INTEGER: Schema = {"type": "integer"}
_COUNT: Schema = {"type": "integer", "minimum": 0}
_ORDINAL: Schema = {"type": "integer", "minimum": 1}
_STEP: Schema = {"enum": list(STEPS)}
_MANA_TEXT: Schema = {"type": "string", "pattern": r"^(none|([WUBRGC]|\{[WUBRGC]\})*)$"}


def json_schema() -> Schema:
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": f"pychecker scenario, format {FORMAT_VERSION}",
        **_scenario(),
        "definitions": {
            "mana": _either(_MANA_TEXT, _list(_MANA_TEXT)),
            "number": _either(_INTEGER, {**_TEXT, "pattern": r"^([<>]=?|[!=]=) ?-?[0-9]+$"}),
            "zone": _either(_COUNT, _list(_either(_TEXT, _card())), _decklist()),
            "player": _player(),
            "step": _either(*map(_step, script.OPTIONS)),
            "action": _either(*map(_step, script.ACTIONS)),
            "check": _check(),
            "condition": _either(_condition(), _list(_condition())),
        },
    }


def _ref(name: str) -> Schema:
    return {"$ref": f"#/definitions/{name}"}


def _list(item: Schema) -> Schema:
    return {"type": "array", "items": item}


def _map(value: Schema) -> Schema:
    return {"type": "object", "additionalProperties": value}


def _either(*options: Schema) -> Schema:
    return {"anyOf": list(options)}


def _said(description: str, schema: Schema) -> Schema:
    # In draft 7, a reference hides whatever stands beside it.
    return {"description": description, **({"allOf": [schema]} if "$ref" in schema else schema)}


def _record(keys: Iterable[str], schemas: Mapping[str, Schema], *required: str) -> Schema:
    """The keys are the reader's own, so that one which is missing here fails at once."""
    properties = {key: schemas[key] for key in keys}
    record = {"type": "object", "properties": properties, "additionalProperties": False}
    return {**record, "required": list(required)} if required else record


def _moment(*required: str) -> Schema:
    return _record(("player", "step"), {"player": _TEXT, "step": _STEP}, *required)


def _scenario() -> Schema:
    players = {**_map(_ref("player")), "minProperties": 1, "maxProperties": limits.PLAYERS}
    fields = dict.fromkeys(custom.KEYS, _TEXT) | {"loyalty": _COUNT, "colors": _ref("mana")}
    passive = _either({"const": "all"}, _list(_TEXT))
    schemas = {
        "version": {"const": FORMAT_VERSION},
        "name": _TEXT,
        "source": _said("Where the question comes from.", _TEXT),
        "rules": _said("Comprehensive Rules numbers.", _list(_RULE)),
        "cards": _said("Custom cards in Oracle wording.", _map(_record(fields, fields, "type"))),
        "ignore": _said("Cards whose unsupported abilities count as blank.", _list(_TEXT)),
        "starting_life": _ORDINAL,
        "players": _said("In turn order.", players),
        "turn": _said("Where play starts: by default, the first player's main1.", _moment()),
        "passive": _said("Who does nothing unscripted in a forcing check.", passive),
        "without": _said("The reductions to switch off while it is checked.", _list(_TEXT)),
        "play": _said("The script. What it leaves open is explored.", _list(_ref("step"))),
        "choices": _said("The choices of one line of play, to replay it.", _list(_TEXT)),
        "expect": _said("Checks on every line of play, at its end.", _list(_ref("check"))),
        "free": _said("Every step is `free`.", _FLAG),
        "stack": _said("Spells that have been cast, top first.", _list(_either(_TEXT, _spell()))),
        "earlier": _said("Effects that have already happened.", _list(_earlier())),
        "monarch": _TEXT,
        "daytime": {"enum": list(situation.DAYTIMES)},
        "first_turn": _said("It is the first turn of the game.", _FLAG),
        "$schema": _TEXT,
    }
    return _record((*assemble.KEYS, "$schema"), schemas, "players")


def _decklist() -> Schema:
    file = {**_TEXT, "pattern": f"[.]({'|'.join(end[1:] for end in board.DECKLIST_SUFFIXES)})$"}
    return _either(file, _record(["decklist"], {"decklist": file}, "decklist"))


def _spell() -> Schema:
    schemas = dict.fromkeys(board.SPELL_KEYS, _TEXT)
    schemas |= {"targets": _list(_TEXT), "modes": _list(_ORDINAL), "x": _COUNT, "kicked": _FLAG}
    return _record(board.SPELL_KEYS, schemas, "card")


def _earlier() -> Schema:
    schemas = dict.fromkeys(situation.EARLIER_KEYS, _TEXT)
    return _record(schemas, schemas | {"ability": _ORDINAL, "targets": _list(_TEXT)})


def _player() -> Schema:
    deeds = _record(DEEDS, dict.fromkeys(DEEDS, _COUNT))
    zone = _said("A list of cards, or a number of unknown cards.", _ref("zone"))
    schemas = dict.fromkeys(PLAYER_ZONES, zone) | {
        "life": _INTEGER,
        "pool": _said("Unspent mana, such as GGU.", _ref("mana")),
        "commanders": _said("Card names, for color identity.", _list(_TEXT)),
        "lands_played": _said("This turn.", _COUNT),
        "this_turn": deeds,
        "last_turn": deeds,
        "commander_casts": _said("How often each has been cast.", _map(_COUNT)),
        "commander_damage": _said("Combat damage taken from each.", _map(_COUNT)),
        "speed": _COUNT,
        "city_blessing": _FLAG,
        "counters": _map(_COUNT),
    }
    return {**_record(board.PLAYER_KEYS, schemas), "type": ["object", "null"]}


def _card() -> Schema:
    chosen = {"color": {"enum": list("WUBRG")}, "type": _TEXT, "player": _TEXT, "name": _TEXT}
    chosen["word"] = _TEXT
    schemas = {
        "card": _said("A card's name, or a face's.", _TEXT),
        "token": _said("A name, or a description: 1/1 green Saproling.", _TEXT),
        "id": _said("A name of your own to refer to it by.", _TEXT),
        "count": _COUNT,
        "owner": _TEXT,
        "counters": _map(_COUNT),
        "tapped": _FLAG,
        "damage": _COUNT,
        "summoning_sick": _FLAG,
        "attached_to": _said("A reference, or a player.", _TEXT),
        "chosen": _said("Choices made as it entered.", _record(listing.CHOSEN_KEYS, chosen)),
        "exiled": _said("The cards exiled with it.", _ref("zone")),
        "timestamp": _said("Permanents with one come after all others, ascending.", _INTEGER),
        "face_down": _either(_FLAG, {"const": "manifested"}),
        "copy_of": _said("A card's name, or a token's description.", _TEXT),
        "attacking": _said("A player, planeswalker or battle.", _TEXT),
        "blocking": _either(_TEXT, _list(_TEXT)),
        "level": _said("Of a Class.", _ORDINAL),
        **dict.fromkeys(DESIGNATIONS, _FLAG),
    }
    one_kind = [{"required": ["card"]}, {"required": ["token"]}]
    return {**_record(listing.CARD_KEYS, schemas), "oneOf": one_kind}


def _step(verb: str) -> Schema:
    pairs = _either(_map(_TEXT), _list(_map(_TEXT)), {"const": "any"})
    end: Schema = {"enum": [*open_play.ENDS, *STEPS]}
    span = {"until": _either(end, _moment("step")), "players": _list(_TEXT)}
    rounds = {"steps": _list(_ref("step")), "times": _COUNT, "until": _ref("condition")}
    repeat = _record(script.REPEAT_KEYS, rounds, "steps")
    repeat["anyOf"] = [{"required": ["times"]}, {"required": ["until"]}]
    answer = _either(_TEXT, _FLAG, _COUNT)
    answers = _either(answer, _list(answer))
    schemas = {
        "tap": _said("Tap it for mana.", _TEXT),
        "activate": _said("Activate one of its abilities.", _TEXT),
        "cast": _said("Cast it, from wherever the rules allow.", _TEXT),
        "land": _said("Play it as a land.", _TEXT),
        "attack": _said("Each attacker, with the player or planeswalker that it attacks.", pairs),
        "block": _said("Each blocker, with the attacker that it blocks.", pairs),
        "effect": _said("Oracle wording that happens at once.", _TEXT),
        "concede": _TEXT,
        "resolve": _said("How many objects resolve.", _either({"const": "all"}, _ORDINAL)),
        "advance": _said("Pass until this step next begins.", _either(_STEP, _moment("step"))),
        "open": _said("Anything legal, until then.", _either(end, _record(open_play.KEYS, span))),
        "repeat": _said("Those steps, so many times or until that is true.", repeat),
        "assume": _said("Keep only the lines in which this is true.", _ref("condition")),
        "expect": _said("Check here, with the stack as it stands.", _list(_ref("check"))),
        "for": _said("The mana that the ability adds.", _ref("mana")),
        "ability": _said("Its number from 1, or some of its words.", _either(_ORDINAL, _TEXT)),
        "choose": _said("Answers to choices, or those by source.", _either(answers, _map(answers))),
        "x": _COUNT,
        "by": _said("The player who does it.", _TEXT),
        "free": _said("Waive every mana symbol in the cost.", _FLAG),
        "targets": _said("References and players, in the order of the text.", _list(_TEXT)),
        "modes": _list(_ORDINAL),
        "face": _TEXT,
        "kicked": _FLAG,
        "pay": _said("With `any`, try every legal payment.", {"enum": [*script.PAYMENTS]}),
        "cost": _said("An alternative cost's name, or `normal`.", _TEXT),
    }
    return _record((verb, *script.OPTIONS[verb]), schemas, verb)


def _properties() -> dict[str, Schema]:
    """What can be said of a card or a player, apart from lists and nested counts."""
    schemas = dict.fromkeys(conditions.NUMBERS, _ref("number"))
    schemas |= dict.fromkeys(("could_produce", "colors", "pool"), _ref("mana"))
    schemas |= dict.fromkeys(("controller", "owner", "attached_to"), _TEXT)
    schemas |= dict.fromkeys(conditions.FLAGS, _FLAG)
    schemas["zone"] = {"enum": list(conditions.ZONES)}
    schemas["status"] = {"enum": list(conditions.STATUSES)}
    return schemas


def _subject(schemas: dict[str, Schema]) -> Schema:
    schemas |= {zone: _either(schemas[zone], _map(schemas[zone])) for zone in PLAYER_ZONES}
    schemas |= {name: _map(schemas[name]) for name in ("counters", "controls")}
    known = (conditions.CARD_PROPERTIES, conditions.PLAYER_PROPERTIES)
    return _either(*(_record((key for key in keys if key in schemas), schemas) for keys in known))


def _condition() -> Schema:
    schemas = _properties() | dict.fromkeys(("is", "is_not"), _list(_TEXT))
    schemas |= dict.fromkeys(("has", "lacks"), _list({"enum": sorted(KEYWORDS)}))
    entry = _record(("source", "controller"), {"source": _TEXT, "controller": _TEXT})
    stack = _either(_ref("number"), _list(_either(_TEXT, entry)))
    properties = {
        "stack": _said("Its size, or the whole stack, top first.", stack),
        "can": _said("This would be legal as the next step.", _ref("action")),
        "cannot": _said("This would not be legal as the next step.", _ref("action")),
        "turn": _moment(),
        "triggered": _said("How often each card's abilities have triggered.", _map(_ref("number"))),
        "monarch": _TEXT,
        "daytime": {"enum": [*situation.DAYTIMES, "none"]},
        "any": _list(_ref("condition")),
        "not": _ref("condition"),
    }
    return {**_map(_subject(schemas)), "properties": properties}


def _check() -> Schema:
    condition = _ref("condition")
    lists = {name: _list(schema) for name, schema in _properties().items()}
    turn = _record(("player", "step"), {"player": _list(_TEXT), "step": _list(_STEP)})
    of_game = {"stack": _list(_COUNT), "turn": turn, "triggered": _map(_list(_COUNT))}
    of_game |= dict.fromkeys(("monarch", "daytime"), _list(_TEXT))
    values = {**_map(_subject(lists)), "properties": of_game}
    force = _record(("player", "that"), {"player": _TEXT, "that": condition}, "player", "that")
    doubt = _record(("because", "that"), {"because": _TEXT, "that": condition}, "because")
    odds = {"player": _TEXT, "that": condition, "is": {"type": ["string", "number"]}}
    loop = {"player": _TEXT, "for": {"enum": list(GAINS)}}
    chain = {"card": _TEXT, "for": _ref("mana"), "by": _list(_TEXT)}
    layers = {"card": _TEXT, "by": _list(_TEXT)}
    schemas = {
        "always": _said("True in every line of play.", condition),
        "possible": _said("True in some line of play.", condition),
        "never": _said("True in no line of play.", condition),
        "values": _said("Each property takes exactly these values.", values),
        "can_force": _said("The player's choices can guarantee it.", force),
        "cannot_force": _said("The player's choices cannot guarantee it.", force),
        "odds": _said("Its chance with best play, such as 3/4.", _record(odds, odds, *odds)),
        "can_loop": _said("The player can gain that at will.", _record(loop, loop, *loop)),
        "cannot_loop": _said("It is proved that they cannot.", _record(loop, loop, *loop)),
        "orders": _said("In how many orders the latest triggers can be stacked.", _ref("number")),
        "outcomes": _said("How many distinct results there are.", _ref("number")),
        "cites": _said("Some line's walk-through cites each of these rules.", _list(_RULE)),
        "never_cites": _said("No line's walk-through cites any of these rules.", _list(_RULE)),
        "states": _said("How many states the search needs.", _ref("number")),
        "explains": _said("The reasons that `why` gives.", _record(chain, chain, "card", "by")),
        "layers": _said("The steps that `board` gives.", _record(layers, layers, *layers)),
        "moves": _said("What `moves` lists here.", _list(_TEXT)),
        "cannot_decide": _said("It is undecided, for this reason.", {"anyOf": [_TEXT, doubt]}),
    }
    return {**_record(conditions.CHECKS, schemas), "minProperties": 1}
