"""Runs searches in worker processes: in parallel, and under limits that hold even in grounding.

clingo cannot be interrupted while it grounds, and never frees a symbol. So a worker that has
given up on a grounding, or has grown, is replaced by a fresh one.
"""

from __future__ import annotations

import gc
import multiprocessing
import os
import signal
import sys
import threading
import time
import traceback
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from multiprocessing.connection import Connection, wait
from typing import Any, Generic, TypeVar

from pychecker.errors import InputError, PycheckerError
from pychecker.garbage import collect_seldom
from pychecker.search.budget import resident_megabytes
from pychecker.search.game import encodings_of
from pychecker.search.options import Options
from pychecker.search.watchdog import Watchdog

Job = TypeVar("Job")
Result = TypeVar("Result")

# The slices of all the rules take some 300 MB. A lower limit would end a worker just as it is warm.
_MOST_GROWTH_MB = 600
# Results wait for their turn, so only so many jobs may start ahead of a slow one.
_MOST_AHEAD = 64
_SECONDS_BETWEEN_LOOKS = 0.5


class WorkerDied(PycheckerError):
    """A worker ended without an answer; the system may have run out of memory."""


def in_worker(function: Callable[[Job, Options], Result], job: Job, options: Options) -> Result:
    (result,) = in_workers(function, [job], options)
    return result


def in_workers(
    function: Callable[[Job, Options], Result],
    jobs: Iterable[Job],
    options: Options,
    count: int = 1,
    if_dead: Callable[[Job, WorkerDied], Result] | None = None,
) -> Iterator[Result]:
    """The result of each job, in order. No process outlives the iteration."""
    if count < 1:
        raise InputError(f"`jobs` must be at least 1, but is {count}")
    pool = _Pool(function, options, if_dead)
    try:
        for job in jobs:
            while len(pool.busy) >= count or len(pool.finished) >= _MOST_AHEAD:
                yield from pool.collect()
            pool.start(job)
        while pool.busy:
            yield from pool.collect()
    finally:
        pool.stop()


@contextmanager
def kept_worker(
    function: Callable[[Job, Options], Result], options: Options
) -> Iterator[Callable[[Job], Result]]:
    """As `in_worker`, for jobs that come one by one: the process and its caches are kept."""
    pool = _Pool(function, options, None)

    def run(job: Job) -> Result:
        nonlocal pool
        try:
            pool.start(job)
            while not (results := list(pool.collect())):
                pass
        except BaseException:
            pool.stop()
            pool = _Pool(function, options, None)
            raise
        return results[0]

    try:
        yield run
    finally:
        pool.stop()


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


class _Worker:
    def __init__(self, function: Callable[[Any, Options], Any], options: Options) -> None:
        context: Any = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
        self.connection, theirs = context.Pipe()
        self._process = context.Process(
            target=_serve, args=(theirs, function, options), daemon=True
        )
        # A daemon, such as a member of a `multiprocessing.Pool`, may start no process, lest that
        # outlive it. A worker never does.
        caller = multiprocessing.current_process()
        was_daemon, caller.daemon = caller.daemon, False
        try:
            self._process.start()
        finally:
            caller.daemon = was_daemon
        theirs.close()

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self._process.close()
        self.connection.close()


class _Pool(Generic[Job, Result]):
    def __init__(
        self,
        function: Callable[[Job, Options], Result],
        options: Options,
        if_dead: Callable[[Job, WorkerDied], Result] | None,
    ) -> None:
        self._function = function
        self._progress = options.progress
        self._options = replace(options, encodings=encodings_of(options), progress=None)
        self._if_dead = if_dead
        self._started = 0
        self._returned = 0
        self.idle: list[_Worker] = []
        self.busy: dict[_Worker, tuple[int, Job]] = {}
        self.finished: dict[int, Result] = {}

    def start(self, job: Job) -> None:
        worker = self.idle.pop() if self.idle else _Worker(self._function, self._options)
        self.busy[worker] = self._started, job
        self._started += 1
        # If it has died, `collect` says so.
        with suppress(ConnectionError):
            worker.connection.send(job)

    def stop(self) -> None:
        for worker in [*self.idle, *self.busy]:
            worker.stop()

    def collect(self) -> Iterator[Result]:
        """Wait for some worker, and give the results whose turn it is."""
        ready = wait([worker.connection for worker in self.busy])
        for worker in [worker for worker in self.busy if worker.connection in ready]:
            self._hear(worker)
        while self._returned in self.finished:
            self._returned += 1
            yield self.finished.pop(self._returned - 1)

    def _hear(self, worker: _Worker) -> None:
        number, job = self.busy[worker]
        try:
            kind, content, fit = worker.connection.recv()
        except (EOFError, OSError):
            error = WorkerDied("the search was ended from outside, perhaps for want of memory")
            if self._if_dead is None:
                raise error from None
            kind, content, fit = "result", self._if_dead(job, error), False
        if kind == "raised":
            raise content
        if kind == "progress":
            if self._progress:
                self._progress(*content)
            return
        self.finished[number] = content
        del self.busy[worker]
        if fit:
            self.idle.append(worker)
        else:
            worker.stop()


def _serve(
    connection: Connection, function: Callable[[Any, Options], Any], options: Options
) -> None:
    # Ctrl-C is the parent's to answer.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with, args=(os.getppid(),), daemon=True).start()
    gc.freeze()
    collect_seldom()
    watchdog = Watchdog()
    options = replace(
        options, progress=lambda *news: connection.send(("progress", news, True)), guard=watchdog
    )
    size = resident_megabytes()
    while True:
        job = connection.recv()
        try:
            message = "result", function(job, options)
        except Exception as error:
            error.add_note(traceback.format_exc())
            message = "raised", error
        fit = not watchdog.gave_up and resident_megabytes() - size < _MOST_GROWTH_MB
        connection.send((*message, fit))


def _end_with(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(_SECONDS_BETWEEN_LOOKS)
    os._exit(1)
