"""A mock exam, from its start page to its report."""
