"""The lab's screens for a learner's own data: a file, its columns, and the fit."""
