import pytest

from highorbit.campaign.engagement import battle_setup
from highorbit.campaign.renown.forces import engagement_of, suggested
from highorbit.campaign.renown.maps import PRINTED_MAPS, check_chart, find_map, generate_map, read_map
from highorbit.campaign.renown.rules import new_campaign
from highorbit.campaign.renown.schema import Contender, Mission, Terms
from highorbit.core.dice import Dice
from highorbit.core.game import start
from highorbit.core.schema.errors import BadInput
from highorbit.gothic.fortifying.purse import Purse
from highorbit.gothic.muster import muster
from highorbit.gothic.rules import RULES
from tests.campaign.renown.helpers import MAP


def test_the_sample_has_its_routes_at_both_ends():
    chart = read_map(MAP.encode())
    assert chart.systems["mid"].routes == ("anvil", "spire", "gaol")
    assert (chart.name, chart.systems["void"].type) == ("The Test Reach", "uninhabited")


def test_a_map_reads_the_same_however_it_was_typed():
    typed = MAP.replace("\n", "\r\n").replace("forge-world", " Forge World").replace('["Acre"]', '["ACRE "]')
    assert read_map(typed.replace("type =", "Type =").encode("utf-8-sig")) == read_map(MAP.encode())


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('["Acre"]', '["Akre"]', r"system\[4\]\.routes.*acre"),
        ('["Acre"]', "[]", "none leads from Anvil to Acre"),
        ('name = "Void"', 'name = "mid"', r"system\[3\]\.name"),
        ("hive-world", "moon", r"system\[2\]\.type"),
        ("[10, 50]", "[10, 500]", r"system\[0\]\.at"),
    ],
)
def test_a_faulty_map_is_refused_by_field(old, new, message):
    with pytest.raises(BadInput, match=message):
        read_map(MAP.replace(old, new).encode())


@pytest.mark.parametrize("players", range(2, 9))
def test_generated_maps_are_connected_and_have_worlds_worth_a_fort(players):
    for seed in range(5):
        chart = generate_map(Dice(seed), players)
        check_chart(chart)
        assert len(chart.systems) == 4 + 2 * players
        assert {"forge-world", "hive-world"} <= {star.type for star in chart.systems.values()}


def test_the_printed_sub_sectors():
    charts = {name: find_map(name).systems.values() for name in PRINTED_MAPS}
    assert {name: (len(stars), sum(len(star.routes) for star in stars) // 2) for name, stars in charts.items()} == {
        "bhein-morr": (11, 12),
        "cyclops-cluster": (14, 16),
        "gethsemane": (11, 12),
        "lysades": (11, 11),
        "orar": (12, 15),
        "port-maw": (12, 13),
        "quinrox-sound": (10, 12),
    }
    with pytest.raises(BadInput, match="port-maw"):
        find_map("Port Mew")


@pytest.mark.parametrize(("system", "worth"), [("port-maw", [30, 60]), ("lethe", [15])])
def test_port_maw_has_double_defences(system, worth):
    game = new_campaign(Terms((Contender("Imperial"), Contender("Chaos")), " Port Maw", rules=()), record=False)
    mission = Mission("a", "b", dict.fromkeys("ab", 1), "battle", "planetary-assault", system, size=750)
    battle = muster(battle_setup(engagement_of(game.state, mission, suggested(game.state, mission))))
    battle.dice.script = {"defence-number": [2], "defence-worth": [3, 6]}
    assert Purse(start(RULES, battle, False).state).lots == worth


def test_a_map_with_a_blank_name_is_given_one():
    assert read_map(MAP.replace("The Test Reach", " ").encode()).name == "The sub-sector"
