"""Measure the app against its speed and memory limits. Exits 1 if one is passed.

The app runs in a pseudo-terminal, so this needs Linux or macOS. To add a measure, write a
function that yields figures and list it in MEASURES.
"""

import os
import pty
import re
import resource
import select
import shutil
import statistics
import subprocess
import sys
import tempfile
import termios
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from srmtutor.bank.catalog import BUILT_IN, Bank
from srmtutor.course.glossary import load_glossary
from srmtutor.course.lessons import load_lesson
from srmtutor.model.recipe import Recipe
from srmtutor.problems.draw import draw
from srmtutor.search.results import load_search
from srmtutor.study.exam.blueprint import assemble
from srmtutor.study.paths import PROGRESS_FILE
from srmtutor.study.store.connection import Store
from srmtutor.study.store.preferences import Preferences, save_preferences

LAUNCHES, DRAWS = 15, 20
STORED_ATTEMPTS = 50_000
BANK_COPIES = 10
SCRIPTS = Path(__file__).parent
PATIENCE = 30
READING_TIME = 3
PRACTICE = ("-m", "srmtutor", "practice", "--seed", "1")
SEARCHES = (
    "adjusted R²",
    "hierachical clustring",
    "ISL 8.1",
    "why does the test error of a model rise when its training error falls",
    "An actuary fits a Poisson GLM with a log link to the claim counts of 500 drivers, with age and"
    " territory as predictors. Calculate the predicted number of claims for a driver aged 30.",
)
# An installed program has its bytecode cached, whatever this shell's settings are.
BYTECODE = tempfile.TemporaryDirectory()
AS_INSTALLED = {
    "PYTHONDONTWRITEBYTECODE": "",
    "PYTHONPYCACHEPREFIX": BYTECODE.name,
    "TERM": "xterm-256color",
}
BARE_APP = """
from textual.app import App
from textual.widgets import Static

class Bare(App):
    def compose(self):
        yield Static("Answer")

Bare().run()
"""
EVERY_TEMPLATE = """
import sys
from srmtutor.bank.catalog import Bank
from srmtutor.cli.launch import run_app
from srmtutor.model.recipe import Recipe
from srmtutor.study.practice.quiz import Rules

run_app(Bank(), ((Recipe(1, name) for name in sys.argv[1:]), Rules(None, choices=True)))
"""
ON_ANOTHER_BANK = """
import pathlib, sys
from srmtutor.bank import catalog

catalog.BUILT_IN = pathlib.Path(sys.argv.pop(1))
import srmtutor.__main__
"""


class Figure(NamedTuple):
    name: str
    value: float
    unit: str
    limit: float | None = None


class Terminal(NamedTuple):
    descriptor: int

    def send(self, keys: str) -> None:
        os.write(self.descriptor, keys.encode())

    def wait_for(self, *texts: str) -> None:
        seen, deadline = b"", time.monotonic() + PATIENCE
        while not all(text.encode() in seen for text in texts):
            left = deadline - time.monotonic()
            if left <= 0 or not select.select([self.descriptor], [], [], left)[0]:
                raise TimeoutError(f"The app never showed {texts}")
            seen += os.read(self.descriptor, 65536)

    def idle(self, seconds: float) -> None:
        end = time.perf_counter() + seconds
        while (left := end - time.perf_counter()) > 0:
            if select.select([self.descriptor], [], [], left)[0]:
                os.read(self.descriptor, 65536)


@contextmanager
def running(*arguments: str, home: str | None = None) -> Iterator[Terminal]:
    """Python with those arguments, at 80x24, for a learner with no history unless in `home`."""
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    with tempfile.TemporaryDirectory() as empty:
        process = subprocess.Popen(
            [sys.executable, *arguments],
            stdin=theirs,
            stdout=theirs,
            stderr=theirs,
            env=os.environ | AS_INSTALLED | {"SRMTUTOR_HOME": home or empty},
        )
        try:
            yield Terminal(ours)
        finally:
            process.kill()
            process.wait()
            os.close(ours)
            os.close(theirs)


def milliseconds_since(start: float) -> float:
    return (time.perf_counter() - start) * 1000


def to_first_paint(*arguments: str, text: str = "Answer", home: str | None = None) -> float:
    start = time.perf_counter()
    with running(*arguments, home=home) as terminal:
        terminal.wait_for(text)
        return milliseconds_since(start)


def launch() -> Iterator[Figure]:
    """The two take turns, so that a busy machine slows both."""
    pairs = [
        (to_first_paint("-c", BARE_APP), to_first_paint(*PRACTICE, "model-selection"))
        for _ in range(LAUNCHES)
    ]
    bare, tutor = map(statistics.median, zip(*pairs, strict=True))
    yield Figure("Launch of a bare Textual app", bare, "ms")
    yield Figure("Launch to the first question", tutor, "ms")
    yield Figure("Launch, against the bare app", tutor / bare, "times", 2.5)


