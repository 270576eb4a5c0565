"""What the page sends, and what it gets back."""

from __future__ import annotations

import json
from dataclasses import dataclass
from typing import TypedDict

from pychecker.errors import InputError
from pychecker.scenario import limits, nodes
from pychecker.scenario.nodes import Data, Scalar


@dataclass(frozen=True)
class Request:
    """The scenario's text, and the fields of the form or button that was used."""

    action: str
    text: str
    fields: dict[str, str]

    def __getitem__(self, name: str) -> str:
        return self.fields.get(name, "").strip()

    def number(self, name: str, least: int = 0, most: int = limits.NUMBER) -> int:
        return nodes.integer(Scalar(self[name]), f"the {name}", least, most)

    def data(self, name: str) -> Data:
        """A field that holds JSON."""
        try:
            data: Data = json.loads(self[name])
            nodes.from_data(data)
        except (ValueError, RecursionError):
            raise InputError(f"the field `{name}` cannot be read") from None
        return data


class Reply(TypedDict, total=False):
    text: str
    """The scenario's new text."""
    parts: dict[str, str]
    """HTML, by the id of the element that it fills."""
    file: str
    """Something to download."""
    error: str
