"""Telling an input's data from the title above it. What could be data is never skipped."""

from __future__ import annotations

import re
from contextlib import contextmanager
from typing import Callable, Iterator

from checkers.core.basics import BadInput
from checkers.core.text import WORD, Line, lines, quote

MAX_TITLE = 1000  # lines
LETTER = re.compile(r"[^\W\d_]|[\udcc0-\udcff]")  # those of one-byte code pages too


class Source:
    """An input's lines that hold a word: the `title`, the `first` with no letter, and the `rest`.

    `cure` says how this game's input is written. With `comments`, a # ends a line's data.
    """

    def __init__(self, text: str, cure: str, *, comments: bool) -> None:
        self.cure = cure
        found = lines(text)
        if comments:
            found = ((number, line.partition("#")[0].rstrip()) for number, line in found)
        self.rest: Iterator[Line] = (line for line in found if WORD.search(line[1]))
        self.title: list[Line] = []
        for number, line in self.rest:
            if not LETTER.search(line):
                self.first = number, line
                return
            if len(self.title) == MAX_TITLE:
                raise BadInput(f"line {number}: the title is over {MAX_TITLE} lines")
            self.title.append((number, line))
        if not self.title:
            raise BadInput("the file is empty")
        number, line = self.title[0]
        raise BadInput(f"line {number}: {quote(line)} has a letter, as do all lines below; {cure}")

    @contextmanager
    def skipping_title(
        self, could_be_data: Callable[[str], object], cure: str = ""
    ) -> Iterator[None]:
        """Refuse a title that could be data. If the data is then at fault, say what was skipped."""
        for number, line in self.title:
            if could_be_data(line):
                cause = f"{quote(line)} could be data, but has a letter"
                raise BadInput(f"line {number}: {cause}; {cure or self.cure}")
        try:
            yield
        except BadInput as error:
            if not self.title:
                raise
            number, line = self.title[-1]
            skipped = f"line {number}, {quote(line)}, was taken for a title"
            raise BadInput(f"{error} ({skipped})") from None
