import json
import random
import unicodedata
from pathlib import Path

import pytest

from highorbit.core.documents import tidied
from highorbit.core.schema.errors import BadInput
from highorbit.fleets.files import read_file, read_fleet
from highorbit.fleets.legality import fleet_points, problems
from highorbit.fleets.rosters.containers import is_markup, parse_markup
from highorbit.fleets.rosters.matching import read_roster
from highorbit.gothic.schema.setup import Fleet, FleetShip
from tests.fleets.rosters.writing import (
    CHAOS,
    HITS,
    MARINES,
    NAVY,
    PATROL,
    as_json,
    as_ros,
    as_rosz,
    costs,
    force,
    pick,
    roster,
    zipped,
)

REAL = Path(__file__).parents[4] / "shared" / "rosters"
EXPECTED = Fleet(
    [
        FleetShip("Tyrant", options=("longer-batteries", "nova-cannon")),
        FleetShip("Lunar", "Épée de Fer", 8),
        FleetShip("Mars"),
        FleetShip("Retribution", "Long Vigil", options=("one-extra-re-roll",), commander="admiral"),
        *(FleetShip(name, leadership=7, squadron="Red Squadron") for name in ("Sword", "Sword", "Firestorm")),
    ],
    "Patrol",
    "gothic-sector",
)
LUNAR = pick("Lunar Class Cruiser", 180)


def read(catalogue, *selections, **more):
    return read_file(as_ros(roster(force(catalogue, *selections), **more)))


@pytest.mark.parametrize("write", [as_json, as_ros, as_rosz])
def test_each_format_gives_the_same_legal_fleet(write):
    reading = read_file(write(PATROL))
    assert reading.fleet == EXPECTED
    assert (reading.roster_points, fleet_points(reading.fleet)) == (1245, 1245)
    assert (reading.unmatched, reading.differences, problems(reading.fleet)) == ([], [], [])
    assert reading.notes == ["Fleet Commander: the roster names no ship, so the Long Vigil (Retribution) was chosen."]


@pytest.mark.parametrize("write", [as_json, as_ros])
@pytest.mark.parametrize(
    "change",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: "\ufeff" + text,
        lambda text: "\n  " + text + "\n\n",
        lambda text: text.replace("Class", "CLASS").replace("Admiral", "admiral").replace("Gothic", "GOTHIC"),
        lambda text: text.replace("Lunar Class", " Lunar  Class").replace("Long Vigil", " Long Vigil "),
        lambda text: unicodedata.normalize("NFD", text),
        lambda text: text.replace("typeId", "costTypeId").replace('"pts"', '" Pts"'),
    ],
)
def test_a_roster_reads_the_same_however_it_was_saved(write, change):
    assert read_fleet(change(write(PATROL).decode()).encode()) == EXPECTED


def test_the_catalogue_and_then_the_entry_id_count_before_the_name():
    assert read(NAVY, pick("Sword Rapid Strike Vessel", 35)).fleet.ships == [FleetShip("Sword")]
    assert read(MARINES, pick("Sword Rapid Strike Vessel", 40)).fleet.ships == [FleetShip("Rapid Strike Sword")]
    renamed = pick("Gothic Class Cruiser", 180, entryId="1111-2222::fd6d-d4b0-dd4a-a44a")
    assert read(NAVY, renamed).fleet.ships == [FleetShip("Lunar")]


def test_what_is_not_matched_is_named_with_its_points():
    reading = read(
        NAVY,
        pick("Lunar Class Cruiser", 180, pick("Power Ram", 5), customName="Vigil"),
        pick("Oberon Class Battleship", 335, pick("Torpedo Bombers", 10), profiles=HITS),
        pick("Escort Squadron", 0, pick("Havoc Class Frigate", 70, number=2), pick("Cobra Destroyer", 30)),
        pick("Veteran Captain", 50, pick("Ldr  9")),
        pick("Lunr Class Cruiser", 180),
    )
    assert reading.fleet.ships == [FleetShip("Lunar", "Vigil"), FleetShip("Cobra", squadron="Squadron 1")]
    assert reading.unmatched == [
        "Power Ram of Vigil (Lunar) (5 points) is left out: High Orbit has no such option.",
        "Oberon Class Battleship with Torpedo Bombers (345 points) is left out: High Orbit does not support it.",
        "2 × Havoc Class Frigate (70 points) is left out: High Orbit does not support it.",
        "Veteran Captain with Ldr 9 (50 points) is left out: High Orbit does not support it.",
        "Lunr Class Cruiser (180 points) is left out: High Orbit does not know it (did you mean 'Lunar'?).",
    ]
    assert reading.differences == ["In all: 860 points in the roster, 210 here."]


