"""What the community's catalogues call our classes, options and fleet lists. `catalogues/` has a file for each."""

from functools import cache
from importlib.resources import files
from typing import Final

from msgspec import Struct

from highorbit.core.documents import convert, parse
from highorbit.core.names import slug
from highorbit.fleets.rosters.schema import Force, Selection
from highorbit.gothic.classes import find_class

Words = dict[str, list[str]]
_MOST_TOGETHER: Final = 4


class Vocabulary(Struct, forbid_unknown_fields=True):
    """Each table gives, under our name for a thing, the catalogue's entry ids and names for it.

    A name that ends in ` x2` is that selection taken twice. Where several `options` have the same name, the first that
    the ship can take is meant. `standard` selections add nothing to that class, or to `any`.
    What is inside a `separate` selection is bought for the fleet piece by piece, and may go to different ships.
    """

    id: str
    names: list[str]
    lists: Words
    ships: Words
    options: Words = {}
    standard: Words = {}
    separate: list[str] = []

    def list_of(self, force: Force) -> str:
        return next(iter(_meanings(self.lists, slug(force.name))), "")

    def class_of(self, selection: Selection) -> str:
        found = _meanings(self.ships, selection.entry()) or _meanings(self.ships, slug(selection.name))
        return found[0] if found else ""

    def options_for(self, selection: Selection, ship_class: str) -> list[str] | None:
        """The ids that it may stand for: none if it is standard, and None if it is not known."""
        standard = self.standard.get("any", []) + self.standard.get(ship_class, [])
        for word in (selection.entry(), slug(selection.name)):
            if word in standard:
                return []
            if found := _meanings(self.options, word):
                return found
        return None

    def options_for_several(self, selection: Selection, count: int) -> list[list[str]]:
        """The options that add up to so many of the selection, each with its alternatives. None may."""
        found = []
        for size in range(min(count, _MOST_TOGETHER), 0, -1):
            if size <= count and (ids := _meanings(self.options, f"{slug(selection.name)}-x{size}")):
                found.append(ids)
                count -= size
        return [] if count else found


def _meanings(table: Words, word: str) -> list[str]:
    return [ours for ours, theirs in table.items() if word in theirs]


@cache
def vocabularies() -> list[Vocabulary]:
    paths = sorted((files(__package__) / "catalogues").iterdir(), key=lambda path: path.name)
    found = [convert(parse(path.read_bytes()), Vocabulary, path.name) for path in paths]
    for one in found:
        one.separate = [slug(name) for name in one.separate]
        one.names = [slug(name) for name in one.names]
        for name, words in one.ships.items():
            words += [name, find_class(name).full_name]
        for table in (one.lists, one.ships, one.options, one.standard):
            table.update({ours: [slug(word) for word in theirs] for ours, theirs in table.items()})
    return found


def vocabulary_of(force: Force) -> Vocabulary | None:
    by_id = [one for one in vocabularies() if one.id == slug(force.catalogue_id)]
    return next(iter(by_id + [one for one in vocabularies() if slug(force.catalogue_name) in one.names]), None)
