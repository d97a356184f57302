"""The pages that can lie over any other: help, notices and the size warning."""