def test_each_difference_in_points_is_placed():
    reading = read(
        CHAOS, pick("Murder Class Cruiser", 170, pick("Mark of Khorne", 20), pick("Chaos Lord", 25)), costs=costs(200)
    )
    assert reading.fleet.ships == [FleetShip("Murder", options=("mark-of-khorne",), commander="chaos-lord")]
    assert reading.differences == [
        "Murder with Chaos Lord, Mark of Khorne: 215 points in the roster, 240 here.",
        "The roster's total is 200 points, but its selections make 215.",
        "In all: 200 points in the roster, 240 here.",
    ]


def test_a_warmaster_has_his_rank_and_marks_aboard_the_dearest_ship():
    warmaster = pick("Chaos Incursion Warmaster", 100, pick("Leadership 9"), pick("Mark of Nurgle", 35))
    reading = read(CHAOS, warmaster, pick("Murder Class Cruiser", 170), pick("Carnage Class Cruiser", 180))
    assert reading.fleet.ships[1] == FleetShip("Carnage", options=("mark-of-nurgle",), commander="warmaster-9")
    assert reading.unmatched == reading.differences == []


def test_a_venerable_barge_is_its_hull_with_the_refit_and_counted_re_rolls_are_one_option():
    barge = pick(
        "Venerable Battlebarge", 35, pick("Mars Class Battlecruiser", 270, pick("Prow Torpedoes")), customName="Old"
    )
    reading = read(MARINES, barge, pick("Master of the Fleet", 50, pick("Extra Re-Rolls (Max 3)", 50, number=2)))
    options = ("venerable", "venerable-torpedoes", "two-re-rolls")
    assert reading.fleet.ships == [FleetShip("Mars", "Old", options=options, commander="master-of-the-fleet")]
    assert reading.unmatched == reading.differences == []


def test_a_count_shares_out_its_options_and_like_named_squadrons_stay_apart():
    lunars = pick("Lunar Class Cruiser", 540, pick("Prow Nova Cannon", 40, number=2), number=3, customName="Moon")
    wing = pick("Escort Squadron", 0, pick("Cobra Destroyer", 60, number=2), customName="Wing")
    reading = read(NAVY, lunars, wing, wing)
    ships = reading.fleet.ships
    assert [(ship.name, len(ship.options)) for ship in ships[:3]] == [("Moon 1", 1), ("Moon 2", 1), ("Moon 3", 0)]
    assert [ship.squadron for ship in ships[3:]] == ["Wing", "Wing", "Wing 2", "Wing 2"]
    assert reading.differences == []
    assert "share 2 × Prow Nova Cannon" in reading.notes[0]


def test_a_hive_fleets_repeated_weapons_and_fleet_wide_purchases_find_their_places():
    hive = pick("Hive Ship", 200, pick("Pyro-acid Battery", 30, number=2), pick("Launch Bay", 20))
    mind = pick("Hive Mind", 0, pick("Hive Mind Influence (re-roll)", 60, number=2))
    wave = pick("Ordnance Wave", 0, pick("Fighters", 21, number=3))
    reading = read(("", "Tyranids", "Tyranid Hive Fleet List"), hive, hive, mind, wave)
    assert reading.unmatched == reading.differences == []
    assert fleet_points(reading.fleet) == 2 * 250 + 60 + 21
    assert all({"flank-launch-bays-3", "hive-mind-influence"} < set(ship.options) for ship in reading.fleet.ships)


def test_two_impalers_are_one_option():
    torture = pick("Dark Eldar Torture Class Cruiser", 210, pick("Impaler", 20), pick("Impaler", 20))
    reading = read(("", "Dark Eldar", "Dark Eldar Pirate Fleet List"), torture)
    assert (reading.fleet.ships, reading.differences) == ([FleetShip("Torture", options=("two-impalers",))], [])


