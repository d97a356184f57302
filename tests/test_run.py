import runpy
import shutil
import subprocess
import venv
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


class Clone:
    """run.py in a folder of its own. Its .venv is real, but pip installs only empty modules."""

    def __init__(self, folder):
        self.folder, self.venv = folder, folder / ".venv"
        self.installs, self.unavailable = [], None
        folder.mkdir()
        for name in ("run.py", "pyproject.toml"):
            shutil.copy(ROOT / name, folder)
        self.script = runpy.run_path(str(folder / "run.py"))

    @property
    def packages(self):
        return next(self.venv.glob("**/site-packages"))

    @property
    def link(self):
        return self.packages / "_editable_impl_srmtutor.pth"

    def set_up(self):
        """Returns what pip was asked to install."""
        self.installs = []
        self.script["set_up"]()
        return " ".join(self.installs)

    def call(self, command, **_):
        if command[2] == "venv":
            venv.main([*map(str, command[3:]), "--without-pip"])
            (self.packages / "pip.py").touch()
            return 0
        wanted = " ".join(command[4:])
        if self.unavailable and self.unavailable in wanted:
            return 1
        self.installs.append(wanted)
        self.link.write_text(str(self.folder), encoding="utf-8")
        return 0


@pytest.fixture
def clone(tmp_path, monkeypatch):
    made = Clone(tmp_path.resolve() / "Álvaro Peña")
    monkeypatch.setattr(subprocess, "call", made.call)
    return made


def test_a_clone_in_an_accented_folder_is_found_in_a_windows_code_page(clone):
    clone.set_up()
    assert (clone.packages / clone.link.read_text(encoding="cp1252")).resolve() == clone.folder


def test_it_installs_once_and_again_when_the_requirements_change(clone):
    assert "typst" in clone.set_up()
    assert clone.set_up() == ""
    with (clone.folder / "pyproject.toml").open("a") as file:
        file.write("# Changed.\n")
    assert "-e ." in clone.set_up()


def remove_python(clone):
    for python in clone.script["PYTHON"].parent.glob("python*"):
        python.unlink()
        python.write_text("No longer a program.")


def upgrade_python(clone):
    """A new minor version looks for its packages in another folder."""
    clone.packages.rename(clone.packages.with_name("for-the-old-python"))


@pytest.mark.parametrize("upset", [remove_python, upgrade_python])
def test_it_recovers_when_the_python_that_made_the_venv_is_gone(clone, upset):
    clone.set_up()
    upset(clone)
    assert "-e ." in clone.set_up()
    assert subprocess.run([clone.script["PYTHON"], "-c", "import pip"]).returncode == 0
    assert clone.set_up() == ""


def test_it_goes_on_without_an_optional_extra_and_names_it(clone, capsys):
    clone.unavailable = "typst"
    assert "-e ." in clone.set_up()
    assert "'pdf' (typst" in capsys.readouterr().err
    assert clone.set_up() == ""


def test_an_extra_that_cannot_be_installed_does_not_hold_back_the_next(clone):
    clone.unavailable = "typst"
    assert "genanki" in clone.set_up()


def test_a_failure_to_install_the_app_stops_it_and_is_tried_again(clone):
    clone.unavailable = "-e ."
    with pytest.raises(SystemExit, match="Setting up failed"):
        clone.set_up()
    clone.unavailable = None
    assert "-e ." in clone.set_up()
