"""Puzznic, misread. A position is the room's cells, and the pieces as (cell, colour) pairs."""

from tests.reference.misreadings import shortest

MISREADINGS = {
    # "A piece is falling if the cell below it is empty or holds a falling piece."
    "stack-rests": "a piece on a falling piece is at rest",
    "stack-matches": "a piece on a falling piece can match",
    "stack-moves": "a piece on a falling piece can be moved",
    "stack-drops-apart": "a piece on a falling piece drops a cycle after it",
    "short-stacks": "only the lowest two pieces of a stack fall",
    # "A piece is matched if it shares a side with a piece of its colour, and neither is falling."
    "falling-matches": "falling pieces match",
    "one-at-rest": "a pair matches if either piece is at rest",
    "resting-half": "a resting piece vanishes beside a falling one",
    "falling-column-matches": "two pieces match while they fall one on the other",
    "match-over-hole": "a piece that is moved over a hole matches before it falls",
    "takes-falling-along": "a match takes a falling piece that touches it along",
    "rows-only": "only pieces side by side match",
    "columns-only": "only pieces one above the other match",
    "diagonals": "pieces match across a corner",
    "three-needed": "it takes three to match",
    # "You pass, or move one piece one cell left or right into an empty cell."
    "slide-far": "a piece slides until it is stopped or has no floor",
    "push": "a piece pushes its neighbour",
    "swap": "a piece swaps with its neighbour",
    "carries": "a piece carries those on top of it",
    "loaded-stays": "a piece under another cannot be moved",
    "never-under-falling": "a piece cannot be moved under a falling one",
    "never-onto-falling": "a piece cannot be moved onto a falling one",
    # "A falling or matched piece cannot be moved." "You act in every cycle."
    "falling-moves": "a falling piece can be moved",
    "matched-moves": "a matched piece can be moved",
    "above-match-stays": "a piece on a matched one cannot be moved",
    "falling-column-stays": "a piece cannot be moved while another in its column falls",
    "waits-for-fall": "there is no move while anything falls",
    "waits-for-match": "there is no move while a match is pending",
    # "All matched pieces vanish at once."
    "pairs-only": "only two of a group vanish",
    "three-at-most": "only three of a group vanish",
    "one-group": "one group vanishes in a cycle",
    "one-colour": "one colour vanishes in a cycle",
    "whole-colour": "a match takes every piece of its colour",
    "vanishing-waits": "nothing vanishes while anything falls",
    # "All falling pieces drop one cell."
    "instant-fall": "pieces drop all the way",
    "one-column": "one column drops in a cycle",
    "moved-hangs": "the moved piece does not drop in its cycle",
    "move-stops-drop": "nothing drops in a cycle with a move",
    "vanishing-stops-drop": "nothing drops in a cycle in which pieces vanish",
    # The order of the steps, and "worked out afresh at each step".
    "late-drop": "a piece whose support vanishes drops a cycle later",
    "stale-fall": "what drops is worked out before the move",
    "stale-match": "what vanishes is worked out before the move",
    "vanish-first": "pieces vanish before the move",
    "drop-first": "pieces drop before they vanish",
    "cascade": "pieces vanish again after the drop",
    # The output.
    "ends-early": "the answer may end while the last match is pending",
    "from-zero": "rows and columns count from 0",
    "column-first": "an action names the column first",
    "names-the-target": "an action names the cell that the piece goes to",
}
ONLY_IN_ANSWERS = HARMLESS_IN_ANSWERS = frozenset()
SIDES = [(0, 1), (0, -1), (1, 0), (-1, 0)]
TOUCHING = {
    "rows-only": SIDES[:2],
    "columns-only": SIDES[2:],
    "diagonals": [*SIDES, (1, 1), (1, -1), (-1, 1), (-1, -1)],
}


def seen(state):
    return {
        ((r, c), x) for r, row in enumerate(state.board) for c, x in enumerate(row) if x.isdigit()
    }


def shifted(cell, down, right):
    return cell[0] + down, cell[1] + right


def moved(pieces, cells, down, right):
    return {shifted(x, down, right) if x in cells else x: colour for x, colour in pieces.items()}


def without(pieces, cells):
    return {cell: colour for cell, colour in pieces.items() if cell not in cells}


