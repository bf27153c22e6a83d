"""Reads files, folders, Delta tables and Iceberg tables, without opening a data file."""

from sqlfresh.lakes.read import read_path, require_libraries

__all__ = ["read_path", "require_libraries"]
