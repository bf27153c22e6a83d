"""For Airflow 3: two scans side by side on one store, then the work that needs fresh data."""

from datetime import UTC, datetime

from airflow.providers.standard.operators.bash import BashOperator
from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.sdk import DAG

# Workers need sqlfresh on their PATH, and SQLFRESH_CONFIG in their environment.
with DAG("freshness", schedule="@hourly", start_date=datetime(2026, 1, 1, tzinfo=UTC)) as dag:
    scans = [
        BashOperator(task_id="hourly", bash_command="sqlfresh scan --select tag:hourly"),
        BashOperator(task_id="the_rest", bash_command="sqlfresh scan --exclude tag:hourly"),
    ]
    scans >> EmptyOperator(task_id="transform")
