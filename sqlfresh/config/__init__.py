"""From YAML to Settings. Every problem in a file is reported at once, each with its line."""
