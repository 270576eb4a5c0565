"""Keywords that change what a spell's instructions say, or which targets it needs."""

from __future__ import annotations

import re

from pychecker.compiler import printed, tokenizer
from pychecker.compiler.build import parts_of, rewrite, with_argument
from pychecker.compiler.grammar.casting.costs import mana_cost
from pychecker.compiler.grammar.keyword_abilities.keywords import marker
from pychecker.compiler.scope import require
from pychecker.terms import Term, arguments, name_of

_MODE_WITH_COST = re.compile(r"(?:\+|• [^—]*—) ((?:\{[^{}]+\})+) — ")
_MODE_KEYWORDS = {"spree": "Choose one or more —", "tiered": "Choose one —"}
_AWAKEN = re.compile(r"Awaken (\d+)—")


def spelt_out(text: str) -> tuple[str, list[Term]]:
    """The text with spree, tiered (700.2h) and awaken as plain wording; and the costs of modes."""
    lines = [tokenizer.plain(line) for line in text.splitlines()]
    costs: list[Term] = []
    markers: list[Term] = []
    for index, line in enumerate(lines):
        if line.lower() in _MODE_KEYWORDS:
            markers.append(marker(line.lower()))
            lines[index] = _MODE_KEYWORDS[line.lower()]
        elif (mode := _MODE_WITH_COST.match(line)) and markers:
            symbols = printed.mana_symbols(mode[1])
            if not symbols or "x" in symbols:
                return text, []
            costs.append(("mode_cost", len(costs) + 1, mana_cost(symbols)))
            lines[index] = f"• {line[mode.end() :]}"
        elif awaken := _AWAKEN.match(line):
            lines.append(
                f"If this spell's awaken cost was paid, put {awaken[1]} +1/+1 counters on target "
                "land you control. That land becomes a 0/0 Elemental creature with haste. "
                "It's still a land."
            )
    return "\n".join(lines), markers + costs


def versions(paragraph: str, keyword: str) -> tuple[str, str]:
    """The paragraph as it reads normally, and when the keyword's cost is paid (612.1)."""
    if keyword == "overload":  # 702.96a
        return paragraph, re.sub(r"\b[Tt]arget\b", "each", paragraph)
    return re.sub(r"[\[\]]", "", paragraph), re.sub(r" ?\[[^\]]*\]", "", paragraph)  # 702.148a


def _with_conditional_targets(instruction: Term) -> Term:
    """601.2c: declare a target that only one side of "if it was kicked" uses on that side alone."""
    if name_of(instruction) in ("seq", "modal", "or", "mode"):
        return (name_of(instruction), *map(_with_conditional_targets, arguments(instruction)))
    if name_of(instruction) != "targeting":
        return instruction
    *declaration, inner = arguments(instruction)
    inner = _with_conditional_targets(inner)
    return _declared_inside(declaration, inner) or ("targeting", *declaration, inner)


def _declared_inside(declaration: list[Term], instruction: Term) -> Term | None:
    """The instruction with the target declared in the one branch that uses it, if there is one."""
    target: Term = ("target", declaration[0])
    places = [i for i, part in enumerate(arguments(instruction), 1) if target in parts_of(part)]
    if len(places) != 1:
        return None
    name, position = name_of(instruction), places[0]
    part = arguments(instruction)[position - 1]
    if name == "if" and position > 1 and _is_about_costs(arguments(instruction)[0]):
        return with_argument(instruction, position, ("targeting", *declaration, part))
    inside = _declared_inside(declaration, part) if name in ("seq", "targeting") else None
    return inside and with_argument(instruction, position, inside)


def _is_about_costs(condition: Term) -> bool:
    inner = arguments(condition)[0] if name_of(condition) == "negated" else condition
    return name_of(inner) == "paid"


def _targets_follow_costs(instruction: Term) -> bool:
    """Whether, with the costs paid and without, exactly the targets that are used are announced."""

    def unused(term: Term) -> set[Term]:
        parts = list(parts_of(term))
        declared = {arguments(part)[0] for part in parts if name_of(part) == "targeting"}
        return declared ^ {arguments(part)[0] for part in parts if name_of(part) == "target"}

    def version(paid: bool) -> Term:
        def branch(part: Term) -> Term:
            if name_of(part) != "if" or not _is_about_costs(arguments(part)[0]):
                return part
            return arguments(part)[1 if paid == (name_of(arguments(part)[0]) == "paid") else 2]

        return rewrite(instruction, branch)

    return unused(version(True)) | unused(version(False)) <= unused(instruction)


def announced(instruction: Term) -> Term:
    """The spell's instruction with each target declared where it is needed. Raises `Refusal`."""
    instruction = _with_conditional_targets(instruction)
    require(_targets_follow_costs(instruction), "not clear which targets a cost calls for")
    return instruction
