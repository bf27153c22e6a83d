"""For Airflow 3: one DAG that keeps watch, and one whose work waits for today's data."""

from datetime import UTC, datetime

from airflow.providers.standard.operators.bash import BashOperator
from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import DAG

START = datetime(2026, 1, 1, tzinfo=UTC)

# Workers need sqlfresh on their PATH, and SQLFRESH_CONFIG in their environment.
with DAG("freshness", schedule="@hourly", start_date=START):
    BashOperator(task_id="hourly", bash_command="sqlfresh scan --select tag:hourly")
    BashOperator(task_id="the_rest", bash_command="sqlfresh scan --exclude tag:hourly")

with DAG("daily_marts", schedule="0 6 * * *", start_date=START):
    # It fails, and names the laggards, if they have not loaded today within two hours.
    loaded = BashOperator(
        task_id="loaded", bash_command="sqlfresh wait tag:hourly --since 00:00 --timeout 2h"
    )
    loaded >> EmptyOperator(task_id="transform")
