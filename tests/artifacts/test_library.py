import pytest

import sqlfresh
from sqlfresh import BuildError, ConfigError, NotFoundError


async def coroutine():
    pass


def test_an_application_guards_its_cache(shop):
    def run_application():
        cache = []
        with sqlfresh.load(shop.folder / "sqlfresh.yml") as project:
            artifacts = project.artifacts
            artifacts.define("n", sources=["inbox"], build=lambda: cache.append(1), in_memory=True)
            for change, builds in [
                (list, 1),
                (list, 1),
                (shop.land, 2),
                (lambda: shop.artifacts.notify("inbox", wait=True), 3),
            ]:
                change()
                assert artifacts.ask("n", wait=True).fresh
                assert len(cache) == builds

    run_application()
    run_application()  # a restart starts with no cache


def test_only_a_cache_in_memory_needs_no_store(shop, configure):
    artifacts = configure(store="none", sources=[{"name": "inbox", "path": "inbox"}])
    artifacts.define("cache", sources="inbox", build=list, in_memory=True)
    assert artifacts.ask("cache", wait=True).fresh
    artifacts.define("table", sources="inbox", build=list)
    with pytest.raises(ConfigError, match="needs a store"):
        artifacts.status("table")
    assert not (shop.folder / ".sqlfresh").exists()


def test_a_callable_for_an_artifact_of_the_config_is_seen_by_all(shop, configure):
    config = {
        "sources": [{"name": "inbox", "path": "inbox"}],
        "artifacts": [{"name": "rollup", "sources": ["inbox"], "policy": "exact"}],
    }
    application, other = configure(**config), configure(**config)
    application.define("rollup", build=list)
    assert application.build("rollup").policy == "exact"
    assert other.status("rollup").fresh


def test_the_message_speaks_for_all_the_sources(shop, configure):
    artifacts = configure(sources=[{"name": name, "path": "inbox"} for name in "ab"])
    artifacts.define("both", sources=["a", "b"], build=list)
    assert artifacts.build("both").message == "None of its sources has changed since the build."


def test_a_changed_definition_rebuilds(shop):
    shop.artifacts.build("rollup")
    shop.reopen(definition="with refunds")
    assert "definition has changed" in shop.artifacts.status("rollup").message
    assert [outcome.action for outcome in shop.artifacts.sweep()] == ["built"]
    assert [outcome.action for outcome in shop.artifacts.sweep()] == ["none"]


def test_stored_reports_read_no_source_and_hear_notices(shop, configure):
    assert shop.artifacts.reports(read=False)[0].observed_at is None
    shop.artifacts.build("rollup")
    shop.land()
    assert shop.artifacts.reports(read=False)[0].fresh
    assert configure(sources=[{"name": "inbox", "path": "inbox"}]).notify("inbox") == ()
    assert "was announced" in shop.artifacts.reports(read=False)[0].message


def test_a_callables_exception_is_the_cause_and_its_text_is_not_stored(shop):
    shop.artifacts.define("cache", sources=["inbox"], build=lambda: int("hunter2"))
    with pytest.raises(BuildError) as raised:
        shop.artifacts.build("cache")
    assert isinstance(raised.value.__cause__, ValueError)
    assert shop.artifacts.status("cache").build_error == "The build of cache raised ValueError."


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"build": [1, 2]}, "plain function"),
        ({"build": coroutine}, "plain function"),
        ({"sources": []}, "needs sources"),
        ({"sources": ["inbx"]}, "Did you mean 'inbox'"),
        ({"policy": "strict"}, "policy: must be 'scored' or 'exact'"),
        ({"min_score": 0}, "min_score: must be greater than 0"),
        ({"half_change": "5%"}, "half_change: must be a valid number"),
        ({"timeout": "soon"}, "timeout: 'soon'"),
        ({"halflife": "1h"}, "halflife"),
        ({"definition": object()}, "definition: must be text"),
    ],
)
def test_a_bad_definition(shop, keys, cause):
    with pytest.raises(ConfigError, match=cause):
        shop.artifacts.define("cache", **{"sources": ["inbox"], "build": list, **keys})
    with pytest.raises(NotFoundError):
        shop.artifacts.status("cache")
