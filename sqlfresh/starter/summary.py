"""Says what `init` chose, and what it could not date."""

from collections.abc import Iterator, Sequence

from sqlfresh.starter.survey import Schema
from sqlfresh.util.text import counted, notice


def choices_in_words(schema: Schema) -> str:
    """Describe one schema, such as "stripe: 12 tables, loaded by Fivetran, dated by ..."."""
    entries = [schema.pattern, *(entry for _, _, entry in schema.exceptions)]
    ways = list(dict.fromkeys(field for entry in entries for field in entry.fields))
    ways += ["counts of writes"] if any(entry.by_changes for entry in entries) else []
    parts = [counted(schema.tables, "table")]
    parts += [f"loaded by {schema.tool}"] if schema.tool else []
    parts += notice("dated by {}", ["metadata"] if schema.by_metadata else ways)
    return f"{schema.name}: {'; '.join(parts)}."


def gaps_in_words(schemas: Sequence[Schema]) -> Iterator[str]:
    """Say what is left out, and what has no time."""
    if denied := sum(len(schema.denied) for schema in schemas):
        yield f"Left out {counted(denied, 'table')} that this login may not read; see the file."
    undated = [f"{schema.name}.{table}" for schema in schemas for table in schema.undated]
    yield from notice("Could not date {}: no column tells when rows arrive.", undated)
