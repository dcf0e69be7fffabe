"""Mutates a 7x7 board, step by step, to make puzznic.py slow.

    python -m tests.solvers.puzznic.mutate --seed 1 --steps 300 [--board '#######/#1.2..#/...']

A mutant is kept if it is valid by the statement, solvable, and costs at least as many expanded
boards as its parent. Work is counted, not timed, so a seed always gives the same board. The last
line printed is a row for a table in cases/.
"""

import argparse
import sys
from random import Random

import checkers
import puzznic
from checkers.puzznic import inputs, rules
from tests.solvers.puzznic.boards import board

MAX_STATES = 600_000  # past this many, a mutant is set aside: it may well be unsolvable


class CountingGame(puzznic.Game):
    expanded = 0

    def play(self, state, moves):
        self.expanded += 1
        return super().play(state, moves)


def cost(rows):
    """The boards expanded on the way to an answer; None if the board is invalid or has none."""
    game = CountingGame(rows)
    try:
        inputs.validate(rows)
        with puzznic.Meter(MAX_STATES) as meter:
            return game.expanded if puzznic.explore(game, puzznic.Judge(game), meter) else None
    except ValueError:
        return None
    except puzznic.GaveUp:
        print("undecided:", "/".join(rows), file=sys.stderr)
        return None


def mutant(rng, rows):
    """Swap two cells, repaint one, or add a pair; then let the board come to rest."""
    inner = [(r, c) for r in range(1, len(rows) - 1) for c in range(1, len(rows[0]) - 1)]
    one, other = rng.sample(inner, 2)
    colour = rng.choice(rules.COLOURS)
    swap = {one: rows[other[0]][other[1]], other: rows[one[0]][one[1]]}
    edits = [swap, swap, swap, {one: rng.choice("#.")}, {one: colour}, {one: colour, other: colour}]
    rows = rules.changed(rows, rng.choice(edits))
    while rules.falling(rows):
        rows = rules.step(rows, None)
    return rows


def climb(rng, rows, steps):
    """Yield the board and its cost, at first and after each mutation that is kept."""
    worst = cost(rows)
    if worst is None:
        raise ValueError("the first board must be valid and solvable")
    yield rows, worst
    for _ in range(steps):
        candidate = mutant(rng, rows)
        work = None if candidate == rows else cost(candidate)
        if work is not None and work >= worst:
            rows, worst = candidate, work
            yield rows, worst


def main(argv=None):
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--steps", type=int, default=300, help="mutations to try")
    parser.add_argument("--board", help="the first board's rows, split by /; random by default")
    arguments = parser.parse_args(argv)
    text = arguments.board or checkers.generate("puzznic", arguments.seed, pieces=14, colours=6)
    try:
        start = inputs.parse(inputs.render(board(text)))
        if set(start[0] + start[-1] + "".join(row[0] + row[-1] for row in start)) != {rules.WALL}:
            raise ValueError("the first board must have walls all round its edge")
        for rows, work in climb(Random(arguments.seed), start, arguments.steps):
            print(f"{work} boards expanded: {'/'.join(rows)}", file=sys.stderr)
    except ValueError as error:
        parser.error(str(error))
    print(f"m{arguments.seed:03}\t\t{'/'.join(rows)}")


if __name__ == "__main__":
    main()
