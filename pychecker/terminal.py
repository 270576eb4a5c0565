"""Writing to a terminal that may lack Unicode or colour, with text that may be hostile."""

from __future__ import annotations

import codecs
import io
import os
import re
import sys
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, redirect_stdout
from pathlib import Path
from typing import Literal, TextIO, cast

Style = Literal["bold", "dim", "red", "green", "yellow", "cyan"]

_CODES: dict[Style, int] = {"bold": 1, "dim": 2, "red": 31, "green": 32, "yellow": 33, "cyan": 36}
_CONTROL = "[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]"
_OWN_CODE = rf"\x1b\[(?:0|{'|'.join(map(str, _CODES.values()))})m"
_LOOKALIKES = {"—": "-", "–": "-", "−": "-", "•": "*", "→": "->", "×": "x"}
_LOOKALIKES |= {"‘": "'", "’": "'", "“": '"', "”": '"'}


def harmless(text: str) -> str:
    """Spell out the characters that would steer a terminal. Tabs and line ends stay."""
    return re.sub(_CONTROL, lambda found: _spelt(found[0]), text)


def wants_color(stream: TextIO) -> bool:
    """Whether the stream is a colour terminal and `NO_COLOR` is not set."""
    return not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb" and stream.isatty()


def paint(text: str, style: Style) -> str:
    """The text in a style, if standard output shows styles."""
    return f"\x1b[{_CODES[style]}m{text}\x1b[0m" if wants_color(sys.stdout) else text


def warn(message: str) -> None:
    """Print a message on standard error."""
    print(harmless(message), file=sys.stderr)


@contextmanager
def guarded_output() -> Iterator[None]:
    """Make all that is printed harmless, and fit it to the console's character set."""
    codecs.register_error("lookalike", _lookalike)
    # A stream that the shell has closed is `None`.
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, Path(os.devnull).open(mode))  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="lookalike")
    with redirect_stdout(cast(TextIO, _Guard(sys.stdout))):
        yield


class _Guard:
    """A stream that lets no control sequence through but those of `paint`."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self._special = re.compile(f"{_OWN_CODE}|{_CONTROL}" if wants_color(stream) else _CONTROL)

    def write(self, text: str) -> int:
        with self._giving_up_on_failure():
            self._stream.write(self._special.sub(_spelt_unless_own, text))
        return len(text)

    def flush(self) -> None:
        with self._giving_up_on_failure():
            self._stream.flush()

    def writelines(self, lines: Iterable[str]) -> None:
        for line in lines:
            self.write(line)

    @contextmanager
    def _giving_up_on_failure(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            # Python would try the rest again as it exits, and print a traceback.
            os.dup2(os.open(os.devnull, os.O_WRONLY), self._stream.fileno())
            raise OSError(error.errno, error.strerror, "standard output") from None

    def __getattr__(self, name: str) -> object:
        return getattr(self._stream, name)


def _spelt_unless_own(found: re.Match[str]) -> str:
    """A whole code of `paint` is longer than the one character that anything else matches."""
    return found[0] if len(found[0]) > 1 else _spelt(found[0])


def _spelt(character: str) -> str:
    # This spelling means the same character inside a JSON or YAML string.
    return f"\\u{ord(character):04x}"


def _lookalike(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    character = error.object[error.start]
    plain = unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode()
    return _LOOKALIKES.get(character) or plain or "?", error.start + 1
