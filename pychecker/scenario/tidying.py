"""Undoes what editors and web pages do to text, keeping every line where it was."""

from __future__ import annotations

import re
import unicodedata

from pychecker.scenario import limits

_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff\x0c]")
_SPACES = re.compile("[\u00a0\u1680\u2000-\u200a\u202f\u205f\u3000]")
_WIDE_GAP = re.compile("[ \t]{200,}")
_LINE_END = re.compile("\r{1,2}\n|[\r\x0b\x85\u2028\u2029]")
_FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
# The fences of a forum's code block.
_FENCE = re.compile(r"(?m)^ {0,3}(```|~~~)\w* *$")
# Editors allow comments in JSON, where no text spans lines. In YAML `// Ice` may end a name.
_JSON = re.compile(r'(?:\s|//.*\n)*+\[?(?:\s|//.*\n)*+\{(?:\s|//.*\n)*+"')
_COMMENT = re.compile(r"(?m)^//.*")
_JSON_COMMENT = re.compile(r"(?m)^[ \t]*//.*")
_BULLET = re.compile(r"(?m)^([ \t]*)[–—−](?=[ \t])")
_CURLY_QUOTES = re.compile(
    r"(?m)(^[ \t]*|[\[{,:-] {0,3})(?:[“„]([^“”\"\n]*)[”“]|‘([^‘\"\n]*?)’)(?= ?(?:[,:\]}#]|$))"
)
_SURROGATE_PAIR = re.compile(r"(?i)(?<!\\)\\u(d[89ab][0-9a-f]{2})\\u(d[c-f][0-9a-f]{2})")
_TAB_WIDTHS = (2, 4, 8)


def plain_line_ends(text: str) -> str:
    return _LINE_END.sub("\n", text).replace("\n\ufeff", "\n").removeprefix("\ufeff")


def plain_characters(text: str) -> str:
    """The text with ordinary spaces and letters, and nothing invisible."""
    text = unicodedata.normalize("NFC", text).translate(_FULL_WIDTH)
    return _SPACES.sub(" ", _INVISIBLE.sub("", text))


def tidy(text: str) -> str:
    """The text with plain spaces, line ends, bullets and quotes, and without code fences."""
    # Long runs of blanks mean nothing, and would make the patterns here slow.
    text = _FENCE.sub("", _WIDE_GAP.sub(" " * 200, plain_characters(plain_line_ends(text))))
    text = (_JSON_COMMENT if _JSON.match(text) else _COMMENT).sub("", text)
    text = _BULLET.sub(r"\1-", text)
    text = _CURLY_QUOTES.sub(_straightened, text)
    return _SURROGATE_PAIR.sub(lambda m: bytes.fromhex(m[1] + m[2]).decode("utf-16-be"), text)


def _straightened(match: re.Match[str]) -> str:
    # Inside real quotes, curly ones are part of the text.
    before = match.string[max(0, match.start() - limits.WORDING_LENGTH) : match.start() + 1]
    if before.rpartition("\n")[2].count('"') % 2:
        return match[0]
    return f'{match[1]}"{match[2] or match[3] or ""}"'


def tab_readings(text: str) -> list[str]:
    """YAML forbids indenting with tabs, and a file does not say how wide its author's were."""
    if not re.search(r"(?m)^[ -]*\t", text):
        return [text.replace("\t", " ")]
    return [text.expandtabs(width) for width in _TAB_WIDTHS]
