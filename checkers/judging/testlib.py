"""A verdict as a testlib checker hands it to a judge: a status, and perhaps a file."""

from __future__ import annotations

import re
from html import escape

from checkers.core.basics import Report
from checkers.core.text import printable

STATUS = {"AC": 0, "WA": 1, "PE": 2, "FAIL": 3}
_OUTCOMES = {"AC": "accepted", "WA": "wrong-answer", "PE": "presentation-error", "FAIL": "fail"}
# How every message of `check` begins, and testlib's XML.
_REPORT = re.compile(
    rb"""(?: [0-9]+\ (action|move|round)s? ($|[:,]\ )
           | (line|move|after\ move)\ [0-9]+[:,]\  | the\ answer\ is\ empty:
           | bad\ (input|usage): | cannot\ read\ ' | the\ file\ is\ not\ text,
           | '.*'\ is\ over\ [0-9]+\ MiB
           | <\?xml[^>]*><result\ outcome
         ).*""",
    re.VERBOSE,
)


def is_report(data: bytes) -> bool:
    return bool(_REPORT.fullmatch(data.rstrip()))


def report_text(report: Report, *, as_xml: bool) -> str:
    """The message alone, or the XML that `-appes` asks for."""
    text = printable(report.message)
    if as_xml:
        text = (
            '<?xml version="1.0" encoding="windows-1251"?>'
            f'<result outcome = "{_OUTCOMES[report.verdict]}">{escape(text)}</result>'
        )
    escapes = "xmlcharrefreplace" if as_xml else "backslashreplace"
    return f"{text}\n".encode("ascii", escapes).decode()
