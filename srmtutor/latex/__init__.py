"""Displayed math: a small part of LaTeX, read into a tree that any medium can lay out."""
