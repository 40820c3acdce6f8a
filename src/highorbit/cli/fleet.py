"""`highorbit fleet`."""

import sys
from pathlib import Path

import msgspec

from highorbit.cli.inputs import blaming, read
from highorbit.cli.layout import say, show_table
from highorbit.cli.text import print_json, printable
from highorbit.fleets.files import fleet_document, playable, read_file, write_fleet
from highorbit.fleets.legality import fleet_list_of, fleet_profiles, problems
from highorbit.fleets.reading import Reading
from highorbit.gothic.schema.setup import Fleet


def check(path: Path, as_json: bool) -> bool:
    """Whether the fleet is legal. A roster with something left out cannot be said to be."""
    with blaming(path):
        reading = read_file(read(path))
    fleet, profiles = reading.fleet, fleet_profiles(reading.fleet)
    broken = problems(fleet) if fleet.ships else ["The fleet has no ships."]
    if as_json:
        pairs = zip(fleet.ships, profiles, strict=True)
        print_json(
            {
                "name": fleet.name,
                "list": fleet_list_of(fleet).id if fleet.ships else fleet.fleet_list,
                "points": sum(profile.points for profile in profiles),
                "ships": [msgspec.to_builtins(ship) | {"points": profile.points} for ship, profile in pairs],
                "problems": reading.unmatched + broken,
                "roster_points": reading.roster_points,
                "unmatched": reading.unmatched,
                "differences": reading.differences,
                "notes": reading.notes,
            }
        )
    else:
        _show(reading, broken)
    return not broken and not reading.unmatched


def fleet_to_play(path: Path) -> Fleet:
    """What a roster lost on the way in goes to standard error, which leaves standard output to the command."""
    with blaming(path):
        reading = read_file(read(path))
        fleet = playable(reading)
    for line in reading.unmatched + reading.differences + reading.notes:
        print(printable(f"highorbit: {path}: {line}"), file=sys.stderr)
    return fleet


def print_fleet(fleet: Fleet, as_json: bool) -> None:
    if as_json:
        print_json(fleet_document(fleet))
    else:
        # A fleet file is UTF-8, whatever the terminal's encoding is.
        sys.stdout.buffer.write(write_fleet(fleet).encode())


def _show(reading: Reading, broken: list[str]) -> None:
    fleet, profiles = reading.fleet, fleet_profiles(reading.fleet)
    if fleet.ships:
        points = sum(profile.points for profile in profiles)
        say(f"{fleet.name or 'Fleet'}: {points} points, {fleet_list_of(fleet).name} list", "bold")
        rows = [
            (ship.ship_class, ship.name, ship.squadron, [option.name for option in profile.fitted], profile.points)
            for ship, profile in zip(fleet.ships, profiles, strict=True)
        ]
        show_table(["Class", "Name", "Squadron", "Commander and options", ">Points"], rows)
    for heading, lines in (
        ("Not matched", reading.unmatched),
        ("Points that differ", reading.differences),
        ("Assumed", reading.notes),
        ("Broken restrictions", broken),
    ):
        if lines:
            say()
            say(heading, "bold")
            for line in lines:
                say(f"- {line}")
    if not broken and not reading.unmatched:
        say()
        say("The fleet is legal.")
