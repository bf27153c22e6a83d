"""Throwaway MariaDB and Trino servers. Each starts when first asked for, and ends with the run."""

import getpass
import os
import shutil
import subprocess
import tempfile
import uuid
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import sqlfresh
from tests.support.backends import NOW
from tests.support.servers import free_port, require, wait_until

TRINO_HOME = Path(__file__).parents[2] / ".venv-trino/opt/trino-server"


@dataclass(frozen=True)
class MariaDB:
    port: int

    def url(self, database, login="root"):
        return f"mysql://{login}@127.0.0.1:{self.port}/{database}"

    def connect(self, database=None):
        import pymysql

        plain = {"sql_mode": "STRICT_ALL_TABLES", "init_command": "SET time_zone = '+00:00'"}
        place = {"host": "127.0.0.1", "port": self.port, "database": database}
        return pymysql.connect(user="root", autocommit=True, ssl_disabled=True, **place, **plain)

    def execute(self, sql, database=None):
        with self.connect(database) as db, db.cursor() as cursor:
            cursor.execute(sql)
            return list(cursor.fetchall())

    def new_database(self):
        name = f"test_{uuid.uuid4().hex[:12]}"
        self.execute(f"CREATE DATABASE {name} CHARACTER SET utf8mb4")
        return name


@dataclass(frozen=True)
class Trino:
    """Has the catalogs `ice` (Iceberg), `memory` and `tpch`."""

    port: int

    def url(self, place):
        return f"trino://reader@127.0.0.1:{self.port}/{place}"

    def execute(self, sql):
        import trino

        with closing(trino.dbapi.connect("127.0.0.1", self.port, "tests", timezone="UTC")) as db:
            return db.cursor().execute(sql).fetchall()

    def new_schema(self, catalog):
        name = f"test_{uuid.uuid4().hex[:12]}"
        self.execute(f"CREATE SCHEMA {catalog}.{name}")
        return name


@cache
def mariadb(config):
    found = shutil.which("mariadbd", path=f"{os.environ['PATH']}:/usr/sbin")
    program = require(found, "MariaDB's mariadbd is not installed")
    stack, folder = _workplace(config, "mariadb")
    server = MariaDB(free_port())
    common = ["--no-defaults", f"--datadir={folder}/data", "--skip-name-resolve"]
    install = ["mariadb-install-db", *common, "--auth-root-authentication-method=normal"]
    subprocess.run([*install, "--skip-test-db"], check=True, stdout=subprocess.DEVNULL)
    command = [program, *common, f"--user={getpass.getuser()}", f"--socket={folder}/socket"]
    command += ["--bind-address=127.0.0.1", f"--port={server.port}"]
    # Settings that no answer may depend on.
    command += ["--default-time-zone=+13:00", "--sql-mode=ANSI,NO_BACKSLASH_ESCAPES"]
    _serve(stack, [*command, "--innodb-flush-log-at-trx-commit=0"], folder, server, "SELECT 1")
    return server


@cache
def trino(config):
    home = Path(os.environ.get("TRINO_HOME") or TRINO_HOME).resolve()
    require((home / "lib").is_dir(), "Trino is not installed; set TRINO_HOME")
    beside = home.parents[1] / "bin"  # where conda puts its Java
    java = require(shutil.which("java", path=f"{beside}:{os.environ['PATH']}"), "Java is missing")
    stack, folder = _workplace(config, "trino")
    server = Trino(free_port())
    settings = {
        "config": f"""
            coordinator=true
            node.environment=test
            node.bind-ip=127.0.0.1
            node.internal-address=127.0.0.1
            http-server.http.port={server.port}
            discovery.uri=http://127.0.0.1:{server.port}
            plugin.dir={folder}/plugin""",
        "catalog/memory": "connector.name=memory",
        "catalog/tpch": "connector.name=tpch",
        "catalog/ice": f"""
            connector.name=iceberg
            iceberg.catalog.type=TESTING_FILE_METASTORE
            iceberg.expire_snapshots.min-retention=0s
            hive.metastore.catalog.dir={(folder / "lake").as_uri()}""",
    }
    for name in ("etc/catalog", "plugin", "lake"):
        (folder / name).mkdir(parents=True)
    for name, text in settings.items():
        (folder / f"etc/{name}.properties").write_text("\n".join(text.split()))
    for plugin in ("iceberg", "memory", "tpch"):
        (folder / "plugin" / plugin).symlink_to(home / "plugin" / plugin)
    command = [java, "-Xmx2G", "-XX:+UseG1GC", "-XX:TieredStopAtLevel=1"]
    command += ["-Djdk.attach.allowAttachSelf=true", "-Dconfig=etc/config.properties"]
    command += ["-Duser.timezone=Asia/Kathmandu", "-cp", f"{home}/lib/*"]
    ready = "SELECT MAX(name) FROM tpch.tiny.region"
    _serve(stack, [*command, "io.trino.server.TrinoServer"], folder, server, ready)
    return server


def first_scan(cli, url, folder):
    """Each source's age, by the config that `init` writes."""
    for command in (["init", url], ["validate"]):
        outcome = cli(*command, cwd=folder)
        assert outcome.exit_code == 0, outcome.output
    report = sqlfresh.load(folder / "sqlfresh.yml").scan(now=NOW)
    return {result.name: result.age_seconds for result in report.results}


def _workplace(config, name):
    stack = ExitStack()
    config.add_cleanup(stack.close)
    return stack, Path(stack.enter_context(tempfile.TemporaryDirectory(f"-sqlfresh-{name}")))


def _serve(stack, command, folder, server, probe):
    log = folder / "log"
    with log.open("w") as output:
        process = subprocess.Popen(command, cwd=folder, stdout=output, stderr=subprocess.STDOUT)
    stack.enter_context(process)
    stack.callback(process.kill)

    def answers():
        assert process.poll() is None, log.read_text()[-3000:]
        with suppress(Exception):
            return server.execute(probe)

    wait_until(answers, 240)
