"""The screens that one feature may open from another, each imported when first opened.

Write `routes.LessonScreen(skill)`. Importing a name from here would load its screen at once.
To add a screen, list it twice: the import is for mypy, and the table is for the running app.
"""

from importlib import import_module
from typing import TYPE_CHECKING

MODULES = {
    "RestoreScreen": "backup.screen",
    "ReportScreen": "exam.report",
    "ExamStartScreen": "exam.start",
    "FindScreen": "find.screen",
    "HomeScreen": "home.screen",
    "DataFileScreen": "lab.fit.choosing",
    "LabScreen": "lab.menu",
    "open_experiment": "lab.prediction",
    "FormulasScreen": "learn.formulas",
    "GlossaryScreen": "learn.glossary",
    "LessonScreen": "learn.lesson",
    "resume_course": "learn.lesson",
    "Panel": "learn.panels",
    "FormulasPanel": "learn.panels",
    "SummaryPanel": "learn.panels",
    "TablePanel": "learn.panels",
    "LessonSummaryScreen": "learn.summary",
    "TablesScreen": "learn.tables",
    "TaughtLessonScreen": "learn.taught",
    "PaperScreen": "paper.screen",
    "BuilderScreen": "practice.builder",
    "DrillScreen": "practice.drill",
    "SummaryScreen": "practice.summary",
    "QuestionScreen": "problem.question",
    "ProgressScreen": "progress.screen",
    "NoteScreen": "review.note",
    "ReviewScreen": "review.past",
    "SolutionScreen": "review.solution",
    "SuspendScreen": "review.suspensions",
    "SuspensionsScreen": "review.suspensions",
    "SettingsScreen": "settings.screen",
    "WelcomeScreen": "settings.welcome",
    "ActionMenu": "shell.actions",
    "AdviceScreen": "shell.advice",
    "NoticeScreen": "shell.notice",
    "SolveScreen": "solve.finder",
    "OwnNumbersScreen": "solve.form",
    "CardsScreen": "today.cards",
    "CheckUpScreen": "today.checkup",
    "TodayScreen": "today.sitting",
    "TestingOutScreen": "today.testing_out",
}

if TYPE_CHECKING:
    from srmtutor.tui.backup.screen import RestoreScreen as RestoreScreen
    from srmtutor.tui.exam.report import ReportScreen as ReportScreen
    from srmtutor.tui.exam.start import ExamStartScreen as ExamStartScreen
    from srmtutor.tui.find.screen import FindScreen as FindScreen
    from srmtutor.tui.home.screen import HomeScreen as HomeScreen
    from srmtutor.tui.lab.fit.choosing import DataFileScreen as DataFileScreen
    from srmtutor.tui.lab.menu import LabScreen as LabScreen
    from srmtutor.tui.lab.prediction import open_experiment as open_experiment
    from srmtutor.tui.learn.formulas import FormulasScreen as FormulasScreen
    from srmtutor.tui.learn.glossary import GlossaryScreen as GlossaryScreen
    from srmtutor.tui.learn.lesson import LessonScreen as LessonScreen
    from srmtutor.tui.learn.lesson import resume_course as resume_course
    from srmtutor.tui.learn.panels import FormulasPanel as FormulasPanel
    from srmtutor.tui.learn.panels import Panel as Panel
    from srmtutor.tui.learn.panels import SummaryPanel as SummaryPanel
    from srmtutor.tui.learn.panels import TablePanel as TablePanel
    from srmtutor.tui.learn.summary import LessonSummaryScreen as LessonSummaryScreen
    from srmtutor.tui.learn.tables import TablesScreen as TablesScreen
    from srmtutor.tui.learn.taught import TaughtLessonScreen as TaughtLessonScreen
    from srmtutor.tui.paper.screen import PaperScreen as PaperScreen
    from srmtutor.tui.practice.builder import BuilderScreen as BuilderScreen
    from srmtutor.tui.practice.drill import DrillScreen as DrillScreen
    from srmtutor.tui.practice.summary import SummaryScreen as SummaryScreen
    from srmtutor.tui.problem.question import QuestionScreen as QuestionScreen
    from srmtutor.tui.progress.screen import ProgressScreen as ProgressScreen
    from srmtutor.tui.review.note import NoteScreen as NoteScreen
    from srmtutor.tui.review.past import ReviewScreen as ReviewScreen
    from srmtutor.tui.review.solution import SolutionScreen as SolutionScreen
    from srmtutor.tui.review.suspensions import SuspendScreen as SuspendScreen
    from srmtutor.tui.review.suspensions import SuspensionsScreen as SuspensionsScreen
    from srmtutor.tui.settings.screen import SettingsScreen as SettingsScreen
    from srmtutor.tui.settings.welcome import WelcomeScreen as WelcomeScreen
    from srmtutor.tui.shell.actions import ActionMenu as ActionMenu
    from srmtutor.tui.shell.advice import AdviceScreen as AdviceScreen
    from srmtutor.tui.shell.notice import NoticeScreen as NoticeScreen
    from srmtutor.tui.solve.finder import SolveScreen as SolveScreen
    from srmtutor.tui.solve.form import OwnNumbersScreen as OwnNumbersScreen
    from srmtutor.tui.today.cards import CardsScreen as CardsScreen
    from srmtutor.tui.today.checkup import CheckUpScreen as CheckUpScreen
    from srmtutor.tui.today.sitting import TodayScreen as TodayScreen
    from srmtutor.tui.today.testing_out import TestingOutScreen as TestingOutScreen
else:

    def __getattr__(name: str) -> object:
        if name not in MODULES:
            raise AttributeError(f"There is no route to {name}")
        return getattr(import_module(f"srmtutor.tui.{MODULES[name]}"), name)
