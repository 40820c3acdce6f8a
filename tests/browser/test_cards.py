from playwright.sync_api import expect

from tests.browser.table import ship

DECK = b"""name = "Mine"
[[cards]]
name = "<b>Bold</b> & Co"
when = "movement"
effects = { draw = 1 }
"""


def upload(page, content):
    page.get_by_label("Deck file").set_input_files({"name": "deck.toml", "mimeType": "text/plain", "buffer": content})


def test_cards_are_played_from_the_hand_and_in_reaction(table):
    notes = {"a:cards": "fouled-drives master-gunner", "b:cards": "reserve-capacitors"}
    ships = ship("a", "Lunar", "a", [60, 60]), ship("b", "Murder", "b", [80, 70], name="Prey")
    table.set_up("movement", *ships, rules=["advantage-cards"], notes=notes)
    hand = table.page.get_by_role("group", name="Hand")
    expect(hand.get_by_role("button")).to_have_count(0)
    table.click("Show my hand")
    expect(hand.get_by_role("button", name="playable")).to_have_accessible_name("Fouled Drives, playable")
    table.press("v")
    table.tap(80, 70)
    assert (table.ship("b")["speed"], table.ship("b")["badges"]) == (15, ["Fouled Drives"])

    table.press("h")
    expect(table.prompt).to_contain_text("Play a card?")
    expect(table.page.get_by_text("Reserve Capacitors")).to_have_count(0)
    table.press("v", "v")
    table.click("Play on Prey")
    assert table.ship("b")["shields"] == 3
    table.click("Cards")
    expect(table.page.get_by_role("dialog").get_by_text("In effect on Prey")).to_have_count(2)


def test_a_deck_of_ones_own_is_played_and_printed(table):
    page = table.page
    page.goto("/#/new")
    page.get_by_text("Optional rules").click()
    page.get_by_label("Advantage cards").check()
    page.get_by_label("Dealing").select_option("one-per-250-points")
    upload(page, DECK.replace(b"draw", b"drow"))
    expect(page.get_by_text("deck.toml: card 1 ('<b>Bold</b> & Co'): effects: unknown effect")).to_be_visible()
    table.allow_failed_requests("400")
    upload(page, DECK)
    expect(page.get_by_text("Mine: 1 card")).to_be_visible()
    table.click("Start battle")
    expect(page.get_by_role("group", name="Hand")).to_contain_text("<b>Bold</b> & Co")
    page.goto(f"{page.url}/cards")
    expect(page.get_by_role("article")).to_contain_text("<b>Bold</b> & Co")
