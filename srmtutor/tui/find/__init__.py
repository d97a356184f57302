"""Finding anything in the course and the bank."""
