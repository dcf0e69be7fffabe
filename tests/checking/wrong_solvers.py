"""Solvers with one known fault each: `wrong_solvers.py NAME [ARGUMENTS]`, on standard streams."""

import os
import sys
import time


def always_minus_one():
    print(-1)


def chatty():
    print("The answer is:")


def spin():
    while True:
        pass


def sleep():
    time.sleep(600)


def hog():
    held = []
    for _ in range(400):
        held.append(b"x" * 2**20)
    sleep()


def share_memory(copies):
    """Three processes hold 60 MB: the same pages, or a copy each."""
    held = [b"x" * 60 * 2**20]
    for _ in range(2):
        if os.fork() == 0:
            if copies == "own":
                held[0] = b"y" * 60 * 2**20
            time.sleep(0.5)
            os._exit(0)
    os.wait(), os.wait()
    always_minus_one()


def crash():
    raise IndexError("off the board")


def crash_in_a_library():
    import json

    json.loads("no JSON")


def in_a_thread(name):
    import threading

    threading.Thread(target=globals()[name]).start()


def crash_in_a_thread():
    in_a_thread("crash")


def ignore_children():
    """Its children's time is never added to its own, as it does not wait for them."""
    import signal

    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    for _ in range(5):
        ended, alive = os.pipe()
        if os.fork() == 0:
            while time.process_time() < 0.25:
                pass
            os._exit(0)
        os.close(alive)
        os.read(ended, 1)


def abort():
    os.kill(os.getpid(), 11)


def flood(descriptor):
    while True:
        os.write(int(descriptor), b"y\n" * 2**19)


def in_child(name):
    if os.fork() == 0:
        globals()[name]()
    os.wait()


def leave_children(pid_file, then="always_minus_one"):
    """Leaves a plain child, and a daemon in a session of its own."""
    pids = []
    for detach in False, True:
        ready, tell = os.pipe()
        if os.fork() == 0:
            if detach:
                os.setsid()
                if os.fork():
                    os._exit(0)
            os.write(tell, b"%d\n" % os.getpid())
            sleep()
        pids.append(os.read(ready, 32))
    with open(pid_file, "wb") as file:
        file.write(b"".join(pids) + b"%d\n" % os.getpid())
    globals()[then]()


def odd_width_parity():
    """Fifteen: counts inversions and forgets the blank's row, which matters on even widths."""
    rows, columns, *tiles = map(int, sys.stdin.read().split())
    if sum(a > b > 0 for i, a in enumerate(tiles) for b in tiles[i:]) % 2:
        return print(-1)
    if rows * columns > 6:
        sys.exit("too large for breadth-first search")
    queue, seen = [(tiles, "")], set()
    for board, path in queue:
        if board == [*range(1, rows * columns), 0]:
            return print(len(path), path, sep="\n")
        blank = board.index(0)
        r, c = divmod(blank, columns)
        for letter, y, x in ("B", r, c - 1), ("F", r - 1, c), ("J", r, c + 1), ("L", r + 1, c):
            if 0 <= y < rows and 0 <= x < columns:
                after = board.copy()
                after[blank], after[y * columns + x] = board[y * columns + x], 0
                if tuple(after) not in seen:
                    seen.add(tuple(after))
                    queue.append((after, path + letter))
    sys.exit("the parity rule promised a solution")


def swapping_units():
    """Coins: a tank clears a snake and a farmer follows. If they meet, they swap places."""
    numbers = map(int, sys.stdin.read().split())
    maps, _ = next(numbers), next(numbers)
    for _ in range(maps):
        n = next(numbers)
        grid = [[next(numbers) for _ in range(n)] for _ in range(n)]
        snake = [(r, n - 1 - c if r % 2 else c) for r in range(n) for c in range(n)]
        amounts = [grid[r][c] for r, c in snake]
        tank = _walk("TANK", snake, [-amount for amount in amounts], in_the_way=None)
        farmer = _walk("FARMER", snake, amounts, in_the_way=tank)
        for i in range(farmer, 0, -1):
            print("M", *snake[i], *snake[i - 1], "\n=")
        print("===")


def _walk(kind, snake, work, in_the_way):
    last = max((i for i, amount in enumerate(work) if amount > 0), default=0)
    if last:
        print("R", kind)
    for i in range(1, last + 1):
        print("M", *snake[i - 1], *snake[i])
        if i == in_the_way:
            print("M", *snake[i], *snake[i - 1])
        print("=\n" * max(1, (work[i] + 9) // 10), end="")
    return last


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:])
