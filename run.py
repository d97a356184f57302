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
DEVELOPERS_EXTRAS = ("test", "dev")


def set_up(extra=None):
    """Install once, and again if the project moves, its requirements change or its Python goes."""
    requirement = f".[{extra}]" if extra else "."
    stamp = VENV / f"installed-{extra or 'app'}"
    wanted = os.fsencode(PROJECT) + (PROJECT / "pyproject.toml").read_bytes()
    works = venv_works()
    if works and stamp.exists() and stamp.read_bytes() == wanted:
        return
    say("Setting up srmtutor. This takes a minute or two, the first time.")
    made = works or succeeds(sys.executable, "-m", "venv", "--clear", VENV)
    if not (made and install("-e", requirement)):
        sys.exit("Setting up failed, for the reason above. Run this again to retry.")
    install_extras()
    # pip leaves the project's path here in UTF-8, which Python 3.11 on Windows reads in the local
    # code page. A relative path has no letters to misread, whatever the user's name.
    for link in VENV.glob("**/site-packages/*srmtutor.pth"):
        link.write_text(os.path.relpath(PROJECT, link.parent), encoding="ascii")
    stamp.write_bytes(wanted)


def venv_works():
    """Say whether .venv's Python still starts, and still finds the packages installed for it."""
    try:
        probe = subprocess.run([PYTHON, "-I", "-c", "import pip"], capture_output=True)
    except OSError:
        return False
    return probe.returncode == 0


def install_extras():
    """Install each optional extra that has wheels for this machine, and name any that has not."""
    import tomllib  # A Python too old to have it must get as far as the message in main.

    project = tomllib.loads((PROJECT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    for extra, packages in project["optional-dependencies"].items():
        if extra not in DEVELOPERS_EXTRAS and not install("--only-binary", ":all:", *packages):
            say(
                f"The optional extra '{extra}' ({', '.join(packages)}) could not be installed. "
                f"Everything else will work. To try again, delete {VENV} and run this again."
            )


def install(*arguments):
    pip = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    return succeeds(*pip, *arguments)


def succeeds(*command):
    return subprocess.call(command, cwd=PROJECT, stdout=sys.stderr) == 0


def say(message):
    print(message, file=sys.stderr)


def main(args):
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("srmtutor needs Python 3.11 or later: https://www.python.org/downloads/")
    if args[:1] == ["test"]:
        set_up("test")
        return subprocess.call([PYTHON, "-m", "pytest", "-n", "auto", *args[1:]], cwd=PROJECT)
    set_up()
    app = subprocess.Popen([PYTHON, "-m", "srmtutor", *args])
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the app's to answer.
    return app.wait()


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
