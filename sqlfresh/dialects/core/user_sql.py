"""SQL that users write. It is parsed, checked to be one read, and sent as we render it again."""

import logging
from functools import lru_cache

import sqlglot
from sqlglot import ErrorLevel, TokenType, exp

from sqlfresh.model.readings import ReadError

_WRITES = (exp.DML, exp.DDL, exp.Command, exp.Into, exp.Lock, exp.Drop, exp.Alter, exp.Set)

# sqlglot logs what it can't parse, quoting the SQL. Our own error says it better.
logging.getLogger("sqlglot").addHandler(logging.NullHandler())


def parse_value(sql: str, key: str, sqlglot_dialect: str) -> exp.Expr:
    """An expression or a condition."""
    return _parse(sql, key, sqlglot_dialect, expression=True).copy()


def parse_query(sql: str, sqlglot_dialect: str) -> exp.Query:
    tree = _parse(sql, "time_query", sqlglot_dialect).copy()
    if not isinstance(tree, exp.Query):
        raise ReadError("query_failed", "time_query must be a SELECT.")
    return tree


@lru_cache(maxsize=256)
def _parse(sql: str, key: str, sqlglot_dialect: str, *, expression: bool = False) -> exp.Expr:
    """Many sources share one piece of SQL. Rendering may rewrite a tree, so callers copy it."""
    dialect = sqlglot.Dialect.get_or_raise(sqlglot_dialect)
    try:
        if "\0" in sql:
            raise sqlglot.errors.TokenError("it holds a NUL character")
        tokens, parser = dialect.tokenize(sql), dialect.parser()
        while tokens and tokens[-1].token_type == TokenType.SEMICOLON:
            tokens.pop()
        parsed = (
            parser.parse_into(exp.Condition, tokens, sql)
            if expression
            else parser.parse(tokens, sql)
        )
        trees = [tree for tree in parsed if tree]
    except sqlglot.errors.ParseError as error:
        near = error.errors[0].get("highlight") if error.errors else None
        place = f" near {near!r}" if near else ""
        hint = "; it must be an expression, not a statement" if expression else ""
        raise ReadError("query_failed", f"{key} is not valid SQL{place}{hint}.") from None
    except (sqlglot.errors.SqlglotError, RecursionError):
        raise ReadError(
            "query_failed", f"{key} is not valid SQL: a quote is open, or it nests too deep."
        ) from None
    if len(trees) != 1:
        raise ReadError("query_failed", f"{key} must be one piece of SQL, not {len(trees)}.")
    if trees[0].find(*_WRITES):
        raise ReadError("query_failed", f"{key} may only read; it was not run.")
    try:
        trees[0].sql(dialect, unsupported_level=ErrorLevel.IMMEDIATE)
    except sqlglot.errors.UnsupportedError as error:  # else that part would be dropped in silence
        raise ReadError("query_failed", f"{key} can't be sent as it is written: {error}") from None
    return trees[0]
