"""Text that reads an amount which drifts, and yet cannot spoil a loop.

Each round adds the same to each amount. So a number that text reads at some point of the round is
the same in every round, or else moves by at least one in each. Once it is past all that it is
compared with, the comparison is settled. And where it only says how much mana, life or size
something gets, later rounds get no less.
"""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from pychecker.compiler.build import flatten
from pychecker.language.footprints import footprint
from pychecker.search.board import Board
from pychecker.search.loops.census import Amount, Amounts, Census
from pychecker.search.loops.texts import Part
from pychecker.solver import State
from pychecker.terms import Term, arguments, name_of, subterms

# Each of these is a sum, of which no term is negative.
_TALLIES = (
    *("count", "how_many_fit", "devotion", "devotion_to_either", "mana_symbols"),
    *("occurrences", "total", "participants"),
)
_ON_ONE_THING = ("life", "counters", "size")
_SIZES = ("power", "toughness")
# The first rounds may differ in there being none or one of something.
_ROUNDS_TO_SPARE = 2
_PLAIN_SORTS = ("Simple", "Amount", "Condition", "Change")
_PLAIN = ("while", "modify", "intervening", "only_when", "state", "only_if")


class Growth(NamedTuple):
    """The aspect that gains more with each round, and the event by which it does."""

    aspect: str
    event: str | None = None

    def is_measured_by(self, part: Part) -> bool:
        """Whether the part might be the amount of that event."""
        if self.event is None or part.construct.name not in ("event_amount", "number"):
            return False
        *_, whole = part, *part.holders()
        found = footprint(whole.term, whole.construct.sort)
        return self.event in found.reads | found.writes


_GROWTHS = {
    **dict.fromkeys(("produce", "one_type", "any_mix"), Growth("pool", "production")),
    **dict.fromkeys(("boost", "set_power", "set_toughness"), Growth("size")),
    "gain_life": Growth("life", "life_gain"),
}


