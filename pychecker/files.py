"""Writing files. Nothing of the user's is overwritten, and no half-written file is left.

Links, pipes and devices are written through. Every `OSError` names the path as it was given.
"""

from __future__ import annotations

import errno
import os
import re
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from pychecker.errors import InputError

# Enough of each end of a file to tell what wrote it.
_END_BYTES = 1 << 16
_STANDARD_STREAMS = (1, 2)


class Output(NamedTuple):
    """A kind of file that a command writes. `mark` is a pattern that only such a file matches."""

    noun: str
    mark: bytes

    def may_replace(self, path: Path) -> bool:
        """Whether the path holds nothing but an earlier output of this kind."""
        if not path.is_file() or _standard_stream(path):
            return True
        with path.open("rb") as file:
            ends = file.read(_END_BYTES)
            file.seek(max(file.tell(), path.stat().st_size - _END_BYTES))
            ends += file.read()
        return not ends or re.search(self.mark, ends) is not None

    def check(self, path: Path) -> None:
        """Refuse a path that `write` would, so that a command can do so before its work."""
        if path.is_dir():
            raise InputError(f"this is a folder, but {self.noun} needs a file", str(path))
        if not self.may_replace(path):
            cause = f"this file is not {self.noun}, so it was not overwritten"
            raise InputError(cause, str(path), suggestion="Give another name, or move the file.")

    def write(self, path: Path, content: bytes) -> None:
        self.check(path)
        replace_file(path, content)


def replace_file(path: Path, content: bytes, *, durable: bool = True) -> None:
    """Write a file so that a failure keeps the old one.

    If `durable`, that holds after a power cut too, at the cost of waiting for the disk.
    """
    with _naming(path):
        if _is_stream(path):
            _write_stream(path, content)
        elif path.exists() and path.stat().st_nlink > 1:
            _write_in_place(path, content)
        else:
            _write_and_rename(_target(path), content, durable)


def write_new(path: Path, content: bytes) -> None:
    """Write a file that must not exist yet."""
    with _naming(path):
        if _is_stream(path):
            _write_stream(path, content)
        elif not _create(_target(path), content):
            cause = "this file exists already, and was left as it is"
            raise InputError(cause, str(path), suggestion="Give another name.")


def write_numbered(path: Path, content: bytes) -> Path:
    """Write a new file. If its name is taken, it gets a number."""
    with _naming(path.parent):
        path.parent.mkdir(parents=True, exist_ok=True)
    with _naming(path):
        return next(name for name in numbered(path) if _create(name, content))


def numbered(path: Path) -> Iterator[Path]:
    """`a.txt`, `a-2.txt`, `a-3.txt`..."""
    yield path
    yield from (path.with_stem(f"{path.stem}-{number}") for number in count(2))


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None


def _target(path: Path) -> Path:
    """Where symbolic links lead, whether or not a file is there."""
    target = Path(os.path.realpath(path))
    try:
        path.stat()  # It raises for a loop of links, which `realpath` would let by.
    except FileNotFoundError:
        # `missing/../a.yaml` looks free to every check, and yet would reach a file.
        if target.exists():
            raise
    return target


def _standard_stream(path: Path) -> int | None:
    """With output redirected, `/dev/stdout` is a regular file that this process is writing."""
    for descriptor in _STANDARD_STREAMS:
        with suppress(OSError):
            if path.is_symlink() and os.path.samestat(path.stat(), os.fstat(descriptor)):
                return descriptor
    return None


def _is_stream(path: Path) -> bool:
    return bool(_standard_stream(path)) or (path.exists() and not path.is_file())


def _write_stream(path: Path, content: bytes) -> None:
    descriptor = _standard_stream(path)
    with open(descriptor, "wb", closefd=False) if descriptor else path.open("wb") as stream:
        stream.write(content)


def _write_in_place(path: Path, content: bytes) -> None:
    """A rename would part the file from its other hard links."""

    def put(data: bytes) -> None:
        with path.open("r+b") as file:
            file.write(data)
            file.truncate()

    old = path.read_bytes()
    try:
        put(content)
    except BaseException:
        put(old)
        raise


def _write_and_rename(path: Path, content: bytes, durable: bool) -> None:
    if path.exists() and not os.access(path, os.W_OK):
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".pychecker-{os.urandom(6).hex()}.part")
    try:
        with draft.open("xb") as file:
            with suppress(FileNotFoundError):
                draft.chmod(stat.S_IMODE(path.stat().st_mode))
            file.write(content)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _create(path: Path, content: bytes) -> bool:
    """Write the file, unless there is one."""
    try:
        file = path.open("xb")
    except FileExistsError:
        return False
    try:
        with file:
            file.write(content)
    except BaseException:
        path.unlink()
        raise
    return True
