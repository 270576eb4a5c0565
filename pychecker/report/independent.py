"""Splits many outcomes into parts that vary independently, so that each can be told apart."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from math import prod

from pychecker.checks.changes import Change

# The alternatives for some subjects.
Part = list[tuple[Change, ...]]


def independent_parts(outcomes: Sequence[Sequence[Change]]) -> list[Part]:
    """Parts of which the outcomes are exactly all the combinations; none if there is just one."""
    rows: list[dict[str, tuple[Change, ...]]] = []
    for changes in outcomes:
        rows.append(defaultdict(tuple))
        for change in changes:
            rows[-1][change.subject] += (change,)
    subjects = dict.fromkeys(subject for row in rows for subject in list(row))
    # Each subject's changes, by the number of the first outcome that has them.
    columns = {}
    for subject in subjects:
        first: dict[tuple[Change, ...], int] = {}
        columns[subject] = [first.setdefault(row[subject], n) for n, row in enumerate(rows)]

    def variety(some: Sequence[str]) -> int:
        return len(set(zip(*(columns[subject] for subject in some), strict=True)))

    groups: list[list[str]] = []
    for subject in subjects:
        tied = [g for g in groups if variety([*g, subject]) < variety(g) * variety([subject])]
        groups = [group for group in groups if group not in tied]
        groups.append([*(other for group in tied for other in group), subject])
    groups = [group for group in groups if variety(group) > 1]
    if len(groups) < 2 or not prod(map(variety, groups)) == variety(list(subjects)) == len(rows):
        return []
    return [
        list(dict.fromkeys(sum((row[subject] for subject in group), ()) for row in rows))
        for group in groups
    ]
