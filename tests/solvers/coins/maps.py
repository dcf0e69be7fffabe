"""Maps for the tests, and the checker's word on a plan for one."""

from hypothesis import strategies as st

import checkers
import coins


def text_of(*maps, k=10**9):
    rows = [[len(maps), k], *(row for rows in maps for row in [[len(rows)], *rows])]
    return "".join(" ".join(map(str, row)) + "\n" for row in rows)


def generated(seed, kind, **sizes):
    return coins.parse(checkers.generate("coins", seed, kind, **sizes))[0]


def rounds(rows, plan):
    """The rounds of a plan, which the checker must accept."""
    report = checkers.check("coins", text_of(rows), coins.render([plan]))
    assert report.ok, report
    return report.cost


@st.composite
def any_map(draw, max_side=6):
    """Beyond the statement: any amounts, and empty cells."""
    n = draw(st.integers(1, max_side))
    amounts = st.integers(-12, 12) | st.integers(-600, 600)
    cells = [0, *draw(st.lists(amounts, min_size=n * n - 1, max_size=n * n - 1))]
    return [cells[i : i + n] for i in range(0, n * n, n)]
