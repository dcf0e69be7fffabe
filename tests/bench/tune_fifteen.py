"""Tunes the weights of one of fifteen.py's searches by an evolution strategy.

    python -m tests.bench.tune_fifteen beam --seed 1 --steps 5000

Each step draws a board and a random direction, runs the search once on either side of the present
weights, and moves towards the side with the shorter answer. Answers are noisy, so it takes
thousands of steps, and the latest weights are the best guess. Progress goes to standard error, and
the weights are printed at the end or on Ctrl-C. Work is counted, not timed, so a seed always gives
the same weights. Copy them into the solver by hand, and judge them on other boards, such as the
benchmark's.
"""

import argparse
import math
import sys
import time
from random import Random
from typing import Callable, NamedTuple

import checkers
import fifteen

FIRST_SEED = 1_000_000  # the tests and the benchmark keep below this
RATE, COOLING = 0.5, 0.85  # of a step, in spreads; the share of that which is gone at the end
MAX_GAIN = 0.12  # of a step, as the logarithm of a ratio: one lucky answer must not rule
REPORTS = 100  # lines of progress in a run
INTERRUPTED = 130  # the exit status

BEAM_SHAPES = [(20, 20), (17, 19), (14, 14), (10, 10), (8, 8), (7, 7), (6, 6)]
BEAM_SHAPES += [(7, 20), (20, 4), (4, 10), (3, 14), (2, 20), (12, 2)]
HAND_MADE = ["two-swaps", "three-cycle", "mirrored-row", "rotated-row", "transposed", "row-ends"]
SMALL_SHAPES = [(4, 4), (5, 5), (4, 6), (7, 3), (2, 8)]
SCRAMBLED_SHAPES = [(20, 20), (20, 20), (14, 14), (10, 10), (5, 20)]


def draw(rng, shapes, kind, **sizes):
    """A grid and its tiles."""
    rows, columns = rng.choice(shapes)
    seed = FIRST_SEED + rng.randrange(FIRST_SEED)
    text = checkers.generate("fifteen", seed, kind, rows=rows, columns=columns, **sizes)
    tiles = [(number - 1) % (rows * columns) for row in fifteen.parse(text) for number in row]
    return fifteen.Grid(rows, columns), tiles


def draw_for_beam(rng):
    """Half of the boards are shuffled."""
    kind = rng.choice(["random", rng.choice([*HAND_MADE, "scrambled"])])
    sizes = {"moves": rng.randint(100, 1000)} if kind == "scrambled" else {}
    return draw(rng, BEAM_SHAPES, kind, **sizes)


def draw_for_sweep(rng):
    """Half of the boards are small, and half are scrambles."""
    if rng.random() < 0.5:
        return draw(rng, SMALL_SHAPES, "random")
    return draw(rng, SCRAMBLED_SHAPES, "scrambled", moves=rng.randint(100, 300))


class Search(NamedTuple):
    draw: Callable  # a board, from a source of chance
    skeleton: Callable  # from a grid, its tiles and the work
    spreads: dict  # how far each weight is tried to either side: enough to change an answer by 1%


def fields(owner, **spreads):
    return {f"{owner}.{field}": spread for field, spread in spreads.items()}


SEARCHES = {
    "beam": Search(
        draw_for_beam,
        lambda grid, tiles, work: fifteen.Beam(grid, work).run(tiles),
        {
            **{"HANDOVER": 0.15, "BOWL": 0.12, "TREAD": 1.3, "PER_STEP": 0.2},
            **{"SOON": 4, "PULL": 1.8, "THIN": 1.3},
            **fields("DRIFTING", square=0.5, in_line=1, wrong_lane=0.6),
            **fields("SEATING", square=0.25, forward=0.12, in_line=0.5),
            **fields("SEATING", outward=4, at_home=0.5, wrong_lane=0.14),
            **fields("SEATING_FRICTION", conflict=1.2, following=0.3, abreast=0.5),
            **fields("SEATING_FRICTION", stretch=0.3, blocked=0.7, dead_end=0.7),
        },
    ),
    "sweep": Search(
        draw_for_sweep,
        lambda grid, tiles, work: fifteen.Sweep(grid, work).run(tiles)[0],
        {
            "SWEEP_PACE": 0.1,
            **fields("SWEEP_STRAIN", remote=0.05, square=0.2, diagonal=0.25),
            **fields("SWEEP_STRAIN", at_home=0.4, outward=0.4),
            **fields("SWEEP_FRICTION", conflict=1, following=0.25, abreast=0.2),
            **fields("SWEEP_FRICTION", stretch=0.12, blocked=0.25, dead_end=0.25),
        },
    ),
}


def read(name):
    owner, _, field = name.partition(".")
    return getattr(getattr(fifteen, owner), field) if field else getattr(fifteen, owner)


def write(weights):
    for name, value in weights.items():
        owner, _, field = name.partition(".")
        setattr(
            fifteen, owner, getattr(fifteen, owner)._replace(**{field: value}) if field else value
        )


def cost(search, weights, grid, tiles, work):
    """The logarithm of the answer's moves. The solver keeps its own weights afterwards."""
    own = {name: read(name) for name in weights}
    write(weights)
    try:
        skeleton = search.skeleton(grid, tiles, work)
    finally:
        write(own)
    return math.log(len(fifteen.Mender(grid, tiles, work).mend(skeleton)))


def moved(weights, direction, distance):
    """No weight crosses zero, as several are divisors or must stay costs."""
    after = {name: weights[name] + distance * direction[name] for name in weights}
    return {name: new if new * weights[name] > 0 else weights[name] for name, new in after.items()}


def tune(search, weights, rng, steps, work):
    """The weights after each step."""
    for step in range(steps):
        grid, tiles = search.draw(rng)
        direction = {name: rng.choice((-1, 1)) * spread for name, spread in search.spreads.items()}
        sides = [moved(weights, direction, side) for side in (-1, 1)]
        back, forth = (cost(search, side, grid, tiles, work) for side in sides)
        gain = max(-MAX_GAIN, min(back - forth, MAX_GAIN))
        weights = moved(weights, direction, gain * RATE * (1 - COOLING * step / steps))
        yield weights


def main(argv=None):
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("search", nargs="?", choices=SEARCHES, default="beam")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--steps", type=int, default=5000)
    parser.add_argument("--work", type=int, default=fifteen.WORK, help="of each run")
    options = parser.parse_args(argv)
    search, steps = SEARCHES[options.search], options.steps
    weights = {name: read(name) for name in search.spreads}
    series = tune(search, weights, Random(options.seed), steps, options.work)
    start, status = time.monotonic(), 0
    try:
        for done, latest in enumerate(series, 1):
            weights = latest
            if done == 1 or done % math.ceil(steps / REPORTS) == 0:
                minutes = (time.monotonic() - start) / done * (steps - done) / 60
                print(f"step {done} of {steps}, {minutes:.0f} min to go", file=sys.stderr)
    except KeyboardInterrupt:
        print("interrupted; these are the weights so far", file=sys.stderr)
        status = INTERRUPTED
    for name, value in weights.items():
        print(f"{name} = {value:.3g}")
    return status


if __name__ == "__main__":
    sys.exit(main())
