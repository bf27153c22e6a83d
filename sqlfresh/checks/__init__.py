"""Stored checks: adding and changing them, and keeping learned ones up to date."""
