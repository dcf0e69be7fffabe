"""A package's files as a folder or as a zip. Nothing that exists is replaced."""

from __future__ import annotations

import io
import os
import stat
from pathlib import Path
from typing import Iterable, Tuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from checkers.core.basics import BadInput

File = Tuple[str, bytes]  # its path in the package, and its content

_MODE = (stat.S_IFREG | 0o644) << 16  # a plain file that all may read, as a zip spells it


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
            entry.external_attr = _MODE
            archive.writestr(entry, content, ZIP_DEFLATED)
    return data.getvalue()


def write(target: Path, files: Iterable[File]) -> None:
    """All are made before any is written, so a failure to make one leaves no half of a package."""
    paths = {target: zipped(files)} if _is_zip(target) else {target / x: data for x, data in files}
    for path, content in paths.items():
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("xb") as file:
                file.write(content)
        except OSError as error:
            raise BadInput(f"cannot write '{path}': {error.strerror}") from None
