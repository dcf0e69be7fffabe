"""Solvers in the history of the current folder's repository: git:REV and git:REV:PATH."""

from __future__ import annotations

import os
import posixpath
import re
import subprocess
from pathlib import Path
from typing import NamedTuple

from checkers.core.basics import BadInput

# As in git, a colon between braces is part of the revision: HEAD@{12:30}.
_NAME = re.compile(r"git:((?:\{[^{}]*\}|[^:{])*)(?::(.*))?", re.DOTALL)


class Committed(NamedTuple):
    revision: str
    path: str | None  # None stands for our solver


def committed(word: str) -> Committed | None:
    match = _NAME.fullmatch(word)
    return Committed(match[1], match[2]) if match else None


def check_out(revision: str, path: str, folder: Path) -> Path:
    """Write a commit's files into `folder`, and return the one at `path`.

    All are written, so that a source finds its headers and modules as they were then.
    """

    def git(*arguments: str, **variables: str) -> str:
        try:
            done = subprocess.run(
                ["git", *arguments], capture_output=True, env={**os.environ, **variables}
            )
        except OSError as error:
            raise BadInput(f"bad usage: git:{revision} needs git: {error.strerror}") from None
        if done.returncode:
            cause = done.stderr.decode(errors="replace").partition("\n")[0].replace("fatal: ", "")
            raise BadInput(f"bad usage: git:{revision}: {cause or 'there is no such commit'}")
        return os.fsdecode(done.stdout).rstrip("\n")

    top, _, here = git("rev-parse", "--show-toplevel", "--show-prefix").partition("\n")
    commit = git("rev-parse", "--quiet", "--verify", "--end-of-options", revision)
    if git("cat-file", "-t", "--", f"{revision}:{path}") != "blob":
        raise BadInput(f"bad usage: git:{revision}: '{path}' is a folder; name a file in it")
    index, tree = str(folder / "index"), folder / "tree"  # the user's own index is left alone
    git("read-tree", commit, GIT_INDEX_FILE=index)
    git("-C", top, "checkout-index", "--all", f"--prefix={tree}/", GIT_INDEX_FILE=index)
    return tree / (posixpath.normpath(here + path) if path.startswith(("./", "../")) else path)
