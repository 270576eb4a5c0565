"""The scenario's text, which is all that the page keeps."""

from __future__ import annotations

import re
from contextlib import suppress
from pathlib import Path
from typing import Literal

from pychecker.errors import InputError
from pychecker.scenario.forge import import_forge
from pychecker.scenario.model import Scenario
from pychecker.scenario.reader import Unreadable, read_text
from pychecker.scenario.writer import write

EMPTY = "name: Untitled\nplayers:\n  Alice: {}\n  Bob: {}\n"

_QUOTED_OR_COMMENT = re.compile(r'"(?:\\.|[^"\\\n])*"|(?<!\S)(#.*)')


def read(text: str) -> Scenario:
    """The text's only scenario. No file that it names is read."""
    first, *others = read_text(text, "Untitled", decklists=False)
    if isinstance(first, Unreadable):
        raise first.error
    if others:
        cause = f"this text holds {len(others) + 1} scenarios, but one is needed"
        raise InputError(cause, suggestion="Delete the others here; their file is not changed.")
    return first


def text_of(scenario: Scenario, as_typed: str) -> str:
    """As it was typed, unless that has other scenarios too, or names a file."""
    with suppress(InputError):
        read(as_typed)
        return as_typed
    return write(scenario)


def rewritten(scenario: Scenario, earlier: str) -> str:
    """The scenario, under the comments of its earlier text."""
    comments = dict.fromkeys(filter(None, _QUOTED_OR_COMMENT.findall(earlier)))
    return "".join(f"{comment}\n" for comment in comments) + write(scenario)


def from_forge(text: str, file: str) -> str:
    """What could not be carried over is told in comments, so that it stays with the board."""
    imported = import_forge(text, file, keeps_goal=True)
    notes = [f"Left out: {warning}" for warning in imported.warnings]
    goal, turns = (imported.metadata.get(key) for key in ("goal", "turns"))
    if (goal and goal.value.lower() != "win") or (turns and turns.value != "1"):
        notes.append("Goal: this puzzle is not about winning this turn; `pychecker solve` takes it")
    return "".join(f"# {' '.join(note.split())}\n" for note in notes) + write(imported.scenario)


def remarks(text: str, label: Literal["Left out", "Goal"]) -> list[str]:
    """The comments that `from_forge` has written."""
    return re.findall(rf"(?m)^# {label}: (.*)", text)


def examples() -> dict[str, str]:
    """The text of each, by its title. They are the wheel's copy, or else the checkout's."""
    package = Path(__file__).resolve().parents[1]
    folder = next(filter(Path.is_dir, (package / "examples", package.parent / "examples")))
    texts = (path.read_text("utf-8") for path in sorted(folder.glob("*.yaml")))
    documents = (document for text in texts for document in text.split("\n---\n"))
    titled = ((re.search(r'(?m)^name: "?(.*[^"\n])', text), text) for text in documents)
    return {title[1]: text for title, text in titled if title}
