"""Sources from a config's flat keys, for tests that need no file."""

from dataclasses import fields, replace

from sqlfresh.model.sources import Connection, DeclaredSource, PathPlace, Pattern, TablePlace

WAREHOUSE = Connection("warehouse", "postgres")


def declare(name, connection=None, *, location=None, discover=(), path=None, **keys):
    if path:
        place = PathPlace(connection, path, keys.pop("format", None))
    elif discover:
        place = Pattern(connection or WAREHOUSE, discover, keys.pop("exclude", ()))
    else:
        place = TablePlace(connection or WAREHOUSE, location)
    return changed(DeclaredSource(name, place), **keys)


def source_of(name, connection=None, *, discovered_by=None, **keys):
    return replace(declare(name, connection, **keys).source(), discovered_by=discovered_by)


def changed(source, **keys):
    for part in ("place", "timing", "policy", "labels"):
        value = getattr(source, part)
        own = {field.name: keys.pop(field.name) for field in fields(value) if field.name in keys}
        source = replace(source, **{part: replace(value, **own)})
    return replace(source, **keys)
