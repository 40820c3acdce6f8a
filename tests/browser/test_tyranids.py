import re

import pytest
from playwright.sync_api import expect

from tests.browser.table import ship


def test_a_hive_ship_takes_control_and_the_rest_follow_their_instinct(table):
    hive = ship("hive", "Hive Ship", "a", [60, 40], options=["prow-pyro-acid", "thorax-launch-bays"])
    beast = ship("beast", "Tyranid Cruiser", "a", [90, 50], options=["prow-massive-claws", "thorax-massive-claws"])
    dice = {"leadership": [1, 1], "hit": [4, 4, 1, 1], "critical": [1, 1]}
    table.set_up("movement", hive, beast, ship("prey", "Murder", "b", [90, 64], 270), dice=dice)
    expect(table.prompt).to_contain_text("2 to decide")
    table.click("Take control")
    expect(table.card).to_contain_text("Under control")
    expect(table.card).to_contain_text("Spores")
    expect(table.card).not_to_contain_text(re.compile("Shields|Turrets"))
    table.click("Leave the rest to instinct")
    table.tap(90, 50)
    expect(table.page.locator("body")).to_contain_text("must end its move touching prey")
    table.press("Enter")
    table.decline()
    assert table.ship("beast")["at"] == pytest.approx([90, 60.8])
    assert "Locked by claws: half fire, no move" in table.ship("prey")["badges"]
