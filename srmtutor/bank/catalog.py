"""The whole bank: what it holds, with each skill file parsed only when it is needed."""

import copy
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import cached_property
from pathlib import Path

from srmtutor import TutorError
from srmtutor.bank.files import as_saved, by_skill, skill_files
from srmtutor.bank.loading.replacing import require_asking
from srmtutor.bank.loading.skill_file import load_skill
from srmtutor.bank.schema import Fact, Skill, Template
from srmtutor.bank.source import BankError, Place, convert, read_source, read_yaml
from srmtutor.bank.syllabus import Stories, Syllabus, Topic, Unit
from srmtutor.model.problem import Kind

_PACKAGE = Path(__file__).parent.parent
# A wheel has the bank inside the package, and a checkout has it alongside.
BUILT_IN = next(
    folder
    for folder in (_PACKAGE / "question_bank", _PACKAGE.parent / "question_bank")
    if folder.is_dir()
)
OWN_TOPIC = Topic("own", "Your own skills", (0, 0))
OWN_UNIT = Unit("own", "Your own skills", "own", ())
_ID = re.compile(rb"id:(?<![a-z]id:) *[\"']?([a-z0-9-]+)")
_FORMERLY = re.compile(rb"formerly:\s*(\[[^\]]*\]|(?:- +[^\s:]+\s+)+)")


@dataclass(frozen=True)
class Entry:
    """What is known of a skill without opening its file."""

    id: str
    title: str
    topic: Topic
    unit: Unit
    kind: Kind
    outside: bool
    path: Path
    own: bool = False
    needs: tuple[str, ...] = ()
    samples: tuple[int, ...] = ()

    @property
    def lesson_path(self) -> Path:
        """Where the skill's lesson is, if it has one: beside its file."""
        usual = self.path.with_name(f"{self.path.stem}.lesson{self.path.suffix}")
        return as_saved(usual) if self.own else usual


def is_built_in(path: Path) -> bool:
    return path.resolve().is_relative_to(BUILT_IN.resolve())


