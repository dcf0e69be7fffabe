"""Measures our solvers: answer quality, CPU time in units and peak memory."""

import argparse
from importlib import import_module
from pathlib import Path

from checkers import PROBLEMS, BadInput
from tests.bench.harness import Bench, unit


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.bench", description=__doc__)
    parser.add_argument("problems", nargs="*", metavar="PROBLEM", help=", ".join(PROBLEMS))
    parser.add_argument("--quick", action="store_true", help="fewer and cheaper cases")
    parser.add_argument("--boards", metavar="DIR", help="a folder of other people's boards")
    parser.add_argument("--against", metavar="REV", help="compare each table with this commit")
    arguments = parser.parse_args()
    if arguments.boards and not Path(arguments.boards).is_dir():
        parser.error(f"{arguments.boards!r} is not a folder")
    for problem in arguments.problems:
        if problem not in PROBLEMS:
            parser.error(f"unknown problem {problem!r}")
    problems = arguments.problems or PROBLEMS
    with Bench(arguments.quick, arguments.boards, arguments.against) as bench:
        try:
            unchanged = [x for x in problems if bench.against and bench.is_unchanged(x)]
        except BadInput as error:
            parser.error(str(error))
        for problem in unchanged:
            print(f"{problem}.py is the same file as at {bench.against}.")
        print(f"One unit is about {unit():.2f} s of CPU time in this run.", flush=True)
        for problem in problems:
            import_module(f"tests.bench.{problem}").run(bench)


if __name__ == "__main__":
    main()
