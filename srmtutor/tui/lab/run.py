"""An experiment running: its dials, its live figures, and what they show."""

import time
from dataclasses import dataclass
from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.message import Message
from textual.widgets import Static
from textual.worker import Worker, get_current_worker

from srmtutor import TutorError
from srmtutor.lab.experiments.experiment import Result
from srmtutor.model.blocks import Text
from srmtutor.study.seeds import new_seed
from srmtutor.tui.lab.panels import TURNING, DialBar, Panels
from srmtutor.tui.lab.remember import RememberScreen
from srmtutor.tui.lab.stage import PRACTICE, Stage, Visit
from srmtutor.tui.page import BACK, HELP, LESSON
from srmtutor.tui.widgets.bars import TitleBar, progress_bar
from srmtutor.tui.widgets.blocks import BlocksView, Note

_SECONDS_BETWEEN_REPORTS = 0.15
_BAR_CELLS = 20


@dataclass
class Reported(Message):
    """A run's results so far, or its refusal, sent from the thread that runs it."""

    worker: Worker[None]
    result: Result | TutorError


class RunScreen(Stage):
    """Runs an experiment. Turning a dial keeps the seed, so that only its effect is seen."""

    BINDINGS = [
        *TURNING,
        Binding(
            "down,tab",
            "choose(1)",
            "Dial",
            key_display="↑ ↓",
            tooltip="Choose a dial (or Tab)",
        ),
        Binding("space", "new_data", "New data", tooltip="Run it again on new data"),
        Binding("enter", "remember", "Remember", tooltip="What to remember"),
        LESSON,
        PRACTICE,
        HELP,
        Binding("escape", "stop", "Stop", tooltip="Stop the run, and keep its results so far"),
        BACK,
        Binding("shift+tab,up", "choose(-1)", show=False),
    ]
    ADVICE = ("Click ◄ or ► to turn a dial. The data stay the same until you ask for new data.",)

    def __init__(self, visit: Visit, prediction: int) -> None:
        super().__init__(visit)
        self._prediction: int | None = prediction
        self._dials = dict(self.experiment.start)
        self._chosen = 0
        self._seed = new_seed()
        self._worker: Worker[None] | None = None
        self._progress = 0.0

    def compose(self) -> ComposeResult:
        yield self.title_bar("")
        yield DialBar(self.experiment.dials, self._dials)
        yield Static(self.experiment.suggestion, id="suggestion", classes="quiet", markup=False)
        yield Panels()
        yield Note()
        yield BlocksView(id="reading")
        yield self.key_bar()

    def on_mount(self) -> None:
        self._start()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "stop":
            return self._worker is not None
        if action == "back":
            return self._worker is None
        return super().check_action(action, parameters)

    def action_choose(self, by: int) -> None:
        self._chosen = (self._chosen + by) % len(self.experiment.dials)
        self.query_one(DialBar).show(self._dials, self._chosen)

    def action_turn(self, by: int, position: int | None = None) -> None:
        self._chosen = self._chosen if position is None else position
        dial = self.experiment.dials[self._chosen]
        before = self._dials[dial.name]
        self._dials[dial.name] = dial.turned(before, by)
        self.query_one(DialBar).show(self._dials, self._chosen)
        if self._dials[dial.name] != before:
            self._start()

    def action_new_data(self) -> None:
        self._seed = new_seed()
        self._start()

    def action_stop(self) -> None:
        if not self._progress:
            self._show(None)
        self._end(f"Stopped at {int(100 * self._progress)}%")

    def action_remember(self) -> None:
        if self.is_active:
            self.open(RememberScreen(self.visit))

    def on_reported(self, report: Reported) -> None:
        result = report.result
        if report.worker is not self._worker:
            return
        if isinstance(result, TutorError):
            self._show(None)
            self.query_one(Note).warn(str(result))
            self._end("Not run")
            return
        self._show(result)
        if result.progress < 1:
            self._show_progress(result.progress)
        else:
            self._judge(result.borne_out)
            self._end(f"Seed {self._seed}")

    def _start(self) -> None:
        work = partial(self._follow, self._seed, dict(self._dials))
        self._worker = self.run_worker(work, thread=True, exclusive=True)
        self.query_one(Note).clear()
        self._show_progress(0.0)
        self.refresh_keys()

    def _follow(self, seed: int, dials: dict[str, float]) -> None:
        """Run the experiment in a thread, which reaches the screen by message alone."""
        worker = get_current_worker()
        reported = time.monotonic()
        try:
            for result in self.experiment.run(seed, **dials):
                if worker.is_cancelled:
                    return
                if result.progress == 1 or time.monotonic() - reported > _SECONDS_BETWEEN_REPORTS:
                    self.post_message(Reported(worker, result))
                    reported = time.monotonic()
        except TutorError as refusal:
            self.post_message(Reported(worker, refusal))

    def _judge(self, came_true: int) -> None:
        """Judge the prediction once, on the first whole run with the dials as it assumed."""
        if self._prediction is None or self._dials != self.experiment.start:
            return
        answer = self.experiment.predictions[came_true]
        if self._prediction == came_true:
            self.query_one(Note).say("correct", f"As you predicted: {answer}.")
        else:
            self.query_one(Note).say("incorrect", f"Not as you predicted. The run says: {answer}.")
        self._prediction = None

    def _show(self, result: Result | None) -> None:
        self.query_one(Panels).show(result.panels if result else ())
        self.query_one("#reading", BlocksView).show((Text(result.reading),) if result else ())

    def _show_progress(self, progress: float) -> None:
        self._progress = progress
        bar = progress_bar(int(progress * _BAR_CELLS), _BAR_CELLS)
        self.query_one(TitleBar).show(self.place, f"Running {bar} {int(100 * progress):2}%")

    def _end(self, status: str) -> None:
        self.workers.cancel_node(self)
        self._worker = None
        self.query_one(TitleBar).show(self.place, status)
        self.refresh_keys()
