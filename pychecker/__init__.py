"""An exhaustive rules checker for Magic: The Gathering. `docs/api.md` describes these names."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pychecker.api import (
        board,
        check,
        facts,
        load,
        loads,
        loops,
        mana,
        moves,
        orders,
        outcomes,
        solve,
    )
    from pychecker.checks.games.solving import Solution
    from pychecker.checks.layers import BoardResult
    from pychecker.checks.loops import LoopsResult
    from pychecker.checks.mana import ManaResult
    from pychecker.checks.outcomes import OrdersResult, OutcomesResult
    from pychecker.checks.results import ScenarioResult
    from pychecker.errors import InputError, PycheckerError
    from pychecker.report.moves import MovesResult
    from pychecker.scenario.model import Scenario
    from pychecker.search.options import Limits, Options

__all__ = [
    "BoardResult",
    "InputError",
    "Limits",
    "LoopsResult",
    "ManaResult",
    "MovesResult",
    "Options",
    "OrdersResult",
    "OutcomesResult",
    "PycheckerError",
    "Scenario",
    "ScenarioResult",
    "Solution",
    "board",
    "check",
    "facts",
    "load",
    "loads",
    "loops",
    "mana",
    "moves",
    "orders",
    "outcomes",
    "solve",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        # On first use, so that a command loads only what it needs.
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module("pychecker.api"), name)

    def __dir__() -> list[str]:
        return __all__
