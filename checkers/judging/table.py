"""The judge's lines: one for each case, with what explains a failure."""

from __future__ import annotations

from typing import Sequence

from checkers.core.console import coloured
from checkers.core.game import Case
from checkers.core.text import printable
from checkers.judging.results import Result, Sheet

_COLUMN = 7  # characters of a verdict, a cost or a time


class Table:
    """One solver has its verdict, cost, time and memory; several have a cost or a verdict each."""

    def __init__(self, sheets: Sequence[Sheet], rival: Sheet | None, cases: Sequence[Case]) -> None:
        self.sheets, self.rival, self.title = sheets, rival, sheets[0].game.name
        self.width = max(len(self.title), *(len(printable(case.name)) for case in cases))
        self.columns = [*sheets, rival] if rival else sheets

    def heading(self) -> str:
        line = f"{self.title:{self.width}}"
        if self.sheets[1:]:
            line += "".join(f"  {_name(sheet)}" for sheet in self.columns)
        else:
            line += "  verdict    cost   CPU s      MB"
            line += "  against    cost   CPU s" if self.rival else ""
        return line + "\n"

    def row(self, case: Case) -> str:
        line = f"{printable(case.name):{self.width}}"
        if self.sheets[1:]:
            line += "".join(f"  {_brief(sheet, case)}" for sheet in self.columns)
            for sheet in self.sheets:
                if (result := sheet.results[case]).kept:
                    line += f"\n  {printable(sheet.solver)}: {_why(result)}"
            return line + "\n"
        result = self.sheets[0].results[case]
        line += f"  {_full(result)} {result.memory or '-':>{_COLUMN}}"
        if self.rival:
            line += f"  {_full(self.rival.results[case])}"
        return line + ("\n" if result.ok else f"  {_why(result)}\n")


def _name(sheet: Sheet) -> str:
    return printable(sheet.solver).rjust(_COLUMN)


def _brief(sheet: Sheet, case: Case) -> str:
    result, width = sheet.results[case], len(_name(sheet))
    if result.ok:
        return str(result.cost).rjust(width)
    return coloured(printable(result.verdict).rjust(width), good=False)


def _full(result: Result) -> str:
    verdict = coloured(printable(result.verdict).ljust(_COLUMN), result.ok)
    cost = "-" if result.cost is None else result.cost
    return f"{verdict} {cost:>{_COLUMN}} {result.cpu:{_COLUMN}.2f}"


def _why(result: Result) -> str:
    kept = result.kept or {}
    pointers = [f"{key}: {kept[key]}" for key in ("stderr", "replay", "rerun") if key in kept]
    return "\n  ".join(map(printable, [result.message, *pointers]))
