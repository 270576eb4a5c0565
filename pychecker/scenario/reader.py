"""Finds and reads scenario files. One bad scenario does not stop the rest."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from pychecker import decoding
from pychecker.cards.catalog import Catalog
from pychecker.decoding import STANDARD_INPUT
from pychecker.errors import InputError
from pychecker.scenario import documents, limits, nodes, tidying
from pychecker.scenario.assemble import assemble
from pychecker.scenario.masking import Masker
from pychecker.scenario.model import Scenario
from pychecker.scenario.nodes import Node, Pairs, Scalar

SUFFIXES = (".yaml", ".yml", ".json")
_NAME_LINE = re.compile(r"(?m)^name: +[\"']?(.*[^\s\"'])")


@dataclass(frozen=True, slots=True)
class Unreadable:
    """A scenario, or a whole file, that could not be read."""

    name: str
    error: InputError

    @property
    def file(self) -> str | None:
        return self.error.file


def scenario_files(paths: Iterable[str | Path]) -> list[str]:
    """The paths, with each folder replaced by the scenario files in and under it."""
    files: list[str] = []
    for path in paths:
        try:
            found = [] if path == STANDARD_INPUT else _files_under(Path(path))
        except OSError:
            found = []
        # If it is neither a file nor a folder of scenarios, reading it will say so.
        files += found or [str(path)]
    return list(dict.fromkeys(files))


def _files_under(folder: Path) -> list[str]:
    return [
        str(file)
        for file in sorted(folder.rglob("*") if folder.is_dir() else ())
        if file.suffix.lower() in SUFFIXES
        and not file.is_dir()
        and not any(part.startswith((".", "~$")) for part in file.relative_to(folder).parts)
    ]


def read_file(path: str | Path) -> list[Scenario | Unreadable]:
    """Every scenario of a file, or of standard input for `-`. Never empty, and never raises."""
    file = file_label(path)
    try:
        if file.lower().endswith(".pzl"):
            hint = "`pychecker import` makes a scenario of it."
            raise InputError("this is a Forge puzzle, not a scenario", file, suggestion=hint)
        return read_text(load_text(path), file)
    except InputError as problem:
        return [Unreadable(Path(file).stem, problem)]


def read_one(path: str | Path) -> Scenario:
    """The only scenario of a file."""
    first, *others = read_file(path)
    if isinstance(first, Unreadable):
        raise first.error
    if others:
        cause = f"this file holds {len(others) + 1} scenarios, but one is needed"
        raise InputError(cause, first.file, suggestion="Copy one of them to a file of its own.")
    return first


def file_label(path: str | Path) -> str:
    return "<stdin>" if path == STANDARD_INPUT else str(path)


def load_text(path: str | Path) -> str:
    """A file's text, in whatever encoding it was saved."""
    file = file_label(path)
    if path != STANDARD_INPUT:
        if os.path.isdir(path):  # noqa: PTH112 - unlike Path's, it takes any name without raising
            if _files_under(Path(path)):
                raise InputError("this is a folder, but a file is needed", file)
            raise InputError(f"this folder holds no scenario file ({', '.join(SUFFIXES)})", file)
        if not os.path.lexists(path):
            raise InputError("no such file", file, suggestion=_similar_file(Path(path)))
    try:
        return decoding.read_text(path, limits.FILE_BYTES)
    except InputError as problem:
        raise problem.placed(file) from None


def _too_large(file: str) -> InputError:
    cause = f"the file is larger than the limit of {limits.FILE_BYTES // 1_000_000} MB"
    return InputError(cause, file, suggestion="Split it into several files.")


def _similar_file(path: Path) -> str | None:
    try:
        return nodes.did_you_mean(path.name, (other.name for other in path.parent.iterdir()))
    except (OSError, ValueError):
        return None


def read_text(
    text: str, file: str = "<text>", decklists: bool = True
) -> list[Scenario | Unreadable]:
    """Every scenario in some YAML or JSON. Never empty, and never raises.

    Without `decklists`, no file that the text names is read.
    """
    stem = Path(file).stem
    if len(text) > limits.FILE_BYTES:
        return [Unreadable(stem, _too_large(file))]
    results: list[Scenario | Unreadable] = []
    reader = _FileReader(file, decklists)
    try:
        documents.check_file(text)
        for first_line, document in documents.split(tidying.plain_line_ends(text)):
            results += reader.read(document, first_line)
    except documents.TooLarge as problem:
        results.append(Unreadable(stem, problem.placed(file)))
    hint = "`pychecker init` writes one to start from."
    return results or [Unreadable(stem, InputError("the file holds no scenario", file, None, hint))]