@contextmanager
def long_history() -> Iterator[str]:
    """A home with many attempts. Use it after `memory`, which would count the filling."""
    with tempfile.TemporaryDirectory() as home:
        fill = [sys.executable, str(SCRIPTS / "fill_store.py"), home, str(STORED_ATTEMPTS)]
        subprocess.run(fill, check=True)
        yield home


def template_ids(bank: Bank) -> list[str]:
    return [template.id for skill in bank.entries for template in bank.skill(skill).templates]


def spread(what: str, times: dict[str, float], limit: float) -> Iterator[Figure]:
    slowest = max(times, key=times.__getitem__)
    typical = statistics.median(times.values())
    yield Figure(f"{what}, median of {len(times)} templates", typical, "ms", limit)
    quick = statistics.mean(each < limit for each in times.values())
    yield Figure(f"{what}, templates under {limit} ms", 100 * quick, "%")
    yield Figure(f"{what}, slowest ({slowest})", times[slowest], "ms")


def verdict() -> Iterator[Figure]:
    """From Enter until the answer is saved and the verdict and solution are painted."""
    names, times = template_ids(Bank()), {}
    with long_history() as home, running("-c", EVERY_TEMPLATE, *names, home=home) as terminal:
        for name in names:
            terminal.wait_for("Answer with a letter")
            terminal.idle(0.3 if times else READING_TIME)
            terminal.send("a")
            terminal.idle(0.1)
            start = time.perf_counter()
            terminal.send("\r")
            terminal.wait_for("Your answer:", "The answer is")
            times[name] = milliseconds_since(start)
            terminal.idle(0.35)  # or the app takes it for a double Enter
            terminal.send("\r")
    yield from spread("Verdict", times, 100)


def page_turns() -> Iterator[Figure]:
    """From the arrow key until the next page of a lesson is painted, exercises included."""
    skill = "train-test-error-curves"
    count = len(load_lesson(Bank(), skill).pages)
    times = []
    with running("-m", "srmtutor", "lesson", skill) as terminal:
        terminal.wait_for("Page 1 of")
        terminal.idle(READING_TIME)
        for number in range(2, count + 1):
            start = time.perf_counter()
            terminal.send("\x1b[C")
            terminal.wait_for(f"Page {number} of")
            times.append(milliseconds_since(start))
            terminal.idle(0.3)
    yield Figure(f"Page turn, median of {len(times)}", statistics.median(times), "ms", 100)
    yield Figure("Page turn, slowest", max(times), "ms")


def searching() -> Iterator[Figure]:
    """In processor time. Each search is made at every letter, as it is while a learner types."""

    def cost(work: Callable[[], object]) -> float:
        start = time.process_time()
        work()
        return (time.process_time() - start) * 1000

    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, SRMTUTOR_HOME=home):
        yield Figure("Loading the glossary", cost(partial(load_glossary, Bank())), "ms", 100)
        yield Figure("Building the search index", cost(partial(load_search, Bank())), "ms")
        yield Figure("Opening the saved index", cost(partial(load_search, Bank())), "ms", 100)
        search = load_search(Bank())
    typed = [text[: end + 1] for text in SEARCHES for end in range(len(text))]
    times = [cost(partial(search.find, each)) for each in typed]
    yield Figure(f"Search, median of {len(times)}", statistics.median(times), "ms", 50)
    yield Figure("Search, slowest", max(times), "ms", 50)


def memory() -> Iterator[Figure]:
    """The most that any run of the app so far has held, after one more over the whole bank."""
    with running(*PRACTICE, "--count", "100") as terminal:
        terminal.wait_for("Answer")
        for _ in range(50):
            terminal.send("\x0e")  # ctrl+n skips
            terminal.idle(0.15)
    yield Figure("Peak memory", peak_memory_of_children(), "MB", 200)


def peak_memory_of_children() -> float:
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
    return peak / (2**20 if sys.platform == "darwin" else 2**10)


def drawing() -> Iterator[Figure]:
    """In processor time, which other work on the machine does not add to."""
    bank = Bank()

    def one_draw(template: str, seed: int) -> float:
        start = time.process_time()
        draw(bank, Recipe(seed, template))
        return (time.process_time() - start) * 1000

    medians = {
        name: statistics.median(one_draw(name, seed) for seed in range(DRAWS))
        for name in template_ids(bank)
    }
    yield from spread("Draw", medians, 2.5)


def pass_the_welcome(home: str) -> None:
    with closing(Store(Path(home, PROGRESS_FILE))) as store:
        save_preferences(store, Preferences(is_new=False), datetime.now().astimezone())


def history() -> Iterator[Figure]:
    def to_today(home: str) -> float:
        return to_first_paint("-m", "srmtutor", text="Start today's sitting:", home=home)

    def to_progress(home: str) -> float:
        with running("-m", "srmtutor", home=home) as terminal:
            terminal.wait_for("Start today's sitting:")
            terminal.idle(READING_TIME)
            start = time.perf_counter()
            terminal.send("\x10")  # ctrl+p
            terminal.wait_for("Expected exam score", "Most to gain")
            return milliseconds_since(start)

    with tempfile.TemporaryDirectory() as empty, long_history() as full:
        pass_the_welcome(empty)
        to_today(empty)
        pairs = [(to_today(empty), to_today(full)) for _ in range(LAUNCHES)]
        opening = statistics.median(to_progress(full) for _ in range(3))
    none, many = map(statistics.median, zip(*pairs, strict=True))
    yield Figure("Launch to Today, with no attempts", none, "ms")
    yield Figure(f"Launch to Today, with {STORED_ATTEMPTS:,} attempts", many, "ms")
    yield Figure("Launch with those attempts, against none", many / none, "times", 1.2)
    yield Figure("Opening the progress screen on them, median", opening, "ms", 300)


