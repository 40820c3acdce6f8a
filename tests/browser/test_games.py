"""Starting, watching, exporting and getting back to a game."""

import pytest
from playwright.sync_api import expect

from tests.browser.server import Server
from tests.browser.table import ship

FLEETS = (
    ship("first", "Lunar", "a", [60, 40]),
    ship("second", "Lunar", "a", [80, 40]),
    ship("enemy", "Murder", "b", [100, 70], 180),
)


def test_a_quick_battle_deploys_in_one_click(table):
    table.page.goto("/")
    table.click("Quick battle")
    table.click("Deploy for me")
    expect(table.page.locator("[data-ship]")).to_have_count(8)


@pytest.mark.parametrize(("item", "moves_logged"), [("Export game", 1), ("Export position", 0)])
def test_an_export_opens_to_the_same_board(table, tmp_path, item, moves_logged):
    table.set_up("movement", *FLEETS)
    table.press("e", "Enter")
    url, board = table.page.url, table.state()["board"]
    with table.page.expect_download() as download:
        table.menu(item)
    file = tmp_path / download.value.suggested_filename
    download.value.save_as(file)

    table.menu("All battles")
    table.page.locator("input[type=file]").set_input_files(file)
    table.settle()
    assert table.page.url != url
    assert table.state()["board"] == board
    expect(table.logged("move")).to_have_count(moves_logged)
    expect(table.button("Confirm move")).to_be_visible()


def test_markup_in_a_name_stays_text(table):
    name = "<script>x()</script>"
    table.set_up("movement", FLEETS[0] | {"name": name}, *FLEETS[1:], fleets={"a": "<img src=x>"})
    expect(table.card.get_by_role("heading", level=2)).to_have_text(name)
    table.click("Confirm move")
    expect(table.logged("move")).to_contain_text(name)
    expect(table.page.get_by_label("Plotting table")).to_contain_text(name)
    expect(table.page.get_by_label("Fleets", exact=True)).to_contain_text("<img src=x>")
    expect(table.page.locator("main script, main img[src=x]")).to_have_count(0)


def test_bots_play_on_and_can_be_skipped_and_paused(open_table):
    table = open_table(reduced_motion="no-preference")
    game = table.page.request.post("/api/games", data={"players": {"a": "captain", "b": "captain"}, "seed": 1}).json()
    table.page.goto(f"/#/game/{game['id']}")
    table.page.wait_for_selector("[data-effect='move']", state="attached")
    table.button("Pause").click()
    table.page.get_by_label("Plotting table").press("Space")
    table.settle()
    expect(table.prompt).to_contain_text("Paused")
    moves = table.logged("move").count()
    table.button("Resume").click()
    expect(table.logged("move")).not_to_have_count(moves)


def test_a_stale_window_catches_up(open_table):
    first, second = open_table(), open_table()
    first.set_up("movement", *FLEETS)
    second.page.goto(first.page.url)
    second.settle()
    first.click("Confirm move")
    second.click("Confirm move")
    expect(second.alert).to_contain_text("another window")
    expect(second.logged("move")).to_have_count(1)
    assert second.ship("second")["at"] == [80, 40]
    second.allow_failed_requests("409")


def test_the_battle_goes_on_when_the_server_is_back(open_table, tmp_path):
    with Server(tmp_path) as server:
        table = open_table(server.url)
        table.set_up("movement", *FLEETS)
        server.stop()
        table.button("Confirm move").click()
        expect(table.alert).to_contain_text("not answering")
        server.start()
        table.settle()
        expect(table.alert).to_have_count(0)
        table.click("Confirm move")
        expect(table.logged("move")).to_have_count(1)
    table.allow_failed_requests("ERR_CONNECTION")
