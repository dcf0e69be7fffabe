"""A package's files as a folder or as a zip. Nothing that exists is replaced."""

from __future__ import annotations

import io
import os
import stat
from functools import partial
from pathlib import Path
from typing import Iterable, Tuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from checkers.core.basics import BadInput

File = Tuple[str, bytes]  # its path in the package, and its content

_UNIX, _MODE_SHIFT = 3, 16  # how a zip says that it has file modes, and where


def _mode(name: str | Path) -> int:
    """All may read a file, and all may run a validator's `run`."""
    return 0o755 if Path(name).name == "run" else 0o644


def _is_zip(target: Path) -> bool:
    return target.suffix.lower() == ".zip"


def require_free(target: Path) -> None:
    if _is_zip(target) and os.path.lexists(target):
        raise BadInput(f"'{target}' exists: name a new file")
    if target.exists() and (not target.is_dir() or any(target.iterdir())):
        raise BadInput(f"'{target}' is not an empty folder: name a new one")


def zipped(files: Iterable[File]) -> bytes:
    """With no dates, so the same files give the same zip."""
    data = io.BytesIO()
    with ZipFile(data, "w") as archive:
        for name, content in files:
            entry = ZipInfo(name)
            entry.create_system = _UNIX
            entry.external_attr = (stat.S_IFREG | _mode(name)) << _MODE_SHIFT
            archive.writestr(entry, content, ZIP_DEFLATED)
    return data.getvalue()


def write(target: Path, files: Iterable[File]) -> None:
    """All are made before any is written, so a failure to make one leaves no half of a package."""
    paths = {target: zipped(files)} if _is_zip(target) else {target / x: data for x, data in files}
    for path, content in paths.items():
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with open(path, "xb", opener=partial(os.open, mode=_mode(path))) as file:
                file.write(content)
        except OSError as error:
            raise BadInput(f"cannot write '{path}': {error.strerror}") from None
