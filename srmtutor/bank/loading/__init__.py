"""From a skill file's YAML to its checked templates and facts."""
