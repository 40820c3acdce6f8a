"""Rosters built from the community's catalogues, a ship or an option at a time. No player saved them."""

import re
from functools import cache
from pathlib import Path

import pytest

from highorbit.core.names import slug
from highorbit.fleets.files import read_file
from highorbit.fleets.rosters.vocabulary import vocabularies
from highorbit.gothic.classes import find_class, ship_classes
from tests.fleets.rosters.writing import HITS, as_json, as_ros, force, pick, roster
from tests.gothic.test_catalogues import CATALOGUES, THEIR_NAMES, catalogue, price

pytestmark = pytest.mark.skipif(not CATALOGUES.is_dir(), reason="the BattleScribe catalogues are not in ../shared")

DOCS = (Path(__file__).parents[3] / "docs" / "fleets.md").read_text("utf-8")
# The factions whose ships each file sells, its own first.
FILES = {
    "Imperium.cat": ["Imperial", "Space Marines"],
    "Chaos.cat": ["Chaos"],
    "Space Marines.cat": ["Space Marines", "Imperial", "Chaos"],
    "Eldar.cat": ["Eldar", "Dark Eldar", "Merchant"],
    "Dark Eldar.cat": ["Dark Eldar"],
    "Orks.cat": ["Orks"],
    "Tyranid.cat": ["Tyranids"],
}


@cache
def by_id(file):
    roots = (catalogue("Battlefleet_Gothic.gst"), catalogue(file))
    return {element.get("id"): element for root in roots for element in root.iter()}


def choices(file, element, links=()):
    """What can be selected inside an element, each with the links that lead to it."""
    for child in [
        child
        for tag in ("selectionEntries", "selectionEntryGroups", "entryLinks")
        for child in element.findall(f"{{*}}{tag}/*")
    ]:
        linked = child.tag.endswith("entryLink")
        target = by_id(file).get(child.get("targetId")) if linked else child
        path = (*links, child.get("id")) if linked else links
        if target is not None and target.tag.endswith("Group"):
            yield from choices(file, target, path)
        elif target is not None:
            yield target, path


def is_ship(entry):
    return any(cell.get("name") == "Hits" for cell in entry.findall("{*}profiles/{*}profile/{*}characteristics/*"))


def routes(file, element, route=()):
    """Every way down from an element. It stops at a ship."""
    for entry, links in choices(file, element, route[-1][1] if route else ()):
        yield (*route, (entry, links))
        if not is_ship(entry):
            yield from routes(file, entry, (*route, (entry, links)))


@cache
def ship_routes(file):
    """Entries that nothing links to any more are still in old rosters."""
    found = [route for route in routes(file, catalogue(file)) if is_ship(route[-1][0])]
    linked = [route[-1][0] for route in found]
    unlinked = [one for one in catalogue(file).findall(".//{*}selectionEntry") if is_ship(one) and one not in linked]
    return found + [((entry, ()),) for entry in unlinked]


def imported(file, route, write=as_ros, profiles=True):
    inside = []
    for entry, links in reversed(route):
        sheet = HITS if profiles and is_ship(entry) else []
        id = "::".join([*links, entry.get("id")])
        inside = [pick(entry.get("name"), price(entry), *inside, entryId=id, profiles=sheet)]
    root = catalogue(file)
    fleet_list = root.find(".//{*}forceEntry").get("name")
    return read_file(write(roster(force((root.get("id"), root.get("name"), fleet_list), *inside))))


def right_class(file, entry):
    """Worked out from the entry's name, and not from the importer's tables."""
    for faction in FILES[file]:
        for data in ship_classes():
            theirs = THEIR_NAMES.get(data.name, data.name)
            wanted = rf"{theirs}( class .*| frigate| destroyer| rapid strike vessel)?"
            if data.faction == faction and re.fullmatch(wanted, entry.get("name").strip(), re.IGNORECASE):
                return data.name
    return None


@pytest.mark.parametrize("file", FILES)
def test_every_ship_entry_is_the_right_class_or_is_reported_by_name(file):
    for route in ship_routes(file):
        entry = route[-1][0]
        for reading in (imported(file, route), imported(file, route, as_json, profiles=False)):
            if (expected := right_class(file, entry)) is None:
                assert reading.fleet.ships == []
                assert any(entry.get("name").strip() in line for line in reading.unmatched)
            else:
                assert ([ship.ship_class for ship in reading.fleet.ships], reading.unmatched) == ([expected], [])
                assert reading.differences == []
    entries = {route[-1][0] for route in ship_routes(file)}
    known = sum(right_class(file, entry) is not None for entry in entries)
    assert f"| {catalogue(file).get('name')} | {len(entries)} | {known} | {len(entries) - known} |" in DOCS


@pytest.mark.parametrize("file", FILES)
def test_an_option_that_costs_points_is_fitted_or_reported(file):
    for route in ship_routes(file):
        if right_class(file, route[-1][0]) is not None:
            for chosen in routes(file, route[-1][0], route):
                option = chosen[-1][0]
                if price(option):
                    reading, without = imported(file, chosen, as_json), imported(file, chosen[:-1], as_json)
                    reported = any(option.get("name").strip() in line for line in reading.unmatched)
                    assert reported != (reading.fleet != without.fleet), option.get("name")


@pytest.mark.parametrize("file", FILES)
def test_the_importer_knows_no_name_or_id_that_the_catalogue_lacks(file):
    words = next(one for one in vocabularies() if one.id == catalogue(file).get("id"))
    theirs = {slug(element.get(key, "")) for element in by_id(file).values() for key in ("id", "name")}
    ours = {slug(name) for ship in words.ships for name in (ship, find_class(ship).full_name)}
    tables = (words.ships, words.options, words.standard, words.lists)
    used = {re.sub(r"-x\d$", "", word) for table in tables for listed in table.values() for word in listed}
    assert used - theirs - ours == set()
