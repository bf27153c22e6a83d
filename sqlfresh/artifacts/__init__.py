"""Precomputed things that know when their sources have moved on."""

from sqlfresh.artifacts.manager import Artifacts

__all__ = ["Artifacts"]
