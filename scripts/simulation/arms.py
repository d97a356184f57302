"""The arms by name, and running each on some learners."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from scripts.simulation.candidate.learner import Learner
from scripts.simulation.course import Arm, Calendar, Morning, follow
from scripts.simulation.outline import PROJECT
from scripts.simulation.paper_file import write_paper
from scripts.simulation.random_practice import RandomPractice
from scripts.simulation.tutored import Tutored
from scripts.simulation.world import World

RELEASED = "released"
RELEASED_COMMIT = "2df6844"
# The arms that run on the code as it stands. To add one, name its class here.
PRESENT: dict[str, Callable[[World, Learner, Calendar], Arm]] = {
    "random": RandomPractice,
    "today": Tutored,
}
ARMS = (RELEASED, *PRESENT)


class Job(NamedTuple):
    """A learner to follow until their score has risen by `gain`, or with None to the exam."""

    kind: str
    seed: int
    gain: float | None


the_world = cache(World)


def run(arm: str, jobs: Sequence[Job]) -> Iterator[list[Morning]]:
    """Yield each job's mornings as it ends."""
    if arm == RELEASED:
        yield from _run_released(jobs)
        return
    world = the_world()
    for kind, seed, gain in jobs:
        learner = Learner(world.outline, kind, seed)
        yield follow(learner, partial(PRESENT[arm], world), world.paper, gain)


def _run_released(jobs: Sequence[Job]) -> Iterator[list[Morning]]:
    with TemporaryDirectory() as folder:
        archive = str(Path(folder, "released.zip"))
        command = ["git", "archive", "-o", archive, RELEASED_COMMIT, "srmtutor", "question_bank"]
        subprocess.run(command, cwd=PROJECT, check=True)
        shutil.unpack_archive(archive, folder)
        paper = Path(folder, "paper.json")
        write_paper(the_world().paper, paper)
        with subprocess.Popen(
            [sys.executable, "-m", "scripts.simulation.released", json.dumps(jobs), paper],
            cwd=folder,
            env=os.environ | {"PYTHONPATH": os.pathsep.join((folder, str(PROJECT)))},
            stdout=subprocess.PIPE,
        ) as process:
            for line in process.stdout or ():
                yield [Morning(*each) for each in json.loads(line)]
    if process.returncode:
        raise SystemExit("The released arm stopped early.")
