"""`pychecker cards audit`: compile imported cards afresh, and say how the grammar fared."""

from __future__ import annotations

import argparse
import re
from collections.abc import Mapping

from pychecker.cards.audit import (
    CardAudit,
    audit_cards,
    change_between,
    productions_by_use,
    ranked_obstacles,
)
from pychecker.cards.batch import in_parallel
from pychecker.cards.index import Index
from pychecker.cards.names import name_key
from pychecker.cards.rows import decode_card, name_in
from pychecker.cards.store import Store
from pychecker.cards.support import support_of
from pychecker.cli.cards_output import Answer, progress_bar
from pychecker.compiler.model import OracleCard
from pychecker.errors import InputError
from pychecker.report.english import counted
from pychecker.terminal import paint
from pychecker.terms import render

_EXAMPLES = 3


def pattern(text: str) -> re.Pattern[str]:
    try:
        return re.compile(text, re.IGNORECASE | re.MULTILINE)
    except re.error as error:
        raise argparse.ArgumentTypeError(f"{text} is no regular expression: {error}") from None


def audit(args: argparse.Namespace) -> Answer:
    indexed = dict(Index(args.index))
    cards = _chosen(args, indexed)
    with progress_bar("Compiling") as progress:
        audits = in_parallel(audit_cards, cards, progress, args.jobs)
    changes: dict[str, list[str]] = {"gained": [], "lost": [], "changed": []}
    for key, each in audits.items():
        if change := change_between(indexed.get(key), each.row):
            changes[change].append(key)
    ambiguous = ambiguities_in(audits)
    obstacles = {
        obstacle: [name_in(audits[key].row) for key in keys]
        for obstacle, keys in ranked_obstacles(audits)[: args.top]
    }
    rare = {
        production: [name_in(each.row) for each in served]
        for production, served in productions_by_use(audits.values(), args.rare)
    }
    lines = _ranking("Commonest obstacles, by number of cards", obstacles)
    lines += _ranking("Productions that serve few of these cards", rare)
    for kind, keys in changes.items():
        for key in keys if args.changes else ():
            lines += _difference(kind, indexed.get(key), audits[key].row)
    lines += ambiguity_lines(ambiguous)
    full = sum(support_of(decode_card(each.row)) == "full" for each in audits.values())
    moved = ", ".join(f"{len(keys):,} {change}" for change, keys in changes.items())
    lines.append(f"{counted(len(cards), 'card')}: {full:,} full, {len(ambiguous):,} ambiguous.")
    lines.append(f"Against the index: {moved}.")
    data = {"cards": len(cards), "full": full, "ambiguous": ambiguous, "obstacles": obstacles}
    names = {kind: [name_in(audits[key].row) for key in keys] for kind, keys in changes.items()}
    return Answer({**data, **names, "rare_productions": rare}, lines, 1 if ambiguous else 0)


def ambiguities_in(audits: Mapping[str, CardAudit]) -> dict[str, list[list[str]]]:
    """By the name of the card."""
    return {name_in(each.row): each.ambiguities for each in audits.values() if each.ambiguities}


def ambiguity_lines(ambiguous: Mapping[str, list[list[str]]]) -> list[str]:
    lines = []
    for name, ambiguities in ambiguous.items():
        lines.append(f"{paint('AMBIGUOUS', 'red')}  {name}")
        lines += [f"  {line}" for ambiguity in ambiguities for line in ambiguity]
    return lines


def _chosen(args: argparse.Namespace, indexed: Mapping[str, str]) -> list[OracleCard]:
    cards = Store().oracles()
    if not cards:
        advice = "Run `pychecker cards update` or `pychecker cards import`."
        raise InputError("built-in cards hold no text to compile", suggestion=advice)

    def is_wanted(card: OracleCard) -> bool:
        text = "\n".join(f"{face.name}\n{face.text or ''}" for face in card.faces)
        if args.match and not args.match.search(text):
            return False
        row = indexed.get(name_key(card.name))
        return not (args.support and row) or support_of(decode_card(row)) == args.support

    cards = list(filter(is_wanted, cards))
    if not cards:
        raise InputError("no imported card fits", suggestion="Loosen --match or --support.")
    return cards


def _ranking(title: str, cards: Mapping[str, list[str]]) -> list[str]:
    rows = [
        f"{len(names):7,}  {what}  [{'; '.join(names[:_EXAMPLES])}]".removesuffix("  []")
        for what, names in cards.items()
    ]
    return [paint(title, "bold"), *rows, ""] if rows else []


def _difference(change: str, old_row: str | None, new_row: str) -> list[str]:
    """The abilities that only one of the rows has."""
    old, new = (
        [ability for face in decode_card(row).faces for ability in face.abilities] if row else []
        for row in (old_row, new_row)
    )
    lines = [f"{change.upper()}  {name_in(new_row)}"]
    if change != "gained":
        lines += [f"  - {render(ability)}" for ability in old if ability not in new]
    return lines + [f"  + {render(ability)}" for ability in new if ability not in old]
