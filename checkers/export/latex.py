"""A game's statement.md as LaTeX.

It takes what the statements use: headings, paragraphs, flat lists, tables, `code`, **bold**,
*italics* and "quotes". Blocks are parted by blank lines.
"""

from __future__ import annotations

import re

_ESCAPES = str.maketrans(
    {
        **{char: f"\\{char}" for char in "#$%&_{}"},
        "\\": r"\textbackslash{}",
        "^": r"\^{}",
        "~": r"\~{}",
        "\N{MULTIPLICATION SIGN}": r"$\times$",
        "\N{MINUS SIGN}": "$-$",
    }
)
_SPAN = re.compile(r'(`|\*\*|\*|")(.+?)\1', re.DOTALL)
_SPANS = {"`": r"\texttt{%s}", "**": r"\textbf{%s}", "*": r"\emph{%s}", '"': "``%s''"}
_HEADINGS = {"#": r"\problemname{%s}", "##": r"\section*{%s}"}
_ITEM = re.compile(r"^(?:-|[0-9]+\.) ", re.MULTILINE)


def from_markdown(text: str) -> str:
    return "\n\n".join(map(_block, text.strip().split("\n\n"))) + "\n"


def _block(text: str) -> str:
    first_word, _, rest = text.partition(" ")
    if first_word in _HEADINGS:
        return _HEADINGS[first_word] % _inline(rest)
    if first_word == "|":
        return _table(text)
    if _ITEM.match(text):
        items = [rf"\item {_inline(item.strip())}" for item in _ITEM.split(text)[1:]]
        return _environment("itemize" if first_word == "-" else "enumerate", items)
    return _inline(text)


def _table(text: str) -> str:
    head, _, *body = (line.split("|")[1:-1] for line in text.splitlines())
    top, *rows = ("&".join(map(_inline, cells)) + r"\\" for cells in (head, *body))
    table = _environment("tabular", [top, r"\hline", *rows], "{%s}" % ("l" * len(head)))
    return _environment("center", [table])


def _environment(name: str, lines: list[str], arguments: str = "") -> str:
    return "\n".join([rf"\begin{{{name}}}{arguments}", *lines, rf"\end{{{name}}}"])


def _inline(text: str) -> str:
    return _SPAN.sub(lambda span: _SPANS[span[1]] % span[2], text.translate(_ESCAPES))
