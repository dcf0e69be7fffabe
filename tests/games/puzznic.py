from tests.games import text

EXAMPLE = text("#####/#.1.#/#.#.#/#1.1#/#####"), text("L 2 3/L 4 4")
ILLEGAL = text("L 2 3/R 3 2")
FOREIGN = "L 4 2", "up"
NOTATION = "L row column"
SMALL_SIDE = 5
DIGESTS = {"random odd-counts irregular mid-fall": "905371f4"}
GROUPS, SUBTASKS = {"samples", "rules", "easy", "mid-fall", "hard", "bred"}, {None}
OPTIONS, MAX_BYTES = ["--shortest"], 64_000
TYPED = [
    text("######/#1.###/##.###/#1..1#/##.###/######"),
    text("#####/#####/#1.1#/#####/#2.2#/#####"),
    text(".###./#...#/#1.1#/.###."),
]
PORTABLE = [
    ("random", {}, []),
    ("odd-counts", {}, []),
    ("mid-fall", {}, ["--shortest"]),
    ("hard", {}, []),
]
SANDBOXED = [("random", {}), ("mid-fall", {}), ("hard", {})]
LAZY_ANSWER = "L 1 1", ["WA", "WA", "WA"]
