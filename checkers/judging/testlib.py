"""A verdict as a testlib checker hands it to a judge: a status, and perhaps a file."""

from __future__ import annotations

from html import escape

from checkers.core.basics import Report
from checkers.core.text import printable

STATUS = {"AC": 0, "WA": 1, "PE": 2, "FAIL": 3}
_OUTCOMES = {"AC": "accepted", "WA": "wrong-answer", "PE": "presentation-error", "FAIL": "fail"}


def report_file(report: Report, *, as_xml: bool) -> bytes:
    """The message alone, or the XML that `-appes` asks for."""
    text = printable(report.message)
    if as_xml:
        text = (
            '<?xml version="1.0" encoding="windows-1251"?>'
            f'<result outcome = "{_OUTCOMES[report.verdict]}">{escape(text)}</result>'
        )
    return f"{text}\n".encode("ascii", "xmlcharrefreplace" if as_xml else "backslashreplace")
