"""Handing the present code's mock exams to the released arm, so that all arms sit the same ones.

The released code cannot read today's problems, so only what a learner needs of each is written.
"""

import json
from pathlib import Path
from types import SimpleNamespace

from scripts.simulation.candidate.learner import Paper


def write_paper(paper: Paper, path: Path) -> None:
    problems = [
        {
            "recipe": {"template": problem.recipe.template},
            "skill": problem.skill,
            "kind": problem.kind,
            "difficulty": problem.difficulty,
            "key": problem.key,
            "choices": [
                {
                    "misjudged": each.misjudged,
                    "content": {"text": getattr(each.content, "text", "")},
                }
                for each in problem.choices
            ],
            "statements": [
                {"fact": each.fact, "skill": each.skill, "marker": each.marker}
                for each in problem.statements
            ],
        }
        for problem, _ in paper.questions
    ]
    path.write_text(json.dumps(problems), encoding="utf-8")


def read_paper(path: Path) -> Paper:
    text = path.read_text(encoding="utf-8")
    return Paper(json.loads(text, object_hook=lambda fields: SimpleNamespace(**fields)))
