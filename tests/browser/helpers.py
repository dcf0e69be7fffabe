"""Making a page, and using it as a person would."""

import os
import shutil

from tests.checking.helpers import EXAMPLES, cli

GUTTER = 18  # pixels, above and left of the cells


def program(variable, name):
    path = os.environ.get(variable) or shutil.which(name)
    assert path, f"put {name} on PATH, or name it in {variable}"
    return path


def write_page(folder, problem, data=None, answer=None, name="answer.out", options=()):
    (folder / "in").write_text(data or EXAMPLES[problem][0])
    (folder / name).write_text(answer or EXAMPLES[problem][1])
    target = folder / "page.html"
    assert (
        cli("replay", problem, "in", name, "--html", target, *options, cwd=folder).returncode == 0
    )
    assert target.stat().st_size < 500_000
    return target


def press(page, *keys):
    """The caption after these keys."""
    for key in keys:
        page.keyboard.press(key)
    return page.inner_text("#caption")


def type_step(page, step):
    page.fill("#step", str(step))
    return press(page, "Enter")


def spot(page, row, column):
    """A point of the board in pixels, from one measured in cells."""
    size = page.evaluate("cellSize")
    return {"x": GUTTER + column * size, "y": GUTTER + row * size}


def pixel(page, row, column):
    """The colour drawn at a point of the board, measured in cells."""
    script = "({x, y}) => [...context.getImageData(x, y, 1, 1).data].slice(0, 3)"
    return page.evaluate(script, spot(page, row, column))


def read(page, row, column):
    """What pointing at a cell reads out."""
    page.hover("#board", position=spot(page, row + 0.5, column + 0.5))
    return page.inner_text("#readout")


def marks(page, name):
    """The middle of each visible mark of this kind, as a row and a column. Halves are borders."""
    script = """(paths) => paths.filter((path) => getComputedStyle(path).stroke !== "none")
        .map((path) => path.getBBox()).map((b) => [b.y + b.height / 2, b.x + b.width / 2])"""
    middles = page.locator(f"#overlay .{name}").evaluate_all(script)
    return [(round(y - 0.5, 1), round(x - 0.5, 1)) for y, x in middles]
