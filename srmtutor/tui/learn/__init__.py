"""What there is to read: lessons, the formula sheet and the tables."""
