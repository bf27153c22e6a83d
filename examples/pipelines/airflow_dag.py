"""For Airflow 3: one DAG whose work waits for today's data, and one that keeps watch.

Workers need sqlfresh installed, and SQLFRESH_CONFIG in their environment.
"""

from datetime import UTC, datetime

from airflow.providers.standard.operators.bash import BashOperator
from airflow.sdk import DAG, task

import sqlfresh  # this import is instant, so it doesn't slow the parsing of DAGs

START = datetime(2026, 1, 1, tzinfo=UTC)

with DAG("daily_marts", schedule="0 6 * * *", start_date=START, params={"timeout": "2h"}):

    @task
    def wait_for_orders(params):
        """Fail, and name the sources that are late, unless they load today within the timeout."""
        with sqlfresh.load() as project:
            project.wait("orders", since="00:00", timeout=params["timeout"])

    @task
    def check_inputs():
        """Fail if any source is stale or can't be read. The other DAG stores and alerts."""
        with sqlfresh.load() as project:
            project.scan(record=False, fail_on="stale").raise_for_status()

    @task
    def transform():
        print("Your own work goes here.")

    wait_for_orders() >> check_inputs() >> transform()

with DAG("freshness", schedule="@hourly", start_date=START):
    BashOperator(task_id="hourly", bash_command="sqlfresh scan --select tag:hourly")
    BashOperator(task_id="the_rest", bash_command="sqlfresh scan --exclude tag:hourly")
