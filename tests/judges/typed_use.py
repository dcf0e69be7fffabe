"""A user's program. CI holds it to mypy's strict mode against the installed wheel, and runs it."""

import checkers
import coins
import fifteen
import puzznic

rows: "tuple[str, ...]" = checkers.start("puzznic", "#####\n#1.1#\n#####\n").board
actions: str = puzznic.render(puzznic.solve(rows, shortest=True))
letters: "str | None" = fifteen.solve(fifteen.parse("1 2\n0 1\n"), effort=2)
commands: "list[list[str]]" = coins.solve(coins.parse("1\n200\n"))
bank: int = checkers.start("coins", "1\n200\n").bank
assert (len(actions.splitlines()), letters, commands, bank) == (1, "J", [["==="]], 200)
assert all(checkers.start(name, checkers.generate(name, 1)).board for name in checkers.PROBLEMS)
