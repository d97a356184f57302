"""The numeric keypad under the kitty keyboard protocol, which Textual turns on.

Terminals such as VS Code's then send a keypad key with no text. Textual gives it a name and no
character, and a box drops it: `0.6589` becomes `06589`.
"""

from textual.events import Key

# Textual's name for each keypad key, with the name and character of its twin on the main keyboard.
_TWINS = {
    "decimal": ("full_stop", "."),
    "separator": ("comma", ","),
    "add": ("plus", "+"),
    "subtract": ("minus", "-"),
    "multiply": ("asterisk", "*"),
    "divide": ("slash", "/"),
    "equal": ("equals_sign", "="),
} | {digit: (digit, digit) for digit in "0123456789"}


def as_main_keyboard(event: Key) -> Key:
    """Give a keypad key that came with no text as its twin, and any other key as it is."""
    name = event.key.removeprefix("shift+")
    # With Shift, a digit may be the top row's, where it stands for another character.
    is_shifted_digit = name.isdigit() and name != event.key
    if event.character is None and name in _TWINS and not is_shifted_digit:
        return Key(*_TWINS[name])
    return event
