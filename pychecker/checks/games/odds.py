"""The check `odds`: the chance of a condition, with a player's best play against the others'."""

from __future__ import annotations

import operator
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from pychecker.checks.doubt import Doubt, doubt_on
from pychecker.checks.games.best_play import Shares, Side
from pychecker.checks.games.forcing import decider_at
from pychecker.checks.games.sight import Sight
from pychecker.checks.results import Chance, CheckResult, Verdict
from pychecker.scenario.facts import player_term
from pychecker.scenario.model import Odds, Scenario
from pychecker.search.budget import LimitReached
from pychecker.search.chances import EXCLUDED, distributions, is_chance, is_decision, shares
from pychecker.search.conditions import Judge, reasons_at
from pychecker.search.explorer import Explorer
from pychecker.search.game import Game, Resources
from pychecker.search.graph import Edge, Node, Reason, View
from pychecker.search.options import Options
from pychecker.search.stages import Stage
from pychecker.search.unknown import Truth, Unknown

_MOST_REASONS = 12
_UNKNOWN = "unknown"
_NEVER, _ALWAYS = Fraction(0), Fraction(1)
_ANYTHING = Chance(_NEVER, _ALWAYS)


def judge_odds(
    scenario: Scenario, stages: Sequence[Stage], check: Odds, options: Options, shared: Resources
) -> CheckResult:
    game = Game(scenario, options, ["open_play"], shared)
    judge = Judge(game)
    explorer = Explorer(game, stages, game.start, judge.holds)
    explorer.explore()
    view = explorer.at(len(stages))
    if view.excluded:
        return CheckResult(check, "fail")
    if "eager_order" not in game.settings and _has_hindsight(game, view):
        eager = replace(options, without=options.without | {"lazy-order"})
        return judge_odds(scenario, stages, check, eager, shared)
    truths: dict[Node, Truth] = dict.fromkeys(view.dropped, False)
    truths |= {node: Unknown(reasons_at(game, node)) for node in view.unknown}
    truths |= {node: judge.holds(check.condition, node.state) for node in view.arrived}
    chance, reason = _Bounds(explorer, view, truths, check.player).chance()
    verdict = _verdict(chance, check)
    if chance.least == chance.most:
        return CheckResult(check, verdict, chance=chance)
    nearest: dict[Reason, Node] = {reason: view.root} if reason else {}
    for node, truth in truths.items():
        for why in truth.reasons if isinstance(truth, Unknown) else ():
            nearest.setdefault(why, node)
    doubts: list[Doubt] = [doubt_on(game.board(n.state), why) for why, n in nearest.items()]
    return CheckResult(check, verdict, doubts=tuple(doubts[:_MOST_REASONS]), chance=chance)


class _Bounds:
    """An unknown line counts against the player in the lower bound, and for them in the upper."""

    def __init__(
        self, explorer: Explorer, view: View, truths: dict[Node, Truth], player: int
    ) -> None:
        self._explorer = explorer
        self._view = view
        self._truths = truths
        self._seat = player_term(player)

    def chance(self) -> tuple[Chance, Reason | None]:
        """With what keeps the bounds apart, if it is not only the unknown lines."""
        view = self._view
        assumes = any(sum(s for s, _ in shares(view, n)) < 1 for n in view.edges if is_chance(n))
        found = distributions(view, self._end)
        if found is not None:
            ends = found[view.root]
            kept, won = 1 - ends.get(EXCLUDED, _NEVER), ends.get(True, _NEVER)
            return Chance(won / kept, (won + ends.get(_UNKNOWN, 0)) / kept), None
        if not assumes:
            return self._by_best_play(lambda node: shares(view, node))
        given = self._given_the_assumptions()
        return self._by_best_play(given) if given else (_ANYTHING, "assumption_after_choice")

    def _end(self, node: Node) -> bool | str:
        truth = self._truths[node]
        return _UNKNOWN if isinstance(truth, Unknown) else truth

    def _given_the_assumptions(self) -> Shares | None:
        """By Bayes' rule, if no choice and no unknown line changes how likely they are."""
        view = self._view
        found = None if view.unknown else distributions(view, lambda _: True)
        if found is None:
            return None
        kept = {node: 1 - ends.get(EXCLUDED, _NEVER) for node, ends in found.items()}

        def given(node: Node) -> list[tuple[Fraction, Edge]]:
            return [(s * kept[e.target] / kept[node], e) for s, e in shares(view, node)]

        return given

    def _by_best_play(self, shares: Shares) -> tuple[Chance, Reason | None]:
        view, explorer, seat = self._view, self._explorer, self._seat
        deciders = {n: decider_at(view, n) for n in view.edges if is_decision(view, n)}
        rivals = {who for who in deciders.values() if who and who != seat}

        def side(is_player: bool, hopeful: bool) -> Side:
            """The others' worth is the chance that the condition fails."""
            worth = {
                node: Fraction(hopeful if isinstance(truth, Unknown) else truth == is_player)
                for node, truth in self._truths.items()
            }
            return Side(view, lambda n: (deciders.get(n) == seat) == is_player, worth, shares)

        least, most = side(True, False).seeing_all(), side(True, True).seeing_all(_ALWAYS)
        cyclic = view.has_cycle()
        reason: Reason | None = "optional_loop" if cyclic else None
        for is_player, seats in ((True, {seat} & set(deciders.values())), (False, rivals)):
            sight = Sight(explorer, seats)
            if not seats or not any(map(sight.is_secret, view.edges)):
                continue
            alone = len(set(deciders.values())) == 1 and not self._may_deduce()
            sure, hoped = _NEVER, None
            with suppress(LimitReached, RecursionError):
                if not cyclic:
                    budget = explorer.game.budget
                    sure = side(is_player, False).seeing_only(sight, budget)
                    if alone and any(isinstance(t, Unknown) for t in self._truths.values()):
                        hoped = side(is_player, True).seeing_only(sight, budget)
                    elif alone:
                        hoped = sure
            if hoped is None and sure != (least if is_player else 1 - most):
                reason = reason or explorer.game.budget.reached or "hidden_from_a_chooser"
            if is_player:
                least, most = sure, most if hoped is None else hoped
            else:
                least, most = least if hoped is None else 1 - hoped, 1 - sure
        return Chance(least, most), reason

    def _may_deduce(self) -> bool:
        """One who searches a library learns what is missing from it, which `Sight` leaves out."""
        return ("search",) in self._explorer.game.board(self._view.root.state).rows("mentioned")


def _has_hindsight(game: Game, view: View) -> bool:
    """Whether somebody orders triggers after chance or another player has chosen."""
    return any(
        game.board(node.state).orderers - {decider}
        for node in view.edges
        if (decider := decider_at(view, node))
    )


def _verdict(chance: Chance, check: Odds) -> Verdict:
    """It is decided if the comparison comes out the same all the way between the bounds."""
    relation = getattr(operator, check.comparison)
    tried = [*chance, check.chance] if chance.least <= check.chance <= chance.most else chance
    results = {relation(value, check.chance) for value in tried}
    if len(results) > 1:
        return "undecided"
    return "pass" if results.pop() else "fail"
