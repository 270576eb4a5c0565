"""`pychecker rules`: the tools for whoever maintains the encodings."""

from __future__ import annotations

import argparse
from importlib import import_module

# Each is the module `rules_NAME`, shaped like a command.
_ACTIONS = {
    "lint": "find faults in the encodings without running them",
    "sweep": "play each supported card on a stock board, looking for faults",
    "coverage": "show which rules and constructs a suite of scenarios exercises",
    "mutate": "put small faults into the rules, and list those that a suite misses",
    "cited": "check the cited rule numbers, or compare them with a newer rulebook",
    "pin": "record the edition of the rulebook that the encodings follow",
}


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(title="actions", metavar="ACTION", required=True)
    for name, summary in _ACTIONS.items():
        module = import_module(f"{__name__}_{name}")
        action = actions.add_parser(name, help=summary, description=summary)
        module.configure(action)
        action.add_argument("--json", action="store_true", help="print JSON")
        action.set_defaults(action=module.run)


def run(args: argparse.Namespace) -> int:
    return int(args.action(args))
