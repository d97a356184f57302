"""The comparison and one model in full, a page at a time, with dials for the model."""

from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding

from srmtutor import TutorError
from srmtutor.lab.experiments.experiment import Dial
from srmtutor.lab.fit import report
from srmtutor.lab.fit.comparison import highest_degree
from srmtutor.lab.fit.inference import Model, Prediction, fit_model
from srmtutor.lab.fit.point import Point
from srmtutor.lab.fit.quiz import bank_for, quiz_recipes
from srmtutor.lab.fit.r_calls import r_calls
from srmtutor.lab.fit.working import worked_solution
from srmtutor.model.blocks import Block, Listing, Text
from srmtutor.study.practice.quiz import Quiz, Rules
from srmtutor.study.seeds import new_seed
from srmtutor.tui import routes
from srmtutor.tui.lab.fit.page import PLACE, FitPage
from srmtutor.tui.lab.fit.point import PointScreen
from srmtutor.tui.lab.panels import TURNING, DialBar
from srmtutor.tui.page import BACK, HELP, REFERENCE, SCROLLING
from srmtutor.tui.widgets.bars import TitleBar
from srmtutor.tui.widgets.blocks import BlocksView, Note, Pane

_PAGES = ("Candidates", "Coefficients", "Plots", "Intervals", "Arithmetic", "In R")
_PAGE = Dial("page", "Page", tuple(range(len(_PAGES))), 0, _PAGES)


class ResultsScreen(FitPage):
    """Shows a fit. It opens on BIC's pick, and its dials choose the page and the model."""

    BINDINGS = [
        *TURNING,
        Binding("tab", "choose(1)", "Dial", tooltip="Choose a dial"),
        Binding("a", "point", "At a point", tooltip="Give both intervals at a point"),
        Binding("q", "quiz", "Quiz me", tooltip="Take a short quiz on this model's numbers"),
        HELP,
        BACK,
        Binding("shift+tab", "choose(-1)", show=False),
        *SCROLLING,
        *REFERENCE,
    ]
    ADVICE = (
        "Click ◄ or ► to turn a dial.",
        "The quiz does not count toward your progress, since its answers are on these pages.",
    )

    def __init__(self, model: Model) -> None:
        super().__init__()
        self._model = model
        self._point: Point | None = None
        self._chosen = 0
        self._values: dict[str, float] = {"page": 0} | _dial_values(model)
        if model.comparison.is_polynomial:
            degrees = tuple(range(1, highest_degree(model.data) + 1))
            self._dials = [
                _PAGE,
                Dial("size", "Degree", degrees, 1),
                Dial("largest", "Highest degree", degrees, 1),
            ]
        else:
            sizes = tuple(each.size for each in model.comparison.candidates)
            self._dials = [_PAGE, Dial("size", "Size", sizes, 1)]
        self._page = BlocksView()

    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield DialBar(self._dials, self._values)
        yield Note()
        yield Pane(self._page, classes="spaced")
        yield self.key_bar()

    def on_mount(self) -> None:
        self._show()

    def action_choose(self, by: int) -> None:
        self._chosen = (self._chosen + by) % len(self._dials)
        self._show_dials()

    def action_turn(self, by: int, position: int | None = None) -> None:
        if position is not None:
            self._chosen = position
        dial = self._dials[self._chosen]
        value = int(dial.turned(self._values[dial.name], by))
        self._values[dial.name] = value
        if dial is _PAGE:
            self._turn_to(value)
            return
        # Each of these two dials pushes the other along, so that the model stays a candidate.
        if self._values["size"] > self._values["largest"]:
            self._values |= {"size": value, "largest": value}
        self._show_dials()
        size = int(self._values["size"])
        largest = int(self._values["largest"])
        comparison = self._model.comparison
        if largest == len(comparison.candidates):
            self.workers.cancel_node(self)
            self.query_one(Note).clear()
            self._take(Model(comparison, comparison.of_size(size)))
        else:
            self.work("Fitting.", partial(fit_model, comparison.data, largest, size), self._take)

    def action_point(self) -> None:
        if self.is_active:
            self.open(PointScreen(self._model, self._keep))

    def action_quiz(self) -> None:
        if not self.is_active:
            return
        with self.tutor.reporting("There is no quiz"):
            bank = bank_for(self.tutor.bank, self._model)
            recipes = quiz_recipes(bank, self._model, self._prediction(), new_seed())
            rules = Rules(len(recipes), recorded=False)
            self.open(routes.QuestionScreen(Quiz(bank, recipes, rules, self.tutor.logbook)))

    def failed(self) -> None:
        self._values |= _dial_values(self._model)
        self._show_dials()

    def _take(self, model: Model) -> None:
        self._model = model
        self._show()

    def _keep(self, point: Point) -> None:
        self._point = point
        self._turn_to(_PAGES.index("Intervals"))

    def _turn_to(self, page: int) -> None:
        self._values["page"] = page
        self.query_one(Pane).scroll_home(animate=False)
        self._show()

    def _prediction(self) -> Prediction | None:
        """Predict at the point, if there is one and it suits this model."""
        try:
            return self._model.predict(self._point) if self._point else None
        except TutorError:
            return None

    def _show_dials(self) -> None:
        self.query_one(DialBar).show(self._values, self._chosen)

    def _show(self) -> None:
        self._show_dials()
        self.query_one(TitleBar).show(PLACE, report.title(self._model))
        self._page.show(self._blocks(_PAGES[int(self._values["page"])]))

    def _blocks(self, page: str) -> list[Block]:
        model = self._model
        prediction = self._prediction()
        match page:
            case "Candidates":
                return report.comparison_blocks(model.comparison)
            case "Coefficients":
                return report.model_blocks(model)
            case "Plots":
                return report.plot_blocks(model)
            case "Intervals" if prediction:
                return report.prediction_blocks(model, prediction)
            case "Intervals":
                return [Text("Press a to give a value for each of this model's predictors.")]
            case "Arithmetic":
                return worked_solution(model, prediction)
            case _:
                return [Listing(r_calls(model, prediction))]


def _dial_values(model: Model) -> dict[str, float]:
    return {"size": model.candidate.size, "largest": len(model.comparison.candidates)}
