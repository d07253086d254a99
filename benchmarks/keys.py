"""How long the live prompt takes to answer a key, in a real terminal and a project of 1,000 cards.

    python -m benchmarks.keys

A key is answered when the screen has stopped changing.
"""

import csv
import os
import sys
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

import pexpect

from benchmarks.combos import write_pool

SHEET = Path(__file__).parent / "sets" / "magic.csv"
QUIET = 0.12  # seconds


def answer_time(child, keys):
    start = last = time.perf_counter()
    child.send(keys)
    try:
        while True:
            if b"\x1b[6n" in child.read_nonblocking(65536, timeout=QUIET):  # it asks where the cursor is
                child.send("\x1b[1;1R")
            last = time.perf_counter()
    except pexpect.TIMEOUT:
        return 1000 * (last - start)


def main():
    rows = list(csv.DictReader(SHEET.read_text("utf-8").splitlines(keepends=True)))[::10]
    with tempfile.TemporaryDirectory() as scratch:
        write_pool(Path(scratch, "pool"), 1000)
        arguments = ["-m", "validator", "try", "--path", f"{scratch}/pool"]
        child = pexpect.spawn(
            sys.executable, arguments, env=os.environ | {"TERM": "xterm"}, dimensions=(40, 120)
        )
        child.delaybeforesend = None
        child.expect("card>", timeout=120)
        child.send("\x1b[1;1R")
        times = []
        for row in rows:
            answer_time(child, "\x15")
            times += [answer_time(child, key) for key in f"2R + 1 3/3 {' '.join(row['Text'].split())}"]
        child.close(force=True)
    slowest = f"{quantiles(times, n=100)[-1]:.0f} ms for 99 in 100, and {max(times):.0f} ms at most"
    print(f"{len(times)} keys: {median(times):.0f} ms at the median, {slowest}")


if __name__ == "__main__":
    main()