def enlarged_bank(root: Path) -> None:
    """Each skill is listed after its copies, whose ids end in a number."""
    copies = range(1, BANK_COPIES)

    def renamed(text: str, copy: int) -> str:
        return re.sub(r"\bid: [a-z0-9-]+", rf"\g<0>-{copy}", text)

    shutil.copytree(BUILT_IN, root)
    for path in list(root.glob("*/*.yaml")):
        text = path.read_text("utf-8")
        for copy in copies:
            path.with_stem(f"{path.stem}-{copy}").write_text(renamed(text, copy), "utf-8")
    syllabus = re.sub(
        r" +- \{id: .*\n",
        lambda line: "".join(renamed(line[0], copy) for copy in copies) + line[0],
        (root / "syllabus.yaml").read_text("utf-8"),
    )
    (root / "syllabus.yaml").write_text(syllabus, "utf-8")


def large_bank() -> Iterator[Figure]:
    launches = {
        "a set": (("practice", "--seed", "1", "model-selection"), "Answer"),
        "a template": (("practice", "--seed", "1", "adjusted-r2"), "Answer"),
        "Today": ((), "Start today"),
    }
    with tempfile.TemporaryDirectory() as folder:
        enlarged_bank(large := Path(folder, "bank"))
        for name, (arguments, text) in launches.items():
            pairs = [
                [
                    to_first_paint("-c", ON_ANOTHER_BANK, str(root), *arguments, text=text)
                    for root in (BUILT_IN, large)
                ]
                for _ in range(LAUNCHES)
            ]
            usual, slower = map(statistics.median, zip(*pairs, strict=True))
            yield Figure(f"Launch to {name}, with {BANK_COPIES} times the bank", slower, "ms")
            yield Figure("That launch, against the usual bank", slower / usual, "times", 1.2)


def exam() -> Iterator[Figure]:
    """Each from a bank not yet read, as on a first exam after launch."""

    def one_exam(seed: int) -> float:
        start = time.perf_counter()
        assemble(Bank(), seed)
        return milliseconds_since(start)

    times = [one_exam(seed) for seed in range(LAUNCHES)]
    yield Figure("Assembling a whole mock exam, median", statistics.median(times), "ms")
    yield Figure("Assembling a whole mock exam, slowest", max(times), "ms")


def book() -> Iterator[Figure]:
    """Each as its command writes it. Use it after `memory`, which would count the typesetting."""
    jobs = {
        "the whole book": ("print", "book", "-o", "book.pdf"),
        "its summary": ("print", "summary", "-o", "summary.pdf"),
        "the Anki deck": ("deck", "-o", "deck.apkg"),
    }
    with tempfile.TemporaryDirectory() as folder:
        environment = os.environ | AS_INSTALLED | {"SRMTUTOR_HOME": folder}
        for name, (*arguments, file) in jobs.items():
            command = [sys.executable, "-m", "srmtutor", *arguments, Path(folder, file)]
            start, before = time.perf_counter(), os.times()
            subprocess.run(command, env=environment, check=True, capture_output=True)
            yield Figure(f"Writing {name}", time.perf_counter() - start, "s", 60)
            after = os.times()
            user = after.children_user - before.children_user
            system = after.children_system - before.children_system
            yield Figure(f"Writing {name}, in processor time", user + system, "s")
    yield Figure("Peak memory of those", peak_memory_of_children(), "MB")


MEASURES = (
    launch,
    memory,
    verdict,
    page_turns,
    searching,
    drawing,
    history,
    large_bank,
    exam,
    book,
)


def main() -> int:
    """Arguments name the measures to run, or `lab`; with none, all are run."""
    warm_up = "import srmtutor.cli.commands.practice, srmtutor.tui.app, sympy, scipy.special"
    subprocess.run([sys.executable, "-c", warm_up], env=os.environ | AS_INSTALLED, check=True)
    over = False
    for measure in MEASURES:
        if sys.argv[1:] and measure.__name__ not in sys.argv[1:]:
            continue
        for name, value, unit, limit in measure():
            passed = limit is not None and value > limit
            remark = f"limit {limit}" + ", OVER" * passed if limit else ""
            print(f"{name:<62}{value:8.2f} {unit:<6}{remark}", flush=True)
            over |= passed
    if not sys.argv[1:] or "lab" in sys.argv[1:]:
        lab = subprocess.run([sys.executable, str(SCRIPTS / "benchmark_lab.py")], check=False)
        over |= lab.returncode != 0
    return int(over)


if __name__ == "__main__":
    sys.exit(main())
