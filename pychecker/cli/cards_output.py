"""What the actions of `pychecker cards` share: their result, and progress bars."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING, NamedTuple

from pychecker.cards.batch import Progress, compile_rows, in_parallel
from pychecker.compiler.model import OracleCard

if TYPE_CHECKING:
    import rich.progress


class Answer(NamedTuple):
    """One result, as JSON data and as lines of text."""

    data: Mapping[str, object]
    lines: Sequence[str]
    status: int = 0


def compile_with_bar(cards: Sequence[OracleCard]) -> dict[str, str]:
    with progress_bar("Compiling") as progress:
        return in_parallel(compile_rows, cards, progress)


@contextmanager
def progress_bar(label: str) -> Iterator[Progress | None]:
    """A bar on standard error, if that is a terminal. It appears at the first report."""
    if not sys.stderr.isatty():
        yield None
        return
    with ExitStack() as stack:
        bar: rich.progress.Progress | None = None

        def report(done: int, total: int | None) -> None:
            nonlocal bar
            bar = bar or stack.enter_context(_bar(label))
            bar.update(bar.task_ids[0], completed=done, total=total)

        yield report


def _bar(label: str) -> rich.progress.Progress:
    from rich.console import Console
    from rich.progress import Progress as Bar

    bar = Bar(console=Console(stderr=True), transient=True, redirect_stdout=False)
    bar.add_task(label, total=None)
    return bar
