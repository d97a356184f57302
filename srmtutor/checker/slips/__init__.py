"""Naming a slip that no template declares, by trying small changes to each step's formula."""
