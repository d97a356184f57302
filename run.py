"""Set up srmtutor in .venv beside this file, if need be, and run it.

python run.py           opens the app
python run.py test      runs the tests
python run.py ARGS...   runs `srmtutor ARGS...`
"""

import os
import signal
import subprocess
import sys
from pathlib import Path

PROJECT = Path(__file__).resolve().parent
VENV = PROJECT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def set_up(extra):
    """Install once, and again whenever the project moves or its requirements change."""
    stamp = VENV / f"installed-{extra}"
    wanted = os.fsencode(PROJECT) + (PROJECT / "pyproject.toml").read_bytes()
    if PYTHON.exists() and stamp.exists() and stamp.read_bytes() == wanted:
        return
    print("Setting up srmtutor. This takes a minute or two, the first time.", file=sys.stderr)
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    for command in ([sys.executable, "-m", "venv", VENV], [*pip, "-e", f".[{extra}]"]):
        if subprocess.call(command, cwd=PROJECT, stdout=sys.stderr):
            sys.exit("Setting up failed, for the reason above. Run this again to retry.")
    # pip leaves the project's path here in UTF-8, which Python 3.11 on Windows reads in the local
    # code page. A relative path has no letters to misread, whatever the user's name.
    for link in VENV.glob("**/site-packages/*srmtutor.pth"):
        link.write_text(os.path.relpath(PROJECT, link.parent), encoding="ascii")
    stamp.write_bytes(wanted)


def main(args):
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("srmtutor needs Python 3.11 or later: https://www.python.org/downloads/")
    if args[:1] == ["test"]:
        set_up("dev")
        return subprocess.call([PYTHON, "-m", "pytest", "-n", "auto", *args[1:]], cwd=PROJECT)
    set_up("pdf")
    app = subprocess.Popen([PYTHON, "-m", "srmtutor", *args])
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the app's to answer.
    return app.wait()


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
