"""Reading files as people save them, and quoting them safely in messages."""

from __future__ import annotations

import codecs
import os
import re
from typing import Iterator, Tuple

MIB = 1 << 20
MAX_INPUT = 16 * MIB
MAX_ANSWER = 64 * MIB

Line = Tuple[int, str]  # its number in the file, from 1, and its text without outer spaces

_LINE = re.compile(r"[^ \n][^\n]*")
_SPACES = re.compile(" +")
_INTEGER = re.compile(r"-?[0-9]+")  # int() alone would also take 1_0 and other scripts' digits
_MAX_DIGITS = 18


def read_file(path: str | os.PathLike[str], limit: int) -> bytes:
    """The bytes of a file or pipe ("-" is standard input), or ValueError."""
    try:
        with open(0 if path == "-" else path, "rb", closefd=path != "-") as file:
            if os.fstat(file.fileno()).st_size <= limit:
                data = file.read(limit + 1)  # a pipe has no size to ask for
                if len(data) <= limit:
                    return data
    except OSError as error:
        raise ValueError(f"cannot read {quote_path(path)}: {error.strerror}") from None
    raise ValueError(f"{quote_path(path)} is over {limit // MIB} MiB")


def decode(data: str | bytes, limit: int) -> str:
    """The text with every line end as a line feed and every kind of blank as a space."""
    if len(data) > limit:
        raise ValueError(f"the file is over {limit // MIB} MiB")
    if isinstance(data, str):
        text = data
    elif data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16", "replace")
    else:
        try:
            text = data.decode("utf-8")
        except UnicodeDecodeError:
            text = data.decode("latin-1")  # the parser will name the line of the stray byte
    for line_end in ("\r\r\n", "\r\n", "\r"):
        text = text.replace(line_end, "\n")
    for blank in "\t\u00a0\u2007\u202f":
        text = text.replace(blank, " ")
    return text.lstrip("\ufeff").rstrip(" \n").rstrip("\x1a")


def lines(text: str) -> Iterator[Line]:
    """The lines that are not blank, one at a time, so that junk is refused early."""
    number, position = 1, 0
    for match in _LINE.finditer(text):
        number += text.count("\n", position, match.start())
        position = match.end()
        yield number, match.group().rstrip(" ")


def words(line: str, most: int = 0) -> list[str]:
    """The words of a line. With `most`, all that follows that many is one further word."""
    return _SPACES.split(line, maxsplit=most)


def integer(word: str) -> int:
    """The value of a plain decimal number, or ValueError."""
    if not _INTEGER.fullmatch(word):
        raise ValueError(f"{quote(word)} is not a whole number")
    if len(word) > _MAX_DIGITS + word.startswith("-"):
        raise ValueError(f"{quote(word)} has over {_MAX_DIGITS} digits")
    return int(word)


def integers(line: Line | None, count: int, what: str) -> list[int]:
    """The `count` numbers of an input line that holds `what`, or ValueError."""
    if line is None:
        raise ValueError(f"the file ends before {what}")
    number, text = line
    try:
        values = [integer(word) for word in words(text, count)[:count]]
    except ValueError as error:
        raise ValueError(f"line {number}: expected {what}, but {error}") from None
    if len(words(text, count)) != count:
        raise ValueError(
            f"line {number}: expected {what} ({plural(count, 'number')}), found {quote(text)}"
        )
    return values


def require_range(name: str, value: float, low: float, high: float, where: str = "") -> None:
    if not low <= value <= high:
        raise ValueError(f"{where}{name} is {value}, but must be from {low} to {high}")


def require_end(rest: Iterator[Line], after: str) -> None:
    for number, text in rest:
        raise ValueError(f"line {number}: unexpected {quote(text)} after {after}")


def printable(text: str) -> str:
    """One line of ASCII that cannot drive a terminal."""
    return "".join(char if " " <= char <= "~" else ascii(char)[1:-1] for char in text)


def readable(text: str) -> str:
    """Like `printable`, but a name keeps its letters, in whatever script."""
    return "".join(char if char.isprintable() else printable(char) for char in text)


def quote(text: str, most: int = 24) -> str:
    return f"'{printable(text[:most])}{'...' if len(text) > most else ''}'"


def quote_path(path: str | os.PathLike[str]) -> str:
    return quote(os.fspath(path), 200)


def plural(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
