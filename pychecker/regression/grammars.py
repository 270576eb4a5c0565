"""What another revision of the compiler made of cards and scenarios."""

from __future__ import annotations

import json
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, fields, is_dataclass, replace
from pathlib import Path
from typing import Any

from pychecker.cards.audit import Change, change_between
from pychecker.cards.index import Index
from pychecker.cards.names import name_key
from pychecker.cards.rows import alias_target, decode_card, encode_oracle, name_in
from pychecker.cards.store import Store
from pychecker.compiler.model import Card, OracleCard
from pychecker.errors import InputError
from pychecker.scenario.lookup import token_name, token_of
from pychecker.scenario.model import Effect, ListedCard, Scenario
from pychecker.terms import Term, parse

# Two revisions of a package cannot share a process. This runs in the other one's.
_COMPILE = """
import json, sys
from pychecker.cards.rows import decode_oracle, encode_card
from pychecker.compiler.cards import compile_card, compile_effect, predefined_token
from pychecker.terms import render
cards, effects, tokens = json.load(sys.stdin)
json.dump([
    {row: encode_card(compile_card(decode_oracle(row))) for row in cards},
    {wording: render(compile_effect(wording)) for wording in effects},
    {name: render(token) for name in tokens if (token := predefined_token(name))},
], sys.stdout)
"""


@dataclass(frozen=True)
class Compiler:
    """Another revision's, in a folder that holds that revision's package."""

    folder: Path

    @property
    def index(self) -> Index:
        return Index(self.folder / "pychecker" / "cards" / "embedded")

    def changed_cards(self, rows: Mapping[str, str]) -> dict[str, Change]:
        """By name, the cards of its index whose faces are not those of these rows."""
        changes = {}
        for key, old in self.index:
            new = rows.get(key, old)
            if new == old or alias_target(old) or alias_target(new):
                continue
            change = change_between(old, new)
            if change and decode_card(old).faces != decode_card(new).faces:
                changes[name_in(new)] = change
        return changes

    def recompiled(self, suite: Sequence[Scenario]) -> list[Scenario]:
        """The scenarios, with their cards, tokens and `effect` steps as it compiles them."""
        sources = [_sources(scenario) for scenario in suite]
        parts = [part for scenario in suite for part in _parts(scenario)]
        cards, effects, tokens = self._compile(
            {row for source in sources for row in source.values()},
            {part.wording for part in parts if isinstance(part, Effect)},
            {token_name(p.token) for p in parts if isinstance(p, ListedCard) and p.token},
        )
        return [
            _Recompilation(
                self.index, {name: cards[row] for name, row in source.items()}, effects, tokens
            ).of(scenario)
            for scenario, source in zip(suite, sources, strict=True)
        ]

    def _compile(self, *texts: set[str]) -> list[dict[str, str]]:
        done = subprocess.run(
            [sys.executable, "-c", _COMPILE],
            input=json.dumps(list(map(sorted, texts))),
            cwd=self.folder,
            capture_output=True,
            text=True,
            check=False,
        )
        if done.returncode:
            said = done.stderr.strip().rpartition("\n")[2]
            advice = "To compare only the encodings, name their folder with --encodings."
            raise InputError(f"that revision's compiler does not run: {said}", suggestion=advice)
        compiled: list[dict[str, str]] = json.loads(done.stdout)
        return compiled


@dataclass(frozen=True)
class _Recompilation:
    """The rows and terms that take the place of one scenario's."""

    index: Index
    cards: Mapping[str, str]
    effects: Mapping[str, str]
    tokens: Mapping[str, str]

    def of(self, value: Any) -> Any:
        if isinstance(value, Card):
            row = self.cards.get(value.name) or self.index.get(name_key(value.name))
            return decode_card(row) if row and not alias_target(row) else value
        if isinstance(value, Effect):
            return replace(value, compiled=parse(self.effects[value.wording]))
        if isinstance(value, ListedCard) and value.token:
            return replace(value, token=self._token(token_name(value.token)) or value.token)
        if is_dataclass(value) and not isinstance(value, type):
            return replace(
                value, **{f.name: self.of(getattr(value, f.name)) for f in fields(value)}
            )
        return tuple(map(self.of, value)) if type(value) is tuple else value

    def _token(self, name: str) -> Term | None:
        if name in self.cards:
            return token_of(decode_card(self.cards[name]).faces[0])
        return parse(self.tokens[name]) if name in self.tokens else None


def _parts(value: object) -> Iterator[object]:
    """A scenario and all that is in it, down to its cards."""
    yield value
    if is_dataclass(value) and not isinstance(value, Card):
        for field in fields(value):
            yield from _parts(getattr(value, field.name))
    elif type(value) is tuple:
        for item in value:
            yield from _parts(item)


def _sources(scenario: Scenario) -> dict[str, str]:
    """By name, the rows of text of the scenario's imported and custom cards."""
    store = Store()
    names = {part.name for part in _parts(scenario) if isinstance(part, Card)}
    imported = filter(None, (store.oracle(name_key(name)) for name in names))
    custom = (OracleCard(face.name, "normal", (face,)) for face in scenario.custom_cards)
    return {card.name: encode_oracle(card) for card in (*imported, *custom)}
