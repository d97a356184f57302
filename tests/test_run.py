import runpy
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


@pytest.mark.parametrize("packages", ["Lib/site-packages", "lib/python3.11/site-packages"])
def test_a_clone_in_an_accented_folder_is_found_in_a_windows_code_page(
    tmp_path, monkeypatch, packages
):
    clone = tmp_path.resolve() / "Álvaro Peña"
    link = clone / ".venv" / packages / "_editable_impl_srmtutor.pth"
    link.parent.mkdir(parents=True)
    for name in ("run.py", "pyproject.toml"):
        shutil.copy(ROOT / name, clone)

    def install(command, **_):
        link.write_text(str(clone), encoding="utf-8")
        return 0

    monkeypatch.setattr(subprocess, "call", install)
    runpy.run_path(str(clone / "run.py"))["set_up"]("pdf")
    assert (link.parent / link.read_text(encoding="cp1252")).resolve() == clone
