"""The one rule for a file that a command is told to write.

A forgotten word or a shell's wildcard easily puts an input or a source where the target belongs.
So a file that is not empty is replaced only if it holds what the command writes there.
"""

from __future__ import annotations

import os
from typing import Callable, NamedTuple

from checkers.core.basics import BadInput
from checkers.core.console import write
from checkers.core.text import MAX_ANSWER, read_file, write_file

STREAM = "-"


class Target(NamedTuple):
    path: str  # or STREAM, for standard output
    what: str  # the command writes there, in words
    holds: Callable[[bytes], bool]  # whether a file's bytes are that

    def contents(self) -> bytes:
        """What writing would destroy. Devices, pipes and blank files have nothing to lose."""
        if self.path == STREAM or not os.path.isfile(self.path):
            return b""
        data = read_file(self.path, MAX_ANSWER)
        return data if data.strip() else b""

    def require_replaceable(self) -> None:
        """Call this before any work."""
        if (old := self.contents()) and not self.holds(old):
            raise BadInput(
                f"bad usage: will not replace '{self.path}', which is not {self.what}: "
                "name another file, or remove it first"
            )

    def write(self, text: str, *, with_folders: bool = False) -> None:
        self.require_replaceable()  # again, as the work may have taken long
        if self.path == STREAM:
            write(text)
        else:
            write_file(self.path, text.encode(), with_folders=with_folders)
