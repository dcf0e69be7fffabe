"""What a process's standard error says about a crash."""

from __future__ import annotations

import re

from checkers.core.text import quote

_MOST_READ = 4096  # bytes of a line
_MOST_SHOWN = 120  # characters
# The line that names the fault, in the crash reports that go on after it.
_HEADLINE = re.compile(
    rb"""^(?: SUMMARY:\ \w+Sanitizer          # -fsanitize=address
            | \S+:\ runtime\ error:           # -fsanitize=undefined
            | Error:\ attempt\ to             # -D_GLIBCXX_DEBUG
            | Exception\ in\ thread\ "        # Java
            | panic:                          # Go
            | thread\ '.{0,80}\ panicked.*\n? # Rust, whose message is on the next line
        ).*""",
    re.MULTILINE | re.VERBOSE,
)
_TRACEBACK = re.compile(rb"Traceback \(most recent call last\):\r?\n((?: .*\n)*)(.*)")
_FRAME = re.compile(r'File "(.+)", line ([0-9]+)')
_LIBRARY = re.compile(r"[/\\]lib[/\\](python|pypy)|\\Lib\\|^<frozen")
_OUT_OF_HEAP = re.compile(rb"java\.lang\.OutOfMemoryError: (Java heap|GC overhead|Requested array)")


def is_out_of_heap(errors: bytes) -> bool:
    return bool(_OUT_OF_HEAP.search(errors))


def report(errors: bytes) -> str | None:
    """The line of a crash report that names the fault; for Python, with its file and line."""
    if headline := _HEADLINE.search(errors):
        return _quoted(headline[0])
    traceback = _TRACEBACK.match(errors, max(0, errors.rfind(b"Traceback (most recent")))
    if not traceback:
        return None
    frames = _FRAME.findall(traceback[1].decode(errors="replace"))
    own = [frame for frame in frames if not _LIBRARY.search(frame[0])] or frames
    if not own:
        return _quoted(traceback[2])
    path, line = own[-1]
    name = re.split(r"[/\\]", path)[-1][:_MOST_SHOWN]
    return f"{_quoted(traceback[2])} in {name}, line {line}"


def last_words(errors: bytes) -> str | None:
    """A crash report's fault, or else the last line."""
    last_line = errors.strip().rpartition(b"\n")[2]
    return report(errors) or (_quoted(last_line) if last_line else None)


def _quoted(line: bytes) -> str:
    return quote(" ".join(line[:_MOST_READ].decode(errors="replace").split()), _MOST_SHOWN)
