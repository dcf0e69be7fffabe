"""The statement as students get it."""

from __future__ import annotations

import re
from html import escape
from typing import Any, Sequence

from checkers.core.game import Game
from checkers.export.markup import HTML, html_table

_STREAMS = "## Files\n\nUse standard input and standard output.\n\n"
_PAGE = """<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
body {{ max-width: 48em; margin: 1em auto; padding: 0 1em; font: 16px/1.45 sans-serif; }}
table {{ border-collapse: collapse; margin: 1em 0; }}
th, td {{ border: 1px solid #999; padding: 0.2em 0.6em; text-align: left; vertical-align: top; }}
pre {{ margin: 0; min-width: 10em; }}
</style>
</head>
<body>
{text}
<h2>Samples</h2>
{samples}
</body>
</html>
"""


def markdown(game: Game[Any], *, with_subtasks: bool) -> str:
    """These judges give a program no file names, and a setter's own cases have no subtasks."""
    text = _with_section(game.export.statement.read_text(encoding="utf-8"), "Files", _STREAMS)
    return text if with_subtasks else _with_section(text, "Subtasks", "")


def _with_section(text: str, title: str, section: str) -> str:
    return re.sub(rf"(?ms)^## {title}\n.*?(?=^## |\Z)", section, text)


def title_and_credit(text: str) -> tuple[str, str]:
    heading, credit, _ = text.split("\n\n", 2)
    return heading.lstrip("# "), credit


def as_page(text: str, samples: Sequence[tuple[bytes, bytes]]) -> bytes:
    """One page that needs no other file, in ASCII, with each sample's input and answer."""
    rows = [[f"<pre>{escape(data.decode())}</pre>" for data in sample] for sample in samples]
    page = _PAGE.format(
        title=escape(title_and_credit(text)[0]),
        text=HTML.from_markdown(text),
        samples=html_table(["Input", "One right output"], rows),
    )
    return page.encode("ascii", "xmlcharrefreplace")
