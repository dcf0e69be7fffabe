"""Reading files as people save and type them, and quoting them safely in messages."""

from __future__ import annotations

import io
import json
import os
import re
from functools import lru_cache
from itertools import islice, zip_longest
from operator import itemgetter
from typing import Iterator, Tuple

from checkers.core.basics import BadInput

MIB = 1 << 20
MAX_INPUT = 16 * MIB
MAX_ANSWER = 64 * MIB

Line = Tuple[int, str]  # its number in the file, from 1, and its text without outer spaces

WORD = re.compile(r"[^\s,;]+")  # of an input. Only blanks part the words of an answer
_INTEGER = re.compile(r"-?[0-9]+")  # int() alone would also take 1_0 and other scripts' digits
_MAX_DIGITS = 18


def read_file(path: str | os.PathLike[str], limit: int) -> bytes:
    """The bytes of a file or pipe ("-" is standard input), or BadInput."""
    try:
        with open(0 if path == "-" else path, "rb", closefd=path != "-") as file:
            if os.fstat(file.fileno()).st_size <= limit:
                data = file.read(limit + 1)  # a pipe has no size to ask for
                if len(data) <= limit:
                    return data
    except OSError as error:
        raise BadInput(f"cannot read '{path}': {error.strerror}") from None
    raise BadInput(f"'{path}' is over {limit // MIB} MiB")


def write_file(path: str | os.PathLike[str], data: bytes, *, with_folders: bool = False) -> None:
    """Write a file, or raise BadInput."""
    try:
        if with_folders:
            os.makedirs(os.path.dirname(path) or os.curdir, exist_ok=True)
        with open(path, "wb") as file:
            file.write(data)
    except OSError as error:
        raise BadInput(f"cannot write '{path}': {error.strerror}") from None


def decode(data: str | bytes, limit: int) -> str:
    """A file's text, less the marks that editors leave in it."""
    if not isinstance(data, (str, bytes, bytearray)):
        raise TypeError(f"expected a file's contents, as str or bytes, not {type(data).__name__}")
    if len(data) > limit:
        raise BadInput(f"the file is over {limit // MIB} MiB")
    if not isinstance(data, str):
        try:
            data = data.decode(json.detect_encoding(data), "surrogateescape")
        except UnicodeDecodeError:
            raise BadInput("the file is not text, or is cut short: save it as UTF-8") from None
    data = data.lstrip("\ufeff")
    data = data.replace("\udca0", " ")  # a non-breaking space that was saved as one byte
    data = data.replace("\r\r\n", "\n")
    data = data.rstrip()
    return data.rstrip("\x1a")


def lines(text: str) -> Iterator[Line]:
    """The lines that are not blank, one at a time, so that junk is refused early."""
    # A StringIO would take four bytes a character, and an answer may have 64 million.
    data = io.BytesIO(text.encode(errors="surrogatepass"))
    stripped = map(str.strip, io.TextIOWrapper(data, "utf-8", "surrogatepass", newline=None))
    return filter(itemgetter(1), enumerate(stripped, 1))


def words(line: str, most: int) -> list[str]:
    """The first words of an input's line. Asking for one too many shows whether there are more."""
    return [word[0] for word in islice(WORD.finditer(line), most)]


@lru_cache(maxsize=1 << 14)  # so that the millions of cells of a large input share their numbers
def integer(word: str) -> int:
    """The value of a plain decimal number, or BadInput."""
    if not _INTEGER.fullmatch(word):
        raise BadInput(f"{quote(word)} is not a whole number")
    if len(word) > _MAX_DIGITS + word.startswith("-"):
        raise BadInput(f"{quote(word)} has over {_MAX_DIGITS} digits")
    return int(word)


def integers(line: Line | None, count: int, what: str) -> list[int]:
    """The `count` numbers of an input line that holds `what`, or BadInput."""
    if line is None:
        raise BadInput(f"the file ends before {what}")
    number, text = line
    found = words(text, count + 1)
    try:
        values = [integer(word) for word in found[:count]]
    except BadInput as error:
        raise BadInput(f"line {number}: expected {what}, but {error}") from None
    if len(found) != count:
        raise BadInput(
            f"line {number}: expected {what} ({plural(count, 'number')}), found {quote(text)}"
        )
    return values


def require_range(name: str, value: float, low: float, high: float, where: str = "") -> None:
    if not low <= value <= high:
        raise BadInput(f"{where}{name} is {value}, but must be from {low} to {high}")


def require_end(rest: Iterator[Line], after: str) -> None:
    for number, text in rest:
        raise BadInput(f"line {number}: unexpected {quote(text)} after {after}")


def printable(text: str) -> str:
    """One line that cannot drive a terminal. A name keeps its letters, in whatever script."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def quote(text: str, most: int = 24) -> str:
    """The start of a file's text, in ASCII, so that a look-alike character stands out."""
    start = printable(text[:most]).encode("ascii", "backslashreplace").decode()
    return f"'{start}{'...' if len(text) > most else ''}'"


def cite(line: Line, reason: str) -> str:
    """Why a line is wrong, with the line quoted once."""
    number, quoted = line[0], quote(line[1])
    return (
        f"line {number}: {reason}" if quoted in reason else f"{quoted} on line {number}: {reason}"
    )


def plural(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def require_same(text: str, canonical: str) -> None:
    for place, (found, wanted) in enumerate(zip_longest(text, canonical)):
        if found != wanted:
            *above, left = canonical[:place].split("\n")
            wanted, found = (quote(char) if char else "the end" for char in (wanted, found))
            raise BadInput(
                f"line {len(above) + 1}, column {len(left) + 1}: "
                f"the strict form has {wanted} here, but the file has {found}"
            )
