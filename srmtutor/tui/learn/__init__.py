"""What there is to read: lessons, the glossary, the formula sheet and the tables."""
