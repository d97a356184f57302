"""What the check reports without failing."""

from srmtutor.bank.source import BankError, Place


class CheckNote(BankError):  # noqa: N818
    """Something that an author may want to mend, which does not fail the check."""

    def __init__(self, place: Place, cause: object) -> None:
        super().__init__(place, f"Note: {cause}")
