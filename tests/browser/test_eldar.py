import pytest
from playwright.sync_api import expect

from tests.browser.table import ship


def test_a_second_move_is_held_to_the_speed_that_the_sun_gives(table):
    table.set_up("ordnance", ship("shadow", "Shadow", "a", [60, 60]), ship("foe", "Murder", "b", [60, 85], 180))
    expect(table.card).to_contain_text("10 cm towards the sun, 20 cm away from it or 25 cm across")
    table.drag("ghost", 60, 30)
    expect(table.prompt).to_contain_text("Sun astern")
    table.click("Confirm move")
    assert table.ship("shadow")["at"] == pytest.approx([60, 40], abs=0.5)


def test_mimic_engines_move_before_the_first_turn(table):
    mimic = ship("mimic", "Torture", "a", [60, 20], options=["mimic-engines"])
    table.set_up("movement", mimic, ship("foe", "Murder", "b", [60, 100], 180), notes={"mimic-move": True})
    expect(table.button("Lock On")).to_have_count(0)
    table.click("Confirm move")
    expect(table.card).to_contain_text("Passing for a friend")
    expect(table.button("Lock On")).to_be_visible()
