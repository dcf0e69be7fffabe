"""DMOJ's door to our checkers. In place of a jury's answer it is given the problem's name."""

from dmoj.result import CheckerResult

import checkers


def check(process_output, judge_output, judge_input, point_value, **_):
    report = checkers.check(judge_output.decode().strip(), judge_input, process_output)
    return CheckerResult(report.ok, point_value if report.ok else 0, feedback=report.message)
