from sqlfresh.cli import run

run()
