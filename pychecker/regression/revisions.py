"""The encodings as they were at a git revision."""

from __future__ import annotations

import io
import subprocess
import tarfile
from pathlib import Path

from pychecker.errors import InputError
from pychecker.solver import Encodings
from pychecker.solver.encodings import encodings_from


def encodings_at(revision: str, directory: Path) -> Encodings:
    """The rules in a folder of a git checkout, at a revision. The checkout is not touched."""
    advice = "Name a commit of the checkout that holds the folder, such as HEAD or main."
    found = _git(
        directory, advice, "rev-parse", "--verify", "--end-of-options", f"{revision}^{{tree}}"
    )
    archive = _git(directory, advice, "archive", "--format=tar", found.decode().strip(), ".")
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        sources = {
            member.name: content.read().decode("utf-8-sig", "replace")
            for member in sorted(files, key=lambda member: member.name)
            if member.name.endswith(".lp") and (content := files.extractfile(member))
        }
    if not sources:
        raise InputError(
            f"there were no .lp files here at {revision}", str(directory), None, advice
        )
    return encodings_from(Path(f"{revision}:{directory.name}"), sources)


def _git(directory: Path, advice: str, *arguments: str) -> bytes:
    try:
        done = subprocess.run(
            ["git", "-C", directory, *arguments], capture_output=True, check=False
        )
    except FileNotFoundError:
        raise InputError("--rev needs git, which is not installed") from None
    if done.returncode:
        said = done.stderr.decode(errors="replace").strip().removeprefix("fatal: ")
        raise InputError(f"git cannot read that revision: {said}", str(directory), None, advice)
    return done.stdout
