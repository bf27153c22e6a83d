"""Traces the value that a query selects, to see whether it comes from the clock.

Only the value counts. A clock in a WHERE clause, a join or a CASE's condition picks among rows
that hold real times, and `now() - lag` is as good as the column `lag`.
"""

import re
from collections.abc import Callable, Iterator
from itertools import islice, product

import sqlglot
from sqlglot import Token, TokenType, exp

from sqlfresh.dialects.base.names import quoted
from sqlfresh.util.frozen import frozen

_MAX_FORMS = 16  # of one function, whose arguments may each have several
_CLOCK_KEYWORDS = frozenset(
    {"current_date", "current_timestamp", "localtimestamp", "sysdate", "systimestamp"}
    | {"utc_date", "utc_timestamp"}
)
# These give the time when they are called with no column.
_CLOCK_FUNCTIONS = _CLOCK_KEYWORDS | frozenset(
    {"now", "now64", "today", "yesterday", "curdate", "current_datetime", "localtime"}
    | {"getdate", "getutcdate", "sysdatetime", "sysutcdatetime", "sysdatetimeoffset", "timeofday"}
    | {"clock_timestamp", "statement_timestamp", "transaction_timestamp", "get_current_timestamp"}
    | {"current_localtimestamp", "current_timestamp_l_t_z"}
)
# These give the time when they are called with nothing at all.
_CLOCKS_IF_BARE = frozenset(
    {"unix_timestamp", "str_to_unix", "unixepoch", "julianday", "date", "datetime"}
)
_CLOCK_WORDS = frozenset({"now", "today", "yesterday"})  # as in SQLite's date('now')
_CLOCK_NAME = re.compile(
    rf"\b({'|'.join(sorted(_CLOCK_FUNCTIONS | _CLOCK_WORDS))}|current_time|tomorrow|age)\b"
    r"|\(\s*\)",  # a call with no argument gets its answer from outside the rows
    re.IGNORECASE,
)
_CHOICES = (exp.Coalesce, exp.Greatest, exp.Least, exp.Max, exp.Min)
_WRAPPERS = (
    *(exp.Alias, exp.Window, exp.Filter, exp.IgnoreNulls, exp.Nullif, exp.Explode, exp.Lateral),
    *(exp.AnyValue, exp.ArgMax, exp.ArgMin, exp.First, exp.Last, exp.FirstValue, exp.LastValue),
)
_SERIES = (exp.GenerateSeries, exp.GenerateDateArray, exp.GenerateTimestampArray)
_BEFORE_NAME = (TokenType.VIEW, TokenType.DOT, TokenType.EXISTS)
_VIEW_ENDING = re.compile(r"(WITH (NO SCHEMA BINDING|(\w+ )?CHECK OPTION|READ ONLY))?;?$", re.I)

Forms = list[exp.Expr | None]  # what a value may be: an expression with no column, or None for data
FindView = Callable[[exp.Table], exp.Expr | None]


@frozen
class ClockUse:
    """How a selected value depends on the clock."""

    forms: tuple[exp.Expr, ...]  # the expressions of the clock that it may equal
    always: bool  # it can be nothing else, unlike COALESCE(x, now())


def clock_use(query: exp.Expr, find_view: FindView = lambda _: None) -> ClockUse | None:
    """Say how a query's first column depends on the clock, or return None if it doesn't."""
    try:
        forms = _Tracer(find_view).output(query, 0)
    except RecursionError:
        return None
    clocks = [form for form in forms if form and any(map(_is_clock, form.walk()))]
    return ClockUse(tuple(clocks), len(clocks) == len(forms)) if clocks else None


def names_clock(sql: str) -> bool:
    """Say whether SQL may use the clock anywhere, a WHERE clause included. It errs towards yes."""
    return bool(_CLOCK_NAME.search(sql))


def parse_view(definition: str, sqlglot_dialect: str) -> exp.Expr | None:
    """Parse a view's query, or its whole CREATE VIEW. Return None if sqlglot can't."""
    try:
        names, start = _view_heading(sqlglot.tokenize(definition, sqlglot_dialect))
        query = _VIEW_ENDING.sub("", definition[start:].strip())
        tree = sqlglot.parse_one(query, sqlglot_dialect)
    except (sqlglot.errors.SqlglotError, RecursionError):
        return None
    return exp.Subquery(this=tree, alias=exp.TableAlias(columns=list(map(quoted, names))))


