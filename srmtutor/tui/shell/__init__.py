"""The pages that can lie over any other: help and notices."""
