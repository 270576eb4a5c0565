"""`pychecker cards update`, `import` and `build`: the actions that write card data."""

from __future__ import annotations

import argparse
import tempfile
from pathlib import Path

from pychecker.cards.audit import audit_cards
from pychecker.cards.batch import in_parallel
from pychecker.cards.index import Index
from pychecker.cards.rows import with_aliases
from pychecker.cards.sources import CardFile, read_cards
from pychecker.cards.store import Store
from pychecker.cli.cards_audit import ambiguities_in, ambiguity_lines
from pychecker.cli.cards_output import Answer, compile_with_bar, progress_bar
from pychecker.errors import InputError
from pychecker.report.english import counted


def update(args: argparse.Namespace) -> Answer:
    from pychecker.cards.sources.download import download_oracle_cards

    with tempfile.TemporaryDirectory(prefix="pychecker-") as folder:
        path = Path(folder, "cards")
        with progress_bar("Downloading") as progress:
            url = download_oracle_cards(args.url, path, progress)
        return _import(path, url, args.replace)


def import_file(args: argparse.Namespace) -> Answer:
    return _import(args.file, str(args.file), args.replace)


def build(args: argparse.Namespace) -> Answer:
    cards = _read(args.file, str(args.file)).cards
    index = Index(args.index)
    writes = not (args.check or args.spot_check)
    if writes:
        index.check_writable()
    with progress_bar("Compiling") as progress:
        audits = in_parallel(audit_cards, cards[:: args.spot_check], progress)
    if ambiguous := ambiguities_in(audits):
        verdict = f"The grammar is ambiguous on {counted(len(ambiguous), 'card')}."
        advice = "Nothing was written. Remove a production, or declare which overrides the other."
        lines = [*ambiguity_lines(ambiguous), verdict, advice]
        return Answer({"cards": len(cards), "ambiguous": ambiguous}, lines, status=1)
    rows = {key: audit.row for key, audit in audits.items()}
    if args.spot_check:
        stale = index.files_at_odds_with(rows)
    else:
        rows = with_aliases(rows, cards)
        stale = index.stale_files(rows)
    data = {"cards": len(cards), "folder": str(index.folder), "stale": stale}
    if writes:
        index.write(rows)
        return Answer(data, [f"Built the index of {counted(len(cards), 'card')} in {index.folder}"])
    if stale:
        advice = f"Run `pychecker cards build {args.file}`."
        return Answer(data, [f"The index is stale: {', '.join(stale)}", advice], status=1)
    return Answer(data, [f"The index of {counted(len(cards), 'card')} is current."])


def _read(path: Path, source: str) -> CardFile:
    with progress_bar("Reading") as progress:
        return read_cards(path, progress, source)


def _import(path: Path, source: str, replace: bool) -> Answer:
    found, store = _read(path, source), Store()
    try:
        stored = store.add(found.cards, compile_with_bar, replace)
    except OSError as error:
        hint = "Your cards are unchanged. PYCHECKER_DATA can name another folder."
        cause = f"cannot be written: {error.strerror}"
        raise InputError(cause, str(store.folder), suggestion=hint) from None
    lines = [f"Imported {counted(len(found.cards), 'card')} into {store.folder}"]
    if found.left_out:
        lines.append(f"Left out {found.left_out:,} that are not cards, such as tokens.")
    if stored > len(found.cards):
        lines.append(f"Kept {counted(stored - len(found.cards), 'card')} imported earlier.")
    data = {"imported": len(found.cards), "left_out": found.left_out, "stored": stored}
    return Answer({**data, "source": source, "folder": str(store.folder)}, lines)