def _view_heading(tokens: list[Token]) -> tuple[list[str], int]:
    """Return the columns that a CREATE VIEW names, and where its query starts.

    Its options are skipped, as sqlglot doesn't know those of every engine.
    """
    if not tokens or tokens[0].token_type != TokenType.CREATE:
        return [], 0
    names, depth, in_columns = list[str](), 0, False
    for index, token in enumerate(tokens[2:], 2):
        kind, before = token.token_type, tokens[index - 1].token_type
        if depth == 0 and kind == TokenType.ALIAS:
            return names, token.end + 1
        if depth == 0:  # the list follows the view's name
            in_columns = tokens[index - 2].token_type in _BEFORE_NAME
        elif depth == 1 and in_columns and before in (TokenType.L_PAREN, TokenType.COMMA):
            names.append(token.text)
        depth += (kind == TokenType.L_PAREN) - (kind == TokenType.R_PAREN)
    return [], 0


def tables_read(query: exp.Expr) -> Iterator[exp.Table]:
    """Yield the tables and views that a query names."""
    named = (table for table in query.find_all(exp.Table) if isinstance(table.this, exp.Identifier))
    return (table for table in named if not _cte_named(table))


class _Tracer:
    """Follows a value through functions, subqueries, CTEs, unions and views."""

    def __init__(self, find_view: FindView) -> None:
        self._find_view = find_view
        self._traced: dict[tuple[int, str | int], Forms] = {}

    def output(self, relation: exp.Expr, column: str | int) -> Forms:
        """Trace a column, by its name or its position. One that isn't there has no forms."""
        key = id(relation), column
        if key not in self._traced:
            self._traced[key] = [None]  # what a recursive CTE finds of itself
            self._traced[key] = list(dict.fromkeys(self._output(relation, column)))
        return self._traced[key]

    def _output(self, relation: exp.Expr, column: str | int) -> Forms:
        if column in (renamed := [name.casefold() for name in relation.alias_column_names]):
            column = renamed.index(str(column))
        match relation:
            case exp.Select():
                return self._selected(relation, column)
            case exp.SetOperation():
                names = [name.casefold() for name in relation.named_selects]
                if column in names and "*" not in names and not relation.args.get("by_name"):
                    column = names.index(str(column))
                sides = [relation.this, relation.expression]
                sides = sides if isinstance(relation, exp.Union) else sides[:1]
                return [form for side in sides for form in self.output(side, column)]
            case exp.Table(this=exp.Identifier()):
                inner = _cte_named(relation) or self._find_view(relation)
                return self.output(inner, column) if inner else [None]
            case exp.Subquery() | exp.CTE() | exp.Lateral(this=exp.Subquery()):
                return self.output(relation.this, column)
            case exp.Values() if isinstance(column, int):
                cells = (row.expressions[column : column + 1] for row in relation.expressions)
                return [form for cell in cells for value in cell for form in self._value(value)]
        is_its_value = column in (0, relation.alias.casefold(), "generate_series")
        if is_its_value and (series := relation.find(*_SERIES)):
            return self._value(series)
        return [None]

    def _selected(self, select: exp.Select, column: str | int) -> Forms:
        for position, item in enumerate(select.expressions):
            if not item.is_star and column in (position, item.output_name.casefold()):
                return self._value(item)
        forms: Forms = []
        for star in (item for item in select.expressions if item.is_star):
            for replaced in (star.find(exp.Star) or star).args.get("replace") or ():
                if replaced.alias.casefold() == column:
                    return self._value(replaced)
            forms += self._from_sources(select, star.text("table"), column)
        return forms

    def _from_sources(self, select: exp.Select, qualifier: str, column: str | int) -> Forms:
        sources = [
            source
            for source in _sources(select)
            if qualifier.casefold() in ("", source.alias_or_name.casefold())
        ]
        return [form for source in sources for form in self.output(source, column)]

    def _column(self, column: exp.Column) -> Forms:
        name, select = column.name.casefold(), column.parent_select
        if select is None:
            return [None]
        forms = self._from_sources(select, column.table, name)
        if not column.table:  # many engines let it name an earlier item of the same SELECT
            for item in select.expressions:
                if any(node is column for node in item.walk()):
                    break
                if item.alias.casefold() == name:
                    forms = forms + self._value(item)
        return forms or [None]

    def _value(self, node: exp.Expr) -> Forms:
        if _is_clock(node):
            return [node.copy()]
        if isinstance(node, exp.Column):
            return self._column(node)
        if isinstance(node, exp.Query):
            return self.output(node, 0) or [None]
        if branches := _branches(node):
            return [form for branch in branches for form in self._value(branch)]
        is_unknown = isinstance(node, exp.Anonymous) and not node.expressions
        if is_unknown or isinstance(node, exp.AggFunc | exp.Dot | exp.Star):
            return [None]
        arguments = [self._value(argument) for argument in node.iter_expressions()]
        known = [[form for form in forms if form] for forms in arguments]
        results: Forms = [None] if any(None in forms for forms in arguments) else []
        for chosen in islice(product(*known), _MAX_FORMS):
            results.append(result := node.copy())
            for argument, form in zip(list(result.iter_expressions()), chosen, strict=True):
                is_operation = isinstance(form, exp.Binary) and form != argument
                argument.replace(exp.paren(form) if is_operation else form.copy())
        return results


