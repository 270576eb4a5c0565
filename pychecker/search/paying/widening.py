"""Plays a script again with other payments, where the usual ones leave a later step illegal."""

from __future__ import annotations

from dataclasses import replace

from pychecker.scenario.model import Assume, Can
from pychecker.scenario.walk import parts_of
from pychecker.search.graph import Kind, Node, predecessors, reach
from pychecker.search.options import Widening
from pychecker.search.paying.spare_sources import spare_sources
from pychecker.search.play import Play
from pychecker.terms import Term


def past_dead_ends(play: Play) -> Play:
    """The play itself, unless payments other than the minimal ones let some line go on."""
    tried = 0
    while can_widen(play) and (stages := _stages_to_dead_end(play)) > tried:
        wider, tried = widened(play, stages), stages
        if _stages_to_dead_end(wider) == stages and not _lost_choices(play) & _choices(wider):
            break
        play = wider
    return play


def can_widen(play: Play) -> bool:
    """Recorded choices say for themselves which payments they mean."""
    return bool(play.game.payers) and not play.game.scenario.choices and not play.met_its_bound


def widened(play: Play, stages: int, observed: frozenset[str] = frozenset()) -> Play:
    """With every payment that could matter in that many stages, or to checks of those aspects."""
    game = play.game
    stages = max(stages, game.options.widening.stages if game.options.widening else 0)
    nodes = [node for node in play.explorer.nodes if node.stage <= stages]
    widening = Widening(stages, spare_sources(game, nodes, observed))
    # A check that a spare line settles may not be the one that this play is for.
    options = replace(
        game.options,
        widening=widening,
        without=game.options.without | {"early-verdicts", "alike-payments"},
    )
    return Play(game.scenario, options, game.settings, game, game.abstraction)


def _stages_to_dead_end(play: Play) -> int:
    """How many stages it takes to meet the last illegal step; 0 if payments can avoid them all."""
    view = play.whole
    if view.excluded:
        asked = (n for n in play.explorer.nodes if n.kind is Kind.EXCLUDED)
        return max((n.stage for n in asked if _assumes_an_action(play, n)), default=0)
    before = predecessors(view.edges.items())
    ways_out = {n: len(edges) if _is_payment(play, n) else 1 for n, edges in view.edges.items()}
    doomed = list(view.dropped)
    for node in doomed:
        for earlier in before[node]:
            ways_out[earlier] -= 1
            if ways_out[earlier] == 0:
                doomed.append(earlier)
    return max(node.stage for node in view.dropped) + 1 if view.root in doomed else 0


def _assumes_an_action(play: Play, node: Node) -> bool:
    step = play.plan.stages[node.stage].step
    return isinstance(step, Assume) and any(parts_of(step, Can))


def _is_payment(play: Play, node: Node) -> bool:
    return node.kind is Kind.CHOICE and play.game.is_paying(node.state)


def _choices(play: Play, dropped_too: bool = False) -> set[tuple[int, tuple[Term, ...]]]:
    """What is chosen, apart from payments, in the lines that are not dropped."""
    view = play.whole
    going_on = reach(view.arrived + view.unknown, predecessors(view.edges.items()).__getitem__)
    return {
        (node.stage, edge.branch.chose)
        for node, edges in view.edges.items()
        if not _is_payment(play, node)
        for edge in edges
        if edge.branch and (dropped_too or edge.target in going_on)
    }


def _lost_choices(play: Play) -> set[tuple[int, tuple[Term, ...]]]:
    return _choices(play, dropped_too=True) - _choices(play)
