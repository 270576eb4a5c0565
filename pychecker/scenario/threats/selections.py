"""What can be told of a selection from the text alone."""

from __future__ import annotations

from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from pychecker.compiler.build import flatten
from pychecker.scenario.threats.sums import at_most
from pychecker.terms import Term, arguments, name_of, subterms

_YOU: Term = ("controlled_by", "you")
_OF_OPPONENTS: tuple[Term, ...] = (
    ("controlled_by", "opponents"),
    ("non", _YOU),
    ("is", "opponents"),
)
_OTHER_BINDERS = ("let", "for_each", "join_group", "noting", "totaling")


class Selected(NamedTuple):
    """Whose they are, at `most` how many, and their `zone` if that is known."""

    whom: str = "players"
    most: float = inf
    zone: Term | None = None
    may_be_players: bool = True
    may_be_objects: bool = True

    @property
    def side(self) -> str:
        """For what happens to more than the object itself."""
        return "you" if self.whom == "self" else self.whom


_REFERENCES: dict[Term, Selected] = {
    "self": Selected("self", 1, may_be_players=False),
    "you": Selected("you", 1, may_be_objects=False),
    "opponents": Selected("opponents", may_be_objects=False),
    "players": Selected(may_be_objects=False),
    "host": Selected(most=1),
    "created": Selected(may_be_players=False),
}


class Selections:
    """Those of one ability. Nothing is known of a variable that is bound in two ways."""

    def __init__(self, ability: Term) -> None:
        self._known = dict(_REFERENCES)
        for variable, selected in list(_bindings(ability)):
            is_the_same = self._known.get(variable, selected) == selected
            self._known[variable] = selected if is_the_same else Selected()

    def __getitem__(self, selection: Term) -> Selected:
        if name_of(selection) != "all":
            return self._known.get(selection, Selected())
        return _filtered(arguments(selection)[0])


def _bindings(ability: Term) -> Iterator[tuple[Term, Selected]]:
    for part in subterms(ability):
        match part:
            case ("targeting", number, quantity, filter_, _):
                yield ("target", number), _filtered(filter_)._replace(most=_count(quantity))
            case ("choose" | "choose_at_random", variable, chooser, quantity, filter_):
                most = _count(quantity) if chooser == "you" else inf
                yield variable, _filtered(filter_)._replace(most=most)
            case ("search", variable, _, owner, _, _) | ("top_cards", variable, owner, _):
                yield (
                    variable,
                    Selected("you" if owner == "you" else "players", inf, "library", False),
                )
            case (name, variable, *_) if name in _OTHER_BINDERS:
                yield variable, Selected()


def _filtered(filter_: Term) -> Selected:
    tests = flatten("and", filter_)
    zone = next((arguments(test)[0] for test in tests if name_of(test) == "zone"), None)
    is_own = _YOU in tests or (("owned_by", "you") in tests and zone in ("hand", "library"))
    whom = "you" if is_own else "opponents" if set(tests) & set(_OF_OPPONENTS) else "players"
    return Selected(whom, inf, zone, zone is None and "card" not in tests)


def _count(quantity: Term) -> float:
    is_plain = name_of(quantity) in ("exactly", "up_to", "between")
    return at_most(arguments(quantity)[-1]) if is_plain else inf
