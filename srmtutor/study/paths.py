"""Where a learner's files are kept."""

import os
import re
import shutil
import sys
from collections.abc import Iterable
from pathlib import Path

import platformdirs

from srmtutor import TutorError
from srmtutor.study.drafts import draft_of, rename_patiently, write_whole

PROGRESS_FILE = "progress.sqlite3"
_STORE_PYTHON = "PythonSoftwareFoundation.Python."


def data_folder() -> Path:
    """Return the real path of the folder for the learner's files, which may not exist yet."""
    if moved := os.environ.get("SRMTUTOR_HOME"):
        return expanded(Path(moved)).resolve()
    usual = platformdirs.user_data_path("srmtutor", appauthor=False)
    if sys.platform == "win32":
        return windows_folder(usual, Path.home(), sys.base_prefix)
    return usual


def windows_folder(usual: Path, home: Path, python_folder: str) -> Path:
    """Choose a data folder that will outlive this Python, and bring earlier progress into it.

    The Microsoft Store's Python redirects what it writes under AppData into its own package, which
    goes when that Python does. So it uses a folder outside AppData, as does any Python after it.
    """
    packages = usual.parent.glob(f"Packages/{_STORE_PYTHON}*")
    folders = {package.name: package / "LocalCache/Local" / usual.name for package in packages}
    redirected = {name: folder for name, folder in folders.items() if folder.exists()}
    chosen = _lasting_folder(usual, home / ".srmtutor", redirected.values(), python_folder)
    # Only the latest progress is taken up, so each package's is also kept where it can be merged.
    for name, folder in redirected.items():
        if not (kept := chosen / "earlier" / name).exists():
            _copy_whole(folder, kept)
    return chosen


def _lasting_folder(
    usual: Path, lasting: Path, redirected: Iterable[Path], python_folder: str
) -> Path:
    """Return the folder to use. If that is the lasting one, start it with the latest progress."""
    if lasting.exists():
        return lasting
    latest = max([usual, *redirected], key=_last_studied)
    if latest == usual and _STORE_PYTHON not in python_folder:
        return usual
    if latest.exists():
        _copy_whole(latest, lasting)
    return lasting


def _last_studied(folder: Path) -> float:
    """Return when the folder's progress was last saved, or 0 if it has none."""
    progress = folder / PROGRESS_FILE
    return progress.stat().st_mtime if progress.exists() else 0


def _copy_whole(source: Path, target: Path) -> None:
    """Copy a folder so that it appears complete or not at all."""
    draft = draft_of(target)
    try:
        rename_patiently(shutil.copytree(source, draft), target)
    except OSError as error:
        shutil.rmtree(draft, ignore_errors=True)
        # Another copy of the app may have got there first.
        if not target.exists():
            raise TutorError(f"{source} cannot be copied to {target}: {error}") from error


def own_skills_folder() -> Path:
    return data_folder() / "skills"


def save_key_report(item: str, report: str) -> Path:
    """Save the report on a template or fact whose key looks wrong, and return its path."""
    path = data_folder() / f"report-{re.sub('[^a-z0-9-]', '-', item)}.txt"
    write_whole(path, [f"{report}\n".encode()])
    return path


def expanded(path: Path) -> Path:
    """Replace a leading `~` by the home folder, but not in a file's name such as `~draft.pdf`."""
    return path.expanduser() if path.parts[:1] == ("~",) else path
