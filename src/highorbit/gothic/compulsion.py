"""A move that a special rule demands of a ship."""

from __future__ import annotations

from mypy_extensions import mypyc_attr

from highorbit.core.schema.messages import Ban
from highorbit.gothic.schema.movement import Step


@mypyc_attr(allow_interpreted_subclasses=True)
class Compulsion:
    """`path` is a legal one that meets it, and `ban` refuses any that does not."""

    def __init__(self, ban: Ban, path: list[Step]) -> None:
        self.ban = ban
        self.path = path

    def met_by(self, path: list[Step]) -> bool:
        raise NotImplementedError
