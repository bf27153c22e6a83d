"""The part of dbt's Jinja that profiles, source names and `loaded_at_query` need, in a sandbox."""

import ast
import json
import re
from collections.abc import Callable, Mapping
from functools import cache
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from jinja2 import Template
    from jinja2.sandbox import SandboxedEnvironment

SECRET_PREFIX = "DBT_ENV_SECRET"

Context = Mapping[str, Any]

_JINJA = re.compile(r"\{[{%#]")
_LONE_EXPRESSION = re.compile(r"\{\{-?((?:(?!\}\}).)*?)-?\}\}", re.DOTALL)


class RenderError(Exception):
    """A template could not be rendered. The caller adds where it came from."""


def render_text(text: str, context: Context) -> str:
    return str(render(text, context))


def render(value: Any, context: Context) -> Any:
    """Render every string in a YAML value. As in dbt, a lone `{{ ... }}` keeps its type."""
    if isinstance(value, dict):
        return {key: render(item, context) for key, item in value.items()}
    if isinstance(value, list):
        return [render(item, context) for item in value]
    if not isinstance(value, str) or not _JINJA.search(value):
        return value

    from jinja2 import Undefined, UndefinedError

    try:
        if not (lone := _LONE_EXPRESSION.fullmatch(value)):
            return _template(value).render(context)
        result = _expression(lone[1])(context)
        return str(result) if isinstance(result, Undefined) else result
    except RenderError:
        raise
    except UndefinedError as error:
        known = ", ".join(sorted(context))
        raise RenderError(f"{error} (sqlfresh runs no dbt macros; it knows {known})") from None
    except Exception as error:  # a template can raise anything that Python can
        raise RenderError(str(error) or type(error).__name__) from None


def env_var(environment: Mapping[str, str], *, secrets: bool) -> Callable[..., Any]:
    """Make dbt's `env_var`. Only a profile may use secrets, as anywhere else they would show."""

    def look_up(var: str, default: Any = None) -> Any:
        if var.startswith(SECRET_PREFIX) and not secrets:
            raise RenderError(f"the secret variable {var} is allowed only in profiles.yml")
        if var not in environment and default is None:
            raise RenderError(f"the environment variable {var} is not set")
        return environment.get(var, default)

    return look_up


def var(variables: Mapping[str, Any], context: Context) -> Callable[..., Any]:
    """Make dbt's `var`. A variable may hold Jinja itself, which is rendered in `context`."""

    def look_up(name: str, default: Any = ...) -> Any:
        if name in variables:
            return render(variables[name], context)
        if default is ...:
            raise RenderError(f"the variable '{name}' is in neither dbt_project.yml nor --vars")
        return default

    return look_up


@cache
def _template(text: str) -> "Template":
    return _sandbox().from_string(text)


@cache
def _expression(text: str) -> Callable[[Context], Any]:
    return _sandbox().compile_expression(text, undefined_to_none=False)


@cache
def _sandbox() -> "SandboxedEnvironment":
    from jinja2 import StrictUndefined
    from jinja2.sandbox import ImmutableSandboxedEnvironment

    sandbox = ImmutableSandboxedEnvironment(undefined=StrictUndefined)
    sandbox.globals.update(fromjson=json.loads, tojson=json.dumps)
    sandbox.filters.update(
        as_text=str,
        as_native=_native,
        as_bool=lambda value: _typed(value, "as_bool", bool),
        as_number=lambda value: _typed(value, "as_number", int, float),
    )
    return sandbox


def _native(value: object) -> object:
    try:
        return ast.literal_eval(str(value))
    except (ValueError, SyntaxError):
        return value


def _typed(value: object, name: str, *types: type) -> object:
    if type(result := _native(value)) not in types:
        raise RenderError(f"{name} can't convert the value it was given")  # which may be a secret
    return result
