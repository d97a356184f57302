"""From a data file, as people save one, to its columns."""
