"""A scenario's steps, checks and conditions as plain data."""

from __future__ import annotations

from collections.abc import Iterable

from pychecker.scenario.model import (
    PLAYER_VALUED,
    Advance,
    AllOf,
    AnyOf,
    Assume,
    Can,
    CanLoop,
    CannotDecide,
    Check,
    Cites,
    Compare,
    Comparison,
    Concede,
    Condition,
    Count,
    Declare,
    Effect,
    Expect,
    Explains,
    Force,
    InLayers,
    Moves,
    Not,
    Odds,
    Open,
    PlayerReference,
    Property,
    Quantified,
    Reference,
    Repeat,
    Resolve,
    Scripted,
    StackEntry,
    StackIs,
    Step,
    Target,
    Use,
    Value,
    Values,
)
from pychecker.scenario.nodes import Data
from pychecker.scenario.writer.spelling import Spelling, mana_text, without_none, word

_SIGNS = {"ne": "!=", "lt": "<", "le": "<=", "gt": ">", "ge": ">="}
_NEGATIVE = {"is": "is_not", "has": "lacks"}
_TURN_KEYS = {"active_player": "player", "step": "step"}

_Entry = tuple[list[str], Data]
"""A path of keys into nested mappings, and what stands there."""


def step_data(step: Step, spelling: Spelling) -> Data:
    data = _unpinned(step, spelling)
    if not isinstance(step, Scripted) or not step.pins or not isinstance(data, dict):
        return data
    answers: list[Data] = [[answer.text for answer in pin.answers] for pin in step.pins]
    own = isinstance(step, Use) and [pin.source for pin in step.pins] == [step.source]
    sources = (spelling.target(pin.source) for pin in step.pins if pin.source and not own)
    return data | {"choose": dict(zip(sources, answers, strict=False)) or answers[0]}


def spell_data(spell: Use, spelling: Spelling) -> Data:
    """An entry of `stack`."""
    card = spelling.cards[spell.source.cards[0]]
    return without_none(
        card=card.name,
        id=card.id,
        controller=spelling.player(card.player),
        owner=None if card.owner == card.player else spelling.player(card.owner),
        **_announced(spell, spelling),
    )


def _unpinned(step: Step, spelling: Spelling) -> Data:
    match step:
        case Use():
            return _use(step, spelling)
        case Declare(unrestricted=True):
            return {step.verb: "any"}
        case Open():
            return {"open": _open(step, spelling)}
        case Declare():
            groups = _mappings(([spelling.target(a)], spelling.target(b)) for a, b in step.pairs)
            return {step.verb: groups}
        case Effect():
            by, targets = spelling.optional_player(step.by), _targets(step.targets, spelling)
            if step.printed_on:
                card, ability = step.printed_on
                return without_none(card=card, ability=ability, by=by, targets=targets)
            return without_none(effect=step.wording, by=by, targets=targets)
        case Concede():
            return {"concede": spelling.player(step.player)}
        case Resolve():
            return {"resolve": step.count or "all"}
        case Advance():
            moment = without_none(player=spelling.optional_player(step.player), step=step.step)
            return {"advance": moment if step.player else step.step}
        case Repeat():
            until = None if step.until is None else condition_data(step.until, spelling)
            steps = [step_data(inner, spelling) for inner in step.steps]
            return {"repeat": without_none(times=step.times, until=until, steps=steps)}
        case Assume():
            return {"assume": condition_data(step.condition, spelling)}
        case Expect():
            return {"expect": [check_data(check, spelling) for check in step.checks]}


def _open(step: Open, spelling: Spelling) -> Data:
    until: Data = step.until
    if step.player:
        until = {"player": spelling.player(step.player), "step": step.until}
    if step.players is None:
        return {"until": until} if step.player else until
    return {"until": until, "players": [*map(spelling.player, step.players)]}


def _use(step: Use, spelling: Spelling) -> Data:
    listed = spelling.cards[step.source.cards[0]] if step.source.cards else None
    source, face = spelling.target(step.source), None
    if listed and listed.card:
        if step.face is not None:
            face = listed.card.faces[step.face].name
        elif step.verb in ("cast", "land") and listed.face and source == listed.name:
            # The name of another face would select that face.
            source = listed.card.faces[0].name
    return without_none(
        **{step.verb: source, "for": None if step.produces is None else mana_text(step.produces)},
        face=face,
        ability=step.words or step.ability,
        by=spelling.optional_player(step.by),
        **_announced(step, spelling),
        free=step.free or None,
        pay="any" if step.any_payment else None,
    )


def _announced(step: Use, spelling: Spelling) -> dict[str, Data]:
    return without_none(
        targets=_targets(step.targets, spelling),
        modes=None if step.modes is None else [*step.modes],
        x=step.x,
        kicked=step.kicked,
        cost=step.cost,
    )


def _targets(targets: tuple[Target, ...] | None, spelling: Spelling) -> Data | None:
    return None if targets is None else [spelling.target(target) for target in targets]


