"""A learner's file takes the place of a built-in skill only if it asks to."""

from pathlib import Path

from srmtutor.bank.source import BankError, Place, read_yaml


def require_asking(own: Path, built_in: Path) -> None:
    """Refuse a file that has a built-in skill's name but does not say that it replaces it."""
    skill = built_in.stem
    if not own.samefile(built_in) and read_yaml(own).get("replaces") != skill:
        raise BankError(
            Place(own, 1),
            f"A built-in skill is also called '{skill}'. Rename this file to keep both, "
            f"or add the line `replaces: {skill}` to use yours in its place",
        )
