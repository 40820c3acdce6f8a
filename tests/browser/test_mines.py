import pytest
from playwright.sync_api import expect

from tests.browser.table import ship


def test_special_torpedoes_are_launched_and_a_minefield_wakes_a_mine(table):
    field = {"kind": "minefield", "side": "a", "at": [60, 75], "length": 15, "width": 10}
    lunar = ship("lunar", "Lunar", "a", [90, 50]) | {"options": ["special-torpedoes", "melta-torpedoes"]}
    fleets = lunar | {"has_fired": True}, ship("prey", "Murder", "b", [90, 75], 270)
    table.set_up("shooting", *fleets, terrain={"features": [field]}, dice={"detection": [6]})
    expect(table.page.locator("[data-shape='minefield']")).to_be_visible()
    table.click("Melta torpedoes")
    expect(table.prompt).to_contain_text("fires on prey")
    table.click("Launch", table.prompt)

    expect(table.prompt).to_contain_text("It hunts prey")
    table.tap(66, 90)
    table.click("Wake it", table.prompt)
    table.decline()
    (mine,) = [marker for marker in table.state()["board"]["ordnance"].values() if marker["kind"] == "mine"]
    assert mine["at"] == pytest.approx([75.7, 78.8], abs=0.4)