def check_data(check: Check, spelling: Spelling) -> Data:
    match check:
        case Quantified():
            return {check.quantifier: condition_data(check.condition, spelling)}
        case Values():
            entries: list[_Entry] = [
                (_path(prop, spelling), [_value(prop, value, spelling) for value in values])
                for prop, values in check.expected
            ]
            return {"values": _mappings(entries)}
        case Force():
            that = condition_data(check.condition, spelling)
            kind = "can_force" if check.expected else "cannot_force"
            return {kind: {"player": spelling.player(check.player), "that": that}}
        case Odds():
            that = condition_data(check.condition, spelling)
            chance = _compared(check.comparison, str(check.chance))
            return {"odds": {"player": spelling.player(check.player), "that": that, "is": chance}}
        case CanLoop():
            kind = "can_loop" if check.expected else "cannot_loop"
            return {kind: {"player": spelling.player(check.player), "for": check.gain}}
        case Count():
            return {check.of: _compared(check.comparison, check.number)}
        case Cites():
            return {"cites" if check.expected else "never_cites": list(check.rules)}
        case Explains():
            wanted = {"for": mana_text(check.wanted)} if check.wanted else {}
            card = spelling.target(check.permanent)
            return {"explains": {"card": card, **wanted, "by": list(check.reasons)}}
        case InLayers():
            return {"layers": {"card": spelling.target(check.permanent), "by": list(check.steps)}}
        case Moves():
            return {"moves": list(check.entries)}
        case CannotDecide():
            if check.condition is None:
                return {"cannot_decide": check.reason}
            that = condition_data(check.condition, spelling)
            return {"cannot_decide": {"because": check.reason, "that": that}}


def condition_data(condition: Condition, spelling: Spelling) -> Data:
    parts = condition.parts if isinstance(condition, AllOf) else (condition,)
    return _mappings(_entry(part, spelling) for part in parts)


def _entry(condition: Condition, spelling: Spelling) -> _Entry:
    match condition:
        case Compare(Property(_, "is" | "has" as name, key) as prop, value) if key:
            return [_path(prop, spelling)[0], name if value else _NEGATIVE[name]], [word(key)]
        case Compare(prop, value, comparison):
            return _path(prop, spelling), _compared(comparison, _value(prop, value, spelling))
        case StackIs(entries):
            return ["stack"], [_stack_entry(entry, spelling) for entry in entries]
        case Can(action):
            return ["can"], step_data(action, spelling)
        case Not(Can(action)):
            return ["cannot"], step_data(action, spelling)
        case Not(part):
            return ["not"], condition_data(part, spelling)
        case AnyOf(parts):
            return ["any"], [condition_data(part, spelling) for part in parts]
        case _:
            return ["any"], [condition_data(condition, spelling)]


def _stack_entry(entry: StackEntry, spelling: Spelling) -> Data:
    source = None if entry.source is None else spelling.target(entry.source)
    if source and entry.controller is None:
        return source
    return without_none(source=source, controller=spelling.optional_player(entry.controller))


def _path(prop: Property, spelling: Spelling) -> list[str]:
    if prop.subject is None:
        return ["turn", _TURN_KEYS[prop.name]] if prop.name in _TURN_KEYS else [prop.name]
    path = [spelling.target(prop.subject), prop.name]
    if prop.name == "triggered":
        return path[::-1]
    return [*path, prop.words or word(prop.key)] if prop.key else path


def _value(prop: Property, value: Value, spelling: Spelling) -> Data:
    if prop.name in PLAYER_VALUED and isinstance(value, int):
        return spelling.player(value)
    if isinstance(value, Reference | PlayerReference):
        return spelling.target(value)
    return mana_text(value) if isinstance(value, tuple) else value


def _compared(comparison: Comparison, value: Data) -> Data:
    return value if comparison == "eq" else f"{_SIGNS[comparison]} {value}"


def _mappings(entries: Iterable[_Entry]) -> Data:
    """The entries, in order, as one mapping; or as a list of them where a key would repeat."""
    mappings: list[dict[str, Data]] = [{}]
    for path, value in entries:
        if not _extend(mappings[-1], path, value):
            mappings.append({})
            _extend(mappings[-1], path, value)
    return mappings[0] if len(mappings) == 1 else [*mappings]


def _extend(mapping: dict[str, Data], path: list[str], value: Data, depth: int = 0) -> bool:
    """Put the value at the end of the mapping, if it can go there."""
    key, *rest = path
    if key not in mapping:
        for inner in reversed(rest):
            value = {inner: value}
        mapping[key] = value
        return True
    there = mapping[key]
    if key != next(reversed(mapping)):
        return False
    if rest:
        return isinstance(there, dict) and _extend(there, rest, value, depth + 1)
    if depth == 1 and isinstance(there, list) and isinstance(value, list):
        there += value  # One more type or keyword.
        return True
    return False
