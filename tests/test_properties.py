"""Every solver against its checker, by public names only. Copy this file to test your own.

`make check` runs these on the same few inputs every time, and `make fuzz` on many fresh ones.
"""

from hypothesis import given, settings

import checkers
import coins
import fifteen
import puzznic
from checkers.strategies import inputs

untimed = settings(deadline=None)  # or hypothesis fails any example that takes over 0.2 s


def cost(solver, text, problem=None, **options):
    """What the solver's answer costs, once the checker has accepted it."""
    answer = solver.render(solver.solve(solver.parse(text), **options))
    report = checkers.check(problem or solver.__name__, text, answer)
    assert report, report.message
    return report.cost


def fewest_actions(problem, text):
    """The length of a shortest answer, by breadth-first search. None if there is no answer."""
    layer = {checkers.start(problem, text)}
    seen, depth = set(layer), 0
    while layer:
        if any(state.won for state in layer):
            return depth
        layer = {state.after(action) for state in layer for action in state.actions()} - seen
        seen |= layer
        depth += 1
    return None


def has_at_most_six_cells(text):
    rows, columns = map(int, text.split()[:2])
    return rows * columns <= 6


@untimed
@given(inputs("puzznic", max_side=7))
def test_puzznic_is_accepted(text):
    cost(puzznic, text)


@untimed
@given(inputs("puzznic", max_side=5))
def test_puzznic_shortest_is_shortest(text):
    assert cost(puzznic, text, shortest=True) == fewest_actions("puzznic", text)


@untimed
@given(inputs("puzznic-late", max_side=5))
def test_puzznic_late_is_accepted_and_can_be_shortest(text):
    cost(puzznic, text, "puzznic-late", late=True)
    shortest = cost(puzznic, text, "puzznic-late", late=True, shortest=True)
    assert shortest == fewest_actions("puzznic-late", text)


@untimed
@given(inputs("fifteen", max_side=3))
def test_fifteen_is_accepted(text):
    cost(fifteen, text)


@settings(untimed, max_examples=20)  # each takes as long as a hundred small ones
@given(inputs("fifteen", max_side=8))
def test_fifteen_is_accepted_on_larger_boards(text):
    cost(fifteen, text)


@untimed
@given(inputs("fifteen", max_side=3).filter(has_at_most_six_cells))
def test_fifteen_shortest_is_shortest(text):
    assert cost(fifteen, text, shortest=True) == (fewest_actions("fifteen", text) or 0)


@untimed
@given(inputs("coins", max_side=6))
def test_coins_is_accepted(text):
    cost(coins, text)


@untimed
@given(inputs("coins", max_side=3))
def test_more_effort_never_takes_more_rounds(text):
    assert cost(coins, text, effort=2) <= cost(coins, text)
