"""The source key `groups`."""

from typing import Annotated, Any

from sqlfresh.config.values import Duration, Keys, OneOrMore


class GroupKeys(Keys, total=False):
    """With `group_by`: groups to leave out, groups that must exist, and when to forget one."""

    ignore: Annotated[tuple[Any, ...], OneOrMore]
    expect: Annotated[tuple[Any, ...], OneOrMore]
    forget_after: Duration | None
