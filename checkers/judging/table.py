"""The judge's lines: one for each case, with what explains a failure."""

from __future__ import annotations

from typing import Sequence

from checkers.core.console import coloured
from checkers.core.game import Case
from checkers.core.text import printable
from checkers.judging.results import Result, Sheet

_COLUMN = 7  # characters of a verdict, a cost or a time


class Table:
    """A column for each sheet. It is brief, a cost or a verdict, if several solvers are ranked."""

    def __init__(self, sheets: Sequence[Sheet], cases: Sequence[Case]) -> None:
        self.sheets, self.title = sheets, sheets[0].game.name
        self.width = max(len(self.title), *(len(printable(case.name)) for case in cases))
        self.is_brief = sum(not sheet.is_rival for sheet in sheets) > 1

    def heading(self) -> str:
        return "  ".join([self.title.ljust(self.width), *map(self._heading, self.sheets)]) + "\n"

    def row(self, case: Case) -> str:
        cells = [self._cell(sheet, sheet.results[case]) for sheet in self.sheets]
        reasons = [self._reason(sheet, sheet.results[case]) for sheet in self.sheets]
        return "  ".join([printable(case.name).ljust(self.width), *cells]) + "".join(reasons) + "\n"

    def _heading(self, sheet: Sheet) -> str:
        if self.is_brief:
            return printable(sheet.solver).rjust(_COLUMN)
        return f"{'against' if sheet.is_rival else 'verdict'}    cost   CPU s      MB"

    def _cell(self, sheet: Sheet, result: Result) -> str:
        verdict, cost = printable(result.verdict), "-" if result.cost is None else str(result.cost)
        if self.is_brief:
            width = len(self._heading(sheet))
            return cost.rjust(width) if result.ok else coloured(verdict.rjust(width), good=False)
        numbers = cost, f"{result.cpu:.2f}", str(result.memory or "-")
        shown = coloured(verdict.ljust(_COLUMN), result.ok)
        return " ".join([shown, *(number.rjust(_COLUMN) for number in numbers)])

    def _reason(self, sheet: Sheet, result: Result) -> str:
        """Of several solvers, only those that were run have their failures explained."""
        if result.ok or sheet.is_rival or (self.is_brief and not result.kept):
            return ""
        kept = result.kept or {}
        pointers = [f"{key}: {kept[key]}" for key in ("stderr", "replay", "rerun") if key in kept]
        opening = f"\n  {printable(sheet.solver)}: " if self.is_brief else "  "
        return opening + "\n  ".join(map(printable, [result.message, *pointers]))
