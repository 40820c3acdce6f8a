import pytest
from playwright.sync_api import expect

from tests.browser.table import centre, ship

# A Lunar moves 10 to 20 cm, and may turn 45° after 10 cm.
FLEETS = (
    ship("first", "Lunar", "a", [60, 40]),
    ship("second", "Lunar", "a", [80, 40]),
    ship("enemy", "Murder", "b", [100, 70], 180),
)
TABLET = {"viewport": {"width": 820, "height": 1180}, "has_touch": True, "is_mobile": True}


def test_the_ghost_snaps_to_a_legal_move_and_the_handle_turns_it(table):
    table.set_up("movement", *FLEETS)
    table.drag("ghost", 60, 75)
    expect(table.prompt).to_contain_text("moves 20 cm")
    table.drag("heading", 75, 60)
    table.click("Confirm move")
    assert table.ship("first")["at"] == pytest.approx([60, 60], abs=0.3)
    assert table.ship("first")["heading"] == pytest.approx(45)
    expect(table.card.get_by_role("heading", level=2)).to_have_text(table.ship("second")["name"])


def test_undo_takes_back_a_move_but_not_a_roll(table):
    table.set_up("movement", *FLEETS, dice={"leadership": [1, 1]})
    table.click("Confirm move")
    expect(table.logged("move")).to_have_count(1)
    table.click("Undo")
    expect(table.logged("move")).to_have_count(0)
    assert table.ship("first")["at"] == [60, 40]

    table.click("Lock On")
    table.press("u")
    expect(table.alert).to_contain_text("Rule: Undo")
    assert table.state()["undo_ban"]["reason"] in table.alert.text_content()
    expect(table.logged("order").get_by_label("1, success")).to_have_count(2)


def test_a_banned_order_and_a_banned_button_name_their_rules(table):
    table.set_up("movement", *FLEETS, dice={"leadership": [6, 6]})
    table.button("End movement").click(force=True)
    expect(table.alert).to_contain_text(f"Rule: {table.state()['controls']['actions'][-1]['ban']['rule']}")

    table.click("Lock On")
    expect(table.logged("order-failed").get_by_label("6, failure")).to_have_count(2)
    ban = table.state()["controls"]["ships"]["first"]["orders"][0]["ban"]
    expect(table.card).to_contain_text(f"{ban['reason']} Rule: {ban['rule']}")


def test_hold_course_moves_every_ship_straight_ahead(table):
    table.set_up("movement", *FLEETS)
    table.click("Hold course for the rest")
    assert [(table.ship(id)["at"][0], table.ship(id)["heading"]) for id in ("first", "second")] == [(60, 0), (80, 0)]
    expect(table.logged("move")).to_have_count(2)


def test_the_computer_flies_one_ship_and_then_the_phase(table):
    table.set_up("movement", *FLEETS)
    table.click("this ship", table.prompt)
    controls = table.state()["controls"]
    assert (controls["ready"], controls["extras"]) == (["second", "first"], ["first"])
    table.click("this phase")
    expect(table.logged("move")).to_have_count(2)


def test_a_turn_by_keyboard_alone(table):
    table.set_up("movement", *FLEETS, dice={"hit": [1] * 20, "leadership": [1, 1]})
    table.page.keyboard.press("?")
    expect(table.page.get_by_role("dialog", name="Controls")).to_contain_text("Next or previous ship")
    table.press("Escape", "n", "ArrowDown", "ArrowDown", "q", "Enter")
    assert table.ship("second")["at"] == pytest.approx([80, 56], abs=0.1)
    assert table.ship("second")["heading"] % 360 == pytest.approx(345)

    table.press("h")
    expect(table.button("Fire at")).to_be_visible()
    table.press("Enter")
    expect(table.prompt.get_by_label("Answers").locator(".primary")).to_have_text("Take the hit")
    table.press("ArrowLeft")
    expect(table.prompt.get_by_label("Answers").locator(".primary")).to_have_text("Brace for Impact")
    table.press("ArrowRight", "Enter")
    expect(table.logged("lances")).to_have_count(1)
    table.press("x")
    assert table.state()["board"]["side"] == "b"


def touch(table, *moments):
    """Each moment lists where the fingers are."""
    session = table.page.context.new_cdp_session(table.page)
    for number, fingers in enumerate([*moments, []]):
        kind = "touchEnd" if not fingers else "touchMove" if number else "touchStart"
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y} for x, y in fingers]})
    table.settle()


def test_a_move_by_touch_on_a_tablet(open_table):
    table = open_table(**TABLET)
    table.set_up("movement", *FLEETS)
    sizes = table.page.locator("button:visible, [data-grip]").evaluate_all(
        "all => all.map(each => each.getBoundingClientRect()).map(box => Math.min(box.width, box.height))"
    )
    assert min(sizes) >= 44

    touch(table, [centre(table.grip("ghost"))], [table.pixel(60, 56)], [table.pixel(60, 52)])
    table.button("Confirm move").tap()
    table.settle()
    assert table.ship("first")["at"] == pytest.approx([60, 52], abs=0.3)

    table.page.touchscreen.tap(*table.pixel(80, 55))
    table.settle()
    assert centre(table.grip("ghost")) == pytest.approx(table.pixel(80, 55), abs=3)

    def scale():
        return table.pixel(1, 0)[0] - table.pixel(0, 0)[0]

    before = scale()
    touch(table, *[[(300 - spread, 110), (300 + spread, 110)] for spread in (40, 60, 80)])
    assert scale() == pytest.approx(2 * before, rel=0.05)
