import unicodedata
from pathlib import Path

import pytest

from highorbit.core.documents import parse
from highorbit.core.saves import restore_game, save_game
from highorbit.core.schema.errors import BadInput
from highorbit.fleets.files import read_fleet, write_fleet
from highorbit.fleets.legality import fleet_points, problems
from highorbit.gothic.positions import position_game, read_position, write_position
from highorbit.gothic.rules import RULES, new_game
from highorbit.gothic.schema.setup import Fleet, FleetShip, Setup


@pytest.mark.parametrize(
    "text",
    [
        'name = "Patrol"\n[[ships]]\nclass = "Lunar"\nname = "Vigil"\nleadership = 8\n',
        '\ufeffName = " Patrol"\r\n\r\n[[Ships]]\r\nCLASS = "lunar class cruiser "\r\nname = "Vigil"\r\nleadership = 8',
        '{"name": "Patrol", "ships": [{"class": "LUNAR", "name": "Vigil", "leadership": 8}]}',
    ],
)
def test_a_fleet_reads_the_same_however_it_is_written(text):
    assert read_fleet(text.encode()) == Fleet([FleetShip("Lunar", "Vigil", 8)], "Patrol")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "is empty"),
        ("ships = []", "^ships: "),
        ('ships = [{class = "Lunar"}, {class = "Lunr"}]', r"^ships\[1\].class: .*did you mean 'lunar'"),
        ('ships = [{class = "Lunar", leadership = 11}]', r"^ships\[0\].leadership: "),
        ('ships = [{class = "Lunar", colour = "red"}]', r"^ships\[0\]: .*`colour`"),
        pytest.param("ships = [" + '{class = "Lunar"},' * 501 + "]", "^ships: .*500", id="too-many"),
    ],
)
def test_a_bad_fleet_names_the_field(text, message):
    with pytest.raises(BadInput, match=message):
        read_fleet(text.encode())


OWN = """
ships = [{ class = "sabre", count = 2, squadron = "Blades" }, { class = "Bulwark", options = ["plating"] }]

[[classes]]
name = "Sabre"
like = "Sword"
points = 45
speed = 30

[[classes]]
name = "Bulwark"
faction = "imperial"
type = "Cruiser"
points = 200
hits = 10
speed = 15
turns = 45
shields = 2
armour = 5
turrets = 3
weapons = [{ mount = "dorsal", kind = "Lances", range = 45, strength = 3, arcs = ["left", "front", "right"] }]
options = [{ id = "plating", name = "Plating", points = 20, hits = 2 }]
"""


def test_a_written_fleet_is_short_and_reads_back():
    fleet = Fleet([FleetShip("Lunar", '=1+1 "<script>"'), *[FleetShip("Sword", squadron="Épées")] * 3], "Patrol")
    text = write_fleet(fleet)
    assert '{ class = "Sword", squadron = "Épées", count = 3 }' in text
    assert read_fleet(unicodedata.normalize("NFD", text).encode()) == fleet
    own = read_fleet(OWN.encode())
    assert read_fleet(write_fleet(own).encode()) == own


def test_the_sample_of_version_one_opens():
    fleet = read_fleet((Path(__file__).parents[1] / "samples" / "fleet-v1.toml").read_bytes())
    assert fleet_points(fleet) == 180 + 20 + 50 + 2 * 45


def test_own_classes_fight_and_are_carried_in_saves_and_positions():
    fleet = read_fleet(OWN.encode())
    assert fleet_points(fleet) == 2 * 45 + 220
    assert "The Sabre is not in the Gothic Sector list." in problems(fleet)
    game = new_game(Setup("skirmish", {"a": fleet, "b": Fleet([FleetShip("Murder")])}))
    reopened = restore_game(RULES, parse(save_game(game)))
    placed = position_game(read_position(parse(write_position(game.state).encode())))
    for battle in (game.state, reopened.state, placed.state):
        sabre, _, bulwark, _ = battle.ships
        assert (sabre.profile.speed, sabre.profile.turrets, bulwark.hits) == (30, 2, 12)


def test_two_fleets_must_agree_on_a_class():
    fleets = {"a": read_fleet(OWN.encode()), "b": read_fleet(OWN.replace("speed = 30", "speed = 35").encode())}
    with pytest.raises(BadInput, match="different class called Sabre"):
        new_game(Setup("skirmish", fleets))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"Sabre"', '"lunar"', r"classes\[0\].name: there is already"),
        ('"Sword"', '"Swrod"', r"classes\[0\].like: .*did you mean 'sword'"),
        ('"sabre"', '"sabr"', r"ships\[0\].class: .*did you mean 'sabre'"),
        ('"imperial"', '"Squats"', r"classes\[1\].faction: "),
        ("speed = 30", 'special = ["pondrous"]', "did you mean 'ponderous'"),
        ("speed = 30", 'special = ["star-fort"]', "not a rule for this type"),
        ('kind = "Lances"', 'kind = "launch-bays", ordnance = ["figters"]', "did you mean 'fighters'"),
        ("hits = 10", "", r"classes\[1\]: .*`hits`"),
        ("count = 2", "count = 500", "limit of 500"),
        ("ships =", "version = 2\nships =", "later release"),
    ],
)
def test_a_bad_class_names_the_field(old, new, message):
    with pytest.raises(BadInput, match=message):
        read_fleet(OWN.replace(old, new).encode())
