"""Reads checks and their conditions."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Literal, cast

from pychecker.scenario import limits, nodes, vocabulary
from pychecker.scenario.chances import compared_chance
from pychecker.scenario.keywords import read_keyword
from pychecker.scenario.model import (
    DESIGNATIONS,
    GAINS,
    PLAYER_VALUED,
    PLAYER_ZONES,
    AllOf,
    AnyOf,
    Can,
    CanLoop,
    CannotDecide,
    Check,
    Cites,
    Compare,
    Condition,
    Count,
    Explains,
    Force,
    InLayers,
    Mana,
    Moves,
    Not,
    Odds,
    PlayerReference,
    Property,
    Quantified,
    Reference,
    StackEntry,
    StackIs,
    Target,
    Value,
    Values,
)
from pychecker.scenario.nodes import Items, Node, Pairs, Scalar, quoted
from pychecker.scenario.players import RESERVED
from pychecker.scenario.script import ACTIONS, Script, step_fields
from pychecker.scenario.situation import DAYTIMES
from pychecker.scenario.tidying import plain_characters
from pychecker.terms import Term, Text

CHECKS = (
    "always", "possible", "never", "values", "can_force", "cannot_force", "orders", "outcomes",
    "cannot_decide", "cites", "never_cites", "states", "explains", "odds", "can_loop",
    "cannot_loop", "layers", "moves",
)  # fmt: skip
LISTS = ("is", "is_not", "has", "lacks")
CARD_PROPERTIES = (
    "could_produce", "zone", "controller", "owner", "tapped", "face_down", "power", "toughness",
    "damage", "counters", "colors", "attached_to", "level", *DESIGNATIONS, *LISTS,
)  # fmt: skip
PLAYER_PROPERTIES = (
    "life", "pool", "status", "counters", "controls", "speed", "city_blessing", *PLAYER_ZONES,
)  # fmt: skip
FLAGS = ("tapped", "face_down", "city_blessing", *DESIGNATIONS)
GAME_KEYS = (*RESERVED, "triggered", "monarch", "daytime")
ZONES = (*PLAYER_ZONES, "stack", "gone")
STATUSES = ("playing", "won", "lost", "drew")
NUMBERS = (
    "power", "toughness", "damage", "counters", "life", "stack", "level", "speed", "controls",
    "triggered", *PLAYER_ZONES,
)  # fmt: skip


class Conditions:
    """Reads checks and conditions as they stand at the script's current step."""

    def __init__(self, script: Script) -> None:
        self._script, self._names = script, script.names

    def checks(self, node: Node | None) -> tuple[Check, ...]:
        checks: list[Check] = []
        for item in nodes.items(node):
            if not nodes.fields(item, "a check", CHECKS):
                raise nodes.error(item, f"a check needs one of the keys {', '.join(CHECKS)}")
            for key, value in nodes.pairs(item, "a check"):
                checks.append(self._check(nodes.keyword(key.text), value, key.line))
        return tuple(checks)

    def _check(self, kind: str, node: Node, line: int | None) -> Check:
        text = nodes.one_line(nodes.mapping({kind: node}))
        if kind in ("orders", "outcomes", "states"):
            comparison, number = vocabulary.comparison(node, f"`{kind}`", 10**limits.COUNT_DIGITS)
            if number < 0:
                raise nodes.wrong_type(node, f"`{kind}`", "at least 0")
            of = cast(Literal["orders", "outcomes", "states"], kind)
            return Count(of, number, comparison, line=line, text=text)
        if kind == "values":
            return Values(self._values(node), line=line, text=text)
        if kind in ("can_force", "cannot_force"):
            found = nodes.fields(node, f"`{kind}`", ("player", "that"))
            player = self._names.players.number(nodes.required(found, "player", node, f"`{kind}`"))
            condition = self.condition(nodes.required(found, "that", node, f"`{kind}`"))
            return Force(player, condition, kind == "can_force", line=line, text=text)
        if kind == "odds":
            who, that, chance = _all_fields(node, kind, ("player", "that", "is"))
            comparison, fraction = compared_chance(chance, "`is`")
            player, condition = self._names.players.number(who), self.condition(that)
            return Odds(player, condition, fraction, comparison, line=line, text=text)
        if kind in ("can_loop", "cannot_loop"):
            who, what = _all_fields(node, kind, ("player", "for"))
            player, gain = self._names.players.number(who), nodes.choice(what, "gain", GAINS)
            return CanLoop(player, gain, kind == "can_loop", line=line, text=text)
        if kind == "cannot_decide":
            return CannotDecide(*self._doubt(node), line=line, text=text)
        if kind in ("cites", "never_cites"):
            if not (rules := vocabulary.rule_numbers(node)):
                raise nodes.wrong_type(node, f"`{kind}`", "some rule numbers, such as [603.7e]")
            return Cites(rules, kind == "cites", line=line, text=text)
        if kind == "explains":
            return Explains(*self._explanation(node), line=line, text=text)
        if kind == "layers":
            card, steps = _all_fields(node, kind, ("card", "by"))
            return InLayers(self._names.card(card), _plain_entries(steps), line=line, text=text)
        if kind == "moves":
            return Moves(_plain_entries(node), line=line, text=text)
        quantifier = cast(Literal["always", "possible", "never"], kind)
        return Quantified(quantifier, self.condition(node), line=line, text=text)

    def _doubt(self, node: Node) -> tuple[str, Condition | None]:
        """A reason's name, alone or with the condition that it leaves undecided."""
        what = "`cannot_decide`"
        keys = ("because", "that")
        found = nodes.fields(node, what, keys) if isinstance(node, Pairs) else {"because": node}
        reason = nodes.scalar(nodes.required(found, "because", node, what), "a reason")
        if not reason.text:
            raise nodes.wrong_type(reason, what, "a reason, such as unsupported or unknown_card")
        condition = self.condition(found["that"]) if "that" in found else None
        return nodes.keyword(reason.text), condition

    def _explanation(self, node: Node) -> tuple[Reference, Mana, tuple[str, ...]]:
        what = "`explains`"
        found = nodes.fields(node, what, ("card", "for", "by"))
        permanent = self._names.card(nodes.required(found, "card", node, what))
        if self._names.cards[permanent.cards[0] - 1].zone != "battlefield":
            raise nodes.wrong_type(found["card"], "`card`", "a permanent of the starting board")
        wanted = vocabulary.mana_types(found["for"], "`for`") if "for" in found else ()
        return permanent, wanted, _plain_entries(nodes.required(found, "by", node, what))

    def condition(self, node: Node) -> Condition:
        """A mapping, or a list of them, all of whose entries must be true."""
        parts: list[Condition] = []
        for mapping in node.items if isinstance(node, Items) else (node,):
            for key, value in self._entries(mapping, "a condition"):
                parts += self._parts(key, value)
        return parts[0] if len(parts) == 1 else AllOf(tuple(parts))

    def _entries(self, node: Node, what: str) -> Iterator[tuple[str | Target, Node]]:
        """Each entry, with its key as a reserved word or as the subject that it names."""
        seen: dict[str | Target, Scalar] = {}
        for key, value in _mapping(node, what).pairs:
            entry: str | Target = nodes.keyword(key.text)
            if entry not in GAME_KEYS or self._names.is_spelt(key.text):
                entry = self._names.player_or(key, self._names.subject)
            if entry in seen:
                raise nodes.duplicate(key, seen[entry])
            seen[entry] = key
            yield entry, value

    def _parts(self, key: str | Target, node: Node) -> Iterator[Condition]:
        if key == "not":
            yield Not(self.condition(node))
        elif key == "any":
            if not isinstance(node, Items) or not node.items:
                raise nodes.wrong_type(node, "`any`", "a list of one or more conditions")
            yield AnyOf(tuple(map(self.condition, node.items)))
        elif key in ("can", "cannot"):
            verb, found = step_fields(node)
            if verb not in ACTIONS:
                raise nodes.error(node, f"`{key}` takes one of {', '.join(ACTIONS)}, not `{verb}`")
            if "choose" in found:
                raise nodes.error(found["choose"], f"`{key}` does not take the option `choose`")
            can = Can(self._script.action(verb, found, node))
            yield can if key == "can" else Not(can)
        elif key == "stack" and isinstance(node, Items):
            yield StackIs(tuple(map(self._stack_entry, node.items)))
        else:
            for prop, value in self._properties(key, node):
                yield from self._comparisons(prop, value)

    def _stack_entry(self, node: Node) -> StackEntry:
        if isinstance(node, Scalar):
            return StackEntry(self._names.source(node))
        found = nodes.fields(node, "an entry of `stack`", ("source", "controller"))
        source = self._names.source(found["source"]) if "source" in found else None
        return StackEntry(source, self._names.players.optional(found.get("controller")))

    def _properties(self, subject: str | Target, node: Node) -> Iterator[tuple[Property, Node]]:
        """Each property that an entry mentions, with what is said of it."""
        if subject in ("stack", "monarch", "daytime"):
            yield Property(None, str(subject)), node
        elif subject == "triggered":
            for source, count in _mapping(node, "`triggered`").pairs:
                in_play = [lambda card: card.zone != "library"]
                yield Property(self._names.card(source, in_play), "triggered"), count
        elif isinstance(subject, str):
            found = nodes.fields(_mapping(node, "`turn`"), "`turn`", ("player", "step"))
            for name, value in found.items():
                yield Property(None, "active_player" if name == "player" else name), value
        else:
            is_player = isinstance(subject, PlayerReference)
            what = "a condition on a player" if is_player else "a condition on a card"
            known = PLAYER_PROPERTIES if is_player else CARD_PROPERTIES
            for name, value in nodes.fields(_mapping(node, what), what, known).items():
                if name == "counters":
                    for kind, count in vocabulary.by_counter(_mapping(value, "`counters`")).items():
                        yield Property(subject, name, kind), count
                elif name == "controls":
                    for words, count in _mapping(value, "`controls`").pairs:
                        yield Property(subject, name, self._filter(words), words.text), count
                elif name in PLAYER_ZONES and isinstance(value, Pairs):
                    yield from self._counted(subject, name, value)
                else:
                    yield Property(subject, name), value

    def _filter(self, node: Scalar) -> Term:
        from pychecker.compiler.descriptions import compile_filter

        words = plain_characters(nodes.scalar(node, "a description").text)
        if found := compile_filter(words):
            return found
        if match := self._names.lookup.find(words):
            return ("name", Text(match.card.faces[match.face].name))
        hint = "Write it as a card would after `each`: `tapped Forest`, `creature with flying`."
        raise nodes.error(node, f"the description {quoted(words)} is not understood", hint)

    def _counted(self, player: Target, zone: str, node: Pairs) -> Iterator[tuple[Property, Node]]:
        seen: dict[str, Scalar] = {}
        for key, value in node.pairs:
            name = self._names.counted_name(key)
            if name in seen:
                raise nodes.duplicate(key, seen[name])
            seen[name] = key
            yield Property(player, zone, Text(name)), value

    def _comparisons(self, prop: Property, node: Node) -> Iterator[Compare]:
        if prop.name in LISTS:
            if nodes.is_null(node):
                raise nodes.wrong_type(node, f"`{prop.name}`", "a list")
            wanted = prop.name in ("is", "has")
            for item in nodes.items(node):
                if prop.name in ("has", "lacks"):
                    yield Compare(Property(prop.subject, "has", read_keyword(item)), wanted)
                    continue
                for quality in vocabulary.qualities(item, self._names.lookup.own_subtypes):
                    yield Compare(Property(prop.subject, "is", quality), wanted)
        elif prop.name in NUMBERS:
            if prop.name in PLAYER_ZONES and isinstance(node, Items):
                raise nodes.wrong_type(node, f"`{prop.name}`", "its size, or {NAME: count}")
            comparison, number = vocabulary.comparison(
                node, f"`{prop.name}`", limits.COMPARED_NUMBER
            )
            yield Compare(prop, number, comparison)
        else:
            yield Compare(prop, self._value(prop, node))

    def _value(self, prop: Property, node: Node) -> Value:
        name, what = prop.name, f"`{prop.name}`"
        if nodes.is_null(node):
            raise nodes.error(node, f"{what} has no value")
        if name in NUMBERS:
            return nodes.integer(node, what, -limits.COMPARED_NUMBER, limits.COMPARED_NUMBER)
        if name in ("attached_to", "monarch", "daytime") and self._is_none(node):
            return "none"
        if name == "attached_to":
            return self._names.player_or(node, self._names.subject)
        if name == "daytime":
            return nodes.choice(node, name, DAYTIMES)
        if name in PLAYER_VALUED:
            return self._names.players.number(node)
        if name in FLAGS:
            return nodes.boolean(node, what)
        if name in ("zone", "status"):
            return nodes.choice(node, name, ZONES if name == "zone" else STATUSES)
        if name == "step":
            return vocabulary.step(node)
        readers = {
            "pool": vocabulary.mana,
            "could_produce": vocabulary.mana_types,
            "colors": vocabulary.colors,
        }
        return readers[name](node, what)

    def _is_none(self, node: Node) -> bool:
        word = nodes.scalar(node, "a value").text
        return nodes.keyword(word) in ("none", "nothing") and not self._names.is_spelt(word)

    def _values(self, node: Node) -> tuple[tuple[Property, tuple[Value, ...]], ...]:
        expected = []
        for subject, body in self._entries(node, "`values`"):
            if subject in ("can", "cannot", "any", "not"):
                raise nodes.error(body, f"`values` cannot take {quoted(str(subject))}")
            for prop, listed in self._properties(subject, body):
                if prop.name in LISTS:
                    cause = f"`values` cannot take `{prop.name}`"
                    raise nodes.error(listed, cause, "Use `always`, `possible` or `never`.")
                if not nodes.items(listed):
                    hint = "No mana, or no color, is the value `none`."
                    raise nodes.error(listed, f"`{prop.name}` needs at least one value", hint)
                _refuse_ambiguous_list(listed)
                values = dict.fromkeys(self._value(prop, item) for item in nodes.items(listed))
                expected.append((prop, tuple(values)))
        return tuple(expected)


def _plain_entries(node: Node) -> tuple[str, ...]:
    texts = (nodes.scalar(entry, "an entry").text for entry in nodes.items(node))
    return tuple(" ".join(text.lower().split()) for text in texts)


def _all_fields(node: Node, check: str, keys: tuple[str, ...]) -> list[Node]:
    found = nodes.fields(node, f"`{check}`", keys)
    return [nodes.required(found, key, node, f"`{check}`") for key in keys]


def _refuse_ambiguous_list(node: Node) -> None:
    """`20,120` and `[1,000]` could each be one value or two."""
    if isinstance(node, Scalar):
        ambiguous = re.search(r",|[0-9] +[0-9]", node.text.strip())
    else:
        ambiguous = re.search(r"[0-9], 0[0-9]{2}\b", nodes.one_line(node))
    if ambiguous:
        cause = f"{quoted(nodes.one_line(node))} could be one value or several"
        raise nodes.error(node, cause, "Write [20, 120] for two values, and 20120 for one.")


def _mapping(node: Node, what: str) -> Pairs:
    """Nothing will not do here: a slip in indentation would make a check that cannot fail."""
    if not isinstance(node, Pairs):
        raise nodes.wrong_type(node, what, "a mapping (key: value)")
    return node
