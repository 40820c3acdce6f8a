import json
from itertools import combinations

from playwright.sync_api import expect


def start_short_game(table, swap=False, real_dice=False):
    table.page.goto("/#/new")
    expect(table.button("Play Planetary Bombardment")).to_be_in_viewport(ratio=1)
    table.page.get_by_role("button", name="Planetary Bombardment", exact=True).click()
    table.button("Short game").click()
    expect(table.page.get_by_label("Attacker")).to_contain_text("of 5000 points")
    if swap:
        table.button("Swap sides").click()
    table.page.get_by_text("Advanced").click()
    table.page.get_by_label("Seed").fill("3")
    table.page.get_by_label("Real dice").set_checked(real_dice)
    table.button("Start battle").click()
    table.settle()


def overlapping_names(page):
    boxes = page.locator("[data-piece] .caption").evaluate_all(
        "names => names.map(name => [name.textContent, name.getBoundingClientRect().toJSON()])"
    )
    return [
        (name, other)
        for (name, a), (other, b) in combinations(boxes, 2)
        if min(a["right"], b["right"]) - max(a["left"], b["left"]) > 4
        and min(a["bottom"], b["bottom"]) - max(a["top"], b["top"]) > 6
    ]


def test_the_attacker_plays_the_short_game_to_its_end(table):
    start_short_game(table)
    page = table.page
    table.click("Begin the attack")
    view = page.get_by_label("Plotting table").bounding_box()
    assert page.get_by_label("Levels shown").bounding_box()["y"] >= view["y"] + view["height"]

    ship = table.state()["controls"]["tasks"][-1]["piece"]
    x, y = table.state()["board"]["pieces"][ship]["at"]
    table.click("Lander 1", page.get_by_label("Forces"))
    table.click("Stay level")
    table.drag("ghost", x + 1, y)
    expect(table.prompt).to_contain_text("will fall into the upper atmosphere")
    table.click("Move and fall")
    token = page.locator(f"[data-piece='{ship}']")
    expect(token).to_have_attribute("data-level", "2")
    table.click("Upper atmosphere")
    expect(token).to_have_attribute("data-faded", "true")
    table.press("3", "u")
    expect(token).to_have_attribute("data-level", "3")
    table.click("End the phase")
    expect(table.prompt).to_contain_text("will fall")
    table.click("Go on moving")
    table.click("this phase")
    table.press("Enter")
    expect(table.logged("scan")).to_have_count(1)

    while not table.state()["result"]:
        table.decline()
        table.click("this turn")
        page.mouse.move(0, 0)
        assert overlapping_names(page) == []
    expect(page.get_by_role("dialog")).to_contain_text(table.state()["result"]["reason"])
    page.get_by_role("link", name="Watch the replay").click()
    table.button("Turn 2").click()
    expect(page.get_by_text("Turn 2 of 8")).to_be_visible()
    with page.expect_download() as download:
        table.menu("Export game")
    assert json.loads(download.value.path().read_bytes())["ruleset"] == "bombardment"
    page.goto("/#/")
    expect(page.get_by_role("link", name="Planetary Bombardment").first).to_contain_text("won")


def test_the_defender_drags_the_city_into_shape_and_places_the_rest_in_one_click(table):
    start_short_game(table, swap=True)
    postings = {one["piece"]: one["at"] for one in table.state()["controls"]["tasks"][0]["command"]["postings"]}
    homes = [at for piece, at in postings.items() if piece.startswith("residential")]
    sides = [[x + dx, y + dy] for x, y in homes for dx, dy in [(2, 0), (-2, 0), (0, 2), (0, -2)]]
    free = next(at for at in sides if at not in postings.values())
    table.drag("industrial-1", *homes[0])
    expect(table.prompt).to_contain_text("overlaps")
    table.page.get_by_label("Forces").get_by_role("button", name="Industrial 1").click()
    table.tap(free[0] + 0.2, free[1] - 0.3)
    table.click("Build the city")
    built = [piece for piece in table.state()["board"]["pieces"].values() if piece["at"] == free]
    assert [piece["focus"] for piece in built] == ["industrial"]
    table.click("Place the defences")
    assert table.state()["board"]["turn"] == 1


def test_the_table_is_covered_as_it_passes_between_two_people(table):
    game = table.page.request.post("/api/bombardments", data={"size": "short", "players": {"b": "person"}}).json()
    table.page.goto(f"/#/bombardment/{game['id']}")
    table.click("I am the defender")
    table.click("Build the city")
    table.button("Place the defences").click()
    expect(table.page.get_by_role("heading", name="Attacker to play")).to_be_visible()
    expect(table.page.locator("[data-piece]")).to_have_count(0)
    table.click("I am the attacker")
    expect(table.page.locator("[data-piece^='section']")).to_have_text(["?"] * 10)


def test_real_d10s_are_tapped_in(table):
    start_short_game(table, real_dice=True)
    while not (question := table.state()["question"]):
        table.press("Shift+C")
    for _ in range(question["throw"]["count"]):
        table.prompt.get_by_role("button", name="10", exact=True).click()
    table.click("Enter the roll")
    while table.state()["question"]:
        table.click("Roll for me")
    frames = table.page.request.get(f"/api/bombardments/{table.state()['id']}").json()["frames"]
    typed = [roll["dice"] for frame in frames for roll in frame["event"]["rolls"] if roll["typed"]]
    assert typed == [[10] * question["throw"]["count"]]
