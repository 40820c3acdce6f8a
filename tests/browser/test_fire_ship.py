from playwright.sync_api import expect

from tests.browser.table import ship


def test_a_fire_ship_runs_in_and_a_launcher_reloads(table):
    table.set_up(
        "movement",
        ship("fire", "Fire Ship", "a", [60, 60]),
        ship("tubes", "Orbital Torpedo Launcher", "a", [100, 60], loaded=False),
        ship("prey", "Murder", "b", [60, 87.6], 180, name="Prey"),
        dice={"explosion": [3, 4, 4], "fires": [4], "leadership": [3, 4]},
    )
    table.click("Run in and detonate: 50% to catch Prey")
    expect(table.prompt).to_contain_text("The blast may catch Prey (50%)")
    table.press("Enter")
    table.decline()
    assert [critical["id"] for critical in table.ship("prey")["criticals"]] == ["fire", "fire"]
    table.click("Reload tubes · 58%")
    assert table.ship("tubes")["loaded"]
