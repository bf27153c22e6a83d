"""Writes the SQL that finds a PostgreSQL table's partitions and children, at any depth."""


def partition_tree(roots: str, *carried: str) -> str:
    """Write a WITH clause for `tree`, which has a row for each root and each table below it.

    `roots` selects the `carried` columns, which those tables inherit, and then an `oid`.
    """
    columns = "".join(f"{name}, " for name in carried)
    return f"""\
WITH RECURSIVE tree({columns}oid) AS (
  {roots}
  UNION SELECT {columns}inhrelid FROM pg_catalog.pg_inherits JOIN tree ON inhparent = tree.oid
)"""
