"""Times the page's requests against a running `pychecker serve`, and prints a Markdown table.

    python -m benchmarks.clicks [--runs N]

Each run adds another card, so no board has been seen before. The first run only warms the workers.
CPU time is that of the server and its workers, which other load distorts less.
"""

from __future__ import annotations

import argparse
import json
import statistics
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from http.client import HTTPConnection
from typing import Any
from urllib.parse import urlsplit

import psutil

TARGET_SECONDS = 0.5
BOARD = """
players:
  Alice:
    battlefield: [3 Forest, Reflecting Pool, Llanowar Elves, Soul Warden, Glorious Anthem]
    hand: [Grizzly Bears, Giant Growth]
  Bob:
    battlefield: [2 Mountain, Exotic Orchard, Hill Giant]
    hand: [Shock]
"""
ADDED = (
    "Island", "Serra Angel", "Sol Ring", "Craw Wurm", "Blood Moon", "Birds of Paradise",
    "Wall of Stone", "City of Brass", "Blood Artist", "Prodigal Sorcerer",
)  # fmt: skip


def clicks(card: str) -> Iterator[tuple[str, str, dict[str, str]]]:
    yield "complete a name", "complete", {"card": card[:4]}
    yield "add a card", "add-card", {"card": card, "player": "2", "zone": "battlefield"}
    yield "list the moves", "moves", {}
    yield "open a card", "inspect", {"card": "4"}
    yield "why is it like this?", "why", {"card": "4"}
    yield "take a move", "add-step", {"step": '{"cast": "Grizzly Bears"}'}
    yield "the board and choice after it", "position", {}
    yield "the moves after it", "moves", {}
    yield "every outcome", "outcomes", {}


def post(host: str, action: str, text: str, fields: dict[str, str]) -> Any:
    body = json.dumps({"text": text, "fields": fields})
    with closing(HTTPConnection(host)) as connection:
        connection.request("POST", f"/jobs/1/{action}", body, {"Content-Type": "application/json"})
        reply = json.load(connection.getresponse())
    if "error" in reply:
        raise SystemExit(f"{action}: {reply['error']}")
    return reply


def cpu_seconds(server: psutil.Process) -> float:
    return sum(sum(process.cpu_times()[:4]) for process in (server, *server.children()))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, choices=range(1, len(ADDED)), default=len(ADDED) - 1)
    runs = parser.parse_args().runs
    command = [sys.executable, "-m", "pychecker", "serve", "--no-browser", "--port", "0"]
    costs: dict[str, list[tuple[float, float]]] = defaultdict(list)
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            address = next(word for word in process.stdout.readline().split() if "://" in word)
            server = psutil.Process(process.pid)
            for card in ADDED[: runs + 1]:
                text = BOARD
                for name, action, fields in clicks(card):
                    cpu, wall = cpu_seconds(server), time.perf_counter()
                    text = post(urlsplit(address).netloc, action, text, fields).get("text", text)
                    costs[name].append((time.perf_counter() - wall, cpu_seconds(server) - cpu))
        finally:
            process.terminate()
    print("| request | median s | median CPU s | slowest CPU s | first CPU s |")
    print("|---|--:|--:|--:|--:|")
    slowest = 0.0
    for name, (first, *warm) in costs.items():
        walls, cpus = zip(*warm, strict=True)
        row = statistics.median(walls), statistics.median(cpus), max(cpus), first[1]
        print(f"| {name} | {' | '.join(f'{seconds:.2f}' for seconds in row)} |")
        slowest = max(slowest, statistics.median(cpus))
    return int(slowest >= TARGET_SECONDS)


if __name__ == "__main__":
    sys.exit(main())