def _branches(node: exp.Expr) -> list[exp.Expr]:
    """List the arguments of which a function gives one unchanged. Most functions have none."""
    branches: list[exp.Expr | None] = []
    if isinstance(node, exp.Case):
        branches = [*node.args["ifs"], node.args.get("default")]
    elif isinstance(node, exp.If | exp.Nvl2):
        branches = [node.args.get("true"), node.args.get("false")]
    elif isinstance(node, _CHOICES):
        branches = [node.this, *node.expressions]
    elif isinstance(node, _WRAPPERS):
        branches = [node.this]
    elif isinstance(node, _SERIES) and (end := node.args.get("end")):
        branches = [end, exp.cast(end, "DATE")]  # a series of days stops at the last midnight
    return [branch for branch in branches if branch]


def _is_clock(node: exp.Expr) -> bool:
    if isinstance(node, exp.Literal):
        return node.is_string and node.name.lower() in _CLOCK_WORDS
    if isinstance(node, exp.Column):
        return not node.table and node.name.lower() in _CLOCK_KEYWORDS
    if not isinstance(node, exp.Func):
        return False
    name = (node.name if isinstance(node, exp.Anonymous) else node.sql_name()).lower()
    if name in _CLOCKS_IF_BARE:
        return not any(isinstance(part, exp.Literal | exp.Column) for part in node.walk())
    return name in _CLOCK_FUNCTIONS and not node.find(exp.Column)


def _sources(select: exp.Select) -> Iterator[exp.Expr]:
    """Yield what a SELECT reads from, also within parentheses, where views have their joins."""
    clauses = [select.args.get("from_"), *(select.args.get("joins") or ())]
    sources = [clause.this for clause in clauses if clause] + (select.args.get("laterals") or [])
    for source in sources:  # the list grows
        if not isinstance(source, exp.Select):
            sources += [join.this for join in source.args.get("joins") or ()]
        if isinstance(source, exp.Subquery) and not source.alias:
            sources.append(source.this)
        else:
            yield source


def _cte_named(table: exp.Table) -> exp.Expr | None:
    """Find the CTE that a name means. Within a CTE, its own name is a table's, unless recursive."""
    node: exp.Expr | None = None if table.db else table
    inside = None
    while node:
        inside = node if isinstance(node, exp.CTE) else inside
        if clause := node.args.get("with_"):
            for cte in clause.expressions:
                if cte is inside and not clause.args.get("recursive"):
                    break
                if cte.alias.casefold() == table.name.casefold():
                    found: exp.Expr = cte
                    return found
        node = node.parent
    return None
