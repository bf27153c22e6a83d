"""What users install is the wheel, not the checkout."""

import os
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

import pytest

import sqlfresh

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
# Everything that only an extra brings. A module that is None can't be imported.
OPTIONAL = "psycopg duckdb snowflake google databricks pymysql trino obstore pyarrow pyiceberg "
OPTIONAL += "fastapi starlette uvicorn prometheus_client redis apprise holidays deltalake dbt"
WITHOUT_EXTRAS = (
    f"import sys; sys.modules.update(dict.fromkeys({OPTIONAL.split()})); "
    "import sqlfresh.cli; assert sqlfresh.__file__.startswith(sys.argv.pop(1)); sqlfresh.cli.run()"
)


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The wheel, built from the source archive and unpacked."""
    folder = tmp_path_factory.mktemp("wheel")
    command = [sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, ROOT]
    subprocess.run(command, check=True, capture_output=True)
    zipfile.ZipFile(next(folder.glob("*.whl"))).extractall(folder / "site")
    return folder / "site"


def test_the_wheel_holds_one_package_and_its_version(installed):
    names = {path.name for path in installed.iterdir()}
    assert names == {"sqlfresh", f"sqlfresh-{sqlfresh.__version__}.dist-info"}


def test_the_demo_and_the_report_need_no_extra(installed, tmp_path):
    for args in (["demo", "."], ["report", "-o", "report.html"]):
        subprocess.run(
            [sys.executable, "-c", WITHOUT_EXTRAS, installed, *args],
            cwd=tmp_path,
            env={**os.environ, "PYTHONPATH": str(installed)},
            check=True,
        )
    assert "web_sessions" in (tmp_path / "report.html").read_text()


def test_the_extra_all_has_every_other():
    extras = dict(PROJECT["optional-dependencies"])
    assert extras.pop("all") == [f"sqlfresh[{','.join(extras)}]"]
