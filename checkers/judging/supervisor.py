"""Runs one command under limits on POSIX, and leaves none of its processes behind.

    supervisor.py CPU IDLE MEMORY BYTES STDIN STDOUT STDERR ANSWER COMMAND...

It prints the command's process id, then `ENDING STATUS CPU MEMORY OFFSET`, in seconds and bytes;
OFFSET is how far STDIN was read. It stops at once if its own standard input closes, which is how
it learns that the judge has gone.

This is a process of its own, with few imports, for two reasons. A child's peak memory starts
from the size of the process that forked it, so that one must be small. And on Linux it adopts
the command's orphans, so it finds them even if they have left the process group.
"""

from __future__ import annotations

import os
import select
import signal
import sys
import time
from contextlib import suppress

POLL_SECONDS = 0.02
PR_SET_CHILD_SUBREAPER = 36
LARGE_STACK = 1 << 30  # bytes


class Process:
    """What /proc/PID/stat tells, from its fields from `state` on: see proc(5)."""

    def __init__(self, pid: int, fields: list[bytes]) -> None:
        self.pid = pid
        self.cpu = sum(map(int, fields[11:15])) / os.sysconf("SC_CLK_TCK")
        self.own_cpu = sum(map(int, fields[11:13])) / os.sysconf("SC_CLK_TCK")  # less children's
        self.started = int(fields[19])  # which tells it from a later process with its id
        self.resident = int(fields[21]) * os.sysconf("SC_PAGE_SIZE")

    def is_ready(self) -> bool:
        """Whether any of its threads runs, or waits for nothing but a processor."""
        with suppress(OSError):
            threads = os.listdir(f"/proc/{self.pid}/task")
            return any(stat_of(f"{self.pid}/task/{thread}")[:1] == [b"R"] for thread in threads)
        return False

    def share(self) -> int:
        """The resident bytes, with a page that n processes share counted as 1/n of a page."""
        try:
            with open(f"/proc/{self.pid}/smaps_rollup", "rb") as file:
                return sum(int(line.split()[1]) * 1024 for line in file if line[:4] == b"Pss:")
        except ProcessLookupError:  # it has just ended
            return 0
        except OSError:
            return self.resident


def stat_of(entry: str) -> list[bytes]:
    """The fields of a process or thread from `state` on, or none if it has just ended."""
    try:
        with open(f"/proc/{entry}/stat", "rb", 0) as file:
            return file.read().rpartition(b")")[2].split()
    except OSError:
        return []


def adopt_orphans() -> None:
    if sys.platform == "linux":
        with suppress(ImportError, OSError, AttributeError):
            import ctypes

            ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


def descendants() -> list[Process]:
    """The processes below this one, where /proc tells."""
    children: dict[int, list[tuple[int, list[bytes]]]] = {}
    for entry in os.listdir("/proc") if sys.platform == "linux" else ():
        if entry.isdigit() and (fields := stat_of(entry)):
            children.setdefault(int(fields[1]), []).append((int(entry), fields))
    found = []
    todo = [os.getpid()]
    while todo:
        for pid, fields in children.pop(todo.pop(), ()):
            found.append(Process(pid, fields))
            todo.append(pid)
    return found


def allow_stack(limit: float) -> None:
    """Let the stack take all the memory, as judges do, or as much as the system permits.

    glibc gives every new thread a stack of any finite limit, and fails if that is huge. So past
    a large size there is no limit at all, and threads get a default.
    """
    import resource  # not at the top, as Windows imports this file too

    hard = resource.getrlimit(resource.RLIMIT_STACK)[1]
    if hard != resource.RLIM_INFINITY:
        soft = int(min(limit, hard, LARGE_STACK))
    else:
        soft = int(limit) if limit <= LARGE_STACK else hard
    with suppress(OSError, ValueError):
        resource.setrlimit(resource.RLIMIT_STACK, (soft, hard))


def start(command: list[str], streams: list[int]) -> tuple[int, int]:
    """The command's process id, and the errno of a failure to start it, or 0."""
    failure, report = os.pipe()  # a successful exec closes it
    pid = os.fork()
    if pid == 0:
        try:
            os.setsid()
            for number in signal.SIGPIPE, signal.SIGXFSZ:  # which Python ignores
                signal.signal(number, signal.SIG_DFL)
            for descriptor, stream in enumerate(streams):
                os.dup2(stream, descriptor)
            os.execvp(command[0], command)
        except OSError as error:
            os.write(report, str(error.errno).encode())
        finally:
            os._exit(127)
    os.close(report)
    return pid, int(os.read(failure, 16) or 0)


