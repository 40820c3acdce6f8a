from playwright.sync_api import expect

from tests.browser.table import ship


def test_a_rok_thrusts_sideways_and_rolls_for_its_gunz(table):
    ships = ship("rok", "Rok", "a", [60, 50]), ship("foe", "Lunar", "b", [100, 60], 270)
    table.set_up("movement", *ships, dice={"speed": [4, 4], "firepower": [3]})
    table.click("All Ahead Full")
    expect(table.card).to_contain_text("8 cm in any direction")
    table.tap(80, 60)
    table.press("Enter")
    rok = table.ship("rok")
    assert (round(rok["at"][0]), round(rok["at"][1]), rok["heading"]) == (68, 60, 0)

    table.click("End", table.prompt)
    expect(table.card).to_contain_text("Batteries 4 to 6, yet to be rolled")
    table.press("Enter")
    table.decline()
    expect(table.log).to_contain_text("rolls 9 on D6+6 for its gunz")
