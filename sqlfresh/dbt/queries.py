"""Has dbt run our queries, on a warehouse that only dbt can connect to.

Each query is a test in a temporary project with the user's profile, because dbt runs tests on its
threads and lets each fail alone. Unlike `dbt source freshness`, that works for models and for
sources with no limit, and gives the value as it is stored, so a date or a time zone can be applied.
"""

import json
import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import unquote

from sqlfresh.dbt import executable
from sqlfresh.dbt.executable import Answers
from sqlfresh.dbt.profiles import Target
from sqlfresh.dbt.workspace import Workspace, with_dbt_variables
from sqlfresh.dialects.base.values import is_pattern
from sqlfresh.model.sources import Source, Timing
from sqlfresh.reading.fields import is_year_first
from sqlfresh.util.threads import Limit

# The test ends in an error that holds the value, which saves a second query.
_MACRO = """
{% macro report_value(sql) %}
  {% if execute %}
    {% set table = run_query(sql) %}
    {% if table.rows | length > 1 or table.columns | length > 1 %}
      {% do exceptions.raise_compiler_error("the query must give one row with one column") %}
    {% endif %}
    {% set value = table.rows[0][0] if table.rows | length else none %}
    {% set type = "null" if value is none else "time" if value.year is defined else "text" %}
    {% do exceptions.raise_compiler_error("<" ~ type ~ ":" ~ value | string | urlencode ~ ">") %}
  {% endif %}
{% endmacro %}
"""
_VALUE = re.compile(r"<(null|time|text):([\w%/.~+-]*)>")
_TEST = re.compile(r"\.read_(\d+)\b")
_TEST_IN_MESSAGE = re.compile(
    r" in test read_\d+ \(\S+\)|^ *> (in macro|called by) .*", re.MULTILINE
)


def obstacle(timing: Timing) -> str | None:
    """Say why one MAX can't give the source's time, if it can't."""
    if len(timing.incremental_field) > 1:
        return "dbt can't choose among fields; name one incremental_field."
    if timing.incremental_strategy == "batch_value":
        return "dbt can't follow a batch_value; name a field that holds a time."
    if is_pattern(timing.time_format) and not is_year_first(str(timing.time_format)):
        return "Text in this time_format doesn't sort by time; cast it in a time_expression."
    return None


def ask(sources: Sequence[Source], workspace: Workspace, target: Target, limit: Limit) -> Answers:
    """Run dbt once, and return each source's newest value or its error."""
    with TemporaryDirectory(prefix="sqlfresh-dbt-") as name:
        folder = Path(name)
        project = {"name": "sqlfresh_reads", "profile": target.profile, "config-version": 2}
        # These may turn off dbt's telemetry, or change how an adapter behaves.
        project["flags"] = workspace.project.get("flags") or {}
        files = {"dbt_project.yml": json.dumps(project), "macros/report_value.sql": _MACRO}
        for index, source in enumerate(sources):
            literal = json.dumps(_sql(source), ensure_ascii=False)
            files[f"tests/read_{index}.sql"] = f"{{{{ report_value({literal}) }}}} select 1"
        for path, text in files.items():
            (folder / path).parent.mkdir(exist_ok=True)
            (folder / path).write_text(text, encoding="utf-8")
        options = replace(workspace.options, project_dir=folder, target_path=folder / "target")
        reader = replace(workspace, options=options)
        reader = with_dbt_variables(reader, STORE_FAILURES="false", DEFER="false")
        log = executable.run_logged(["test"], reader, target, limit)
        messages = _messages(folder / "target/run_results.json")
    values, errors = dict[str, object](), dict[str, str]()
    for index, message in messages.items():
        if match := _VALUE.search(message):
            values[sources[index].name] = _value(match[1], unquote(match[2]))
        else:
            errors[sources[index].name] = _TEST_IN_MESSAGE.sub("", message)
    return Answers(values, errors, "" if messages else log.failure)


def _sql(source: Source) -> str:
    timing = source.timing
    if timing.time_query:
        return timing.time_query
    field = timing.time_expression or timing.incremental_field[0]
    where = f" where {timing.time_filter}" if timing.time_filter else ""
    return f"select max({field}\n) as newest from {source.location}{where}\n"


def _messages(path: Path) -> dict[int, str]:
    """Read each test's message from run_results.json, by the test's number."""
    with executable.results_in(path) as results:
        return {
            int(match[1]): result.get("message") or ""
            for result in results
            if (match := _TEST.search(result["unique_id"]))
        }


def _value(type_name: str, text: str) -> object:
    if type_name == "time":
        try:
            return datetime.fromisoformat(text) if ":" in text else date.fromisoformat(text)
        except ValueError:
            return text
    return None if type_name == "null" else text
