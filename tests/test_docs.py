"""The manual names everything that is public, and its examples work."""

import dataclasses
import inspect
import re
import subprocess
import sys
from pathlib import Path

import click
import pytest

import sqlfresh
from sqlfresh.artifacts.manager import Artifacts
from sqlfresh.checks.stored.manager import Checks
from sqlfresh.cli import COMMANDS, main
from sqlfresh.config.loader import load_settings
from sqlfresh.config.validation import json_schema
from sqlfresh.history.api import History
from tests.support.service import serving

ROOT = Path(__file__).parents[1]
DOCS = sorted(ROOT.glob("docs/**/*.md"))
PAGES = [ROOT / "README.md", *DOCS, *sorted(ROOT.glob("dialects/*/README.md"))]
MANUAL = "\n".join(page.read_text() for page in PAGES)
IN_CODE = " ".join(re.findall(r"```.*?```|`[^`\n]+`", MANUAL, re.DOTALL))


def is_named(word):
    return re.search(rf"(?<![\w-]){re.escape(word)}(?![\w-])", IN_CODE)


def blocks(language):
    for page in PAGES:
        found = re.findall(
            rf"(<!-- fragment -->\n)?```{language}\n(.*?)```", page.read_text(), re.S
        )
        for number, (fragment, text) in enumerate(found):
            if not fragment:
                yield pytest.param(text, id=f"{page.relative_to(ROOT)}-{number}")


def test_every_command_and_flag_is_documented():
    commands = {f"sqlfresh {name}": main.get_command(None, name) for name in COMMANDS}
    for name, group in list(commands.items()):
        if isinstance(group, click.Group):
            commands |= {
                f"{name.split()[1]} {key}": subcommand for key, subcommand in group.commands.items()
            }
    flags = {
        flag
        for command in commands.values()
        for option in command.params
        if isinstance(option, click.Option) and not option.hidden
        for flag in option.opts
    }
    assert [word for word in (*commands, *flags) if not is_named(word)] == []


def test_no_line_of_help_is_cut_off():
    commands = [main, *(main.get_command(None, name) for name in COMMANDS)]
    # In a terminal of 80 columns, click uses 78.
    pages = [
        click.Context(command, info_name=command.name, terminal_width=78).get_help()
        for command in commands
        if isinstance(command, click.Group)
    ]
    listed = [line for page in pages for line in page.splitlines() if line.startswith("  ")]
    assert len(listed) > len(COMMANDS)
    assert [line for line in listed if line.endswith("...")] == []


def test_every_route_and_metric_is_documented(demo_copy):
    with serving(demo_copy()) as served, served.client() as client:
        paths = client.get("/openapi.json").json()["paths"]
        metrics = re.findall(r"# TYPE (\S+)", client.get("/metrics").text)
    routes = [f"{verb.upper()} {path}" for path, verbs in paths.items() for verb in verbs]
    assert [word for word in (*routes, *metrics) if not is_named(word)] == []


def test_every_config_key_is_documented():
    schema = json_schema()
    keys = {key for shape in (schema, *schema["$defs"].values()) for key in shape["properties"]}
    assert [key for key in keys if not is_named(key)] == []


def test_every_public_name_is_documented():
    names = set(sqlfresh.__all__)
    for kind in (sqlfresh.Project, sqlfresh.Report, sqlfresh.Result, History, Checks, Artifacts):
        names |= {name for name in dir(kind) if not name.startswith("_")}
    names |= {field.name for field in dataclasses.fields(sqlfresh.Result)}
    names |= {*inspect.signature(sqlfresh.check).parameters} - {"source_keys"}
    assert [name for name in names if not is_named(name)] == []


@pytest.mark.parametrize(
    "page", [*PAGES, ROOT / "CHANGELOG.md", *ROOT.glob("examples/*/README.md")], ids=str
)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", page.read_text()):
        file = page.parent / target if target else page
        assert file.exists(), target
        if anchor:
            headings = re.findall("^#+ (.*)", file.read_text(), re.MULTILINE)
            slugs = [
                re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings
            ]
            assert anchor in slugs


def test_the_readme_links_to_every_page():
    readme = (ROOT / "README.md").read_text()
    assert [page for page in DOCS if f"]({page.relative_to(ROOT)}" not in readme] == []


@pytest.mark.parametrize("text", list(blocks("yaml")))
def test_config_examples_load(text, tmp_path):
    (tmp_path / "sqlfresh.yml").write_text(text)
    assert load_settings(tmp_path / "sqlfresh.yml").folder == tmp_path


@pytest.mark.parametrize("code", list(blocks("python")))
def test_python_examples_run_in_the_demo(code, demo_copy):
    command = [sys.executable, "-c", code]
    done = subprocess.run(command, cwd=demo_copy(), capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
