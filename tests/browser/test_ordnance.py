import pytest
from playwright.sync_api import expect

from tests.browser.table import ship


def waves(table, side):
    return [marker for marker in table.state()["board"]["ordnance"].values() if marker["side"] == side]


def test_a_bomber_wave_is_launched_and_fighters_intercept_it(table):
    fighters = {"id": "guard", "side": "b", "at": [60, 75], "kind": "fighters", "strength": 2}
    fleets = ship("carrier", "Devastation", "a", [60, 20]), ship("prey", "Lunar", "b", [60, 110], 180)
    table.set_up("shooting", *fleets, ordnance=[fighters])
    table.click("Launch attack craft")
    dials = table.card.get_by_label("Launch attack craft")
    for kind in ("Fighters", "Assault boats"):
        while table.button(f"Less {kind}").is_enabled():
            table.click(f"Less {kind}")
    while dials.get_by_role("group", name="Bombers", exact=True).locator("output").text_content() != "4":
        table.click("More Bombers")
    table.click("Launch", table.prompt)
    assert [wave["craft"] for wave in waves(table, "a")] == [["bombers"] * 4]

    # However far it is dragged, the wave's leading edge goes 20 cm from the carrier.
    expect(table.card).to_contain_text("Bombers × 4")
    table.drag("ghost", 60, 60)
    table.click("Fly", table.prompt)
    (wave,) = waves(table, "a")
    assert wave["at"] == pytest.approx([60, 40 - wave["radius"]], abs=0.3)

    # The fighters need two moves to get there.
    expect(table.card).to_contain_text("Fighters × 2")
    table.tap(60, 55)
    table.click("Fly", table.prompt)
    while table.state()["board"]["phase"] != "ordnance" or table.state()["seat"] != "b":
        table.press("h" if table.button("Hold course").count() else "x")
    table.tap(*waves(table, "a")[0]["at"])
    expect(table.prompt).to_contain_text("trades 2 fighters for 2 bombers")
    table.press("Enter")
    expect(table.logged("dogfight").first).to_be_visible()
    assert [wave["craft"] for wave in waves(table, "a")] == [["bombers"] * 2]
    assert waves(table, "b") == []


def test_a_marker_is_picked_from_the_roster_and_flown_by_keyboard(table):
    markers = [
        {"id": "one", "side": "a", "at": [40, 40], "kind": "fighters", "strength": 1},
        {"id": "two", "side": "a", "at": [70, 40], "kind": "bombers", "strength": 3},
    ]
    table.set_up("ordnance", ship("a", "Lunar", "a", [20, 20]), ship("b", "Murder", "b", [150, 100]), ordnance=markers)
    table.click("3 bombers", table.page.get_by_role("group", name="Ordnance"))
    table.click("Less Bombers going")
    table.press("ArrowUp", "ArrowUp", "ArrowUp", "Enter")
    placed = sorted((wave["strength"], *wave["at"]) for wave in waves(table, "a"))
    assert placed == [(1, 40, 40), (1, 70, 40), (2, 70, 46)]


def test_a_nova_cannon_is_dragged_onto_its_target(table):
    fleets = (
        ship("gunner", "Dominator", "a", [90, 10]),
        ship("first", "Murder", "b", [80, 60], 180),
        ship("second", "Murder", "b", [110, 80], 180),
    )
    table.set_up("shooting", *fleets, dice={"scatter": [6], "template-hits": [5], "critical": [1] * 6})
    expect(table.page.locator("[data-shape='template']")).to_have_count(1)
    table.click("Show the whole table")
    table.drag("aim", 110, 80)
    expect(table.prompt).to_contain_text("to hit second")
    table.press("Enter")
    table.decline()
    expect(table.logged("template")).to_have_count(1)
    # Five hits under the hole, less two shields.
    assert (table.ship("first")["hits"], table.ship("second")["hits"]) == (8, 5)


def test_many_salvoes_run_in_one_animation(open_table):
    table = open_table(reduced_motion="no-preference")
    salvoes = [{"id": f"m{n}", "side": "a", "at": [40 + 6 * n, 40], "strength": 2} for n in range(12)]
    fleets = ship("a", "Lunar", "a", [20, 20]), ship("b", "Murder", "b", [150, 100])
    table.set_up("shooting", *fleets, ordnance=salvoes)
    table.button("End shooting").click()
    table.page.wait_for_function("() => document.querySelectorAll('[data-effect=ordnance-move] > path').length === 12")
    table.settle()
    expect(table.page.locator("[data-marker]")).to_have_count(12)
