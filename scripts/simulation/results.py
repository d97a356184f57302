"""Each learner's mornings, kept in a JSON file and reused until what they rest on changes."""

import hashlib
import json
from collections.abc import Sequence
from pathlib import Path

from scripts.simulation.arms import RELEASED, RELEASED_COMMIT, Job, run
from scripts.simulation.course import Morning
from scripts.simulation.outline import PROJECT, read_outline

_HERE = Path(__file__).parent


def results(arm: str, jobs: Sequence[Job], path: Path | None) -> list[list[Morning]]:
    """Give each job's mornings, and run only the jobs that the file does not hold."""
    saved = json.loads(path.read_text(encoding="utf-8")) if path and path.exists() else {}
    sources = fingerprint(arm)
    if saved.get(arm, {}).get("sources") != sources:
        saved[arm] = {"sources": sources, "learners": {}}
    learners = saved[arm]["learners"]
    if missing := [job for job in jobs if _name(job) not in learners]:
        for job, seen in zip(missing, run(arm, missing), strict=True):
            learners[_name(job)] = seen
            if path:
                path.write_text(json.dumps(saved), encoding="utf-8")
    return [[Morning(*each) for each in learners[_name(job)]] for job in jobs]


def fingerprint(arm: str) -> str:
    """Hash the syllabus and the files that an arm's results rest on."""
    digest = hashlib.sha256(f"{RELEASED_COMMIT} {read_outline()}".encode())
    files = [*_HERE.rglob("*.py"), *PROJECT.glob("question_bank/**/*.yaml")]
    if arm != RELEASED:
        files += PROJECT.glob("srmtutor/**/*.py")
    for file in sorted(files):
        digest.update(file.read_bytes())
    return digest.hexdigest()


def _name(job: Job) -> str:
    return f"{job.kind} {job.seed} until {job.gain or 'the exam'}"
