"""Reads the steps that make something happen: all but `assume` and `expect`."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import Literal, cast

from pychecker.cards.names import name_key
from pychecker.scenario import limits, nodes, vocabulary
from pychecker.scenario.model import (
    Action,
    Advance,
    Concede,
    Declare,
    Effect,
    Happening,
    ListedCard,
    Reference,
    Resolve,
    Target,
    Use,
)
from pychecker.scenario.names import Names, Preference
from pychecker.scenario.nodes import Node, Scalar
from pychecker.scenario.open_play import read_open
from pychecker.scenario.pins import read_pins
from pychecker.scenario.players import own_key
from pychecker.scenario.tidying import plain_characters

OPTIONS: dict[str, tuple[str, ...]] = {
    "tap": ("for", "ability", "x", "by", "free", "pay"),
    "activate": ("ability", "targets", "modes", "x", "by", "free", "pay"),
    "cast": ("face", "targets", "modes", "x", "kicked", "cost", "by", "free", "pay"),
    "land": ("face", "by"),
    "attack": (),
    "block": (),
    "effect": ("targets", "by"),
    "concede": (),
    "resolve": (),
    "advance": (),
    "open": (),
    "repeat": (),
    "assume": (),
    "expect": (),
}
"""Each kind of step, with the options that it takes."""
_NO_CHOICES = {"repeat", "assume", "expect"}
OPTIONS |= {verb: (*OPTIONS[verb], "choose") for verb in OPTIONS.keys() - _NO_CHOICES}

REPEAT_KEYS = ("steps", "times", "until")
PAYMENTS = ("minimal", "any")
ACTIONS = ("tap", "activate", "cast", "land", "attack", "block")
KEYS = (*OPTIONS, *dict.fromkeys(key for keys in OPTIONS.values() for key in keys))


def step_fields(node: Node) -> tuple[str, dict[str, Node]]:
    """The kind of a step, and its keys."""
    if isinstance(node, Scalar):
        if nodes.keyword(node.text) in ("resolve", "resolve_all"):
            return "resolve", {"resolve": Scalar("all", node.line)}
        hint = "Write `tap: Forest`, with a colon and a space."
        raise nodes.wrong_type(node, "a step", "a mapping (key: value)", hint)
    found = nodes.fields(node, "a step", KEYS)
    verbs = [key for key in found if key in OPTIONS]
    if len(verbs) > 1:
        cause = f"one step has both `{verbs[0]}` and `{verbs[1]}`"
        raise nodes.error(found[verbs[1]], cause, "Start each step with its own `- `.")
    if not verbs:
        hint = "An option goes with its step, without a `- ` of its own."
        raise nodes.error(node, f"a step needs one of the keys {', '.join(OPTIONS)}", hint)
    verb = verbs[0]
    for key, value in found.items():
        if key != verb and key not in OPTIONS[verb]:
            hint = f"Its options are: {', '.join(OPTIONS[verb]) or 'none'}."
            raise nodes.error(value, f"`{verb}` does not take the option `{key}`", hint)
    return verb, found


class Script:
    """Reads steps in order: what a bare name can mean depends on the steps before it."""

    def __init__(self, names: Names, free: bool = False) -> None:
        self.names = names
        self._free = free
        self._as_listed = True
        """No step so far can have brought a card to a hand or the battlefield."""

    def happening(self, verb: str, found: dict[str, Node], node: Node) -> Happening:
        """The script's next step."""
        line, text, value = node.line, nodes.one_line(node), found[verb]
        step: Happening
        if verb in ACTIONS:
            step = self.action(verb, found, node)
        elif verb == "effect":
            step = self.effect(found, node)
        elif verb == "concede":
            step = Concede(self.names.players.number(value), line=line, text=text)
        elif verb == "open":
            step = read_open(value, node, self.names.players)
        elif verb == "resolve":
            step = Resolve(_resolve_count(value), line=line, text=text)
        else:
            player, name = self.moment(value, "`advance`")
            if name is None:
                raise nodes.error(value, "`advance` needs a step", "Write `advance: end`.")
            step = Advance(name, player, line=line, text=text)
        if verb != "tap":
            self._as_listed = False
        if "choose" in found:
            own = step.source if isinstance(step, Use) else None
            step = replace(step, pins=read_pins(found["choose"], own, self.names))
        return step

    def moment(self, node: Node, what: str) -> tuple[int | None, str | None]:
        """A player's turn, a step, or both."""
        if isinstance(node, Scalar):
            player = self.names.players.find(node.text)
            return (player, None) if player and what == "`turn`" else (None, vocabulary.step(node))
        found = nodes.fields(node, what, ("player", "step"))
        step = vocabulary.step(found["step"]) if "step" in found else None
        return self.names.players.optional(found.get("player")), step

    def action(self, verb: str, found: dict[str, Node], node: Node) -> Action:
        """An action as it would be next, whether the script takes it or only asks about it."""
        line, text = node.line, nodes.one_line(node)
        if verb in ("attack", "block"):
            declaration = cast(Literal["attack", "block"], verb)
            if isinstance(value := found[verb], Scalar) and nodes.keyword(value.text) == "any":
                return Declare(declaration, (), unrestricted=True, line=line, text=text)
            return Declare(declaration, self._pairs(verb, found[verb]), line=line, text=text)
        by = self.names.players.optional(found.get("by"))
        source = self._actor(found[verb], verb, by, "cost" in found)
        free = nodes.boolean(found["free"], "`free`") if "free" in found else self._free
        use = Use(
            cast(Literal["tap", "activate", "cast", "land"], verb),
            source,
            by=by,
            produces=vocabulary.mana(found["for"], "`for`") if "for" in found else None,
            face=self._face(source, found.get("face")) if "face" in OPTIONS[verb] else None,
            targets=self._targets(found.get("targets")),
            free=free and "free" in OPTIONS[verb],
            any_payment="pay" in found and nodes.choice(found["pay"], "payment", PAYMENTS) == "any",
            line=line,
            text=text,
        )
        return self.announced(self._with_ability(use, found.get("ability")), found)

    @staticmethod
    def announced(use: Use, found: dict[str, Node]) -> Use:
        """With the choices of 601.2b."""
        return replace(
            use,
            modes=_modes(found["modes"]) if "modes" in found else None,
            x=nodes.integer(found["x"], "`x`") if "x" in found else None,
            kicked=nodes.boolean(found["kicked"], "`kicked`") if "kicked" in found else None,
            cost=nodes.scalar(found["cost"], "`cost`").text.lower() if "cost" in found else None,
        )

    def listed_targets(
        self, found: dict[str, Node], spell: ListedCard | None = None
    ) -> tuple[Target, ...] | None:
        """Targets that were chosen before play starts."""
        prefer: list[Preference] = [
            lambda card: spell is None or card.zone != "stack" or card.number > spell.number,
            lambda card: card.zone in ("battlefield", "stack"),
        ]
        targets = (
            self.names.player_or(node, lambda name: self.names.any_of(name, prefer))
            for node in nodes.items(found.get("targets"))
        )
        return tuple(targets) if "targets" in found else None

    def _with_ability(self, use: Use, node: Node | None) -> Use:
        if node is None:
            return use
        words = nodes.scalar(node, "`ability`", limits.WORDING_LENGTH)
        # A sign makes it a loyalty cost.
        if re.fullmatch(r"[0-9.,]+", words.text):
            return replace(use, ability=nodes.integer(node, "`ability`", 1))
        from pychecker.scenario.abilities import abilities_called

        abilities = abilities_called(words, use.source, self.names)
        return replace(use, words=words.text, abilities=abilities)

    def _actor(self, node: Node, verb: str, by: int | None, by_cost: bool = False) -> Reference:
        """Of the cards with a name, the one that could take the step."""
        prefer: list[Preference] = [lambda card: card.player == by]
        if verb in ("cast", "land"):
            usual = ("hand", "command", *(("graveyard", "exile") if by_cost else ()))
            prefer.append(lambda card: card.zone in usual)
            prefer.append(lambda card: card.zone in ("graveyard", "exile"))
            prefer.append(lambda card: card.zone != "battlefield")
        else:
            prefer.append(lambda card: card.zone == "battlefield")
            prefer.append(lambda card: card.zone != "library")
        settled = self._as_listed and verb != "activate"
        return (self.names.any_of if settled else self.names.likeliest)(node, prefer)

    def _face(self, source: Reference, node: Node | None) -> int | None:
        """The face given by the option `face`, or by referring to the card by that face's name."""
        listed = self.names.cards[source.cards[0] - 1] if source.cards else None
        faces = [face.name for face in listed.card.faces] if listed and listed.card else []
        keys = [name_key(face) for face in faces]
        if node is not None:
            name = nodes.scalar(node, "`face`")
            if name_key(name.text) not in keys:
                raise nodes.unknown(name, "face", faces)
            return keys.index(name_key(name.text))
        by_id = listed is not None and own_key(listed.id or "") == own_key(source.text)
        if by_id or name_key(source.text) not in keys:
            return None
        # The first face's name is how people call the whole card, so it selects nothing.
        return keys.index(name_key(source.text)) or None

    def _targets(self, node: Node | None) -> tuple[Target, ...] | None:
        return None if node is None else tuple(map(self._target, nodes.items(node)))

    def _target(self, node: Node) -> Target:
        return self.names.player_or(node, self.names.likeliest)

    def _pairs(self, verb: str, node: Node) -> tuple[tuple[Reference, Target], ...]:
        other = "DEFENDER" if verb == "attack" else "ATTACKER"
        declared: list[tuple[Reference, Target]] = []
        # A list of mappings lets one name stand for several interchangeable creatures.
        for group in nodes.items(node):
            if isinstance(group, Scalar):
                if nodes.keyword(group.text) == "none":
                    continue
                raise nodes.wrong_type(group, f"`{verb}`", f"a mapping, {{CREATURE: {other}}}")
            seen: dict[Reference, Scalar] = {}
            for key, value in nodes.pairs(group, f"`{verb}`"):
                creature = self._actor(key, verb, None)
                if creature in seen:
                    hint = f"For several alike, write a list: [{{A: {other}}}, {{A: {other}}}]."
                    raise nodes.duplicate(key, seen[creature], suggestion=hint)
                seen[creature] = key
                target = self._target(value) if verb == "attack" else self.names.likeliest(value)
                declared.append((creature, target))
        return tuple(declared)

    def effect(self, found: dict[str, Node], node: Node) -> Effect:
        from pychecker.compiler.cards import compile_effect

        wording = nodes.scalar(found["effect"], "`effect`", limits.WORDING_LENGTH).text
        effect = Effect(
            wording,
            compile_effect(plain_characters(wording)),
            by=self.names.players.optional(found.get("by")),
            targets=self._targets(found.get("targets")),
            line=node.line,
            text=nodes.one_line(node),
        )
        self.names.tokens.effects.append(effect.compiled)
        return effect


def _modes(node: Node) -> tuple[int, ...]:
    return tuple(nodes.integer(mode, "a mode", least=1) for mode in nodes.items(node))


def _resolve_count(node: Node) -> int | None:
    if isinstance(node, Scalar) and node.text.strip()[:1].isdigit():
        return nodes.integer(node, "`resolve`", least=1)
    if nodes.is_null(node) or (isinstance(node, Scalar) and nodes.keyword(node.text) == "all"):
        return None
    raise nodes.wrong_type(node, "`resolve`", "`all` or a number")
