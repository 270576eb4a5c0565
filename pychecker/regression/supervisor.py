"""Runs jobs in processes that can be killed, since faulty rules may ground for ever."""

from __future__ import annotations

import multiprocessing
import signal
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from typing import Any, NamedTuple, TypeAlias, TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")

Allow: TypeAlias = Callable[[str, float], None]
"""A job calls this with what it is about to do, and how many seconds that may take."""

_MOST_BYTES = 2 << 30
# clingo never frees a symbol.
_JOBS_PER_PROCESS = 200


class Lost(NamedTuple):
    """A job that gave no result: what it was doing, and what stopped it."""

    doing: str
    cause: str


class _Allowance(NamedTuple):
    doing: str
    seconds: float


def supervise(
    work: Callable[[Job, Allow], Result], jobs: Iterable[Job], processes: int
) -> Iterator[tuple[Job, Result | Lost]]:
    """Each job with its result, in the order in which they end. `work` must be picklable."""
    waiting = iter(jobs)
    workers: list[_Worker] = []
    try:
        for _, job in zip(range(processes), waiting, strict=False):
            workers.append(_Worker(work))
            workers[-1].give(job)
        while workers:
            wait([worker.pipe for worker in workers], timeout=0.2)
            for worker in list(workers):
                for result in worker.results():
                    yield worker.job, result
                    for job in waiting:
                        worker.give(job)
                        break
                    else:
                        worker.stop()
                        workers.remove(worker)
    finally:
        for worker in workers:
            worker.stop()


class _Worker:
    def __init__(self, work: Callable[[Any, Allow], Any]) -> None:
        self._work = work
        self._start()

    def _start(self) -> None:
        sys.stdout.flush()
        self.pipe, far_end = multiprocessing.Pipe()
        self._process = multiprocessing.Process(target=_serve, args=(self._work, far_end))
        self._process.start()
        far_end.close()
        self._jobs_left = _JOBS_PER_PROCESS

    def give(self, job: Any) -> None:
        if not self._jobs_left:
            self.stop()
            self._start()
        self._jobs_left -= 1
        self.job, self._doing, self._deadline = job, "starting", float("inf")
        self.pipe.send(job)

    def results(self) -> list[Any]:
        """The job's result, once there is one."""
        try:
            while self.pipe.poll():
                message = self.pipe.recv()
                if not isinstance(message, _Allowance):
                    return [message]
                self._doing, self._deadline = message.doing, time.monotonic() + message.seconds
        except (EOFError, OSError):
            return self._lose("the process died")
        return self._lose("out of time") if time.monotonic() > self._deadline else []

    def _lose(self, cause: str) -> list[Lost]:
        self._process.kill()
        self._jobs_left = 0
        return [Lost(self._doing, cause)]

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self.pipe.close()


def _serve(work: Callable[[Any, Allow], Any], pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(ImportError, ValueError, OSError):
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (_MOST_BYTES, _MOST_BYTES))
    parent = multiprocessing.parent_process()
    assert parent is not None
    with suppress(EOFError, BrokenPipeError):
        while parent.sentinel not in wait([pipe, parent.sentinel]):
            pipe.send(work(pipe.recv(), lambda *allowed: pipe.send(_Allowance(*allowed))))
