"""What a table's cell holds, which decides how its column is aligned."""

import re

_NUMBER = re.compile(r"[-+<]? ?[0-9][0-9.,e+-]*%?|[?∞]?")


def is_number(cell: str) -> bool:
    """Say whether a cell belongs in a column of numbers, as a blank or a question mark does."""
    return bool(_NUMBER.fullmatch(cell))
