"""Times two commands alternately, so that other load on the machine slows both equally."""

import statistics
import subprocess
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

Command = Sequence[str | Path]


@dataclass
class Cost:
    seconds: float
    mebibytes: float

    def __str__(self) -> str:
        duration = f"{self.seconds:.2f} s" if self.seconds >= 1 else f"{self.seconds * 1000:.0f} ms"
        return f"{duration}, {self.mebibytes:.0f} MiB"


def peak_mebibytes(command: Command) -> float:
    """Returns the peak memory. The run also warms the page cache, and checks that the command accepts its input."""
    done = subprocess.run(["time", "--format", "%M", *command], capture_output=True, text=True, errors="replace")
    if done.returncode not in (0, 1) or "cannot check: " in done.stdout or done.stderr.startswith("Error"):
        sys.exit(f"{command[0]} failed:\n{done.stdout[-2000:]}{done.stderr}")
    return int(done.stderr.split()[-1]) / 1024


def seconds_of(command: Command) -> float:
    start = time.perf_counter()
    subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    return time.perf_counter() - start


def compare(ours: Command, theirs: Command, runs: int) -> tuple[Cost, Cost]:
    """Returns the median time and the peak memory of each command."""
    peaks = peak_mebibytes(ours), peak_mebibytes(theirs)
    our_times, their_times = zip(*[(seconds_of(ours), seconds_of(theirs)) for _ in range(runs)])
    return Cost(statistics.median(our_times), peaks[0]), Cost(statistics.median(their_times), peaks[1])
