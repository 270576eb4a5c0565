"""The project's own one-line summaries of the rules that its answers cite."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from pychecker.disk_cache import toml_tables


@cache
def summaries() -> dict[str, str]:
    return toml_tables("rules", [Path(__file__).with_name("rules.toml")])[0]


def glossary(rules: Iterable[str | None]) -> dict[str, str]:
    """The summaries of these rules, in the rulebook's order."""
    cited = set(rules)
    return {rule: summary for rule, summary in summaries().items() if rule in cited}
