"""Boards for the tests: written out, and random ones that may be unsolvable."""


def board(text):
    """A board from its rows, split by slashes or line ends."""
    return tuple(text.replace("/", " ").split())


def random_board(rng, height, width, groups):
    """A walled room with groups of these sizes dropped anywhere, even in mid-air or matched."""
    cells = [str(colour) for colour, size in enumerate(groups, 1) for _ in range(size)]
    wall_share = rng.choice([0.1, 0.25, 0.4])
    cells += ["#" if rng.random() < wall_share else "." for _ in range(height * width - len(cells))]
    rng.shuffle(cells)
    inner = ["#" + "".join(cells[r * width : (r + 1) * width]) + "#" for r in range(height)]
    return ("#" * (width + 2), *inner, "#" * (width + 2))
