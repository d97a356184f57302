"""The progress file as a file: its connection, its formats, its backups, and reading it damaged."""
