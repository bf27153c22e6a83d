"""The store's tables, in a module for each concept. A change needs a revision in migrations/."""

from sqlfresh.store.schema import alerts, artifacts, history, learning, sources
from sqlfresh.store.schema.columns import metadata

__all__ = ["alerts", "artifacts", "history", "learning", "metadata", "sources"]
