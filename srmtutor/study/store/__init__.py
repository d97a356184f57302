"""The progress file. All the SQL is here, as named queries."""
