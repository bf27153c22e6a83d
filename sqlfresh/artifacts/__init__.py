"""Precomputed things that know when their sources have moved on."""
