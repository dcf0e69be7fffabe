"""The boards that come with the package, as tables in boards/.

Each can be cleared under either reading.
"""

from __future__ import annotations

import csv
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from checkers.puzznic.rules import Board

GROUPS = ("samples", "rules", "easy", "mid-fall", "hard", "bred")


class Stored(NamedTuple):
    name: str
    board: Board
    shortest: int | None  # the fewest actions that clear it by the literal reading, where known


def _table(name: str) -> csv.DictReader[str]:
    path = Path(__file__).with_name("boards") / f"{name}.tsv"
    return csv.DictReader(path.read_text(encoding="ascii").splitlines(), delimiter="\t")


def boards(group: str) -> list[Stored]:
    return [
        Stored(row["name"], tuple(row["board"].split("/")), int(row["shortest"] or 0) or None)
        for row in _table(group)
    ]


@lru_cache(maxsize=None)
def scenes() -> list[tuple[Board, list[str]]]:
    """Easy boards, each with legal actions that meet many rules at once. The simplest are first."""
    return [(tuple(x["board"].split("/")), x["actions"].split("/")) for x in _table("scenes")]
