import pytest
from playwright.sync_api import expect

from tests.browser.table import ship

WOLVES = [ship(f"wolf{n}", "Sword", "a", [50 + 8 * n, 30], squadron="Wolves") for n in range(3)]
FAR = ship("far", "Murder", "b", [170, 110], 180)


def test_a_squadron_moves_with_one_drag_and_one_ship_is_adjusted(table):
    table.set_up("movement", *WOLVES, FAR)
    table.click("Show the whole table")
    table.click("Zoom in")
    table.press("Escape")
    # The ghosts start a full move of 25 cm ahead.
    table.drag_by("all", 0, table.pixel(0, 48)[1] - table.pixel(0, 55)[1])
    table.drag("ghost-wolf2", 70, 50)
    table.click("Move squadron")
    places = [table.ship(f"wolf{n}")["at"] for n in range(3)]
    assert places == [pytest.approx(at, abs=0.6) for at in ([50, 48], [58, 48], [70, 50])]


def test_a_squadron_turns_together_and_one_ship_is_adjusted_by_keyboard(table):
    table.set_up("movement", *WOLVES, FAR)
    table.press("e", "e", "g", "g", "q", "Enter")
    assert [table.ship(f"wolf{n}")["heading"] for n in range(3)] == pytest.approx([30, 15, 30], abs=0.5)


def test_a_ship_comes_alongside_and_boards(table):
    fleets = ship("raider", "Murder", "a", [60, 40]), ship("prize", "Lunar", "b", [62.5, 60], name="Prize")
    table.set_up("movement", *fleets, dice={"boarding": [6, 1], "critical": [1] * 9, "critical-table": [2] * 8})
    table.drag("ghost", 60, 60)
    table.click("Confirm move")
    board = table.button("Board Prize")
    expect(board).to_contain_text("%")
    expect(board).to_contain_text("It will not fire")
    table.click("Board Prize")
    table.decline()
    expect(table.logged("boarding").first).to_be_visible()
    # A 6 and 1 for being Chaos, against a 1 and 1 for the higher boarding value that its turrets give it.
    assert table.ship("prize")["hits"] == 8 - 5


def test_a_ship_enters_low_orbit_and_moves_there(table):
    terrain = {"features": [{"kind": "planet", "size": "medium", "at": [90, 60]}], "low_orbit": True}
    table.set_up("movement", ship("lander", "Lunar", "a", [90, 42]), FAR, terrain=terrain)
    table.page.mouse.move(*table.pixel(90, 62))
    expect(table.page.get_by_role("tooltip")).to_contain_text("Medium planet")
    table.click("Enter low orbit at")
    table.drag("ghost", 1030, 58)
    table.press("Enter")
    assert table.ship("lander")["at"][0] == pytest.approx(1030, abs=0.6)
    expect(table.card).to_contain_text("In low orbit")

    table.click("Low orbit 1")
    plot = table.page.get_by_label("Plotting table").bounding_box()
    drawn = table.page.locator("[data-surface='Low orbit'] > rect").first.bounding_box()
    assert drawn["x"] >= plot["x"] and 0.8 * plot["width"] < drawn["width"] < plot["width"]
    table.tap(1030, 50)
    table.click("Confirm move")
    assert table.ship("lander")["at"] == pytest.approx([1030, 50], abs=0.6)
    table.page.get_by_text("Briefing").click()
    expect(table.page.get_by_text("torpedoes cannot be fired")).to_be_visible()


def test_moves_guns_and_ordnance_are_each_handed_over_in_one_click(table):
    fleets = ship("carrier", "Dictator", "a", [90, 30]), ship("foe", "Murder", "b", [85, 75], 90)
    table.set_up("movement", *WOLVES, *fleets, dice={"hit": [1] * 40})
    table.click("this squadron")
    assert all(table.ship(wolf["id"])["at"] != wolf["at"] for wolf in WOLVES)
    assert table.ship("carrier")["at"] == [90, 30]
    table.press("u")
    table.click("Hold course for the rest")
    assert table.ship("carrier")["at"] == [90, 50]

    table.click("Fire all at best targets")
    table.decline()
    expect(table.logged("batteries").first).to_be_visible()
    expect(table.logged("launch")).to_have_count(0)
    table.click("the ordnance")
    table.decline()
    expect(table.logged("launch").first).to_be_visible()


def test_a_scenario_is_set_up_with_its_own_tools(table):
    table.start(scenario="convoy", seed=4)
    expect(table.page.get_by_text("Attackers.")).to_be_visible()
    expect(table.page.locator("[data-shape='zone']")).to_have_count(1)
    table.drag("aim", 5, 60)
    table.click("Place here")
    # A marker keeps 30 cm from every edge.
    contacts = [shape for shape in table.state()["board"]["overlays"].values() if shape["style"] == "contact"]
    assert [shape["points"][0] for shape in contacts] == [pytest.approx([30, 60], abs=0.6)]
    table.page.mouse.move(*table.pixel(*contacts[0]["points"][0]))
    expect(table.page.get_by_role("tooltip")).to_contain_text("It hides")
