import pytest
from playwright.sync_api import expect

from tests.browser.table import ship

# The Lunar's starboard side (firepower 6, two lances) faces two ships abeam of it. A third is out of range.
FLEETS = (
    ship("gunner", "Lunar", "a", [60, 60]),
    ship("near", "Murder", "b", [72, 60], name="Near"),
    ship("next", "Murder", "b", [84, 66], name="Next"),
    ship("far", "Murder", "b", [130, 60], name="Far"),
)
ALL_HIT = {"hit": [6] * 10, "leadership": [1, 1], "brace": [6] * 10, "critical": [1] * 10}


def test_a_shot_shows_its_odds_and_a_banned_target_its_rule(table):
    table.set_up("shooting", *FLEETS)
    shots = {shot["target"]: shot for shot in table.state()["controls"]["ships"]["gunner"]["shots"]}
    near = table.page.get_by_label("Shot at Near")
    expect(near).to_contain_text("Batteries 6: 3 dice, hitting on 5+")
    expect(near).to_contain_text("1 column left: within 15 cm")
    # Three or more of three dice on 5+ and two on 4+ get past two shields: 34 times in 108.
    expect(near.locator(".chance")).to_contain_text("31%")
    expect(table.page.get_by_label("Shot at Next")).to_contain_text("leadership test")
    ban = shots["far"]["ban"]
    expect(table.card).to_contain_text(f"Far: {ban['reason']} Rule: {ban['rule']}")

    table.tap(84, 66)
    expect(table.card.get_by_role("heading", level=2)).to_have_text("Next")
    expect(table.page.locator("[data-arcs='next']")).to_be_visible()
    expect(table.button("Fire at Next")).to_be_visible()


def test_split_fire_keeps_the_rest(table):
    table.set_up("shooting", *FLEETS, dice={"hit": [1] * 10, "leadership": [1, 1]})
    near = table.page.get_by_label("Shot at Near")
    table.click("Split", near)
    table.click("More strength")
    table.click("Fire 4 of 6")
    expect(table.logged("batteries")).to_contain_text("firepower 4")
    expect(table.page.get_by_label("Shot at Next")).to_contain_text("Batteries 2:")
    expect(table.logged("lances")).to_have_count(0)


def test_a_split_salvo_goes_down_both_lanes(table):
    table.set_up(
        "shooting", ship("launcher", "Retribution", "a", [60, 60]), ship("ahead", "Murder", "b", [170, 110], 180)
    )
    table.click("Split salvo")
    table.drag("salvo-1", 50, 80)
    table.drag("salvo-2", 70, 80)
    table.click("Launch torpedoes")
    salvoes = table.state()["board"]["ordnance"].values()
    assert sorted(salvo["strength"] for salvo in salvoes) == [4, 5]
    assert sorted(salvo["heading"] % 360 for salvo in salvoes) == pytest.approx([26.6, 333.4], abs=1)
    expect(table.page.locator("[data-marker]")).to_have_count(2)


def test_a_standing_order_from_the_prompt_answers_the_question(table):
    table.set_up("shooting", *FLEETS, dice=ALL_HIT)
    table.click("Fire at Near")
    table.click("Less expected damage")
    table.click("Less expected damage")
    table.click("Less expected damage")
    table.click("Always brace if expected damage ≥ 0")
    assert table.ship("near")["order"] == "brace-for-impact"
    assert table.ship("near")["hits"] == 8


def test_standing_orders_are_set_and_lifted_in_the_menu(table):
    table.set_up("shooting", *FLEETS)
    table.menu("Standing orders")
    box = table.page.get_by_role("checkbox", name="Brace for Impact")
    box.click()
    expect(box).to_be_checked()
    table.click("More expected damage")
    assert table.state()["standing_orders"]["brace"] == 2
    box.click()
    expect(box).not_to_be_checked()
    assert "brace" not in table.state()["standing_orders"]


def test_a_blast_marker_is_chosen_on_the_table(table):
    markers = [[70, 40], [80, 40], [90, 40]]
    table.set_up("shooting", *FLEETS, blast_markers=markers, dice={"blast-removal": [1]})
    table.menu("Standing orders")
    table.page.get_by_role("checkbox", name="blast markers").click()
    table.settle()
    table.click("Close")
    table.click("End shooting")
    expect(table.page.locator("[data-choice]")).to_have_count(3)
    table.tap(80, 40)
    assert list(table.state()["board"]["blast_markers"].values()) == [[70, 40], [90, 40]]
