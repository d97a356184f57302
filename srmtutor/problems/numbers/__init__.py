"""Drawing a template's numbers, with their key and their choices."""
