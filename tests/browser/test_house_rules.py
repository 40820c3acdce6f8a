from playwright.sync_api import expect

from tests.browser.table import ship


def test_the_lobby_stocks_transports_and_puts_back_a_missing_one(table):
    page = table.page
    page.goto("/#/new")
    page.get_by_role("button", name="Fleet Engagement", exact=True).click()
    page.get_by_text("Optional rules").click()
    page.get_by_label("Logistic Support").check()
    page.get_by_text("Optional rules").click()
    side = page.get_by_role("region", name="Side A")
    side.get_by_role("listitem").filter(has_text="Transport").get_by_role("button", name="Remove").click()
    expect(side.get_by_label("Shortfall")).to_contain_text("needs 1 transport")
    table.button("Add 1 Transport").click()
    expect(side.get_by_label("Shortfall")).to_have_count(0)


def test_fortresses_link_and_the_beam_is_drawn(table):
    pair = [ship(f"f{n}", "Blackstone Fortress", "a", [40, 40 + 13 * n], name=f"Fortress {n}") for n in (1, 2)]
    table.set_up("movement", *pair, ship("far", "Lunar", "b", [140, 60], 270), rules=["blackstone-link"])
    table.click("Link with Fortress")
    expect(table.page.locator("[data-shape='danger']")).to_contain_text("Charging 1 of 1")


def test_the_heavy_shot_is_previewed_and_fired(table):
    fleets = ship("pk", "Planet Killer", "a", [60, 30], options=["heavy-shot"]), ship("prey", "Lunar", "b", [60, 65])
    table.set_up("shooting", *fleets, rules=["planet-killer"], dice={"template-hits": [2, 3], "critical": [1] * 3})
    table.click("Heavy shot")
    expect(table.page.get_by_text("two reloads")).to_be_visible()
    table.press("Enter")
    table.decline()
    assert table.ship("prey")["hits"] == 8 - (5 - 2)
