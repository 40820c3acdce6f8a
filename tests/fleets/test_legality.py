import pytest

from highorbit.core.schema.errors import BadInput
from highorbit.fleets.files import read_fleet
from highorbit.fleets.legality import fleet_points, problems
from highorbit.gothic.fleet_lists import attack_rating
from highorbit.gothic.schema.setup import Fleet, FleetShip


def fleet(text, fleet_list=""):
    """`2 Lunar+nova-cannon@Red` is two ships with an option, in a squadron."""
    ships = []
    for part in text.split(", "):
        number, _, rest = part.partition(" ") if part[0].isdigit() else ("1", "", part)
        rest, _, squadron = rest.partition("@")
        name, *options = rest.split("+")
        ships += [FleetShip(name, squadron=squadron, options=tuple(options))] * int(number)
    return Fleet(ships, fleet_list=fleet_list)


LEGAL = [
    "2 Lunar, Mars, Emperor+admiral",
    "3 Lunar, 2 Sword@Red, 2 Firestorm@Red, 2 Cobra@red",
    "Lunar, Sword",
    "Lunar+fleet-admiral@Line, 2 Gothic@Line, Mars@Line",
    "2 Cobra+detection-gear@Red, Sword@Red",
    "Lunar, 8 Transport@Convoy, Transport, Heavy Transport, Q-ship",
    "Space Hulk+warmaster-8",
    "Space Hulk+warmaster-8, 6 Murder, Desolator",
    "Repulsive+warmaster-8, Carnage, Murder, Slaughter",
    "Carnage+warmaster-8+mark-of-khorne+mark-of-nurgle, Murder+chaos-lord+mark-of-nurgle",
    "Murder+lances+warmaster-8, 3 Murder+lances, Slaughter",
    "Blackstone Fortress, Carnage+warmaster-8, 3 Carnage",
    "Carnage+warmaster-8, 6 Carnage, Gothic+renegade, 3 Sword+renegade@Red, Infidel@Red",
    "Battle Barge+master-of-the-fleet, Mars+venerable, 2 Strike Cruiser",
    "Strike Cruiser+extra-shield, Strike Cruiser+lance+torpedoes",
]
ILLEGAL = [
    ("2 Lunar, Dominion", "The Dominion is not in the Gothic Sector list"),
    ("Lunar, Murder", "The Murder is not in"),
    ("2 Lunar, Emperor", "Too many battleships: the fleet has 1 and may have 0"),
    ("2 Lunar, Heavy Transport, 2 Transport, Emperor", "Too many battleships"),
    ("Lunar, Mars", "Too many battlecruisers"),
    ("Lunar+admiral, 12 Dauntless", "Too many cruisers: the fleet has 13 and may have 12"),
    ("4 Lunar, Sword", "worth over 750 points needs a fleet commander"),
    ("2 Lunar+admiral", "2 fleet commanders"),
    ("2 Sword", "Escorts must be in squadrons"),
    ("7 Sword@Red", "Red: a squadron of escorts has 2 to 6 ships, not 7"),
    ("6 Sword@Red, Sword@Blue", "not 1"),
    ("5 Dauntless@Line", "2 to 4 ships, not 5"),
    ("Lunar@Red, 2 Sword@Red", "cannot mix cruisers and escorts"),
    ("Cobra+detection-gear@Red, Sword@Red", "Detection gear needs more than half"),
    ("2 Cobra+detection-gear@Red, Cobra@Red", "Detection gear needs more than half"),
    ("Lunar, Transport, Heavy Transport", "a third of the transports"),
    ("Lunar+experimental-faster", "is not in the Gothic Sector list"),
    ("Lunar+nova", "ships[0].options: unknown"),
    ("Murder", "A Chaos Incursion fleet needs a fleet commander"),
    ("Murder+warmaster-9, Carnage", "must be aboard the most expensive ship"),
    ("Carnage+warmaster-8, 4 Murder+chaos-lord", "Too many Chaos Lords"),
    ("Carnage+warmaster-8, Murder+chaos-lord+mark-of-khorne+mark-of-nurgle", "has 2 Marks of Chaos and may have 1"),
    ("Repulsive+warmaster-8, 2 Murder", "Too many grand cruisers"),
    ("Repulsive+warmaster-8@Line, 3 Murder@Line", "cannot mix cruisers and grand cruisers"),
    ("Styx+warmaster-8, Hades, 3 Murder", "Too many heavy cruisers"),
    ("Murder+lances+warmaster-8, 2 Murder+lances", "Too many Murders with broadside lances"),
    ("Space Hulk+warmaster-8, 5 Murder, Desolator", "less one for the Space Hulk"),
    ("Space Hulk+warmaster-8, 12 Murder, 3 Desolator", "battleships beside a space hulk"),
    ("Space Hulk+warmaster-8, Murder, Blackstone Fortress", "Fortresses beside a space hulk"),
    ("Blackstone Fortress, Carnage+warmaster-8, 2 Carnage", "750 points of other ships"),
    ("Carnage+warmaster-8, Gothic+renegade", "Too many renegade cruisers"),
    ("Planet Killer+warmaster-8, 3 Murder", "The Planet Killer is not in the Chaos Incursion list"),
    ("Battle Barge+master-of-the-fleet, Battle Barge", "Too many battle barges"),
    ("Battle Barge, Strike Cruiser+master-of-the-fleet", "must be aboard a battle barge"),
    ("Mars+venerable+master-of-the-fleet, Styx+venerable, 4 Strike Cruiser", "Too many Venerable"),
    ("Strike Cruiser+master-of-the-fleet, 10 Strike Cruiser", "Too many strike cruisers"),
    ("Strike Cruiser, Strike Cruiser+lance, Strike Cruiser+torpedoes", "Too many rearmed strike cruisers"),
]


