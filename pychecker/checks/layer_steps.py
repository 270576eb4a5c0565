"""What each layer does to each object of a board, as the encodings note it (613)."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from itertools import groupby
from typing import Any

from pychecker.checks.results import Layers, LayerStep
from pychecker.search.board import Board
from pychecker.search.doers import Doer
from pychecker.search.game import Game
from pychecker.search.names import names_in
from pychecker.solver import State
from pychecker.terms import Term, Text, arguments, name_of, subterms

# These are worth telling only to one who asks, so `board` leaves them out.
FOR_RULINGS = (
    "colored_by_symbols",
    "gained_since",
    "manifested",
    "fits",
    "misses",
    "awaits",
    "counts",
    "out_of_effect",
)


def layers_after(game: Game, end: Board, makers: Mapping[Term, Doer]) -> Layers:
    """Refreshes the board at the end of a line once more, with the layers noting what they do."""
    machine = game.machine
    asking = machine.start([("setting", "explain_layers")]).facts
    state = machine.push(State(end.facts | asking, None), "refresh")
    steps: dict[Term, list[LayerStep]] = defaultdict(list)
    with game.budget.lifted():
        while state.agenda and (branches := machine.branches(state)):
            notes = (pair for pair in branches[0].notes if name_of(pair[1]) == "layer_does")
            told: list[Any] = [(rule, *arguments(note)) for rule, note in notes]
            for rule, layer, _, this, what in sorted(told, key=_when):
                steps[this].append(LayerStep(layer, rule, _with_maker(this, what, makers)))
            state = machine.apply(state, branches[0])
    by_object = {this: _with_timestamps(found) for this, found in steps.items()}
    mentioned = [*by_object, *(step.what for found in steps.values() for step in found)]
    return Layers(by_object, names_in(mentioned, end))


def _with_maker(this: Term, what: Term, makers: Mapping[Term, Doer]) -> Term:
    """The effect of a resolved spell or ability gets that as its origin, where it is known."""
    effect: Term
    match what:
        case ("changed", ("resolved", *_) as origin, change):
            effect = ("modify", this, change)
        case ("resized", origin, ("boost", power, toughness)):
            effect = ("boosted", this, power, toughness)
        case ("ruled", ("resolved", ("effect", _, _, made, _), _, _) as origin, _):
            effect = made
        case _:
            return what
    if effect not in makers:
        return what
    return (name_of(what), ("made_by", Text(makers[effect].name), origin), *arguments(what)[1:])


def _when(told: Any) -> tuple[int, str, int, str]:
    _, _, (_, (_, timestamp, effect), place), _, what = told
    return timestamp, repr(effect), place, repr(what)


def _with_timestamps(steps: list[LayerStep]) -> tuple[LayerStep, ...]:
    """That an effect overrides others is told only where one came before it by timestamp."""
    kept: list[LayerStep] = []
    for _, group in groupby(dict.fromkeys(steps), lambda step: step.layer):
        earlier: list[Term] = []
        waited: set[Term] = set()
        for step in group:
            match step.what:
                case ("overrides", effect):
                    others = [other for other in earlier if effect not in subterms(other)]
                    named = next((one for one in earlier if effect in subterms(one)), effect)
                    if others and effect not in waited:
                        kept.append(step._replace(what=("later", named, others[-1])))
                    continue
                case ("changed", effect, _):
                    earlier.append(effect)
                case ("waited", effect, _):
                    waited.add(effect)
            kept.append(step)
    return tuple(kept)
