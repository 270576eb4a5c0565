"""Fills in the templates. Every value is escaped."""

from __future__ import annotations

from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from pychecker.report.english import counted, sentence
from pychecker.report.page import with_symbols
from pychecker.report.rules import summaries
from pychecker.scenario.model import PLAYER_ZONES
from pychecker.web import documents

_ENVIRONMENT = Environment(
    loader=PackageLoader("pychecker.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_ENVIRONMENT.filters.update(symbols=with_symbols, counted=counted, sentence=sentence)
_ENVIRONMENT.globals.update(summaries=summaries, zones=PLAYER_ZONES)


def part(name: str, /, **values: Any) -> str:
    return _ENVIRONMENT.get_template(f"{name}.html.j2").render(values).strip()


def index_page(first_text: str | None) -> str:
    return part("index", given=first_text, empty=documents.EMPTY, examples=documents.examples())