class _FileReader:
    """Reads the documents of one file, which share its limits and its numbering of names."""

    def __init__(self, file: str, decklists: bool) -> None:
        self._file = file
        self._decklists = decklists
        self._composer = documents.Composer()
        self._catalog = Catalog()
        self._masker = Masker(self._catalog)
        self._scenarios = self._cards = 0

    def read(self, document: str, line: int) -> list[Scenario | Unreadable]:
        """A document's scenarios. Only if it makes no sense as it stands is it repaired."""
        results = self._reading(document, line, repairing=False)
        if not _is_valid(results):
            repaired = self._repaired(tidying.tidy(document), line)
            # In a list of scenarios, one that is faulty does not get the others repaired.
            if len(repaired) == len(results):
                pairs = zip(results, repaired, strict=True)
                repaired = [old if isinstance(old, Scenario) else new for old, new in pairs]
            results = repaired
        self._scenarios += len(results)
        self._cards += sum(len(found.cards) for found in results if isinstance(found, Scenario))
        return results

    def _repaired(self, document: str, line: int) -> list[Scenario | Unreadable]:
        """Under the one width of tab that makes sense of it."""
        texts = tidying.tab_readings(document)
        readings = [self._reading(text, line, repairing=True) for text in texts]
        valid = list(filter(_is_valid, readings))
        if any(reading != valid[0] for reading in valid):
            cause = "tabs and spaces are mixed so that the meaning depends on a tab's width"
            problem = InputError(cause, self._file, line, "Indent with spaces only.")
            valid = [[Unreadable(valid[0][0].name, problem)]]
        return valid[0] if valid else max(readings, key=_progress)

    def _reading(self, text: str, line: int, repairing: bool) -> list[Scenario | Unreadable]:
        try:
            documents.check_document(text)
            root = self._composer.compose(
                self._masker.mask(text, line) if repairing else text, line
            )
        except documents.TooLarge:
            raise
        except InputError as problem:
            named = _NAME_LINE.search(text)
            name = named[1][: limits.NAME_LENGTH] if named else self._default_name(0)
            return [Unreadable(name, problem.placed(self._file, line))]
        if root is None or nodes.is_null(root):
            return []
        roots = nodes.items(root)
        if self._scenarios + len(roots) > limits.SCENARIOS_PER_FILE:
            raise documents.too_many(limits.SCENARIOS_PER_FILE, "scenarios", line)
        # A list of plain text is one mistake, not many.
        is_list = any(isinstance(item, Pairs) for item in roots)
        return list(self._scenarios_in(roots if is_list else (root,)))

    def _scenarios_in(self, roots: Iterable[Node]) -> Iterator[Scenario | Unreadable]:
        cards = self._cards
        for index, root in enumerate(roots):
            name = _given_name(root) or self._default_name(index)
            try:
                scenario = assemble(root, self._catalog, name, self._file, self._decklists)
            except InputError as problem:
                yield Unreadable(name, problem.placed(self._file, root.line))
                continue
            cards += len(scenario.cards)
            if cards > limits.CARDS_PER_FILE:
                raise documents.too_many(limits.CARDS_PER_FILE, "cards", root.line)
            yield scenario

    def _default_name(self, index: int) -> str:
        stem, position = Path(self._file).stem, self._scenarios + index + 1
        return stem if position == 1 else f"{stem} ({position})"


def _is_valid(reading: list[Scenario | Unreadable]) -> bool:
    return all(isinstance(result, Scenario) for result in reading)


def _progress(reading: list[Scenario | Unreadable]) -> tuple[bool, int]:
    """How far a failed reading got: the furthest has the most telling error."""
    problem = next(result.error for result in reading if isinstance(result, Unreadable))
    return not problem.cause.startswith("not valid YAML"), problem.line or 0


def _given_name(root: Node) -> str | None:
    for key, value in root.pairs if isinstance(root, Pairs) else ():
        if nodes.keyword(key.text) == "name" and isinstance(value, Scalar) and not value.null:
            return " ".join(value.text[: limits.WORDING_LENGTH].split())
    return None
