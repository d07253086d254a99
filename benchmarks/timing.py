"""CPU seconds and peak memory of whole processes."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

CARDLINT = Path(sys.executable).with_name("cardlint")


def measure(commands, folder, runs, reset=None):
    """CPU seconds and peak megabytes, by label. `reset` undoes what a command wrote."""
    results = {}
    for _ in range(runs):
        for label, command in commands.items():
            with tempfile.TemporaryFile() as said:
                process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=said)
                _, status, usage = os.wait4(process.pid, 0)
                process.returncode = os.waitstatus_to_exitcode(status)
                said.seek(0)
                if process.returncode not in (0, 1) or b"Traceback" in said.read():
                    sys.exit(f"{label} failed with status {process.returncode}")
            result = (usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)
            results[label] = min(results.get(label, result), result)
            if reset:
                reset()
    return results
