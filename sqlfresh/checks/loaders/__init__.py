"""Judges tables by the job that loads them: its schedule, and the runs that a table misses."""
