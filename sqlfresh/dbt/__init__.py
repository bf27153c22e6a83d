"""A dbt project's manifest and profile become sources; results become its sources.json."""

from sqlfresh.dbt.workflow import with_dbt_sources as with_dbt_sources
