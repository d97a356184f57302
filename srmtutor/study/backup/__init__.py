"""Backups, export, import, and merging two machines' progress."""