def size(path: str) -> int:
    with suppress(OSError):
        return os.path.getsize(path)
    return 0


class Watch:
    """The command's processes, and what they have used so far."""

    def __init__(self, pid: int) -> None:
        self.pid = pid
        self.status: int | None = None  # negative for a signal
        self.cpu = 0.0  # of the processes that have ended
        # A process's own time when last seen: all that one leaves whose parent ignores SIGCHLD.
        self.seen: dict[tuple[int, int], float] = {}
        self.memory = 0
        self.alive: list[Process] = []  # at the last look
        self.idle = 0.0  # the seconds before each look that found nothing ready to run
        self.last_look = time.monotonic()
        self.last_cpu, self.last_memory = 0.0, 0  # of all the processes, at the last look

    def reap(self) -> bool:
        """Collect the processes that have ended, and say whether any is left."""
        while True:
            try:
                pid, status, usage = os.wait4(-1, os.WNOHANG)
            except ChildProcessError:
                return False
            if pid == 0:
                return True
            self.cpu += usage.ru_utime + usage.ru_stime
            peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
            self.memory = max(self.memory, peak)
            if pid == self.pid:
                killed = os.WIFSIGNALED(status)
                self.status = -os.WTERMSIG(status) if killed else os.WEXITSTATUS(status)

    def total_cpu(self, alive: list[Process]) -> float:
        """Two counts, either of which may miss some, and neither of which counts any twice."""
        return max(self.cpu + sum(process.cpu for process in alive), sum(self.seen.values()))

    def look(self) -> None:
        """Measure the processes that are alive."""
        before, self.last_look = self.last_look, time.monotonic()
        # This is asked first, since a sleeper that wakes during the search would queue behind us.
        is_ready = any(process.is_ready() for process in self.alive)
        self.alive = alive = descendants()
        if any((process.pid, process.started) not in self.seen for process in alive):
            is_ready = any(process.is_ready() for process in alive)
        if not is_ready:
            self.idle += self.last_look - before
        self.seen.update({(process.pid, process.started): process.own_cpu for process in alive})
        cpu = self.total_cpu(alive)
        memory = sum(process.resident for process in alive)
        if len(alive) > 1 and memory > self.memory:
            # The shares are read one by one, and shift as processes start and end, so their sum
            # counts only when two looks in a row bear it out.
            memory = sum(process.share() for process in alive)
            largest = max(process.resident for process in alive)
            self.memory = max(self.memory, largest, min(memory, self.last_memory))
        else:
            self.memory = max(self.memory, memory)
        self.last_cpu, self.last_memory = cpu, memory

    def follow(self, limits: list[float], outputs: list[str], child_ended: int) -> str:
        """Wait until the command ends or passes a limit, and say which."""
        cpu_limit, idle_limit, memory_limit, output_limit = limits
        while self.reap() and self.status is None:
            ready = select.select([0, child_ended], [], [], POLL_SECONDS)[0]
            if 0 in ready:
                return "abandoned"
            if ready:
                os.read(child_ended, 4096)
            self.look()
            if self.memory > memory_limit:
                return "memory"
            if self.last_cpu > cpu_limit:
                return "cpu"
            if max(map(size, outputs)) > output_limit:
                return "output"
            if self.idle > idle_limit:
                return "idle" if sys.platform == "linux" else "clock"
        return "exit"

    def stop_all(self) -> None:
        with suppress(OSError):
            os.killpg(self.pid, signal.SIGKILL)
        while self.reap():
            for process in descendants():
                with suppress(OSError):
                    os.kill(process.pid, signal.SIGKILL)
            time.sleep(0.001)


def main(arguments: list[str]) -> None:
    limits, files, command = list(map(float, arguments[:4])), arguments[4:8], arguments[8:]
    adopt_orphans()
    child_ended, wake = os.pipe()
    os.set_blocking(wake, False)
    signal.set_wakeup_fd(wake)
    signal.signal(signal.SIGCHLD, lambda *_: None)
    allow_stack(limits[2])
    streams = list(map(os.open, files[:3], (os.O_RDONLY, os.O_WRONLY, os.O_WRONLY)))
    pid, errno = start(command, streams)
    watch = Watch(pid)
    try:
        print(pid, flush=True)
        ending = "unstarted" if errno else watch.follow(limits, files[1:], child_ended)
    finally:
        watch.stop_all()
    offset = os.lseek(streams[0], 0, os.SEEK_CUR)
    cpu = max(watch.last_cpu, watch.total_cpu([]))  # never less than it was stopped for
    print(ending, errno or watch.status, cpu, watch.memory, offset)


if __name__ == "__main__":
    main(sys.argv[1:])
