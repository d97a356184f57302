"""Running Python in a process of its own: as a command, or as the app in a pseudo-terminal."""

import os
import pty
import select
import signal
import subprocess
import sys
import tempfile
import termios
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

PATIENCE = 60
# An installed program has its bytecode cached, whatever this shell's settings are.
AS_INSTALLED = {"PYTHONDONTWRITEBYTECODE": "", "TERM": "xterm-256color"}
_MEMORY_UNITS_IN_A_MEGABYTE = 2**20 if sys.platform == "darwin" else 2**10


class Run(NamedTuple):
    """What a command printed, and what it cost."""

    output: str
    seconds: float
    processor_seconds: float
    megabytes: float


def run(*arguments: str | Path, home: Path | None = None) -> Run:
    """Run Python with those arguments, for a learner with no history unless in `home`."""
    command, start = [sys.executable, *arguments], time.perf_counter()
    with (
        _environment(home) as environment,
        subprocess.Popen(command, stdout=subprocess.PIPE, env=environment, text=True) as process,
    ):
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{' '.join(map(str, command))} failed.")
    megabytes = usage.ru_maxrss / _MEMORY_UNITS_IN_A_MEGABYTE
    return Run(output, time.perf_counter() - start, usage.ru_utime + usage.ru_stime, megabytes)


class Terminal:
    """A running app. Its `clock` gives the seconds since it was started."""

    def __init__(self, descriptor: int, pid: int, clock: Callable[[], float]) -> None:
        self._descriptor = descriptor
        self._pid = pid
        self._clock = clock

    def send(self, keys: str) -> None:
        os.write(self._descriptor, keys.encode())

    def wait_for(self, *texts: str) -> float:
        """Wait until all the texts are painted, and give the milliseconds since the launch."""
        seen, deadline = b"", time.monotonic() + PATIENCE
        while not all(text.encode() in seen for text in texts):
            left = deadline - time.monotonic()
            if left <= 0 or not select.select([self._descriptor], [], [], left)[0]:
                raise TimeoutError(f"The app never showed {texts}")
            seen += os.read(self._descriptor, 65536)
        return 1000 * self._clock()

    def time_keys(self, keys: str, *texts: str) -> float:
        """Send keys, and give the milliseconds until all the texts are painted."""
        start = 1000 * self._clock()
        self.send(keys)
        return self.wait_for(*texts) - start

    def idle(self, seconds: float) -> None:
        end = time.perf_counter() + seconds
        while (left := end - time.perf_counter()) > 0:
            if select.select([self._descriptor], [], [], left)[0]:
                os.read(self._descriptor, 65536)

    def stop(self) -> float:
        """End the app, and give the most memory that it held, in megabytes."""
        os.kill(self._pid, signal.SIGKILL)
        return os.wait4(self._pid, 0)[2].ru_maxrss / _MEMORY_UNITS_IN_A_MEGABYTE


@contextmanager
def running(*arguments: str, home: Path | None = None, cpu: bool = False) -> Iterator[Terminal]:
    """Run Python with those arguments at 80x24, for a learner with no history unless in `home`.

    With `cpu`, times are the app's processor time, which only Linux tells another process.
    """
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    with _environment(home) as environment:
        command, start = [sys.executable, *arguments], time.perf_counter()
        process = subprocess.Popen(
            command,
            stdin=theirs,
            stdout=theirs,
            stderr=theirs,
            env=environment,
        )

        def clock() -> float:
            return _processor_seconds(process.pid) if cpu else time.perf_counter() - start

        try:
            yield Terminal(ours, process.pid, clock)
        finally:
            process.kill()
            process.wait()
            os.close(ours)
            os.close(theirs)


def _processor_seconds(pid: int) -> float:
    """Read the clock whose id C's `clock_getcpuclockid` would give. Python lacks that function."""
    return time.clock_gettime(~pid << 3 | 2)


@contextmanager
def _environment(home: Path | None) -> Iterator[dict[str, str]]:
    with tempfile.TemporaryDirectory() as empty:
        own = {"SRMTUTOR_HOME": str(home or empty), "OPENBLAS_NUM_THREADS": "1"}
        yield os.environ | AS_INSTALLED | own
