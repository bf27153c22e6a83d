"""The dashboard and the offline report: one set of templates over the store."""

from sqlfresh.render.html.site import Site

__all__ = ["Site"]
