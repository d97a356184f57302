"""Today's sitting and the formula cards."""
