import pytest

from highorbit.campaign.renown.maps import check_chart, generate_map, read_map
from highorbit.core.dice import Dice
from highorbit.core.schema.errors import BadInput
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
