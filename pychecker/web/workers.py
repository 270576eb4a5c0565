"""Keeps a warm process for each kind of request, so that a long search delays no click."""

from __future__ import annotations

import threading
from contextlib import ExitStack
from dataclasses import dataclass, replace

from pychecker.checks.workers import WorkerDied, kept_worker
from pychecker.search.game import encodings_of
from pychecker.search.options import Options
from pychecker.web.actions import ACTIONS, perform
from pychecker.web.messages import Reply, Request

# Stopping a search costs its worker all that it has learnt, so a short one is left to finish.
_GRACE_SECONDS = 1.0


class _Cancelled(Exception):
    pass


@dataclass
class _Job:
    states: int = 0
    cancelled: bool = False


class Workers(ExitStack):
    """All work is done in them. A thread that held a lock here could deadlock a forked worker."""

    def __init__(self, options: Options) -> None:
        super().__init__()
        options = replace(options, encodings=encodings_of(options), progress=self._note_progress)
        self._jobs: dict[str, _Job] = {}
        self._current = threading.local()
        self._queues = {
            name: (threading.Lock(), self.enter_context(kept_worker(perform, options)))
            for name in {action.worker for action in ACTIONS.values()}
        }

    def answer(self, name: str, request: Request) -> Reply:
        """Waits for the worker's earlier jobs. Meanwhile, the job goes by this name."""
        lock, run = self._queues[ACTIONS[request.action].worker]
        job = self._jobs[name] = self._current.job = _Job()
        try:
            with lock:
                if job.cancelled:
                    raise _Cancelled
                return run(request)
        except _Cancelled:
            return {"error": "the search was cancelled"}
        except WorkerDied as error:
            return {"error": str(error)}
        finally:
            self._jobs.pop(name, None)

    def states(self, name: str) -> int:
        return self._jobs.get(name, _Job()).states

    def cancel(self, name: str) -> None:
        self._jobs.get(name, _Job()).cancelled = True

    def _note_progress(self, states: int, seconds: float) -> None:
        job: _Job = self._current.job
        job.states = states
        if job.cancelled and seconds >= _GRACE_SECONDS:
            raise _Cancelled