class Reading:
    def __init__(self, switch):
        self.switch = switch

    def start(self, text):
        cells = {(r, c): x for r, row in enumerate(text.split()) for c, x in enumerate(row)}
        self.room = {cell for cell, x in cells.items() if x != "#"}
        return frozenset((cell, x) for cell, x in cells.items() if x.isdigit())

    def view(self, position):
        return set(position)

    def won(self, position):
        pieces = dict(position)
        return not without(pieces, self.matched(pieces) if self.switch == "ends-early" else ())

    def is_empty(self, pieces, cell):
        return cell in self.room and cell not in pieces

    def falling(self, pieces, shallow_if=""):
        tallest = {"stack-rests": 1, shallow_if: 1, "short-stacks": 2}.get(self.switch, len(pieces))
        heights = {}  # of each falling piece over its gap
        for cell in sorted(pieces, reverse=True):
            below = shifted(cell, 1, 0)
            if self.is_empty(pieces, below) or below in heights:
                heights[cell] = heights.get(below, 0) + 1
        return {cell for cell, height in heights.items() if height <= tallest}

    def groups(self, pieces, mover):
        falling = self.falling(pieces, "stack-matches")
        falling -= {"falling-matches": falling, "match-over-hole": {mover}}.get(self.switch, set())

        def joins(a, b):
            rests = {
                "one-at-rest": not {a, b} <= falling,
                "resting-half": a not in falling,
                "falling-column-matches": a[1] == b[1] or not {a, b} & falling,
            }.get(self.switch, not {a, b} & falling)
            return rests and pieces[a] == pieces.get(b)

        ways = TOUCHING.get(self.switch, SIDES)
        partners = {a: [b for x in ways if joins(a, b := shifted(a, *x))] for a in pieces}
        left = {cell for cell in pieces if partners[cell]}
        while left:
            group = [min(left)]
            for cell in group:
                group += [other for other in partners[cell] if other in left - set(group)]
            left -= set(group)
            yield sorted(group)

    def matched(self, pieces, mover=None):
        groups = list(self.groups(pieces, mover))
        if self.switch == "whole-colour":
            return {x for x in pieces if any(pieces[x] == pieces[group[0]] for group in groups)}
        if self.switch == "takes-falling-along":
            beside = [(x, shifted(x, *side)) for group in groups for x in group for side in SIDES]
            return {other for x, other in beside if pieces.get(other) == pieces[x]}
        if self.switch == "one-colour":
            groups = [group for group in groups if pieces[group[0]] == pieces[groups[0][0]]]
        if self.switch == "three-needed":
            groups = [group for group in groups if len(group) >= 3]
        most = {"pairs-only": 2, "three-at-most": 3}.get(self.switch)
        return {
            x for group in groups[: 1 if self.switch == "one-group" else None] for x in group[:most]
        }

    def after_move(self, pieces, cell, right, falling, matched):
        """The pieces and the mover's new cell, or None if the move is illegal."""
        target, above = shifted(cell, 0, right), shifted(cell, -1, 0)
        barred = {
            "loaded-stays": above in pieces,
            "never-under-falling": shifted(target, -1, 0) in falling,
            "never-onto-falling": shifted(target, 1, 0) in falling,
            "above-match-stays": shifted(cell, 1, 0) in matched,
            "falling-column-stays": any(c == cell[1] for _, c in falling),
            "waits-for-fall": falling,
            "waits-for-match": matched,
        }
        if (
            barred.get(self.switch)
            or (cell in falling and self.switch != "falling-moves")
            or (cell in matched and self.switch != "matched-moves")
        ):
            return None
        if not self.is_empty(pieces, target):
            if target in pieces and self.switch == "swap":
                return {**pieces, cell: pieces[target], target: pieces[cell]}, target
            pushes = self.switch == "push" and self.is_empty(pieces, shifted(target, 0, right))
            return (
                (moved(pieces, {cell, target}, 0, right), target)
                if pushes and target in pieces
                else None
            )
        movers = {cell}
        while (
            self.switch == "carries"
            and above in pieces
            and self.is_empty(pieces, shifted(above, 0, right))
        ):
            movers, above = movers | {above}, shifted(above, -1, 0)
        while self.switch == "slide-far" and not self.is_empty(pieces, shifted(target, 1, 0)):
            if not self.is_empty(pieces, shifted(target, 0, right)):
                break
            target = shifted(target, 0, right)
        return moved(pieces, movers, 0, target[1] - cell[1]), target

    def drop(self, pieces, cells):
        """Less any that would drop onto a piece which stays."""
        for cell in sorted(cells, reverse=True):
            if self.is_empty(pieces, shifted(cell, 1, 0)):
                pieces = moved(pieces, {cell}, 1, 0)
        return pieces

    def finish_cycle(self, pieces, mover, fell_before, matched_before):
        if self.switch == "drop-first":
            pieces = self.drop(pieces, self.falling(pieces))
            return without(pieces, self.matched(pieces))
        were_falling = self.falling(pieces)
        vanishing = {
            "stale-match": matched_before,
            "vanish-first": set(),
            "vanishing-waits": set() if were_falling else self.matched(pieces),
        }.get(self.switch, self.matched(pieces, mover))
        pieces = without(pieces, vanishing)
        falling = self.falling(pieces, "stack-drops-apart")
        dropping = {
            "late-drop": were_falling & falling,
            "stale-fall": fell_before & falling,
            "moved-hangs": falling - {mover},
            "move-stops-drop": () if mover else falling,
            "vanishing-stops-drop": () if vanishing else falling,
            "one-column": {x for x in falling if x[1] == min(c for _, c in falling)},
        }.get(self.switch, falling)
        pieces = self.drop(pieces, dropping)
        while self.switch == "instant-fall" and (falling := self.falling(pieces)):
            pieces = self.drop(pieces, falling)
        return without(pieces, self.matched(pieces) if self.switch == "cascade" else ())

    def spell(self, cell, right):
        row, column = cell if self.switch == "from-zero" else shifted(cell, 1, 1)
        row, column = {
            "column-first": (column, row),
            "names-the-target": (row, column + right),
        }.get(self.switch, (row, column))
        return f"{'R' if right > 0 else 'L'} {row} {column}"

    def moves(self, position):
        pieces = dict(position)
        if self.switch == "vanish-first":
            pieces = without(pieces, self.matched(pieces))
        before = self.falling(pieces, "stack-moves"), self.matched(pieces)
        options = {"-": (pieces, None)}
        for cell in sorted(pieces):
            for right in -1, 1:
                if option := self.after_move(pieces, cell, right, *before):
                    options[self.spell(cell, right)] = option
        return {
            action: frozenset(self.finish_cycle(*option, *before).items())
            for action, option in options.items()
        }

    def solve(self, text):
        """With no answer in sight it passes, as a contestant's program would print something."""
        return "".join(f"{action}\n" for action in shortest(self, self.start(text)) or ["-"])
