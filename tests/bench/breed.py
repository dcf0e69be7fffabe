"""Mutates a 7x7 board, step by step, to make puzznic.py slow.

    python -m tests.bench.breed --seed 1 --steps 300 [--board '#######/#1.2..#/...']

A mutant is kept if it is valid by the statement, solvable, and makes the search meet at least as
many boards as its parent. Work is counted, not timed, so a seed always gives the same board. The
last line printed is a row for a table in boards/.
"""

import argparse
import math
import sys
from random import Random

import checkers
import puzznic
from checkers.puzznic import inputs, rules

PATIENCE = 3  # a mutant that costs so many times its parent is set aside, as it may be unsolvable
LEAST_PATIENCE = 50_000  # boards


def board(text):
    return tuple(text.replace("/", " ").split())


def cost(rows, limit):
    """The boards met on the way to an answer; None if the board is invalid or has none in reach."""
    try:
        inputs.validate(rows)
    except ValueError:
        return None
    layout = puzznic.Layout(rows)
    game = puzznic.Game(layout, (puzznic.LATE,))
    tree = puzznic.Tree(game, [game.start], limit)
    penalties = puzznic.Penalties(game, puzznic.Costs(layout))
    try:
        return len(tree.parents) if puzznic.Exploration(tree, penalties).run() else None
    except puzznic.GaveUp:
        print(f"undecided after {limit} boards:", "/".join(rows), file=sys.stderr)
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
    worst = cost(rows, math.inf)
    if worst is None:
        raise ValueError("the first board must be valid and solvable")
    yield rows, worst
    for _ in range(steps):
        candidate = mutant(rng, rows)
        limit = max(LEAST_PATIENCE, PATIENCE * worst)
        work = None if candidate == rows else cost(candidate, limit)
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
            print(f"{work} boards met: {'/'.join(rows)}", file=sys.stderr)
    except ValueError as error:
        parser.error(str(error))
    print(f"m{arguments.seed:03}\t\t{'/'.join(rows)}")


if __name__ == "__main__":
    main()
