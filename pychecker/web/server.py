"""The HTTP side: who may ask, and which worker answers."""

from __future__ import annotations

import os
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from flask import Flask, Response, abort, jsonify, request
from waitress.server import create_server
from werkzeug.exceptions import BadRequest, HTTPException

from pychecker.errors import InputError
from pychecker.report.page import STYLE
from pychecker.scenario import limits
from pychecker.search.options import Options
from pychecker.web.actions import ACTIONS
from pychecker.web.messages import Request
from pychecker.web.rendering import index_page
from pychecker.web.workers import Workers

_LOOPBACK = "127.0.0.1"
_THREADS = 16
# A request holds a scenario, and at most one more file.
_LARGEST_REQUEST = 3 * limits.FILE_BYTES
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src data:; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}


class Server(NamedTuple):
    """`run` answers requests until Ctrl-C."""

    address: str
    run: Callable[[], None]


@contextmanager
def serving(port: int, first_text: str | None, options: Options) -> Iterator[Server]:
    try:
        listener = socket.create_server((_LOOPBACK, port))
    except OSError as error:
        hint = f"If the page is being served already, open http://{_LOOPBACK}:{port}/. "
        cause = f"cannot listen on port {port}: {(error.strerror or '').partition(' (')[0]}"
        raise InputError(cause, suggestion=f"{hint}Otherwise give another with --port.") from None
    with listener, Workers(options) as workers:
        port = listener.getsockname()[1]
        app = create_app(port, first_text, workers)
        channels: dict[int, Any] = {}
        server = create_server(app, channels, sockets=[listener], threads=_THREADS)
        if sys.platform == "linux":
            os.register_at_fork(after_in_child=lambda: _close_all(channels))
        yield Server(f"http://{_LOOPBACK}:{port}/", server.run)


def _close_all(channels: dict[int, Any]) -> None:
    """If a worker kept a connection open, the browser would not learn that the server closed it."""
    for channel in channels.values():
        if channel.socket:
            channel.socket.close()


def create_app(port: int, first_text: str | None, workers: Workers) -> Flask:
    app = Flask(__name__)
    app.config["MAX_CONTENT_LENGTH"] = _LARGEST_REQUEST
    hosts = {f"{name}:{port}".removesuffix(":80") for name in (_LOOPBACK, "localhost")}
    index = index_page(first_text)

    @app.before_request
    def refuse_strangers() -> None:
        """Any site can make the browser send a request here, even under a name of its own."""
        own = f"http://{request.host}"
        if request.host not in hosts or request.headers.get("Origin", own) != own:
            abort(403, "this server answers only its own page")

    @app.after_request
    def confine(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response

    @app.errorhandler(HTTPException)
    def explain(error: HTTPException) -> tuple[Response, int]:
        too_large = f"this is larger than the limit of {limits.FILE_BYTES // 1_000_000} MB"
        return jsonify(error=too_large if error.code == 413 else error.description), error.code or 0

    @app.get("/")
    def page() -> str:
        return index

    @app.get("/report.css")
    def report_style() -> Response:
        return Response(STYLE.read_text("utf-8"), mimetype="text/css")

    @app.post("/jobs/<job>/<action>")
    def start(job: str, action: str) -> Response:
        if action not in ACTIONS:
            abort(404)
        return jsonify(workers.answer(job, _request(action, request.get_json())))

    @app.get("/jobs/<job>")
    def progress(job: str) -> Response:
        return jsonify(states=workers.states(job))

    @app.delete("/jobs/<job>")
    def cancel(job: str) -> Response:
        workers.cancel(job)
        return jsonify({})

    return app


def _request(action: str, body: Any) -> Request:
    match body:
        case {"text": str(text), "fields": dict(fields)} if all(
            isinstance(value, str) for value in fields.values()
        ):
            return Request(action, text, fields)
    raise BadRequest("a request needs `text`, and `fields` whose values are text")
