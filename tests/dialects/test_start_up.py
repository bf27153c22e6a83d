"""What a scan of PostgreSQL need not load."""

import json
import subprocess
import sys

from tests.support.postgres import execute


def test_scans_of_plain_fields_do_not_import_sqlglot(pg_url, tmp_path):
    execute(pg_url, "CREATE TABLE orders AS SELECT now() - interval '1h' AS at")
    source = {"name": "orders", "location": "orders", "incremental_field": "at"}
    config = {"connections": {"db": {"url": pg_url}}, "sources": [source]}
    (tmp_path / "sqlfresh.yml").write_text(json.dumps(config))
    code = (
        "import sys, sqlfresh; project = sqlfresh.load(); project.scan(); "
        "assert project.scan().results[0].modified_at; print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True).split()
    assert "psycopg" in loaded
    assert "sqlglot" not in loaded
