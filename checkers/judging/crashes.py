"""Why a process crashed, by its standard error or its program's file."""

from __future__ import annotations

import mmap
import re
import shutil
import struct
from contextlib import suppress

from checkers.core.text import MIB, quote

_MOST_READ = 4096  # bytes of a line
_MOST_SHOWN = 120  # characters
# The line that names the fault, in the crash reports that go on after it.
_HEADLINE = re.compile(
    rb"""^(?: SUMMARY:\ \w+Sanitizer          # -fsanitize=address
            | \S+:\ runtime\ error:           # -fsanitize=undefined
            | Error:\ attempt\ to             # -D_GLIBCXX_DEBUG
            | Exception\ in\ thread\ "        # Java
            | panic: | fatal\ error:          # Go
            | memory\ allocation\ of          # Rust
            | .{0,80}terminat.{0,80}std::bad_alloc
            | thread\ '.{0,80}\ panicked.*\n? # Rust, whose message is on the next line
        ).*""",
    re.MULTILINE | re.VERBOSE,
)
_TRACEBACK = re.compile(rb"Traceback \(most recent call last\):\r?\n((?: .*\n)*)(.*)")
_FRAME = re.compile(r'File "(.+)", line ([0-9]+)')
_LIBRARY = re.compile(r"[/\\]lib[/\\](python|pypy)|\\Lib\\|^<frozen")
_OUT_OF_HEAP = re.compile(rb"java\.lang\.OutOfMemoryError: (Java heap|GC overhead|Requested array)")
_REFUSED = re.compile(  # a report's line, as it is quoted
    r"""'(?: [\w.]*MemoryError\b                                    # Python, and NumPy
           | .*terminat.*std::bad_alloc
           | memory\ allocation\ of                                 # Rust
           | fatal\ error:.*(out\ of|cannot\ allocate)\ memory      # Go
        )""",
    re.VERBOSE,
)
# A 64-bit ELF file's header has the place, size and count of its segments' headers.
_ELF_MARK, _ELF_HEADER = b"\x7fELF\2\1", struct.Struct("<32xQ14xHH")
_SEGMENT, _LOADED = struct.Struct("<I36xQ"), 1  # a segment's type and its size in memory


def lack_of_memory(errors: bytes) -> str | None:
    """What says that an allocation was refused."""
    if _OUT_OF_HEAP.search(errors):
        return "out of Java's heap, which the memory limit sets"
    fault = report(errors)
    return f"an allocation was refused: {fault}" if fault and _REFUSED.match(fault) else None


def too_large_to_load(program: str) -> str | None:
    """Linux ends a program whose static data it refuses with a bare SIGSEGV. So ask for as much."""
    size = _static_size(program)
    try:
        mmap.mmap(-1, max(1, size), access=mmap.ACCESS_COPY).close()
    except (OSError, OverflowError):
        return f"its static arrays need {size // MIB} MB of memory, more than the system gives"
    return None


def _static_size(program: str) -> int:
    """The bytes that loading an ELF program takes, or 0 for any other."""
    with suppress(OSError, struct.error), open(shutil.which(program) or program, "rb") as file:
        start = file.read(_MOST_READ)
        if start.startswith(_ELF_MARK):
            first, step, count = _ELF_HEADER.unpack_from(start)
            segments = (_SEGMENT.unpack_from(start, first + i * step) for i in range(count))
            return sum(size for kind, size in segments if kind == _LOADED)
    return 0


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
