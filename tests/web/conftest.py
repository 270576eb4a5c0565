import shutil
import subprocess
import sys
from contextlib import contextmanager

import pytest

QUIET = ("--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync")


@contextmanager
def served(*arguments):
    command = [sys.executable, "-m", "pychecker", "serve", "--no-browser", "--port", "0"]
    with subprocess.Popen([*command, *arguments], stdout=subprocess.PIPE, text=True) as server:
        try:
            yield next(word for word in server.stdout.readline().split() if "://" in word)
        finally:
            server.terminate()


@pytest.fixture(scope="session")
def serve():
    """`with serve(FILE) as address` runs the real command."""
    return served


@pytest.fixture(scope="session")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if chromium is None:
        pytest.skip("needs chromium on the PATH")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)
