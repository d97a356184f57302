"""Restoring a damaged progress file."""
