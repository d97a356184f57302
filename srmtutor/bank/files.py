"""Finding skill and lesson files on disk, under the names that people save them with."""

import os
import re
from collections.abc import Iterable
from pathlib import Path

from srmtutor import TutorError
from srmtutor.bank.source import BankError, Place

LESSON_SUFFIX = ".lesson.yaml"
MOST_FILES = 10_000
_YAML_SUFFIXES = (".yaml", ".yml")
_NOT_OURS = (".", "~")


def is_lesson_file(path: Path) -> bool:
    return path.stem.lower().endswith(".lesson")


def as_saved(path: Path) -> Path:
    """Find this YAML file, which may have been saved with the other suffix or in other capitals."""
    if path.is_file():
        return path
    names = {f"{path.stem}{suffix}".lower() for suffix in _YAML_SUFFIXES}
    return min((each for each in path.parent.glob("*") if each.name.lower() in names), default=path)


def skill_files(place: Path) -> list[Path]:
    """The file itself, or the skill files anywhere in a folder, less editors' and systems' own."""
    if place.is_file():
        skill = place.with_stem(Path(place.stem).stem) if is_lesson_file(place) else place
        return [saved] if (saved := as_saved(skill)).is_file() else []
    found: list[Path] = []
    seen = 0
    for folder, folders, files in os.walk(place):
        folders[:] = (name for name in folders if not name.startswith(_NOT_OURS))
        if (seen := seen + len(folders) + len(files)) > MOST_FILES:
            raise TutorError(
                f"{place} holds over {MOST_FILES:,} files. Keep skills in a folder of their own."
            )
        found += (Path(folder, name) for name in files if not name.startswith(_NOT_OURS))
    in_yaml = (path for path in found if path.suffix.lower() in _YAML_SUFFIXES)
    return sorted(path for path in in_yaml if path.is_file() and not is_lesson_file(path))


def by_skill(paths: Iterable[Path]) -> dict[str, Path]:
    """Key files by their skills' ids: `My skill.yaml` holds the skill `my-skill`."""
    found: dict[str, Path] = {}
    for path in paths:
        name = "-".join(re.findall(r"[^\W_]+", path.stem.lower()))
        if not name:
            raise BankError(Place(path, 1), "The file's name needs a letter or a digit")
        if not found.setdefault(name, path).samefile(path):
            raise BankError(Place(path, 1), f"{found[name]} has the same name. Rename one of them")
    return found