def test_another_catalogues_ship_is_not_taken_for_ours_and_another_list_is_noted():
    reading = read(("ffc39854", "Adeptus Mechanicus", "Explorators"), LUNAR)
    assert reading.fleet.ships == []
    assert "'Adeptus Mechanicus' is not supported" in reading.unmatched[0]
    assert "Bastion Fleets: High Orbit does not have that list" in read((*NAVY[:2], "Bastion Fleets"), LUNAR).notes[0]


def nested(levels):
    """The roster, its forces and a force are three levels, and each selection is two more."""
    selection = {"name": "Lunar Class Cruiser", "costs": []}
    for _ in range((levels - 6) // 2):
        selection = {"name": "Group", "selections": [selection]}
    return roster(force(NAVY, selection))


@pytest.mark.parametrize("write", [as_json, as_ros])
def test_the_limits_are_where_they_are_stated(write):
    assert len(read_fleet(write(nested(64))).ships) == 1
    with pytest.raises(BadInput, match="more than 64 deep"):
        read_file(write(nested(66)))
    assert len(read_fleet(write(roster(force(NAVY, LUNAR | {"number": 500})))).ships) == 500
    with pytest.raises(BadInput, match="limit of 500 ships"):
        read_file(write(roster(force(NAVY, LUNAR | {"number": 500}, LUNAR))))


REFUSED = {
    "for Warhammer 40,000, not": lambda: as_ros(roster(gameSystemId="1", gameSystemName="Warhammer 40,000")),
    "roster is empty": lambda: as_ros(roster()),
    "file is larger than the limit of 10 MB": lambda: as_ros(PATROL) + b" " * 10_000_000,
    "unzipped, the roster is larger": lambda: zipped(big=as_ros(PATROL) + b" " * 10_000_000),
    "limit of 500,000 values": lambda: b'{"roster": [' + b"0," * 500_001 + b"0]}",
    "XML entities": lambda: b'<!DOCTYPE roster [<!ENTITY a "aa">]><roster name="&a;"/>',
    "archive is broken": lambda: as_rosz(PATROL)[:-30],
    "one roster, and holds 2": lambda: zipped(one=b"", two=b""),
    "not valid XML": lambda: as_ros(PATROL)[:-30],
    "first element is <catalogue>": lambda: b"<catalogue/>",
    "limit of 500 ships": lambda: as_ros(roster(force(NAVY, LUNAR | {"number": 999_999_999}))),
    "limit of 100 selections": lambda: as_ros(roster(force(NAVY, pick("Lunar", 0, *[pick("Standard")] * 101)))),
    r"selections\[0\].number: ": lambda: as_ros(roster(force(NAVY, LUNAR | {"number": -1}))),
    r"costs\[0\].value: ": lambda: as_ros(roster(force(NAVY, LUNAR), costs=costs("NaN"))),
}


@pytest.mark.parametrize("message", REFUSED)
def test_refusals(message):
    with pytest.raises(BadInput, match=message):
        read_file(REFUSED[message]())


def test_a_damaged_file_is_read_or_refused():
    dice = random.Random(1)
    refused = 0
    for whole in (as_rosz(PATROL), as_ros(PATROL), as_json(PATROL)):
        for _ in range(60):
            data = bytearray(whole)
            data[dice.randrange(len(data))] = dice.randrange(256)
            try:
                read_file(bytes(data))
            except BadInput:
                refused += 1
    assert refused > 90


@pytest.mark.skipif(not REAL.is_dir(), reason="the rosters of other games are not in ../shared")
@pytest.mark.parametrize(
    ("name", "game"),
    [
        ("battlescribe-2.01.ros", "Warhammer 40,000 8th"),
        ("battlescribe-2.03-nested.rosz", "Warhammer 40,000 8th"),
        ("battlescribe-2.03-two-forces.rosz", "Warhammer 40,000 9th"),
        *((f"new-recruit.{ending}", "Age of Sigmar") for ending in ("json", "ros", "rosz")),
    ],
)
def test_real_rosters_are_refused_by_their_game_and_would_add_up_if_they_were_ours(name, game):
    data = (REAL / name).read_bytes()
    with pytest.raises(BadInput, match=f"a roster for {game}"):
        read_file(data)
    document = parse_markup(data) if is_markup(data) else tidied(json.loads(data), set())
    document["roster"]["gamesystemname"] = "Battlefleet Gothic"
    reading = read_roster(document)
    assert reading.unmatched
    assert reading.differences == [f"In all: {reading.roster_points:g} points in the roster, 0 here."]