class Trends:
    """`states` are those of the last of so many alike `rounds`, and `seen` has all their facts."""

    def __init__(
        self, census: Census, net: Amounts, states: Sequence[State], seen: Board, rounds: int
    ) -> None:
        self._census = census
        self._net = net
        self._states = states
        self._seen = seen
        self._rounds = rounds

    def growth(self, part: Part, aspect: str) -> Growth | None:
        """What gets larger, if that is all that comes of the part's reading the aspect."""
        number, amounts = _number_of(part), self._read(part, aspect)
        if number is None or number.above is None or self._falls(amounts):
            return None
        if any(self._census.lowest(a, self._states) < 1 for a in amounts if a.kind in _SIZES):
            # Such a size gives nothing yet (107.1b), so no round has shown what comes of it.
            return None
        return _GROWTHS.get(number.above.construct.name)

    def rounds_to_settle(self, part: Part, aspect: str) -> int | None:
        """After how many more the part has no more to notice; `None` if that is not known."""
        amounts = self._read(part, aspect)
        if not amounts:
            return 0
        limit = self._limit(part, amounts)
        if limit is None or self._falls([a for a in amounts if a.kind != "life"]):
            return None
        if aspect not in _ON_ONE_THING:
            return max(0, limit + 1 + _ROUNDS_TO_SPARE - self._rounds)
        return max(0, *(ceil(self._gap(a, limit) / abs(self._net[a])) for a in amounts))

    def _gap(self, amount: Amount, limit: int) -> int:
        """How much further it has to go, to be past the limit throughout a round."""
        if self._net[amount] > 0:
            return limit + 1 - self._census.lowest(amount, self._states)
        totals = (life for player, life in self._seen.rows("life") if player == amount.subject)
        return int(max(totals)) + 1 - limit

    def _falls(self, amounts: list[Amount]) -> bool:
        return any(self._net[amount] < 0 for amount in amounts)

    def _read(self, part: Part, aspect: str) -> list[Amount]:
        """The amounts that drift, less those that the part plainly is not about."""
        amounts = [amount for amount in self._net if aspect in amount.aspects]
        if part.construct.name == "past":
            return [a for a in amounts if arguments(part.term)[0] in a.patterns_recorded]
        if part.construct.name == "count" and self._counts_no_token(part):
            return [a for a in amounts if not a.places or not all(p[2] for p in a.places)]
        subjects = self._subjects(part) if aspect in _ON_ONE_THING else None
        return [amount for amount in amounts if subjects is None or amount.subject in subjects]

    def _counts_no_token(self, part: Part) -> bool:
        """Whether its filter asks for something that no token has at any point of the round."""
        tokens = {this for this, status in self._seen.rows("is") if status == "token"}
        traits = {trait for this, trait in self._seen.rows("has") if this in tokens}
        [selection] = arguments(part.term)
        tests = flatten("and", arguments(selection)[0]) if name_of(selection) == "all" else []
        players = self._controllers(part) if ("controlled_by", "you") in tests else set()
        if players and all(("controller", player) not in traits for player in players):
            return True
        plain = ("type",) if "every_creature_type" in traits else ("type", "subtype")
        return any(name_of(test) in plain and test not in traits for test in tests)

    def _subjects(self, part: Part) -> set[Term] | None:
        """Whom a stat is of, if that is known."""
        match part.above.term if part.above else None:
            case ("stat_of", _, "self"):
                return {("card", arguments(this)[0]) for this in self._sources(part)} or None
            case ("stat_of", _, "you"):
                return self._controllers(part) or None
        return None

    def _sources(self, part: Part) -> set[Term]:
        """What has the ability, if the part is where "you" and its source can mean no other."""
        *between, whole = part.holders()
        if not all(
            each.construct.sort in _PLAIN_SORTS or each.construct.name in _PLAIN for each in between
        ):
            return set()
        return {this for this, _, ability in self._seen.rows("ability") if ability == whole.term}

    def _controllers(self, part: Part) -> set[Term]:
        sources = self._sources(part)
        traits = (trait for this, trait in self._seen.rows("has") if this in sources)
        return {arguments(trait)[0] for trait in traits if name_of(trait) == "controller"}

    def _limit(self, part: Part, amounts: list[Amount]) -> int | None:
        """The largest number that what the part reads is compared with, if that is all its use."""
        holder = part.above.term if part.above else None
        if part.construct.sort == "Quantity":
            picks = part.construct.name in ("exactly", "up_to", "between", "or_more")
            others = arguments(part.term)[-1:] if picks else ()
        elif part.construct.sort == "Stat" and name_of(holder or "") == "stat":
            _, comparison, other = arguments(holder or "")
            others = () if comparison == "same_parity" else (other,)
        elif (number := _number_of(part)) and number.above:
            compared = number.above.construct.name == "compare"
            sides = arguments(number.above.term)[::2] if compared else ()
            others = tuple(side for side in sides if side is not number.term)
        else:
            return None
        match others:
            case (int(limit),):
                return limit
            case (("stat_of", "power" | "toughness", _),) if part.term in _SIZES:
                return self._largest_steady_size(amounts)
        return None

    def _largest_steady_size(self, amounts: list[Amount]) -> int | None:
        """Sizes that rise at one rate keep their order among themselves, and outgrow the rest."""
        if len({self._net[amount] for amount in amounts}) > 1:
            return None
        rising = {(amount.subject, name_of(arguments(amount.term)[1])) for amount in amounts}
        rows = (*self._seen.rows("has"), *self._seen.rows("last_known"))
        steady = (
            size
            for this, trait in rows
            if name_of(trait) in _SIZES
            and (("card", arguments(this)[0]), name_of(trait)) not in rising
            for size in subterms(trait)
            if isinstance(size, int)
        )
        return max(steady, default=0)


def _number_of(part: Part) -> Part | None:
    """The amount that rises with what the part reads, and never falls with it."""
    while part.construct.sort == "History" and part.above:
        part = part.above
    if part.construct.sort == "Stat" and part.above and part.above.construct.name == "stat_of":
        return part.above
    return part if part.construct.name in _TALLIES else None
