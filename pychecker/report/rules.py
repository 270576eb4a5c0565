"""The project's own one-line summaries of the rules that its answers cite."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from pathlib import Path


@cache
def summaries() -> dict[str, str]:
    import tomllib

    return tomllib.loads(Path(__file__).with_name("rules.toml").read_text(encoding="utf-8"))


def glossary(rules: Iterable[str | None]) -> dict[str, str]:
    """The summaries of these rules, in the rulebook's order."""
    cited = set(rules)
    return {rule: summary for rule, summary in summaries().items() if rule in cited}
