from tests.games import text

EXAMPLE = (
    text("1 9/2/0 16/-8 -1"),
    text("R FARMER/M 0 0 0 1/R TANK/M 0 0 1 0/=/=/M 0 1 0 0/=/==="),
)
ILLEGAL = text("=/R FARMER/M 0 0 1 0")
FOREIGN = "M 0 0 0 1", "==="
NOTATION = "M r1 c1"
SMALL_SIDE = 3
DIGESTS = {
    "contest random tiny stony buried-coin corridors checkerboard poor": "23096c20",
    "walls comb snake rooms one-gate huge-mine": "c627888a",
}
GROUPS, SUBTASKS = {None, "rules", "hand-made"}, {None, *range(1, 11)}
OPTIONS, MAX_BYTES = ["--effort=2"], 50_000
TYPED = [
    text("2 99/2/0 8/1 16/1/0"),
    text("2/1 1 1/2/4 -8 1/99"),
    text("2/1/1/1/1/99"),
]
PORTABLE = [
    ("contest", {"subtask": 5}, []),
    ("contest", {"subtask": 10}, []),
    ("contest", {"subtask": 7, "maps": 2}, ["--effort", "8"]),
    ("tiny", {}, []),
    ("comb", {"maps": 3}, []),
    ("one-gate", {"maps": 2, "side": 12, "heavy": 100_000}, []),
]
SANDBOXED = [("contest", {"subtask": subtask}) for subtask in (1, 6, 10)]
LAZY_ANSWER = "===", ["WA", "WA", "WA"]
