"""How the grammar fares on a pool of cards: ambiguities, obstacles and unused productions."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Literal, NamedTuple

from pychecker.cards.names import name_key
from pychecker.cards.rows import decode_card, encode_card
from pychecker.cards.support import support_of
from pychecker.compiler.model import OracleCard

Change = Literal["gained", "lost", "changed"]


class CardAudit(NamedTuple):
    """A card's compiled row, and what was met on the way to it."""

    row: str
    #: For each paragraph with two meanings, the lines that set them side by side.
    ambiguities: list[list[str]]
    #: What stopped each other paragraph that was left unread.
    obstacles: list[str]
    productions: set[str]


def audit_cards(cards: Sequence[OracleCard]) -> dict[str, CardAudit]:
    """Compile the cards, and give the audit of each by its key."""
    from pychecker.compiler.ambiguity import Ambiguity
    from pychecker.compiler.audit import auditing
    from pychecker.compiler.cards import compile_card

    audits = {}
    for card in cards:
        with auditing() as audit:
            row = encode_card(compile_card(card))
        audits[name_key(card.name)] = CardAudit(
            row,
            [each.lines() for each in audit.refusals if isinstance(each, Ambiguity)],
            [str(each) for each in audit.refusals if not isinstance(each, Ambiguity)],
            {production.name for production in audit.used},
        )
    return audits


def change_between(old_row: str | None, new_row: str) -> Change | None:
    """Whether a card has gained or lost full support, or else compiles to something different."""
    if old_row == new_row:
        return None
    was_full = old_row is not None and support_of(decode_card(old_row)) == "full"
    is_full = support_of(decode_card(new_row)) == "full"
    return "changed" if was_full == is_full else "gained" if is_full else "lost"


def ranked_obstacles(audits: Mapping[str, CardAudit]) -> list[tuple[str, list[str]]]:
    """Each obstacle with the keys of the cards that meet it, commonest first."""
    keys: dict[str, list[str]] = defaultdict(list)
    for key, audit in audits.items():
        for obstacle in set(audit.obstacles):
            keys[obstacle].append(key)
    return sorted(keys.items(), key=lambda item: (-len(item[1]), item[0]))


def productions_by_use(audits: Iterable[CardAudit], most: int) -> list[tuple[str, list[CardAudit]]]:
    """The productions that serve at most so many of the cards, with those cards."""
    from pychecker.compiler.productions import declared

    served: dict[str, list[CardAudit]] = {production.name: [] for production in declared()}
    for audit in audits:
        for name in audit.productions & served.keys():
            served[name].append(audit)
    rare = [item for item in served.items() if len(item[1]) <= most]
    return sorted(rare, key=lambda item: (len(item[1]), item[0]))
