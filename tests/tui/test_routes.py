import ast
from pathlib import Path

from srmtutor.tui import routes


def test_the_app_opens_the_very_screens_that_mypy_checks():
    source = ast.parse(Path(routes.__file__).read_text(encoding="utf-8"))
    [for_mypy] = [each for each in source.body if isinstance(each, ast.If)]
    checked = {name.name: each.module for each in for_mypy.body for name in each.names}
    assert {name: getattr(routes, name).__module__ for name in routes.MODULES} == checked
