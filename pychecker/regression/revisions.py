"""The encodings and the compiler as they were at a git revision."""

from __future__ import annotations

import io
import subprocess
import tarfile
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pychecker.errors import InputError
from pychecker.regression.grammars import Compiler
from pychecker.solver import Encodings
from pychecker.solver.encodings import encodings_from

PACKAGE = Path(__file__).parent.parent

_ADVICE = "Name a commit of the checkout that holds the folder, such as HEAD or main."


def encodings_at(revision: str, directory: Path) -> Encodings:
    """The rules in a folder of a git checkout, at a revision. The checkout is not touched."""
    sources = {
        name: content.decode("utf-8-sig", "replace")
        for name, content in _files_at(revision, directory)
        if name.endswith(".lp")
    }
    if not sources:
        raise InputError(
            f"there were no .lp files here at {revision}", str(directory), None, _ADVICE
        )
    return encodings_from(Path(f"{revision}:{directory.name}"), sources)


@contextmanager
def compiler_at(revision: str) -> Iterator[Compiler]:
    """This package's compiler at a revision, unpacked for as long as the block lasts."""
    with tempfile.TemporaryDirectory(prefix="pychecker-") as folder:
        for name, content in _files_at(revision, PACKAGE):
            path = Path(folder, "pychecker", name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        if not Path(folder, "pychecker", "compiler").is_dir():
            advice = "To compare only the encodings, name their folder with --encodings."
            raise InputError(
                f"there was no compiler here at {revision}", str(PACKAGE), None, advice
            )
        yield Compiler(Path(folder))


def _files_at(revision: str, directory: Path) -> Iterator[tuple[str, bytes]]:
    found = _git(directory, "rev-parse", "--verify", "--end-of-options", f"{revision}^{{tree}}")
    archive = _git(directory, "archive", "--format=tar", found.decode().strip(), ".")
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        for member in sorted(files, key=lambda member: member.name):
            if member.isfile() and (content := files.extractfile(member)):
                yield member.name, content.read()


def _git(directory: Path, *arguments: str) -> bytes:
    try:
        done = subprocess.run(
            ["git", "-C", directory, *arguments], capture_output=True, check=False
        )
    except FileNotFoundError:
        raise InputError("--rev needs git, which is not installed") from None
    if done.returncode:
        said = done.stderr.decode(errors="replace").strip().removeprefix("fatal: ")
        raise InputError(f"git cannot read that revision: {said}", str(directory), None, _ADVICE)
    return done.stdout
