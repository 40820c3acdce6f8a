"""The conquest campaign, played on its screen."""

import re

from playwright.sync_api import expect

from tests.browser.server import Server
from tests.browser.table import centre
from tests.server.campaigning import finish_battle, front


def button(scope, name):
    return scope.get_by_role("button", name=name)


def settle(page):
    """The screen makes one request at a time."""
    expect(page.locator("main[aria-busy=true]")).to_have_count(0)


def press(page, name, scope=None):
    target = button(scope or page, name).first
    # A screen that is still being fetched is not busy yet.
    target.wait_for()
    settle(page)
    target.click()


def drag(page, fleet, onto):
    page.mouse.move(*centre(page.locator(f"[data-fleet={fleet}]")))
    page.mouse.down()
    page.mouse.move(*centre(page.locator(f"[data-fleet={onto}]")), steps=3)
    page.mouse.up()


def test_a_campaign_from_the_start_page_with_two_people_at_one_screen(table):
    page = table.page
    page.goto("/")
    page.get_by_role("link", name="New campaign").click()
    press(page, "Add a player")
    for seat, name in (("A", "Ravensburg"), ("B", "<i>Abaddon</i>")):
        player = page.get_by_role("group", name=f"Player {seat}")
        player.get_by_label("Name").fill(name)
        player.get_by_label("Played by").select_option("person")
    page.get_by_label("Name of the campaign").fill("The Gothic War")
    press(page, "Start the campaign")
    press(page, "I am Ravensburg")
    press(page, "Choices for Lunar")
    page.get_by_label("How many").fill("2")
    press(page, "Build", page.get_by_role("dialog"))
    expect(page.locator("main > header")).to_contain_text("640 FP")
    press(page, "Diplomacy")
    press(page, "Offer <i>Abaddon</i> an alliance")
    press(page, "Close")
    press(page, "Begin the campaign")
    expect(page.get_by_role("dialog")).to_contain_text("640 FP that you have not spent")
    press(page, "Begin the campaign", page.get_by_role("dialog"))
    expect(page.get_by_role("heading", level=1)).to_have_text("Pass the screen to <i>Abaddon</i>")
    press(page, "I am")
    expect(page.locator("[data-fleet]")).to_have_count(0)
    press(page, "Have a bot draft them")
    expect(page.locator("[data-fleet]").first).to_be_visible()
    page.get_by_role("link", name="all games").click()
    page.get_by_role("link", name=re.compile("The Gothic War · Mustering")).click()
    expect(button(page, "I am <i>Abaddon</i>")).to_be_visible()


def test_three_ways_to_fight_a_capture_and_a_restart(open_table, tmp_path):
    with Server(tmp_path) as server:
        table = open_table(server.url)
        page = table.page
        id = page.request.post("/api/games/import", data=front(3)[0]).json()["id"]
        page.goto(f"/#/campaign/{id}")
        dialog, report = page.get_by_role("dialog"), page.get_by_role("region", name="Report")

        # One attack is ordered by dragging, one by clicking, and one with the keys.
        drag(page, "a-fleet-1", "b-fleet-1")
        expect(dialog).to_contain_text("135 points against 170")
        press(page, "Give the order")
        press(page, "Fleet 2")
        press(page, "Pick a hex")
        page.locator("[data-fleet=b-fleet-2]").click()
        press(page, "Give the order")
        press(page, "Fleet 3")
        for key in ("m", "ArrowRight", "Enter"):
            page.keyboard.press(key)
        press(page, "Give the order")
        expect(page.get_by_role("region", name="Orders").get_by_role("listitem")).to_have_count(3)
        press(page, "End turn")

        press(page, "Fight it with miniatures")
        press(page, "Enter the result")
        page.get_by_label("Fate of Murder b1").select_option("destroyed")
        page.get_by_label("Hits lost by Lunar a1").fill("1")
        dialog.get_by_role("radio").first.check()
        press(page, "Send the result")
        expect(dialog.get_by_role("alert")).to_contain_text("began with 2 damage")
        table.allow_failed_requests("422")
        page.get_by_label("Hits lost by Lunar a1").fill("5")
        press(page, "Send the result")
        expect(report).to_contain_text("Murder b1 is destroyed")

        press(page, "Let bots fight it")
        press(page, "Watch the replay")
        page.get_by_role("link", name="Campaign", exact=True).click()

        press(page, "Play it on the table")
        press(page, "Go to the table")
        page.wait_for_url(re.compile("#/game/"))
        expect(page.get_by_text("Lunar a3").first).to_be_visible()
        get, post = page.request.get, page.request.post
        finish_battle(
            lambda path: get(path).json(), lambda path, body: post(path, data=body).json(), page.url.split("/")[-1]
        )

        # The battle has ended, but the campaign has yet to hear of it.
        server.stop()
        server.start()
        page.reload()
        page.get_by_role("link", name="Back to the campaign").click()

        press(page, "Invade…")
        expect(dialog).to_contain_text("25 units against 5")
        press(page, "Invade", dialog)
        expect(report).to_contain_text("Imperial captures")
        expect(report.get_by_text(re.compile(" defeats "))).to_have_count(3)
        for turn in (2, 3):
            expect(page.get_by_text(f"Turn {turn} of 20")).to_be_visible()
            # The dice on the table were secret, so the bot may or may not have ships left to attack with.
            while page.get_by_text(f"Turn {turn} of 20").count():
                press(page, re.compile("End turn|Let bots fight it|No more landings"))
                settle(page)

        press(page, "Ledger")
        dialog.get_by_label("Turn").select_option("Turn 1")
        expect(dialog.get_by_role("row").filter(has_text="Capture")).to_contain_text("25")
        press(page, "Close")
        press(page, "Charts")
        expect(dialog.get_by_role("img", name="Output").locator("circle")).to_have_count(4)
