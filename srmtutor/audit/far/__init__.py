"""Trying a template on numbers far from those that it draws, as a learner's own may be."""
