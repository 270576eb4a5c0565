"""Fetching Scryfall's Oracle cards, within its rules for clients."""

from __future__ import annotations

import json
import time
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from http.client import HTTPException, HTTPResponse
from pathlib import Path
from urllib.error import HTTPError, URLError
from urllib.parse import urljoin, urlsplit
from urllib.request import Request, urlopen

from pychecker.cards.batch import Progress
from pychecker.errors import InputError
from pychecker.version import VERSION

_HEADERS = {"User-Agent": f"mtg-pychecker/{VERSION}", "Accept": "application/json;q=0.9,*/*;q=0.8"}
# Scryfall allows ten requests a second.
_PAUSE_SECONDS = 0.1
_TIMEOUT_SECONDS = 30
_LARGEST_LISTING = 1 << 20
_BLOCK = 1 << 16
_UNCHANGED = "Your cards are unchanged."


def download_oracle_cards(listing_url: str, target: Path, progress: Progress | None = None) -> str:
    """Save the Oracle cards that a bulk-data listing points to. Returns where they came from."""
    with _response(listing_url) as response:
        url = _oracle_cards_url(response.read(_LARGEST_LISTING), listing_url)
    time.sleep(_PAUSE_SECONDS)
    with _response(url) as response, target.open("wb") as file:
        size = response.length
        while block := response.read(_BLOCK):
            file.write(block)
            if progress:
                progress(file.tell(), size)
        # Uncompressed JSON Lines cut off at a line's end would otherwise pass for whole.
        if size is not None and file.tell() < size:
            raise _failed(url, f"it broke off after {file.tell():,} of {size:,} bytes")
    return url


def _oracle_cards_url(body: bytes, listing_url: str) -> str:
    try:
        listing = json.loads(body)
        entry = next(e for e in listing.get("data", [listing]) if e["type"] == "oracle_cards")
        return urljoin(listing_url, str(entry["jsonl_download_uri"]))
    except (ValueError, TypeError, KeyError, AttributeError, StopIteration, RecursionError):
        raise _failed(listing_url, "it does not list Scryfall's Oracle cards") from None


@contextmanager
def _response(url: str) -> Iterator[HTTPResponse]:
    try:
        if urlsplit(url).scheme not in ("http", "https"):
            raise _failed(url, "it is not an http or https address")
        with urlopen(Request(url, headers=_HEADERS), timeout=_TIMEOUT_SECONDS) as response:
            yield response
    except HTTPError as error:
        error.close()
        if error.code == HTTPStatus.TOO_MANY_REQUESTS:
            raise _failed(url, "too many requests (429)", "Wait 30 seconds, then retry.") from None
        raise _failed(url, f"the server answered {error.code} {error.reason}") from None
    except URLError as error:
        advice = "Without a network, `pychecker cards import FILE` does the same from a file."
        raise _failed(url, str(error.reason), advice) from None
    except (OSError, HTTPException, ValueError) as error:
        raise _failed(url, str(error) or type(error).__name__) from None


def _failed(url: str, cause: str, advice: str = "") -> InputError:
    return InputError(f"download failed: {cause}", url, suggestion=f"{_UNCHANGED} {advice}".strip())
