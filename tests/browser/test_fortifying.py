"""Buying and placing planetary defences, and a battle among them."""

from playwright.sync_api import expect

from tests.browser.table import ship

PLANET = {"features": [{"kind": "planet", "at": [60, 60], "size": "medium"}], "low_orbit": True}


def fortify(table, attacker, points, **fields):
    table.set_up(
        "deployment",
        attacker,
        ship("b1", "Sword", "b", [20, 110]),
        scenario="planetary-assault",
        terrain=PLANET,
        staging={"calls": [{"side": "a", "kind": "attacker", "subject": "a1"}]},
        notes={"fortifying": "b", "defence-allowance": points},
        **fields,
    )


def test_buying_placing_moving_and_selling(table):
    fortify(table, ship("a1", "Murder", "a", [0, 0], status="undeployed"), 70)
    budget, placed = table.page.get_by_label("Budget"), table.page.get_by_label("Your defences")
    expect(table.button("Orbital dock, 90 points")).to_have_attribute("aria-disabled", "true")
    table.click("Weapons platform, 30 points")
    table.tap(100, 60)
    expect(table.alert).to_contain_text("within the gravity well of a planet or moon")
    expect(table.alert).to_contain_text("Rule: High Orbit Defences")
    expect(table.page.locator("[data-ghost='illegal']")).to_be_attached()
    table.tap(80, 60)
    expect(budget).to_contain_text("40 of 70")
    expect(table.page.locator("[data-cover='guns']")).to_have_count(1)

    table.press("Escape")
    table.tap(80, 60)
    table.tap(60, 80)
    assert [round(each) for each in table.ship("defence-1")["at"]] == [60, 80]

    table.click("Missile silo, 5 points")
    table.tap(1050, 4)
    assert table.ship("defence-2")["at"][1] == 0
    table.click(f"Sell {table.ship('defence-1')['name']}")
    expect(budget).to_contain_text("65 of 70")
    table.click("Undo")
    expect(placed.get_by_role("listitem")).to_have_count(2)

    table.click("Do it for me")
    expect(budget).to_contain_text("0 of 70")
    table.click("Finish the defences")
    expect(table.prompt).to_contain_text("The attackers start within 15 cm")


def test_a_planetary_assault_from_the_new_game_screen_to_its_end(table):
    page = table.page
    page.goto("/#/new")
    page.get_by_text("Planetary Assault", exact=True).click()
    page.get_by_label("Planetary defences").select_option("bought")
    with page.expect_request("**/api/games") as sent:
        page.route("**/api/games", lambda route: route.abort(), times=1)
        table.button("Start battle").click()
    table.allow_failed_requests("ERR_FAILED")
    options = sent.value.post_data_json["options"]
    assert options["defences"] == "bought"

    fleets = {"a": {"ships": [{"class": "Transport"}]}, "b": {"ships": [{"class": "Sword"}]}}
    options |= {"battlezone": "none", "planet": "large", "turn-limit": "4"}
    players = {"a": "captain", "b": "person"}
    table.start(scenario="planetary-assault", points=750, fleets=fleets, players=players, options=options, seed=1)
    table.click("Weapons platform, 30 points")
    table.press("Enter", "Enter")
    table.click("Finish the defences")
    for _ in range(80):
        state = table.state()
        if state["result"]:
            break
        table.press("Enter" if state["question"] or not state["controls"]["ready"] else "Shift+C")
    expect(page.get_by_role("dialog")).to_contain_text(state["result"]["reason"])
    assert [each["ship_class"] for each in state["board"]["ships"].values()][2:] == ["Orbital Weapons Platform"] * 2
