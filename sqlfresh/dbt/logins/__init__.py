"""Turns a dbt target into a connection, by mapping profile keys to driver options.

Every key that a target sets is either used here or named in the connection's warning.
"""

from collections.abc import Callable, Mapping

from sqlfresh.dbt.logins import cloud, databases
from sqlfresh.dbt.logins.profile import Options, Profile, UnsupportedProfileError
from sqlfresh.dbt.profiles import Target
from sqlfresh.dbt.templating import SECRET_PREFIX
from sqlfresh.dbt.workspace import Workspace
from sqlfresh.model.sources import Connection

_ADAPTERS: Mapping[str, Callable[[Profile], Options]] = {
    "postgres": databases.postgres,
    "duckdb": databases.duckdb,
    "snowflake": cloud.snowflake,
    "bigquery": cloud.bigquery,
    "databricks": cloud.databricks,
    "redshift": databases.redshift,
    "trino": databases.trino,
}


def connection_for(target: Target, workspace: Workspace) -> Connection:
    """Return the target's connection. If only dbt can connect to it, its `problem` says why."""
    profile, problem = Profile(target), None
    try:
        if target.type not in _ADAPTERS:
            raise UnsupportedProfileError(f"sqlfresh has no reader for the adapter '{target.type}'")
        options = _ADAPTERS[target.type](profile)
    except UnsupportedProfileError as error:
        # The keys are kept so that their secrets are masked in dbt's messages.
        options, problem = dict(target.keys), str(error)
    profile_threads = profile.get("threads")
    threads = workspace.options.threads or profile_threads or Connection.threads
    return Connection(
        name=f"{target.profile}.{target.name}",
        type=target.type,
        options=options,
        timeout=workspace.options.timeout or profile.timeout,
        # Each session logs in separately, and the user should be prompted only once.
        threads=1 if profile.prompts else threads,
        metadata_from=profile.metadata_from,
        folder=workspace.folder,
        attachments=profile.attachments,
        secrets=tuple(
            value for name, value in workspace.environment.items() if name.startswith(SECRET_PREFIX)
        ),
        problem=problem,
        warnings=() if problem else profile.warnings(),
        keep_session_zone=True,
    )
