"""The dashboard and the offline report: one set of templates over the store."""
