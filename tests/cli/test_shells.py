import errno
import json
import subprocess
import sys

import pytest

from tests.skills import write_skill

INTO_A_CLOSED_WINDOWS_PIPE = """
import errno, io, sys
from srmtutor.cli import main

class Pipe(io.RawIOBase):
    def writable(self):
        return True

    def write(self, data):
        raise OSError(errno.EINVAL, "Invalid argument")

sys.stdout = io.TextIOWrapper(io.BufferedWriter(Pipe()))
main()
"""


def test_output_ends_quietly_when_a_windows_pipe_closes():
    command = [sys.executable, "-c", INTO_A_CLOSED_WINDOWS_PIPE, "list"]
    done = subprocess.run(command, capture_output=True)
    assert (done.returncode, done.stderr) == (1, b"")


def test_a_fault_in_a_file_is_not_taken_for_a_closed_pipe(run, monkeypatch):
    def open_bank():
        raise OSError(errno.EINVAL, "Invalid argument", "a?b")

    monkeypatch.setattr("srmtutor.cli.options.open_bank", open_bank)
    with pytest.raises(OSError, match="Invalid argument"):
        run("list")


@pytest.mark.parametrize(
    "line", ["--skills ~/mine check --draws 1 ~/mine", "check --draws 1 ~/mine"]
)
def test_a_tilde_that_the_shell_left_alone_finds_skills_at_home(run, tmp_path, monkeypatch, line):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    (tmp_path / "mine").mkdir()
    write_skill(tmp_path / "mine")
    status, out, _ = run(line)
    assert status == 0
    assert "No faults. Skills: 1," in out


@pytest.mark.parametrize("name", ["", "~/no-such-skills"])
def test_skills_that_are_not_there_are_refused(run, name):
    status, _, err = run("--skills", name, "list")
    assert status == 2
    assert "does not exist" in err


@pytest.mark.parametrize(("folder", "status"), [("photos", 2), (".git", 0)])
def test_a_search_for_skills_stops_at_its_limit(run, tmp_path, monkeypatch, folder, status):
    monkeypatch.setattr("srmtutor.bank.files.MOST_FILES", 5)
    (inner := tmp_path / "mine" / folder).mkdir(parents=True)
    for number in range(6):
        (inner / f"{number}.jpg").touch()
    ended, _, err = run("--skills", str(inner.parent), "show", "adjusted-r2")
    assert (ended, "holds over 5 files" in err) == (status, status == 2)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_pipes_carry_utf8_both_ways_whatever_the_code_page(run, monkeypatch, encoding):
    key = json.loads(run("show aic-from-loglik --seed 3 --json")[1])["answer"]
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    line = "practice aic-from-loglik --seed 3 --count 1 --plain"
    typed = f"2×{key} − {key}\r\n".encode(encoding)
    command = [sys.executable, "-m", "srmtutor", *line.split()]
    said = subprocess.run(command, input=typed, capture_output=True).stdout.decode("utf-8")
    assert "1 of 1 right." in said
    assert "ℓ" in said
