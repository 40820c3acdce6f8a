"""The parts of a roster that are read. Its keys have been put in lower case."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, Struct

from highorbit.core.names import slug

Text = Annotated[str, Meta(max_length=2000)]


class Part(Struct, rename=lambda name: name.replace("_", "")):
    name: Text = ""


class Cost(Part):
    """Version 2.01 has `cost_type_id` where later ones have `type_id`."""

    value: Annotated[float, Meta(ge=-1e9, le=1e9)] = 0.0
    type_id: Text = ""
    cost_type_id: Text = ""


class Costed(Part):
    costs: list[Cost] = []

    def points(self) -> float:
        return sum(
            cost.value
            for cost in self.costs
            if "points" in (slug(cost.type_id), slug(cost.cost_type_id)) or slug(cost.name) in ("pts", "points")
        )


class Profile(Part):
    characteristics: list[Part] = []


class Selection(Costed):
    """Its costs include its `number`, and its number includes its parent's."""

    entry_id: Text = ""
    custom_name: Text = ""
    number: Annotated[int, Meta(ge=0, le=1_000_000_000)] = 1
    profiles: list[Profile] = []
    selections: "list[Selection]" = []

    def entry(self) -> str:
        """The id of the catalogue's entry, which follows those of the links that led to it."""
        return slug(self.entry_id.rpartition("::")[2])

    def chosen(self) -> "list[Selection]":
        return [one for one in self.selections if one.number]

    def family(self) -> "Iterator[Selection]":
        yield self
        for one in self.chosen():
            yield from one.family()

    def total(self) -> float:
        return sum(one.points() for one in self.family())

    def has_hits(self) -> bool:
        return any(slug(cell.name) == "hits" for profile in self.profiles for cell in profile.characteristics)


class Force(Part):
    catalogue_id: Text = ""
    catalogue_name: Text = ""
    selections: list[Selection] = []
    forces: "list[Force]" = []

    def family(self) -> "Iterator[Force]":
        yield self
        for one in self.forces:
            yield from one.family()


class Game(Part):
    game_system_id: Text = ""
    game_system_name: Text = ""


class Roster(Costed):
    forces: list[Force] = []
