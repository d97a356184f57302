"""Building a quiz, and its summary."""
