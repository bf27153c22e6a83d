"""Writes a commented config for a warehouse, with environment variables in place of secrets."""

import json
import os
import re
import textwrap
from collections.abc import Iterator, Sequence
from pathlib import Path

from sqlfresh.errors import ConfigError
from sqlfresh.model.engines import engine_of
from sqlfresh.model.sources import Connection
from sqlfresh.starter.bookkeeping import DBT_TEMPORARY
from sqlfresh.starter.survey import Entry, Schema
from sqlfresh.util.instants import utc_now
from sqlfresh.util.secrets import MASK, public_url
from sqlfresh.util.text import notice
from sqlfresh.util.urls import parse_url

_HEADER = (
    "# Written by `sqlfresh init`. Check it with `sqlfresh validate`, then run `sqlfresh scan`."
)
_WAREHOUSE = """\
connections:
  warehouse:
{connection}

defaults:
  # Each table's limit is learned: at once from the times in its own rows, where it has them,
  # and then from what scans see. `sqlfresh checks explain NAME` shows what was learned.
  learn: true
  # Each day's rows are held to what that weekday usually brings.
  volume: {{learn: true}}
  # The zone of times that are stored without one, and of your days. UTC is assumed until you say.
  # timezone: UTC
  # No load is expected on these days. A country, such as US, needs sqlfresh[holidays].
  # holidays: [{year}-12-25, US]
  # Alerts name the owner. A source's own keys win over all of these.
  # owner: data-team
  # dbt's temporary tables. A source's own `exclude` replaces this one.
  exclude: {exclude}

sources:
{sources}
  # A source that names a table wins over discover, so a table can have limits of its own:
  # - name: orders
  #   location: schema.orders
  #   incremental_field: updated_at
  #   owner: sales
  #   freshness: {{max_age: 6h, warn_after: 3h}}
"""
_DBT = """\
# The dbt project gives its sources' limits, its owners, and what is made from what.
dbt:
  project_dir: {folder}
"""
_FOOTER = """\
# Where alerts go. `sqlfresh sinks test` tries it. Slack, Teams, PagerDuty, email and others need
# sqlfresh[notify].
# sinks:
#   - {type: apprise, url: "${SLACK_WEBHOOK_URL}"}

governance:
  require_freshness: false  # true makes a stale source exit 1
"""
_UNDATED = (
    "No column of {} seems to tell when rows arrive. Such a table is not checked until you give "
    "it a field."
)


def refuse_to_overwrite(path: Path) -> None:
    alternatives = [path.with_name("sqlfresh.yaml")] if path.name == "sqlfresh.yml" else []
    for file in (path, *alternatives):
        if os.path.lexists(file):
            raise ConfigError(f"{file} exists, and init never overwrites. Name another with -o.")


def write_config(
    path: Path, connection: Connection | None, schemas: Sequence[Schema], dbt_folder: Path | None
) -> list[str]:
    """Write the file, and return the names of the environment variables that it needs."""
    folder, parts, variables = path.absolute().parent, [], list[str]()
    if connection:
        lines, variables = _connection_lines(connection, folder)
        parts.append(
            _WAREHOUSE.format(
                connection="\n".join(lines),
                year=utc_now().year,
                exclude=json.dumps(DBT_TEMPORARY),
                sources="\n".join(line for schema in schemas for line in _source_lines(schema)),
            )
        )
    if dbt_folder:
        parts.append(
            _DBT.format(folder=_yaml(Path(os.path.relpath(dbt_folder, folder)).as_posix()))
        )
    text = f"{_HEADER}\n" + "\n".join([*parts, _FOOTER])
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise ConfigError(f"{path} can't be written: {error.strerror}.") from None
    return variables


def _connection_lines(connection: Connection, folder: Path) -> tuple[list[str], list[str]]:
    """Return the connection's YAML with variables in place of secrets, and those variables."""
    url, engine = public_url(connection.url or ""), engine_of(connection.type)
    if engine.is_file:
        file = Path(parse_url(url).database or "")
        file = file if file.is_absolute() else Path(os.path.relpath(file, folder))
        return [f"    url: {_yaml(f'{connection.type}:///{file.as_posix()}')}"], []
    if (secret := engine.password_variable) and f":{MASK}@" in url and url.count(MASK) == 1:
        # As an option, the password needs no percent-encoding.
        options = f'    options: {{password: "${{{secret}}}"}}'
        return [f"    url: {_yaml(url.replace(f':{MASK}@', '@'))}", options], [secret]
    variables = []

    def variable(match: re.Match[str]) -> str:
        variables.append("SQLFRESH_" + (match[1] or "password").upper())
        return match[0].replace(MASK, f"${{{variables[-1]}}}")

    url = re.sub(rf"(?:(\w+)=|:){re.escape(MASK)}", variable, url)
    return [f"    url: {json.dumps(url, ensure_ascii=False)}"], variables


def _source_lines(schema: Schema) -> Iterator[str]:
    name = _yaml(schema.name)
    if not schema.tables:
        yield f"  # The schema {name} is left out: this login may read none of its tables."
        yield ""
        return
    yield f"  - name: {name}"
    yield f"    discover: {_yaml(schema.glob)}"
    if schema.bookkeeping or schema.denied:
        yield "    exclude:"
        yield from (f"      - {_yaml(glob)}" for glob in (*DBT_TEMPORARY, *schema.bookkeeping))
        yield from (
            f"      - {_yaml(glob)}  # this login may not read it" for glob in schema.denied
        )
    if schema.by_metadata and schema.pattern.fields:
        yield "    # Tables answer from metadata. Views use the first of these that they have."
    elif len(schema.pattern.fields) > 1:
        yield "    # Each table uses the first of these that it has."
    yield from _key_lines(schema.pattern, schema.tool)
    for text in notice(_UNDATED, [_yaml(table) for table in schema.undated]):
        yield from (f"    # {line}" for line in textwrap.wrap(text, 90))
    for table, location, entry in schema.exceptions:  # named as `discover` would name them
        yield f"  - name: {_yaml(f'{schema.name}.{table}')}"
        yield f"    location: {_yaml(location)}"
        yield from _key_lines(entry)
    yield ""


def _key_lines(entry: Entry, tool: str | None = None) -> Iterator[str]:
    if entry.fields:
        fields = ", ".join(map(_yaml, entry.fields))
        yield f"    incremental_field: {f'[{fields}]' if entry.fields[1:] else fields}"
    if entry.by_changes:
        yield "    read_from: changes  # with no time column, PostgreSQL's count of writes dates it"
    if entry.business_date:
        yield f"    volume: {{learn: true, by: {_yaml(entry.business_date)}}}"
    if entry.loader:
        why = f"  # {tool} loads these together, so a quiet table is fresh while it runs"
        yield f"    loader: {_yaml(entry.loader)}{why if tool else ''}"


def _yaml(text: str) -> str:
    """Format a name as YAML, quoted if it could be read as syntax, null or a variable."""
    if re.fullmatch(r"\w([\w./@:*-]*[\w*])?", text) and text.lower() != "null":
        return text
    text = text.replace("${", "$${")
    if '"' in text and text.isprintable():  # easier to read than with backslashes
        return "'" + text.replace("'", "''") + "'"
    return json.dumps(text, ensure_ascii=not text.isprintable())
