"""From YAML to Settings. Every problem in a file is reported at once, each with its line."""

from sqlfresh.config.loader import load_settings
from sqlfresh.config.sources import with_keys

__all__ = ["load_settings", "with_keys"]
