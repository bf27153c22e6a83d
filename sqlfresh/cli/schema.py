import click

from sqlfresh.render.terminal import echo_json


@click.command()
def command() -> None:
    """Print the JSON Schema of sqlfresh.yml, for editors."""
    from sqlfresh.config.validation import json_schema

    echo_json(json_schema())
