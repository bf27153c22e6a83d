"""What PostgreSQL's views read. The catalog records it, so no definition is parsed or locked."""

from sqlfresh.dialects.base.names import Table
from sqlfresh.dialects.base.steps import Steps
from sqlfresh.dialects.base.views import ViewDefinition
from sqlfresh.util.batches import grouped

# A view is a rule that depends on what it reads, and on the view itself. The system's own objects
# have ids below 16384: https://www.postgresql.org/docs/current/system-catalog-initial-data.html
_INPUTS = """\
SELECT DISTINCT vn.nspname, v.relname, v.relkind = 'm', tn.nspname, t.relname
FROM pg_catalog.pg_rewrite AS r
JOIN pg_catalog.pg_class AS v ON v.oid = r.ev_class
JOIN pg_catalog.pg_namespace AS vn ON vn.oid = v.relnamespace
JOIN pg_catalog.pg_depend AS d ON d.classid = 'pg_catalog.pg_rewrite'::regclass
AND d.objid = r.oid AND d.refclassid = 'pg_catalog.pg_class'::regclass
JOIN pg_catalog.pg_class AS t ON t.oid = d.refobjid
JOIN pg_catalog.pg_namespace AS tn ON tn.oid = t.relnamespace
WHERE r.ev_class >= 16384 AND r.rulename = '_RETURN' AND v.relpersistence <> 't'"""


def all_views() -> Steps[list[ViewDefinition]]:
    rows = yield _INPUTS
    by_view = grouped(sorted(map(tuple, rows)), lambda row: (Table(row[1], row[0]), row[2]))
    return [
        ViewDefinition(view, materialized=materialized, inputs=tuple(t for t in read if t != view))
        for (view, materialized), own in by_view.items()
        for read in [(Table(name, schema) for *_, schema, name in own)]
    ]
