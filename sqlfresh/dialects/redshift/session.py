"""One statement at a time, since Redshift has no savepoints to keep a pipeline going."""

from typing import Any

import psycopg

from sqlfresh.dialects.core.driver import Session, milliseconds
from sqlfresh.dialects.core.steps import Rows
from sqlfresh.dialects.postgres.session import load_extremes
from sqlfresh.util.threads import CANCEL_SECONDS


class RedshiftSession(Session):
    def __init__(self, options: dict[str, Any], timeout: float) -> None:
        # Redshift lacks the DEALLOCATE ALL that psycopg sends once it has prepared a statement.
        self._db = psycopg.connect(**{**options, "autocommit": True, "prepare_threshold": None})
        load_extremes(self._db)
        limit = milliseconds(timeout)  # it covers queues and locks too
        self._db.execute(
            f"SET statement_timeout TO {limit}; SET timezone TO 'UTC'; SET datestyle TO 'ISO'"
        )
        self._db.autocommit, self._db.read_only = False, True

    def query(self, sql: str) -> Rows:
        try:
            return self._db.execute(sql.encode(errors="replace")).fetchall()
        finally:
            if not self._db.broken:
                self._db.rollback()

    def cancel(self) -> None:
        self._db.cancel_safe(timeout=CANCEL_SECONDS)

    def close(self) -> None:
        self._db.close()
