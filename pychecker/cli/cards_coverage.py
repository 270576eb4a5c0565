"""`pychecker cards coverage`: of the whole pool, or of a decklist."""

from __future__ import annotations

import argparse
from collections import Counter
from dataclasses import asdict
from typing import Any

from pychecker.cards.catalog import Catalog, line_of
from pychecker.cards.coverage import POPULAR_RANK, Share, measure
from pychecker.cards.decklist import Entry, read_decklist
from pychecker.cards.support import gaps_in, support_of
from pychecker.cli import BAD_INPUT
from pychecker.cli.cards_output import Answer, compile_with_bar
from pychecker.cli.cards_show import gap_words
from pychecker.compiler.model import Card
from pychecker.errors import InputError
from pychecker.terminal import paint, warn

# Suggestions are slow, and more unknown names than this mean that the file is no decklist.
_MOST_UNKNOWN = 100
_EXAMPLES = 3


def coverage(args: argparse.Namespace) -> Answer:
    return _of_pool(args.top) if args.decklist is None else _of_deck(args.decklist)


def _of_pool(top: int) -> Answer:
    catalog = Catalog()
    cards = catalog.cards(compile_with_bar)
    oracles = catalog.oracles()
    found = measure(cards, oracles)
    shares = {
        "cards": ("Cards with full support", found.cards),
        "popular_cards": (f"  with EDHREC rank up to {POPULAR_RANK:,}", found.popular_cards),
        "trigger_conditions": ("Trigger conditions understood", found.trigger_conditions),
        "mana_wordings": ('"Could produce" and "for mana" abilities', found.mana_wordings),
    }
    lines = [f"{label:42}{_share(share)}" for label, share in shares.values() if share.total]
    commonest = found.commonest(top)
    if commonest:
        lines += ["", paint("Commonest unsupported wordings, by number of cards", "bold")]
        lines += [f"{len(names):7,}  {words}  [{names[0]}]" for words, names in commonest]
    if not oracles:
        lines += ["", "Built-in cards hold no text. For wordings, run `pychecker cards update`."]
    data: dict[str, object] = {key: asdict(share) for key, (_, share) in shares.items()}
    data["unsupported"] = [
        {"wording": words, "cards": len(names), "examples": names[:_EXAMPLES]}
        for words, names in commonest
    ]
    return Answer(data, lines)


def _share(share: Share) -> str:
    # Rounded down, so that 100.0% means all.
    tenths = share.supported * 1000 // share.total
    return f"{tenths / 10:5.1f}%  {share.supported:,} of {share.total:,}"


def _of_deck(path: str) -> Answer:
    catalog = Catalog()
    copies: Counter[Card] = Counter()
    unknown: list[Entry] = []
    for entry in read_decklist(path, catalog.find):
        if match := catalog.find(entry.name):
            copies[match.card] += entry.copies
        else:
            unknown.append(entry)
    for entry in unknown[:_MOST_UNKNOWN]:
        warn(f"error: {catalog.unknown(entry.name, path, entry.line)}")
    if len(unknown) > _MOST_UNKNOWN:
        cause = f"{len(unknown):,} lines name no card"
        raise InputError(cause, path, suggestion="Is it a decklist?")
    cards = [_deck_card(catalog, card, count) for card, count in copies.items() if count]
    partial = [card for card in cards if card["support"] == "partial"]
    summary = f"{len(cards) - len(partial)} of {len(cards)} different cards have full support"
    lines = [summary + (f"; {len(unknown)} more not found." if unknown else ".")]
    for card in partial:
        lines += ["", paint(card["name"], "bold")]
        for gap in card["unread"]:
            face = "" if gap["face"] == card["name"] else f"{gap['face']}: "
            words = gap_words(gap["part"], gap["line"], gap["text"])
            lines.append(f"  {face}not understood: {words}")
    missing = [{"name": entry.name, "line": entry.line} for entry in unknown]
    return Answer({"cards": cards, "unknown": missing}, lines, BAD_INPUT if unknown else 0)


def _deck_card(catalog: Catalog, card: Card, count: int) -> dict[str, Any]:
    oracle = catalog.oracle(card)
    unread = [
        {
            "face": card.faces[gap.face].name,
            "line": gap.line,
            "part": gap.part,
            "text": oracle and line_of(oracle.faces[gap.face], gap.line),
        }
        for gap in gaps_in(card)
    ]
    return {"name": card.name, "count": count, "support": support_of(card), "unread": unread}