@pytest.mark.parametrize("text", LEGAL)
def test_legal_fleets(text):
    assert problems(fleet(text)) == []


@pytest.mark.parametrize(("text", "problem"), ILLEGAL)
def test_each_illegal_fleet_has_its_one_problem(text, problem):
    (found,) = problems(fleet(text))
    assert problem in found


def test_example_three_cruisers_earn_one_grand_cruiser_and_not_two():
    assert problems(fleet("Repulsive+warmaster-8, Repulsive, Carnage, Murder, Slaughter")) == [
        "Too many grand cruisers: the fleet has 2 and may have 1 (one for every 3 cruisers or heavy cruisers)."
    ]


def test_example_ten_cobras_cost_one_desolator():
    assert fleet_points(fleet("10 Cobra")) == fleet_points(fleet("Desolator")) == 300


@pytest.mark.parametrize(("name", "points"), [("Sword", 35), ("Firestorm", 40), ("Cobra", 30)])
def test_rapid_strike_vessels_cost_five_more(name, points):
    assert (fleet_points(fleet(name)), fleet_points(fleet(f"Rapid Strike Vessel ({name})"))) == (points, points + 5)


def test_attack_ratings():
    assert [attack_rating(faction) for faction in ("Imperial", "Chaos", "Space Marines")] == [2, 2, 3]


def test_a_fleet_file_names_its_list_options_and_commander():
    text = b'List = " Codex Astartes"\n[[ships]]\nclass = "tyrant"\noptions = ["Nova Cannon"]\ncommander = "ADMIRAL"\n'
    read = read_fleet(text)
    assert fleet_points(read) == 305
    assert problems(read) == [f"{what} is not in the Codex Astartes list." for what in ("The Tyrant", "Admiral")]
    with pytest.raises(BadInput, match="list: unknown fleet list"):
        read_fleet(text.replace(b"Codex", b"Kodak"))


@pytest.mark.parametrize(
    ("text", "fleet_list", "problem"),
    [
        ("Battle Barge+annihilators+honour-guard, Strike Cruiser+annihilators", "crusade", ""),
        ("Emperor+venerable+annihilators, Strike Cruiser+master-of-the-fleet, 3 Strike Cruiser", "crusade", ""),
        ("Battle Barge, Strike Cruiser+master-of-the-fleet", "crusade", "must be aboard a battle barge"),
        ("Mars+venerable", "crusade", "Too many Venerable battle barges"),
        ("Rapid Strike Sword", "crusade", "is not in the Crusade list"),
        ("Strike Cruiser+annihilators", "codex-astartes", "Thunderhawk Annihilators is not in the Codex Astartes list"),
        ("Strike Cruiser+honour-guard", "codex-astartes", "Honour Guard is not in the Codex Astartes list"),
        ("Strike Cruiser+annihilators", "", ""),
    ],
)
def test_only_a_crusade_fleet_has_annihilators_and_honour_guards(text, fleet_list, problem):
    assert [problem in found for found in problems(fleet(text, fleet_list))] == ([True] if problem else [])


def test_example_a_warmaster_and_a_lord_cannot_share_a_squadron():
    warmaster, lord = "Carnage+warmaster-8+mark-of-nurgle@Red", "Murder+chaos-lord+mark-of-slaanesh"
    assert problems(fleet(f"{warmaster}, Murder@Red, {lord}@Blue, Murder@Blue")) == []
    assert problems(fleet(f"{warmaster}, {lord}@Red")) == ["Red: a squadron may have only one Warmaster or Lord."]


def test_example_a_venerable_mars_cannot_have_a_targeting_matrix():
    assert "cannot be taken with Targeting matrix" in problems(fleet("Mars+venerable+targeting-matrix"))[0]
