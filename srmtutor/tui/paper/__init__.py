"""Printing papers, and marking them."""
