"""The boards that come with the package, as tables in boards/."""

from __future__ import annotations

import csv
from pathlib import Path
from typing import NamedTuple

from checkers.puzznic.rules import Board

GROUPS = ("samples", "easy", "mid-fall", "hard", "bred")


class Stored(NamedTuple):
    name: str
    board: Board
    shortest: int | None  # the fewest actions that clear it, where known


def boards(group: str) -> list[Stored]:
    table = Path(__file__).with_name("boards") / f"{group}.tsv"
    rows = csv.DictReader(table.read_text(encoding="ascii").splitlines(), delimiter="\t")
    return [
        Stored(row["name"], tuple(row["board"].split("/")), int(row["shortest"] or 0) or None)
        for row in rows
    ]
