"""Fleet files in TOML or JSON, and rosters, which are accepted wherever those are."""

from itertools import groupby
from typing import Annotated, Any, Final

import msgspec
import tomli_w
from msgspec import Meta, Struct, field
from msgspec.structs import replace

from highorbit.core.documents import convert, parse, tidied
from highorbit.core.names import slug
from highorbit.core.schema.errors import BadInput
from highorbit.core.schema.messages import Name
from highorbit.fleets.legality import fleet_list_of, fleet_profiles
from highorbit.fleets.reading import Reading
from highorbit.fleets.rosters.containers import is_markup, parse_markup
from highorbit.fleets.rosters.matching import read_roster
from highorbit.gothic.classes import find_class, ship_classes
from highorbit.gothic.muster import squadron_names
from highorbit.gothic.own_classes import check_classes, written_class
from highorbit.gothic.schema.setup import Fleet, FleetShip, OwnClasses
from highorbit.gothic.schema.terms import MAX_SHIPS

VERSION: Final = 1
_MAX_VALUES: Final = 500_000
_WORDS: Final = {"role", "type", "category", "mount", "kind", "arcs", "ordnance", "pattern", "special"}


class _Line(FleetShip):
    count: Annotated[int, Meta(ge=1, le=MAX_SHIPS)] = 1


class _File(Struct, forbid_unknown_fields=True):
    ships: Annotated[list[_Line], Meta(max_length=MAX_SHIPS)] = []
    name: Name = ""
    fleet_list: str = field(name="list", default="")
    classes: OwnClasses = []
    version: int = VERSION


def read_file(data: bytes) -> Reading:
    """Its fleet has no ships if the file holds only classes, or is a roster in which none is known."""
    if is_markup(data):
        return read_roster(parse_markup(data))
    if data.count(b",") > _MAX_VALUES:
        raise BadInput(f"the file has more than the limit of {_MAX_VALUES:,} values")
    document = tidied(parse(data), _WORDS)
    if "roster" in document:
        return read_roster(document)
    return Reading(_fleet(document))


def read_fleet(data: bytes) -> Fleet:
    return playable(read_file(data))


def playable(reading: Reading) -> Fleet:
    if not reading.fleet.ships:
        raise BadInput(" ".join(["ships: the file has none that can be played.", *reading.unmatched[:5]]))
    return reading.fleet


def tidy_fleet(fleet: Fleet) -> Fleet:
    """With every class, option, commander and squadron under its one name. Raises BadInput if any is unknown."""
    check_classes(fleet.classes)
    ships = []
    for ship, profile, squadron in zip(fleet.ships, fleet_profiles(fleet), squadron_names(fleet), strict=True):
        options = tuple(option.id for option in profile.fitted if option.commander is None)
        commander = next((option.id for option in profile.fitted if option.commander is not None), "")
        ships.append(replace(ship, ship_class=profile.name, squadron=squadron, options=options, commander=commander))
    return Fleet(ships, fleet.name, fleet.fleet_list and fleet_list_of(fleet).id, fleet.classes)


def fleet_document(fleet: Fleet) -> dict[str, Any]:
    """The fleet's file, with a run of like ships on one line."""
    lines = []
    for ship, run in groupby(fleet.ships):
        count = len(list(run))
        line = {key: value for key, value in msgspec.to_builtins(ship).items() if value}
        lines.append(line | ({"count": count} if count > 1 else {}))
    classes = [written_class(data) for data in fleet.classes]
    document = {"version": VERSION, "name": fleet.name, "list": fleet.fleet_list, "ships": lines, "classes": classes}
    return {key: value for key, value in document.items() if value}


def write_fleet(fleet: Fleet) -> str:
    return tomli_w.dumps(fleet_document(fleet))


def _fleet(document: dict[str, Any]) -> Fleet:
    version = document.get("version")
    if isinstance(version, int) and version > VERSION:
        raise BadInput(f"version: the file is of version {version} and needs a later release of High Orbit")
    if isinstance(classes := document.get("classes"), list):
        document["classes"] = [_completed(data, index) for index, data in enumerate(classes)]
    file = convert(document, _File)
    if not file.ships and not file.classes:
        raise BadInput("ships: a fleet needs at least one")
    if sum(line.count for line in file.ships) > MAX_SHIPS:
        raise BadInput(f"ships: there are more than the limit of {MAX_SHIPS}")
    # The lines are checked before they are multiplied, so that an error gives the right place in the file.
    lines = [FleetShip(*msgspec.structs.astuple(line)[:-1]) for line in file.ships]
    fleet = tidy_fleet(Fleet(lines, file.name, file.fleet_list, file.classes))
    fleet.ships = [replace(ship) for ship, line in zip(fleet.ships, file.ships, strict=True) for _ in range(line.count)]
    return fleet


def _completed(data: object, index: int) -> object:
    """A class starts from the sheet of the one that it is `like`."""
    if not isinstance(data, dict):
        return data
    try:
        sheet = written_class(find_class(str(data.pop("like")))) if "like" in data else {}
    except BadInput as error:
        raise BadInput(f"classes[{index}].like: {error}") from None
    sheet.pop("name", None)
    sheet.pop("options", None)
    sheet |= {"full_name": data.get("name", "")} | data
    factions = {slug(other.faction): other.faction for other in ship_classes()}
    if isinstance(faction := sheet.get("faction"), str):
        sheet["faction"] = factions.get(slug(faction), faction)
    return sheet
