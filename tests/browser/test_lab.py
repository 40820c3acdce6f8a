from playwright.sync_api import expect

from tests.browser.table import ship


def test_the_odds_of_a_shot_in_a_game_and_a_match_down_to_one_replay(table):
    page = table.page
    ships = ship("one", "Gothic", "a", [60, 60]), ship("two", "Murder", "b", [80, 60], criticals=["shields"])
    table.set_up("shooting", *ships)
    table.menu("Odds in the lab")
    # Only one roll of four lances in 16 misses altogether.
    table.button("one at two 94%").click()
    page.get_by_role("spinbutton", name="Samples").fill("100000")
    table.button("Work out the odds").click()
    expect(page.get_by_label("Exact odds")).to_contain_text("38%")
    table.button("Stop").click()
    expect(table.button("Resume")).to_be_visible()
    with page.expect_download() as download:
        table.button("CSV").click()
    assert download.value.path().read_bytes().startswith(b"\xef\xbb\xbfside,")

    page.get_by_role("link", name="Fleet against fleet").click()
    page.get_by_role("combobox", name="Scenario").select_option(label="Cruiser Clash")
    page.get_by_label("Turn limit").select_option("4")
    page.get_by_role("spinbutton", name="Games").fill("2")
    table.button("Play the games").click()
    expect(page.get_by_role("article").get_by_role("status")).to_have_text("2 games")
    expect(page.get_by_role("rowheader")).to_have_count(8)
    table.button("The closest").click()
    expect(page.get_by_role("link", name="Leave the replay")).to_be_visible()

    page.get_by_role("link", name="Lab", exact=True).click()
    page.get_by_role("link", name="All experiments").click()
    table.button("Delete One fires at two").click()
    table.button("Delete", page.get_by_role("dialog")).click()
    expect(page.get_by_label("Experiments").get_by_role("listitem")).to_have_count(1)
