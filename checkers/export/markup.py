"""A game's statement.md as LaTeX, and as HTML.

It takes what the statements use: headings, paragraphs, flat lists, tables, `code`, **bold**,
*italics* and "quotes". Blocks are parted by blank lines.
"""

from __future__ import annotations

import html
import re
from typing import Callable, Mapping, NamedTuple

_SPAN = re.compile(r'(`|\*\*|\*|")(.+?)\1', re.DOTALL)
_ITEM = re.compile(r"^(?:-|[0-9]+\.) ", re.MULTILINE)
_LATEX_ESCAPES = str.maketrans(
    {
        **{char: f"\\{char}" for char in "#$%&_{}"},
        "\\": r"\textbackslash{}",
        "^": r"\^{}",
        "~": r"\~{}",
        "\N{MULTIPLICATION SIGN}": r"$\times$",
        "\N{MINUS SIGN}": "$-$",
    }
)


class Markup(NamedTuple):
    escape: Callable[[str], str]
    forms: Mapping[str, str]  # for a span's or a heading's mark, or a block's name; %s is its text
    table: Callable[[list[str], list[list[str]]], str]  # from its head and its rows

    def from_markdown(self, text: str) -> str:
        return "\n\n".join(map(self._block, text.strip().split("\n\n"))) + "\n"

    def _block(self, text: str) -> str:
        first_word, _, rest = text.partition(" ")
        if first_word in ("#", "##"):
            return self.forms[first_word] % self._inline(rest)
        if first_word == "|":
            cells = (line.split("|")[1:-1] for line in text.splitlines())
            head, _, *body = (list(map(self._inline, row)) for row in cells)
            return self.table(head, body)
        if _ITEM.match(text):
            items = [self.forms["item"] % self._inline(x.strip()) for x in _ITEM.split(text)[1:]]
            return self.forms["bullets" if first_word == "-" else "numbers"] % "\n".join(items)
        return self.forms["paragraph"] % self._inline(text)

    def _inline(self, text: str) -> str:
        return _SPAN.sub(lambda span: self.forms[span[1]] % span[2], self.escape(text))


def _environment(name: str, *lines: str, arguments: str = "") -> str:
    return "\n".join([rf"\begin{{{name}}}{arguments}", *lines, rf"\end{{{name}}}"])


def _latex_table(head: list[str], body: list[list[str]]) -> str:
    top, *rows = ("&".join(cells) + r"\\" for cells in (head, *body))
    table = _environment("tabular", top, r"\hline", *rows, arguments="{%s}" % ("l" * len(head)))
    return _environment("center", table)


def html_table(head: list[str], body: list[list[str]]) -> str:
    def row(tag: str, cells: list[str]) -> str:
        return "<tr>" + "".join(f"<{tag}>{cell.strip()}</{tag}>" for cell in cells) + "</tr>"

    return "\n".join(
        ["<table>", row("th", head), *(row("td", cells) for cells in body), "</table>"]
    )


LATEX = Markup(
    lambda text: text.translate(_LATEX_ESCAPES),
    {
        "`": r"\texttt{%s}",
        "**": r"\textbf{%s}",
        "*": r"\emph{%s}",
        '"': "``%s''",
        "#": r"\problemname{%s}",
        "##": r"\section*{%s}",
        "paragraph": "%s",
        "item": r"\item %s",
        "bullets": _environment("itemize", "%s"),
        "numbers": _environment("enumerate", "%s"),
    },
    _latex_table,
)
HTML = Markup(
    lambda text: html.escape(text, quote=False),
    {
        "`": "<code>%s</code>",
        "**": "<b>%s</b>",
        "*": "<i>%s</i>",
        '"': "&ldquo;%s&rdquo;",
        "#": "<h1>%s</h1>",
        "##": "<h2>%s</h2>",
        "paragraph": "<p>%s</p>",
        "item": "<li>%s</li>",
        "bullets": "<ul>\n%s\n</ul>",
        "numbers": "<ol>\n%s\n</ol>",
    },
    html_table,
)