class Bank:
    """The skills in `root`, then those in the `own` files and folders.

    `entries` and `units` are in study order, and hold only what has questions. An own file
    that asks to replace a listed skill does; others stay out of mock exams and scores.
    """

    def __init__(self, root: Path = BUILT_IN, own: Iterable[Path] = ()) -> None:
        self.root = root
        self.has_own_story = False
        self.syllabus = convert(read_yaml(root / "syllabus.yaml"), Syllabus)
        self.entries: dict[str, Entry] = {}
        self._skills: dict[str, Skill] = {}
        self._items: dict[str, Template | Fact] = {}
        self._scanned: dict[str, list[str]] = {}
        extra = by_skill(path for place in own for path in skill_files(place))
        present = set(root.glob("*/*.yaml"))
        for entry in self._listed():
            if path := extra.pop(entry.id, None):
                if entry.path in present:
                    require_asking(path, entry.path)
                entry = replace(entry, path=path, own=True)
            elif entry.path not in present:
                continue
            self.entries[entry.id] = entry
        for name, path in extra.items():
            title = name.replace("-", " ").capitalize()
            self.entries[name] = Entry(
                name, title, OWN_TOPIC, OWN_UNIT, "calculation", outside=True, path=path, own=True
            )
        self.units = tuple({each.unit.id: each.unit for each in self.entries.values()}.values())
        in_use = {unit.topic for unit in self.units}
        self.topics = tuple(
            each for each in (*self.syllabus.topics, OWN_TOPIC) if each.id in in_use
        )

    def _listed(self) -> Iterator[Entry]:
        """Each skill of the syllabus, in study order, whether or not it has a file."""
        topics = {topic.id: topic for topic in self.syllabus.topics}
        for unit in self.syllabus.units:
            if unit.topic not in topics:
                place = getattr(unit.topic, "place", Place(self.root / "syllabus.yaml", 1))
                raise BankError(place, f"There is no topic '{unit.topic}'")
            folder = self.root / unit.topic
            for listed in unit.skills:
                yield Entry(
                    id=str(listed.id),
                    title=str(listed.title),
                    topic=topics[unit.topic],
                    unit=unit,
                    kind=listed.kind,
                    outside=listed.outside,
                    path=folder / f"{listed.id}.yaml",
                    needs=tuple(map(str, listed.needs)),
                    samples=listed.samples,
                )

    @cached_property
    def stories(self) -> tuple[dict[str, str], ...]:
        """The sets of words that give a question its story.

        Each has `{Response}` as well as `{response}`, to start a sentence.
        """
        folder = self.root if (self.root / "settings.yaml").exists() else BUILT_IN
        rows = convert(read_yaml(folder / "settings.yaml"), Stories).stories
        return tuple(
            {str(name): str(text) for name, text in row.items()}
            | {name.capitalize(): text[:1].upper() + text[1:] for name, text in row.items()}
            for row in rows
        )

    def with_story(self, words: dict[str, str]) -> "Bank":
        """Copy the bank with one story, which has these words, in place of its made-up ones."""
        own = copy.copy(self)
        own.stories = (self.stories[0] | words,)
        own.has_own_story = True
        return own

    def skill(self, name: str) -> Skill:
        if name not in self._skills:
            entry = self.entries[name]
            shared = set(self.stories[0]).intersection(*self.stories)
            # `check` has vouched for the built-in files. Any other is refused whole, at once.
            deferred = self.root == BUILT_IN and not entry.own
            self._skills[name] = load_skill(
                entry.path, name, entry.outside, shared, deferred=deferred
            )
            self._items.update(self._skills[name].ids)
        return self._skills[name]

    def skills_under(self, name: str) -> list[Entry]:
        """The skills of a topic, a unit or a set, or the one skill. Any other name has none."""
        members = next((each.skills for each in self.syllabus.sets if each.id == name), (name,))
        return [
            entry
            for entry in self.entries.values()
            if entry.id in members or name in (entry.topic.id, entry.unit.id)
        ]

    def item(self, name: str) -> Template | Fact:
        """A template or a fact. The id of a template that was merged away gives its successor.

        If there is none, the error suggests a near match for any id.
        """
        if found := self._items.get(name) or self.search(name.__eq__, like=name):
            return found
        groups = [each.id for each in self.topics + self.units + self.syllabus.sets]
        if name in (*groups, *self.entries):
            raise TutorError(f"{name!r} holds many questions. A code starts with a template's id.")
        known = [*groups, *self.entries, *self.ids()]
        near = get_close_matches(name.lower()[:100], known, 1)
        advice = f"Did you mean '{near[0]}'?" if near else "`srmtutor list` shows the names."
        raise TutorError(f"There is nothing called {name[:100]!r}. {advice}")

    def search(self, wanted: Callable[[str], bool], like: str = "") -> Template | Fact | None:
        """A template or fact whose id is wanted. Skills named most `like` it are tried first."""
        words = set(like.split("-"))
        in_turn = sorted(
            self.entries.values(),
            key=lambda entry: (entry.own, -len(words.intersection(entry.id.split("-")))),
        )
        likely = (each.id for each in in_turn if each.own or any(map(wanted, self._ids(each.id))))
        named = (pair for skill in likely for pair in self.skill(skill).ids)
        return next((item for name, item in named if wanted(name)), None)

    def ids(self, but_for: str | None = None) -> set[str]:
        """The ids in the built-in files and in any own files read so far, but for one skill's."""
        return {each for name in self.entries if name != but_for for each in self._ids(name)}

    def _ids(self, skill: str) -> list[str]:
        """List a skill's ids. A built-in file that is not yet parsed is only scanned, for speed."""
        if skill in self._skills:
            return [name for name, _ in self._skills[skill].ids]
        entry = self.entries[skill]
        if skill not in self._scanned and not entry.own:
            self._scanned[skill] = _scan_ids(read_source(entry.path))
        return self._scanned.get(skill, [])


def _scan_ids(source: bytes) -> list[str]:
    former = re.findall(rb"[a-z0-9][a-z0-9-]*", b" ".join(_FORMERLY.findall(source)))
    return [each.decode() for each in _ID.findall(source) + former]
