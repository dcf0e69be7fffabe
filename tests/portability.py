"""python -m tests.portability PYTHON...: each must give the accepted answers that this one gives.

The statements' samples are included where their folder is present.
"""

import sys

import checkers
from tests.bench.harness import CASES

GENERATED = [
    ("puzznic", "random", {}, []),
    ("puzznic", "odd-counts", {}, []),
    ("puzznic", "mid-fall", {}, ["--shortest"]),
    ("fifteen", "random", {"rows": 20, "columns": 20}, []),
    ("fifteen", "random", {"rows": 2, "columns": 13}, []),
    ("fifteen", "random", {"rows": 4, "columns": 4}, []),
    ("fifteen", "random", {"rows": 6, "columns": 5}, ["--effort", "3"]),
    ("fifteen", "random", {"rows": 3, "columns": 4}, ["--shortest"]),
    ("fifteen", "unsolvable", {}, []),
    ("coins", "contest", {"subtask": 5}, []),
    ("coins", "contest", {"subtask": 10}, []),
    ("coins", "contest", {"subtask": 7, "maps": 2}, ["--effort", "8"]),
    ("coins", "tiny", {}, []),
]


def cases():
    for seed, (problem, kind, sizes, options) in enumerate(GENERATED):
        yield problem, f"{kind} {seed}", checkers.generate(problem, seed, kind, **sizes), options
    for path in sorted(CASES.glob("samples/*/*.in")):
        problem, data = path.parent.name, path.read_bytes()
        report = checkers.check(problem, data, path.with_suffix(".out").read_bytes())
        if not report.ok:
            sys.exit(f"{problem} sample {path.stem}: the statement's answer got: {report}")
        yield problem, f"sample {path.stem}", data, []


def main(interpreters):
    for problem, name, data, options in cases():
        answers = set()
        for python in [sys.executable, *interpreters]:
            command = [python, f"{problem}.py", *options]
            run = checkers.run(problem, data, command, time_limit=120, memory_limit=1024)
            if run.verdict != "AC":
                sys.exit(f"{problem} {name} on {python}: {run.verdict} {run.message}")
            answers.add(run.output)
        if len(answers) > 1:
            sys.exit(f"{problem} {name}: the interpreters' answers differ")
        print(f"{problem} {name}: {run.message}")


if __name__ == "__main__":
    main(sys.argv[1:])
