"""Ways to get each game's rules wrong, as switches on a plain simulator that shares no code.

A game's module has MISREADINGS, from a switch's name to what it believes, and a class Reading.
It names the switches that no play can show, ONLY_IN_ANSWERS, and those that no answer can,
HARMLESS_IN_ANSWERS. `Reading(switch)`, where None is the right reading, has:

    start(text)              a position on the input's first board
    moves(position)          each legal action, with the position after it
    view(position)           what `seen(state)` gives for the checkers' State
    won(position)
    solve(text)              the answer of a plain search under this reading

As a solver on standard streams: python -m tests.reference.misreadings PROBLEM SWITCH
"""

from importlib import import_module

import checkers


def catalogue(problem):
    return import_module(f"{__name__}.{problem}")


def is_exposed(problem, switch, text, actions):
    """Whether the recipe in docs/properties.md tells this reading from ours on a play."""
    module, state = catalogue(problem), checkers.start(problem, text)
    reading = module.Reading(switch)
    position = reading.start(text)
    for action in [*actions, None]:
        moves = reading.moves(position)
        mine = reading.view(position), set(moves), reading.won(position)
        if mine != (module.seen(state), set(state.actions()), state.won):
            return True
        if action:
            state, position = state.after(action), moves[action]
    return False


def shortest(reading, position):
    """The fewest actions that win, by breadth-first search, or None."""
    routes = {position: []}
    queue = [position]
    for position in queue:
        if reading.won(position):
            return routes[position]
        for action, after in reading.moves(position).items():
            if after not in routes:
                routes[after] = [*routes[position], action]
                queue.append(after)
    return None
