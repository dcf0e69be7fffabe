from math import inf

from tests.games import text

LARGEST = {"rows": 20, "columns": 20}

EXAMPLE = text("2 3/1 2 3/0 4 5"), text("2/JJ")
ILLEGAL = text("3/JLJ")
FOREIGN = "B", "U"
NOTATION = "B left"
SMALL_SIDE = 3
DIGESTS = {
    "random unsolvable scrambled line row-ends last-rows half-turn": "d1df7832",
    "two-swaps three-cycle mirrored-row rotated-row transposed": "5e742272",
}
GROUPS, SUBTASKS = {"1-tiny", "2-small", "3-medium", "4-large", "5-huge"}, {None}
OPTIONS, MAX_BYTES = ["--effort", "2"], inf  # KoMaL takes a zip, and states no limit
TYPED = [
    text("3 3/6 7 8/1 2 3/4 0 5"),
    text("3/6 7 8/1 2 3/4 0 5"),
    text("6 7 8/1 2 3/4 0 5"),
    text("7 6/5 4/1 2/3 0"),
    text("3 1/2/1/0"),
    text("1 3/1 0 2"),
]
PORTABLE = [
    ("random", LARGEST, []),
    ("random", LARGEST, ["--effort", "6"]),
    ("random", {"rows": 2, "columns": 13}, []),
    ("random", {"rows": 4, "columns": 4}, []),
    ("random", {"rows": 6, "columns": 5}, ["--effort", "3"]),
    ("random", {"rows": 3, "columns": 4}, ["--shortest"]),
    ("unsolvable", {}, []),
    ("two-swaps", LARGEST, []),
    ("mirrored-row", {"rows": 8, "columns": 8}, []),
]
SANDBOXED = [(kind, LARGEST) for kind in ("random", "scrambled", "unsolvable")]
LAZY_ANSWER = "-1", ["WA", "WA", "AC"]
