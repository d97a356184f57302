"""Measure the progress file's size, and what its backups, export, import and upgrade cost.

Usage: python scripts/benchmark_store.py [ATTEMPTS]

Each command runs in a process of its own, on a store from fill_store.py. It needs Linux or macOS,
and exits with status 1 if a limit is passed.
"""

import os
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from srmtutor.study.paths import PROGRESS_FILE
from srmtutor.study.store.file.migrations import APPLICATION_ID, MIGRATIONS
from srmtutor.study.store.file.packing import decompress

MOST_BYTES_AN_ATTEMPT = 2000
MOST_MEGABYTES = 300
# This prints the slowest of the saves that are made while the day's backup is under way.
SAVING_DURING_A_BACKUP = """
import threading, time
from datetime import datetime
from srmtutor.study.store.connection import Store
from srmtutor.study.store.history import record_reading
store, waits = Store(), []
while not waits or threading.active_count() > 1:
    started = time.perf_counter()
    record_reading(store, "vif", datetime.now())
    waits.append(time.perf_counter() - started)
    time.sleep(0.5)
print(f"Slowest of {len(waits)} saves during the day's backup: {1000 * max(waits):.0f} ms")
"""


def measure(title: str, home: Path, *arguments: str | Path) -> float:
    """Run a command, print what it cost, and return its peak memory in megabytes."""
    started = time.perf_counter()
    process = subprocess.Popen(
        [sys.executable, "-m", "srmtutor", *arguments],
        env=os.environ | {"SRMTUTOR_HOME": str(home)},
        stdout=subprocess.DEVNULL,
    )
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"{title} failed.")
    megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    cpu, wall = usage.ru_utime + usage.ru_stime, time.perf_counter() - started
    print(f"{title}: {megabytes:.0f} MB, {cpu:.1f} s of CPU, {wall:.1f} s in all", flush=True)
    return megabytes


def write_format_1(source: Path, home: Path, export: Path) -> None:
    """Write a store's attempts as format 1 held them, in a file and in a one-line export."""
    home.mkdir()
    with (
        closing(sqlite3.connect(source)) as new,
        closing(sqlite3.connect(home / PROGRESS_FILE)) as old,
        export.open("wb") as file,
    ):
        old.executescript(";".join(MIGRATIONS[0]))
        old.executescript(f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = 1")
        separator = b'{"format":"srmtutor-progress","version":1,"attempts":['
        for name, packed in new.execute("SELECT * FROM attempts"):
            text = decompress(packed)
            old.execute("INSERT INTO attempts VALUES (?, ?)", (name, text.decode()))
            file.write(separator + text)
            separator = b","
        file.write(b'],"recalls":[],"edits":[],"exams":[]}')
        old.commit()


def main(attempts: int, folder: Path) -> bool:
    """Print every figure, and say whether all are within their limits."""
    home, old = folder / "home", folder / "old"
    filler = Path(__file__).with_name("fill_store.py")
    subprocess.run([sys.executable, filler, home, str(attempts)], check=True)
    size = (home / PROGRESS_FILE).stat().st_size / attempts
    print(f"An attempt takes {size:,.0f} bytes, in a file of {attempts:,}.", flush=True)
    write_format_1(home / PROGRESS_FILE, old, folder / "1.json")
    environment = os.environ | {"SRMTUTOR_HOME": str(home)}
    subprocess.run([sys.executable, "-c", SAVING_DURING_A_BACKUP], env=environment, check=True)
    peaks = [
        measure("Export", home, "export", folder / "2.json"),
        measure("Export as CSV", home, "export", folder / "2.csv"),
        measure("Import", folder / "imported-2", "import", folder / "2.json"),
        measure("Import of format 1", folder / "imported-1", "import", folder / "1.json"),
        measure("Restore", home, "restore"),
    ]
    shutil.rmtree(home)
    before = (old / PROGRESS_FILE).stat().st_size
    peaks.append(measure("Upgrade of format 1", old, "stats"))
    after = (old / PROGRESS_FILE).stat().st_size
    print(f"The upgrade took the file from {before / 1e6:.0f} MB to {after / 1e6:.0f} MB.")
    return size <= MOST_BYTES_AN_ATTEMPT and max(peaks) <= MOST_MEGABYTES


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        within = main(int(sys.argv[1]) if len(sys.argv) > 1 else 50_000, Path(scratch))
    sys.exit(0 if within else 1)
