"""Writing drawn numbers out as prose, blocks and working."""
