from playwright.sync_api import expect

from tests.browser.table import ship


def test_a_hint_is_drawn_and_followed(table):
    table.set_up(
        "movement", ship("one", "Gothic", "a", [90, 40], order="lock-on"), ship("two", "Murder", "b", [110, 55])
    )
    note = table.page.get_by_role("region", name="Hint")
    table.click("Hint")
    expect(note).to_contain_text("moves")
    expect(table.page.locator("[data-hint]")).to_be_attached()
    table.press("Escape")
    expect(note).to_be_hidden()
    table.press("m")
    expect(note).to_contain_text("Do it")
    table.press("m")
    expect(table.logged("move")).to_have_count(1)
    expect(note).to_be_hidden()


def test_the_replay_plots_the_chance_of_winning(table):
    ships = ship("one", "Gothic", "a", [60, 60]), ship("two", "Gothic", "b", [80, 60], criticals=["shields"])
    table.set_up("shooting", *ships, dice={"hit": [6] * 4, "critical": [1] * 4})
    table.press("Enter")
    table.decline()
    table.page.get_by_role("button", name="Menu").click()
    table.page.get_by_role("link", name="Replay").click()
    chances = table.page.get_by_label("Chance of winning", exact=True).locator("dd")
    expect(chances).to_have_text(["50%", "50%"])
    table.page.get_by_role("button", name="Turning point in turn 1").click()
    expect(chances.first).not_to_have_text("50%")
    assert int(chances.first.text_content().rstrip("%")) > 60
