"""Plumbing that knows nothing about freshness: times, text, secrets, threads and files."""
