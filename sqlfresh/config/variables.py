"""`${VAR}` and `${VAR:-default}`, filled in after parsing, so that a value can't add structure."""

import os
import re
from typing import Any

from sqlfresh.config.document import Bare
from sqlfresh.config.problems import Block, Items, KeyPath

_VARIABLE = re.compile(r"\$(\$?)\{([A-Za-z_]\w*)(?::-([^}]*))?\}")


def fill_variables(node: Any, unset: dict[KeyPath, str], path: KeyPath = ()) -> Any:
    """A filled copy: aliases share nodes, and no value may be filled twice.

    A variable that is not set stays as written, and its name goes into `unset`.
    """
    if isinstance(node, Block | Items):
        copy: Any = Block(node) if isinstance(node, Block) else Items(node)
        copy.lines = node.lines
        for key in node.lines:
            copy[key] = fill_variables(copy[key], unset, (*path, key))
        return copy
    if not isinstance(node, str) or "${" not in node:
        return node

    def value(found: re.Match[str]) -> str:
        escaped, name, default = found.groups()
        if escaped:
            return found[0][1:]
        if default is not None:
            return os.environ.get(name) or default
        if name not in os.environ:
            unset.setdefault(path, name)
        return os.environ.get(name, found[0])

    filled = _VARIABLE.sub(value, node)
    return Bare(filled) if isinstance(node, Bare) else filled
