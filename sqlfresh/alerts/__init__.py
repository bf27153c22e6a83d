"""Turns changes of state into events, and delivers them to sinks."""
