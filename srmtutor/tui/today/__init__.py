"""Today's sitting, the formula cards, the check-up, and testing out of a skill."""
