"""The HTTP service: a thin shell over the library."""

from sqlfresh.server.process import serve

__all__ = ["serve"]
