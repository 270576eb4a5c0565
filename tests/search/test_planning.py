"""The planner finds wins, and proves nothing: its strategies are held to every reply."""

import pytest

import pychecker
from pychecker.search.planning import Planner

pytestmark = pytest.mark.usefixtures("without_workers")

# The likeliest block is of the Giant. A pump before blockers beats that one, and loses to another.
BOARD = """
players:
  Alice: {battlefield: [Hill Giant, Memnite, Forest], hand: [Giant Growth]}
  Bob: {life: LIFE, battlefield: [Ornithopter]}
"""


@pytest.fixture
def attempts(monkeypatch):
    """Whether each found a strategy. The planner goes first, however small the game."""
    found, attempt = [], Planner.attempt

    def recording(planner, effort):
        found.append(attempt(planner, effort))
        return found[-1]

    monkeypatch.setattr("pychecker.checks.games.contest._FIRST_STATES", 1)
    monkeypatch.setattr("pychecker.checks.games.contest._FIRST_STEPS_PLANNED", 50_000)
    monkeypatch.setattr(Planner, "attempt", recording)
    return found


@pytest.mark.parametrize(("life", "verdict"), [("4", "solved"), ("5", "impossible")])
def test_a_plan_stands_only_if_it_beats_every_block(attempts, life, verdict):
    (scenario,) = pychecker.loads(BOARD.replace("LIFE", life))
    assert pychecker.solve(scenario).verdict == verdict
    assert attempts == [verdict == "solved"]
