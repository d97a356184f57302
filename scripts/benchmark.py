"""Measure srmtutor against its speed and memory limits, and exit with 1 if one is missed.

The app runs in a pseudo-terminal, so this needs Linux or macOS. To add a measure, write a function
in `benchmarks/` that yields figures, and list it in MEASURES.
"""

import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from benchmarks.processes import run
from benchmarks.trial import Trial

# Each measure, with its module. A child's peak memory counts its parent's, so a module is imported
# only when its turn comes, and the measures that work in this process come last.
MEASURES = {
    "store": "store",
    "fit": "fit",
    "commands": "commands",
    "book": "commands",
    "launch": "launches",
    "memory": "actions",
    "verdict": "actions",
    "page_turns": "actions",
    "screens": "actions",
    "exam_start": "actions",
    "large_bank": "launches",
    "planning": "engine",
    "searching": "engine",
    "drawing": "engine",
    "exam": "engine",
    "lab": "lab",
}
CACHE_THE_BYTECODE = """
import compileall, srmtutor
compileall.compile_dir(srmtutor.__path__[0], quiet=1)
import scipy.special, srmtutor.tui.app, sympy
"""


@click.command(help=__doc__)
@click.argument("names", nargs=-1, type=click.Choice(list(MEASURES)))
@click.option("--quick", is_flag=True, help="Take fewer and smaller samples, in under a minute.")
@click.option("--cpu", is_flag=True, help="Use processor time throughout, on a busy Linux machine.")
def main(names: tuple[str, ...], quick: bool, cpu: bool) -> None:
    run("-c", CACHE_THE_BYTECODE)
    figures = []
    with TemporaryDirectory() as folder:
        trial = Trial(Path(folder), quick=quick, cpu=cpu)
        for name in (each for each in MEASURES if each in names or not names):
            measure = getattr(import_module(f"benchmarks.{MEASURES[name]}"), name)
            for figure in measure(trial):
                print(figure, flush=True)
                figures.append(figure)
    sys.exit(1 if any(each.is_missed for each in figures) else 0)


if __name__ == "__main__":
    main()
