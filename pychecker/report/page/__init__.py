"""One self-contained page about a scenario, in HTML or Markdown."""

from __future__ import annotations

import base64
import hashlib
import re
from pathlib import Path
from typing import Any, Literal

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from pychecker.files import Output
from pychecker.report.page.contents import Findings, contents
from pychecker.terminal import harmless

Format = Literal["html", "markdown"]

_TEMPLATES = Path(__file__).with_name("templates")
STYLE = _TEMPLATES / "page.css"
_SYMBOL = re.compile(r"\{([WUBRGCTQXS]|\d{1,2}|[WUBRGC2]/[WUBRGP](?:/P)?)\}")
# What forums would take for markup, a link or a mention.
_MARKDOWN = re.compile(r"[\\`*_\[\]<>|~#&@$]|:(?=\w+:|//)|(?<=www)\.|^[-+=](?=\s|$|[-=])")

# By its footer, so that a page with the user's notes after it is theirs.
PAGE = Output(
    "a report", rb'<footer class="quiet">Made by pychecker |\nMade by pychecker \S+\.\s*\Z'
)

__all__ = ["PAGE", "STYLE", "Findings", "Format", "render", "with_symbols"]


def render(findings: Findings, form: Format) -> str:
    html = form == "html"
    environment = Environment(
        loader=FileSystemLoader(_TEMPLATES),
        autoescape=html,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        finalize=_as_html if html else _as_markdown,
    )
    environment.filters["symbols"] = with_symbols
    template = environment.get_template("page.html.j2" if html else "page.md.j2")
    return template.render(contents(findings), **(_assets() if html else {}))


def _assets() -> dict[str, Markup]:
    """The page's style and script, and a policy that allows nothing else to load or run."""
    style, script = ((_TEMPLATES / f"page.{kind}").read_text("utf-8") for kind in ("css", "js"))
    policy = f"default-src 'none'; style-src '{_digest(style)}'; script-src '{_digest(script)}'"
    return {"style": Markup(style), "script": Markup(script), "policy": Markup(policy)}


def _digest(text: str) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()


def with_symbols(text: object) -> Markup:
    """The text, escaped, with its mana symbols drawn."""

    def symbol(found: re.Match[str]) -> str:
        kind = found[1].lower() if found[1].isalpha() else "n"
        return f'<span class="mana m-{kind}">{found[1]}</span>'

    return Markup(_SYMBOL.sub(symbol, str(escape(harmless(str(text))))))


def _as_html(value: Any) -> Any:
    return value if isinstance(value, Markup) else harmless(str(value))


def _as_markdown(value: Any) -> str:
    """Every value is text on one line, unless it is `Markup` or only indentation."""
    text = str(value)
    if isinstance(value, Markup) or not text.strip(" "):
        return text
    text = _MARKDOWN.sub(r"\\\g<0>", " ".join(harmless(text).split()))
    return re.sub(r"^(\d+)([.)])(?= )", r"\1\\\2", text)
