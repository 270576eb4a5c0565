"""`pychecker schema`: the JSON Schema of scenario files, for editors."""

from __future__ import annotations

import argparse
import json

from pychecker.scenario.schema import json_schema


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = (
        "Save it as scenario.schema.json, and start a scenario with the line "
        "`# yaml-language-server: $schema=scenario.schema.json`."
    )


def run(args: argparse.Namespace) -> int:
    print(json.dumps(json_schema(), indent=2))
    return 0
