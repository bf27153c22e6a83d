"""Copies of the demo, whose history is made only once."""

import shutil

import pytest
import yaml


@pytest.fixture(scope="session")
def demo_copy(tmp_path_factory):
    """Each call gives a new folder. Lists in `more` add to the config's; other values replace."""
    from sqlfresh.starter.demo import run_demo

    original = tmp_path_factory.mktemp("demo")
    run_demo(original)

    def copy(**more):
        folder = shutil.copytree(original, tmp_path_factory.mktemp("copy"), dirs_exist_ok=True)
        config = yaml.safe_load((folder / "sqlfresh.yml").read_text())
        for key, value in more.items():
            config[key] = config.get(key, []) + value if isinstance(value, list) else value
        (folder / "sqlfresh.yml").write_text(yaml.safe_dump(config))
        return folder

    return copy
