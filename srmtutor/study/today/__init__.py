"""The day's sitting, its pace and its cards, and the check-up."""
