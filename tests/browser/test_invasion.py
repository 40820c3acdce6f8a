import re

from playwright.sync_api import expect


def test_an_invasion_with_cards_is_played_to_its_end(table):
    page = table.page
    page.goto("/#/new")
    table.button("Invasion").filter(has_text="Invasion").first.click()
    expect(page.get_by_label("Side A").get_by_role("article")).to_have_count(3)
    page.get_by_label("Turn limit").select_option("4")
    page.get_by_text("Optional rules").click()
    page.get_by_role("checkbox", name="Advantage cards").check()
    page.get_by_text("Advanced").click()
    page.get_by_label("Seed").fill("5")
    table.button("Start battle").click()
    table.settle()

    # Its owner sees the first card while placing it.
    first = table.state()["board"]["missions"]["card-a1"]
    assert first["face_down"] and "card-b1" not in table.state()["board"]["missions"]
    expect(page.get_by_role("article", name=first["face"]["title"], exact=True)).to_be_visible()
    table.press("Enter")
    expect(table.logged("reveal").first).to_contain_text(first["face"]["title"])

    while not (state := table.state())["result"]:
        playable = page.get_by_role("group", name="Hand").get_by_role("button", name="playable")
        if not state["board"]["cards"]["a"]["played"] and playable.count():
            # Only the top of a card shows above the edge of the table.
            playable.first.click(position={"x": 15, "y": 15})
            table.button(re.compile("^Play")).first.click()
            table.settle()
            continue
        table.press("Enter" if state["question"] or state["board"]["phase"] == "end" else "Shift+C")
    expect(page.get_by_role("dialog")).to_contain_text("All 4 turns have been played.")
    assert state["board"]["cards"]["a"]["played"]
    page.keyboard.press("Escape")
    table.click("Mission cards")
    expect(page.get_by_role("dialog").get_by_role("article")).to_have_count(len(state["board"]["missions"]))
