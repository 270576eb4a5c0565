"""Everything that the page can ask for. It is carried out in a worker."""

from __future__ import annotations

from collections.abc import Callable
from typing import Literal, NamedTuple

from pychecker.errors import InputError, PycheckerError
from pychecker.report.english import sentence
from pychecker.search.options import Options
from pychecker.terminal import harmless
from pychecker.web import answers, building, completion, playing
from pychecker.web.edits import EDITS
from pychecker.web.messages import Reply, Request


class Action(NamedTuple):
    worker: Literal["names", "board", "position", "moves", "questions"]
    run: Callable[[Request, Options], Reply]


ACTIONS = {
    "complete": Action("names", completion.complete),
    "show": Action("board", building.show),
    "open": Action("board", building.open_file),
    "example": Action("board", building.open_example),
    "inspect": Action("board", building.inspect),
    **dict.fromkeys(EDITS, Action("board", building.edit)),
    "position": Action("position", playing.position),
    "moves": Action("moves", playing.legal_moves),
    **{name: Action("questions", question) for name, question in answers.QUESTIONS.items()},
}


def perform(request: Request, options: Options) -> Reply:
    """Bad input is a reply, since an exception would cost the worker its caches."""
    try:
        return ACTIONS[request.action].run(request, options)
    except InputError as error:
        said = f"Line {error.line}: {error.cause}" if error.line else sentence(error.cause)
        return {"error": harmless(f"{said.rstrip('.')}. {error.suggestion or ''}".strip())}
    except PycheckerError as error:
        return {"error": harmless(str(error))}
