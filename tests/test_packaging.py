"""What users install is the wheel, not the checkout."""

import ast
import os
import subprocess
import sys
import tomllib
import zipfile
from importlib import metadata
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import sqlfresh

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
# Everything that only an extra brings. A module that is None can't be imported.
OPTIONAL = "psycopg duckdb snowflake google databricks pymysql trino obstore pyarrow pyiceberg "
OPTIONAL += "fastapi starlette uvicorn prometheus_client redis apprise holidays deltalake dbt "
OPTIONAL += "boto3 botocore cryptography urllib3 openlineage"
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


def imports_of(path):
    """The dotted names that a file imports, wherever in it they stand."""
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        match node:
            case ast.Import(names=names):
                yield from (alias.name for alias in names)
            case ast.ImportFrom(module=module, names=names, level=0):
                yield from (f"{module}.{alias.name}" for alias in names)
            case ast.Call(func=ast.Name(id="import_module"), args=[ast.Constant(value=module)]):
                yield module


def declared_modules():
    """The modules of each package that pyproject.toml names, without what those depend on."""
    extras = PROJECT["optional-dependencies"].values()
    lines = [*PROJECT["dependencies"], *(line for extra in extras for line in extra)]
    for package in {canonicalize_name(Requirement(line).name) for line in lines} - {"sqlfresh"}:
        for file in metadata.files(package):
            if file.suffix == ".py":
                yield ".".join(file.with_suffix("").parts).removesuffix(".__init__")


def test_everything_that_the_source_imports_is_declared():
    # Whole names are compared, as several packages share the folder `google`.
    known = {"sqlfresh", *sys.stdlib_module_names, *declared_modules()}
    undeclared = {
        f"{path.relative_to(ROOT)}: {name}"
        for path in (ROOT / "sqlfresh").rglob("*.py")
        for name in imports_of(path)
        if known.isdisjoint(name.rsplit(".", cut)[0] for cut in range(name.count(".") + 1))
    }
    assert undeclared == set()
