"""The renown campaign, played on its screen."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.test_campaign import button, press
from tests.server.campaigning import attack

MAP = Path(__file__).parents[1] / "samples/map-v1.toml"
FLEET = {"name": "Cyclops", "ships": [{"class": "Lunar", "name": "<i>Agrippa</i>"}]}


def test_a_bad_map_or_fleet_is_refused_in_the_forms_words(table):
    page = table.page
    table.allow_failed_requests("400")
    fleet = page.request.post("/api/fleets", data={"fleet": {"ships": [{"class": "Lunar"}] * 12}}).json()["id"]
    page.goto("/#/new-campaign")
    press(page, "Renown")
    page.get_by_label("Starting fleet").last.select_option(fleet)
    page.request.delete(f"/api/fleets/{fleet}")
    press(page, "Start the campaign")
    expect(table.alert).to_contain_text(re.compile(r"Player B’s fleet cannot be used: .*\. Change it under Fleets"))
    page.get_by_role("combobox", name="Map").select_option("From a file…")
    twins = b'[[system]]\nname = "Anvil"\ntype = "forge-world"\n' * 2
    page.get_by_label("Map file").set_input_files({"name": "map.toml", "mimeType": "text/plain", "buffer": twins})
    press(page, "Start the campaign")
    expect(table.alert).to_contain_text("The map cannot be used: system 2, name: each system needs a name of its own.")


def test_the_form_and_then_a_turn_from_choosing_the_attack_to_the_appeals(table):
    page = table.page
    decision, report = page.get_by_role("region", name="Decision"), page.get_by_role("region", name="Report")
    dialog, register = page.get_by_role("dialog"), page.get_by_role("region", name="Register of Imperial")
    fleet = page.request.post("/api/fleets", data={"fleet": FLEET}).json()["id"]
    page.goto("/#/new-campaign")
    press(page, "Renown")
    page.get_by_label("Starting fleet").first.select_option(fleet)
    page.request.delete(f"/api/fleets/{fleet}")
    page.get_by_role("combobox", name="Map").select_option("From a file…")
    page.get_by_label("Map file").set_input_files(MAP)
    press(page, "Start the campaign")
    expect(page.locator("[data-place=anvil]")).to_contain_text("Forge world")
    press(page, "Register")
    expect(register).to_contain_text("<i>Agrippa</i>")

    # A new campaign's dice are secret, so the turn is played in one whose orders are known.
    save = attack(orders="battle", scenario="fleet-engagement", reserve=["Gothic"])
    page.goto(f"/#/campaign/{page.request.post('/api/games/import', data=save).json()['id']}")
    expect(decision).to_contain_text("Choose the system to attack")
    page.locator("[data-place=mid]").get_by_text("Mid").click()
    press(page, "A win can take it", page.get_by_role("region", name="Mid"))
    press(page, "750 points", decision)
    expect(decision).to_contain_text("360 of 750")
    decision.get_by_role("checkbox", name="Ship s3").uncheck()
    expect(decision).to_contain_text("180 of 750")
    press(page, "Send this force")

    press(page, "Fight it with miniatures")
    press(page, "Enter the result")
    page.get_by_label("Hits lost by Ship s1").fill("5")
    expect(dialog).not_to_contain_text("Ship s3")
    dialog.get_by_role("radio").first.check()
    for side, points in (("Imperial", "300"), ("Chaos", "0")):
        dialog.get_by_role("spinbutton", name=side, exact=True).fill(points)
    press(page, "Send the result")

    press(page, "Claim Mid")
    # 1 to begin with, 2 for the battle and 3 for the victory points.
    expect(report).to_contain_text("Imperial has 6 renown")
    expect(button(page, "Battle Group Commander · 2 systems")).to_be_visible()
    press(page, "Repair Ship s1: 1 hit")
    press(page, "Finish repairs")
    press(page, "Finish repairs", dialog)
    press(page, "Keep your worlds")
    press(page, "Appeal for reinforcements")
    expect(report).to_contain_text(re.compile("The appeal of Imperial for reinforcements is (granted|refused)"))

    press(page, "Register")
    register.get_by_text("Ship s1").click()
    expect(register.get_by_text("Turn 1: Victory at Mid; 3 hits lost, crippled")).to_be_visible()
    page.get_by_role("link", name="Print the register").click()
    expect(page.get_by_role("article").first.locator(".lost")).to_have_count(4)
