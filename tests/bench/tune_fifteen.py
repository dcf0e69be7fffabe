"""Tunes the weights of fifteen.py's beam by an evolution strategy, over all shapes at once.

    python -m tests.bench.tune_fifteen --seed 1 --steps 5000

Each step draws a board and a random direction, runs the beam once on either side of the present
weights, and moves towards the side with the shorter answer. Answers are noisy, so it takes
thousands of steps. Work is counted, not timed, so a seed always gives the same weights. Copy them
into the solver by hand, and judge them on other boards, such as the benchmark's.
"""

import argparse
import math
from random import Random

import checkers
import fifteen

# How far each weight is tried to either side: enough to change an answer by about 1%.
SPREADS = {
    **{"FOLLOWING": 0.3, "CONFLICT": 1.2, "SPARSE": 0.3, "PER_STEP": 0.2},
    **{"HANDOVER": 0.15, "BOWL": 0.12, "TREAD": 1.3, "SOON": 4, "PULL": 1.8, "THIN": 1.3},
    **{"DRIFTING.square": 0.5, "SEATING.forward": 0.12, "DRIFTING.in_line": 1},
    **{"DRIFTING.wrong_lane": 0.6, "SEATING.wrong_lane": 0.14, "SEATING.square": 0.25},
    **{"SEATING.in_line": 0.5, "SEATING.at_home": 0.5},
}
SHAPES = [(20, 20), (17, 19), (14, 14), (10, 10), (8, 8), (7, 7), (6, 6)]
SHAPES += [(7, 20), (20, 4), (4, 10), (3, 14), (2, 20), (12, 2)]
HAND_MADE = ["two-swaps", "three-cycle", "mirrored-row", "rotated-row", "transposed", "row-ends"]
FIRST_SEED = 1_000_000  # the tests and the benchmark keep below this
RATE, COOLING = 0.8, 0.7  # of a step, in spreads; the share of that which is gone at the end
MAX_GAIN = 0.12  # of a step, as the logarithm of a ratio: one lucky answer must not rule


def read(name):
    owner, _, field = name.partition(".")
    return getattr(getattr(fifteen, owner), field) if field else getattr(fifteen, owner)


def write(weights):
    for name, value in weights.items():
        owner, _, field = name.partition(".")
        setattr(
            fifteen, owner, getattr(fifteen, owner)._replace(**{field: value}) if field else value
        )


def draw(rng):
    """A grid and its tiles. Half of the boards are shuffled."""
    rows, columns = rng.choice(SHAPES)
    kind = rng.choice(["random", rng.choice([*HAND_MADE, "scrambled"])])
    sizes = {"moves": rng.randint(100, 1000)} if kind == "scrambled" else {}
    seed = FIRST_SEED + rng.randrange(FIRST_SEED)
    text = checkers.generate("fifteen", seed, kind, rows=rows, columns=columns, **sizes)
    tiles = [(number - 1) % (rows * columns) for row in fifteen.parse(text) for number in row]
    return fifteen.Grid(rows, columns), tiles


def cost(weights, grid, tiles, work):
    """The logarithm of the beam's moves."""
    write(weights)
    limit = 4 * (grid.rows + grid.columns) * grid.size
    answer = fifteen.Beam(grid, work).run(tiles, limit)
    return math.log1p(limit if answer is None else len(answer))


def moved(weights, direction, distance):
    """No weight crosses zero, as several are divisors or must stay costs."""
    after = {name: weights[name] + distance * direction[name] * SPREADS[name] for name in weights}
    return {name: new if new * weights[name] > 0 else weights[name] for name, new in after.items()}


def tune(rng, steps, work):
    weights = {name: read(name) for name in SPREADS}
    for step in range(steps):
        grid, tiles = draw(rng)
        direction = {name: rng.choice((-1, 1)) for name in SPREADS}
        back, forth = (cost(moved(weights, direction, side), grid, tiles, work) for side in (-1, 1))
        gain = max(-MAX_GAIN, min(back - forth, MAX_GAIN))
        weights = moved(weights, direction, gain * RATE * (1 - COOLING * step / steps))
    return weights


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--steps", type=int, default=5000)
    parser.add_argument("--work", type=int, default=fifteen.WORK, help="of each run")
    options = parser.parse_args()
    for name, value in tune(Random(options.seed), options.steps, options.work).items():
        print(f"{name} = {value:.3g}")


if __name__ == "__main__":
    main()
