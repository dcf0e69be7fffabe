"""Inputs for the tests, and the checker's word on their answers."""

import checkers
import fifteen
from tests.reference.fifteen_baselines import neighbours


def board(rows, columns, seed=0, kind="random", **sizes):
    return checkers.generate("fifteen", seed, kind, rows=rows, columns=columns, **sizes)


def cut(numbers, columns):
    return [list(numbers[start : start + columns]) for start in range(0, len(numbers), columns)]


def inner(text):
    rows, columns, *numbers = map(int, text.split())
    return fifteen.Grid(rows, columns), [(number - 1) % len(numbers) for number in numbers]


def played(rows, columns, letters):
    """The input that these moves make of the goal."""
    numbers, blank = [*range(1, rows * columns), 0], rows * columns - 1
    for letter in letters:
        cell = dict(neighbours(rows, columns, blank))[letter]
        numbers[blank], numbers[cell], blank = numbers[cell], 0, cell
    return "".join(
        " ".join(map(str, row)) + "\n" for row in [(rows, columns), *cut(numbers, columns)]
    )


def swapped(rows, columns, *pairs):
    """The goal, with the tiles of each pair of cells exchanged."""
    numbers = [*range(1, rows * columns), 0]
    for one, other in pairs:
        numbers[one], numbers[other] = numbers[other], numbers[one]
    lines = [(rows, columns), *cut(numbers, columns)]
    return "".join(" ".join(map(str, line)) + "\n" for line in lines)


def accepted(text, answer):
    report = checkers.check("fifteen", text, fifteen.render(answer))
    assert report, report
    return answer


def solved(text, **options):
    return accepted(text, fifteen.solve(fifteen.parse(text), **options))


def accepted_route(text, route):
    grid, _ = inner(text)
    return accepted(text, grid.spell(route))
