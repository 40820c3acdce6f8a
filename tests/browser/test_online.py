"""Two browsers, each with a profile of its own, at a public server."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.server import Server
from tests.browser.table import ship

NOTIFICATIONS = """
window.shown = [];
window.Notification = class { static permission = "granted"; constructor(title) { shown.push(title); } };
"""


@pytest.fixture
def club(tmp_path):
    with Server(tmp_path, "--public-url", "https://club.test") as server:
        server.key = (tmp_path / "host.key").read_text().strip()
        yield server


def test_two_browsers_play_with_hidden_cards_and_one_goes_offline(club, open_table):
    host, guest = open_table(club.url), open_table(club.url)
    guest.page.add_init_script(NOTIFICATIONS)
    host.page.goto("/")
    host.page.get_by_label("Host’s key").fill(club.key)
    host.button("I am the host").click()
    expect(host.button("Quick battle")).to_be_visible()
    position = {
        "phase": "movement",
        "ships": [ship("a", "Lunar", "a", [60, 60]), ship("b", "Murder", "b", [80, 70], name="Prey")],
        "rules": ["advantage-cards"],
        "notes": {"a:cards": "fouled-drives master-gunner", "b:cards": "reserve-capacitors"},
    }
    made = host.page.request.post("/api/games/import", data=json.dumps(position), headers={"x-host-key": club.key})
    host.page.goto(f"/#/game/{made.json()['id']}")
    host.click("Menu")
    host.click("Players and invitations")
    host.button("Invite", host.page.get_by_role("group", name="Chaos fleet")).click()
    link = host.page.get_by_label("Link", exact=True).input_value()
    guest.page.goto(link.replace("https://club.test", club.url))
    guest.settle()
    expect(host.page.get_by_role("group", name="Chaos fleet")).to_contain_text("At the table")
    host.click("Close")
    assert link.split("/")[-1] not in guest.page.url
    for table, own, other in (
        (host, "Master Gunner", "Reserve Capacitors"),
        (guest, "Reserve Capacitors", "Master Gunner"),
    ):
        expect(table.page.get_by_role("group", name="Hand")).to_contain_text(own)
        assert other not in table.page.content()

    host.click("Chat")
    host.page.get_by_label("Message").fill("<i>Good hunting</i>")
    host.press("Enter", "Escape")
    guest.page.get_by_label("1 unread").click()
    expect(guest.page.get_by_text("<i>Good hunting</i>")).to_be_visible()
    guest.press("Escape")

    # However long the host takes, the guest's reaction is to wait.
    guest.menu("Players and invitations")
    with guest.page.expect_response("**/patience"):
        guest.page.get_by_label("While I am away").uncheck()
    guest.click("Close")
    guest.page.context.set_offline(True)
    expect(guest.page.get_by_text("Offline.")).to_be_visible()
    host.press("v")
    host.tap(80, 70)
    host.press("h")
    expect(host.prompt).to_contain_text("Waiting for Chaos fleet")
    expect(guest.log).not_to_contain_text("Fouled Drives")
    guest.page.context.set_offline(False)
    expect(guest.log).to_contain_text("Fouled Drives")
    expect(guest.prompt).to_contain_text("Play a card?")
    guest.settle()
    guest.press("v")
    guest.click("Play on Prey")
    expect(host.log).to_contain_text("Reserve Capacitors")
    assert "Master Gunner" not in guest.page.content()

    # The guest waits in the list of games, while a bot finishes the turn for the host.
    guest.page.get_by_label("High Orbit: all battles").click()
    expect(guest.page.get_by_role("link", name="Waiting for Imperial fleet")).to_be_visible()
    host.click("Menu")
    host.click("Players and invitations")
    host.button("Hand over to Captain").click()
    guest.page.get_by_role("link", name="Your turn").click()
    assert guest.page.evaluate("shown")[0] == "Your turn in Position"
    guest.settle()
    guest.allow_failed_requests("ERR_INTERNET_DISCONNECTED")


def test_a_move_is_taken_back_by_consent(open_table):
    host, guest = open_table(), open_table()
    ships = ship("a", "Lunar", "a", [60, 60]), ship("c", "Lunar", "a", [30, 60]), ship("b", "Murder", "b", [150, 70])
    host.set_up("movement", *ships)
    id = host.state()["id"]
    token = host.page.request.post(f"/api/games/{id}/invitations", data={"side": "b"}).json()["token"]
    host.page.reload()
    guest.page.goto(f"/#/join/{id}/{token}")
    guest.settle()
    host.settle()
    before = guest.log.inner_text()
    host.press("Enter")
    expect(guest.log).not_to_have_text(before, use_inner_text=True)
    host.click("Undo")
    guest.click("Allow")
    expect(guest.log).to_have_text(before, use_inner_text=True)
    expect(host.log).to_have_text(before, use_inner_text=True)
    # The other tests' start pages list this server's games.
    host.page.request.delete(f"/api/games/{id}")
    for table in (host, guest):
        table.page.close()
        table.allow_failed_requests("404")


def test_a_campaign_goes_on_when_the_other_player_finishes(open_table, club):
    guest, key = open_table(club.url), {"x-host-key": club.key}
    request = guest.page.request
    entrants = [{"faction": "Imperial"}, {"faction": "Chaos"}]
    id = request.post("/api/campaigns", data={"entrants": entrants}, headers=key).json()["id"]
    token = request.post(f"/api/games/{id}/invitations", data={"side": "b"}, headers=key).json()["token"]
    guest.page.goto(f"/#/join/{id}/{token}")
    guest.settle()
    expect(guest.page.locator("main > header")).to_contain_text("Muster")
    for seat, proof in (("a", key), ("b", {"authorization": f"Bearer {token}"})):
        version = request.get(f"/api/campaigns/{id}", headers=proof).json()["version"]
        body = {"seat": seat, "version": version, "command": {"do": "finish"}}
        assert request.post(f"/api/campaigns/{id}/commands", data=body, headers=proof).ok
    expect(guest.page.locator("main > header")).to_contain_text("Turn 1")
    guest.click("Dice")
    commitment = request.get(f"/api/games/{id}/dice", headers=key).json()["commitment"]
    expect(guest.page.get_by_role("dialog").get_by_role("definition").first).to_have_text(commitment)
    guest.page.close()
