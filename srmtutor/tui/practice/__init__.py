"""Building a quiz, answering its questions, and its summary."""
