"""The textbook solver: breadth-first search on the checker's rules, with no pruning at all.

python -m tests.reference.puzznic_plain [--patient | --late] < board.in

The options give it a classic fault: it never moves while pieces fall, or it has late gravity.
"""

import sys
from collections import deque

from checkers.puzznic import inputs, rules
from checkers.puzznic.search import actions


def options(board, late=False, patient=False):
    """The board after each legal action that changes something."""
    return {action: rules.step(board, action, late=late) for action in actions(board, patient)}


def breadth_first(start, **faults):
    """A shortest answer, or None if there is none."""
    routes = {start: None}
    queue = deque([start])
    while queue:
        board = queue.popleft()
        if not rules.pieces(board):
            answer = []
            while routes[board]:
                board, action = routes[board]
                answer.append(action)
            return answer[::-1]
        for action, after in options(board, **faults).items():
            if after not in routes:
                routes[after] = board, action
                queue.append(after)
    return None


def distances(start, late=False):
    """The fewest actions that clear each board reachable from this one; None where none do."""
    sources, todo = {start: []}, [start]
    for board in todo:
        for after in options(board, late).values():
            if after not in sources:
                sources[after] = []
                todo.append(after)
            sources[after].append(board)
    todo = [board for board in sources if not rules.pieces(board)]
    found = dict.fromkeys(todo, 0)
    for board in todo:
        for source in sources[board]:
            if source not in found:
                found[source] = found[board] + 1
                todo.append(source)
    return {board: found.get(board) for board in sources}


def main():
    faults = {option[len("--") :]: True for option in sys.argv[1:]}
    answer = breadth_first(inputs.parse(sys.stdin.read()), **faults)
    if answer is None:
        sys.exit("the board is unsolvable")
    for action in answer:
        print(*action or "-")


if __name__ == "__main__":
    main()
