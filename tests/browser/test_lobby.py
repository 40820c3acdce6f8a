"""The start and new-game pages."""

import re

import pytest
from playwright.sync_api import expect

from highorbit.gothic.registry import scenarios

GAME = re.compile(r"#/game/[\w-]+$")
REPLAY = re.compile(r"#/game/[\w-]+/replay$")
POSITION = """
phase = "shooting"
ships = [
  {id = "unclean", class = "Murder", side = "a", at = [60, 60], heading = 0},
  {id = "agrippa", class = "Lunar", side = "b", at = [80, 60], heading = 0},
]
"""


@pytest.fixture
def page(table):
    for game in saved(table.page):
        table.page.request.delete(f"/api/games/{game['id']}")
    return table.page


def saved(page):
    return page.request.get("/api/games").json()


def create(page, **new_game):
    reply = page.request.post("/api/games", data=new_game)
    assert reply.ok, reply.text()
    return reply.json()["id"]


def side(page, letter):
    return page.get_by_role("region", name=f"Side {letter}")


def pick_ships(page):
    page.goto("/#/new")
    page.get_by_role("button", name="Pick ships").click()


def open_ship(roster, number=0):
    roster.get_by_role("listitem").nth(number).get_by_role("button").first.click()


def scenario(page, name):
    return page.get_by_role("navigation", name="Scenarios").get_by_role("button", name=name, exact=True)


def clear(roster):
    buttons = roster.get_by_role("button", name="Remove")
    expect(buttons.first).to_be_visible()
    for _ in range(buttons.count()):
        buttons.first.click()


def fleet(table, seat):
    return [ship for ship in table.state()["board"]["ships"].values() if ship["side"] == seat]


def expect_failure(table, message):
    expect(table.alert).to_contain_text(message)
    table.allow_failed_requests("status of 400", "status of 422")


def pick(page, name, content):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Open a file").click()
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})


def drop(page, *texts):
    files = page.evaluate_handle(
        """texts => {
            const transfer = new DataTransfer();
            for (const text of texts) transfer.items.add(new File([text], "position.toml"));
            return transfer;
        }""",
        list(texts),
    )
    page.dispatch_event("main", "dragover", {"dataTransfer": files})
    expect(page.get_by_text("Drop a saved game")).to_be_visible()
    page.dispatch_event("main", "drop", {"dataTransfer": files})


def test_the_start_page_says_that_the_project_is_unofficial(page):
    page.goto("/")
    expect(page.get_by_text(re.compile("unofficial.*not endorsed by Games Workshop"))).to_be_in_viewport()


def test_quick_battle_starts_one_game_against_the_captain_even_on_a_double_click(page):
    page.goto("/")
    page.get_by_role("button", name="Quick battle").dblclick()
    expect(page).to_have_url(GAME)
    assert [game["players"] for game in saved(page)] == [{"a": "person", "b": "captain"}]


def test_a_game_is_continued_and_its_name_stays_text(page):
    name = "<img src=x onerror=alert(1)> & co"
    id = create(page, name=name)
    page.goto("/")
    page.get_by_role("region", name="In progress").get_by_role("link", name=name).click()
    expect(page).to_have_url(re.compile(f"#/game/{id}$"))


def test_a_finished_game_opens_as_a_replay(page):
    lone = {"ships": [{"class": "Lunar"}]}
    id = create(page, fleets={"a": lone, "b": lone}, players={"a": "captain", "b": "captain"}, seed=1)
    for _ in range(500):
        if page.request.post(f"/api/games/{id}/advance", data={}).json()["result"]:
            break
    page.goto("/")
    page.get_by_role("region", name="Finished").get_by_role("link", name="Replay").click()
    expect(page).to_have_url(REPLAY)


def test_deleting_asks_first(page, table):
    create(page, name="Keep")
    create(page, name="Lose")
    page.goto("/")
    dialog = page.get_by_role("dialog")
    for decline in ("Enter", "Escape"):
        table.button("Delete Keep").click()
        expect(dialog).to_contain_text("Keep")
        page.keyboard.press(decline)
        expect(dialog).to_be_hidden()
    table.button("Delete Lose").click()
    table.button("Delete", dialog).click()
    expect(page.get_by_role("link", name="Lose")).to_be_hidden()
    expect(page.get_by_role("link", name="Keep")).to_be_visible()
    assert [game["name"] for game in saved(page)] == ["Keep"]


def test_a_bad_file_is_explained_and_a_good_one_then_opens(page, table):
    page.goto("/")
    pick(page, "ambush.toml", POSITION.replace("Lunar", "Galleon").encode())
    expect_failure(table, re.compile("ambush.toml.*Galleon"))
    assert saved(page) == []
    pick(page, "ambush.toml", POSITION.encode())
    expect(page).to_have_url(GAME)
    assert table.ship("agrippa")["ship_class"] == "Lunar"


def test_a_saved_game_opens_from_its_file(page, table):
    id = create(page, name="Gethsemane")
    page.goto("/")
    pick(page, "game.json", page.request.get(f"/api/games/{id}/save").body())
    expect(page).to_have_url(GAME)
    assert table.state()["name"] == "Gethsemane"


def test_one_dropped_file_opens(page, table):
    page.goto("/")
    drop(page, POSITION, POSITION)
    expect(table.alert).to_contain_text("one file at a time")
    drop(page, POSITION)
    expect(page).to_have_url(GAME)
    assert len(saved(page)) == 1


def test_both_pages_say_when_the_server_is_gone(page, table):
    page.route("**/api/**", lambda route: route.abort())
    table.allow_failed_requests("ERR_FAILED")
    page.goto("/")
    expect(table.alert).to_contain_text("not answering")
    page.get_by_role("link", name="New game").click()
    expect(table.button("Try again")).to_be_visible()
    expect(table.alert).to_contain_text("not answering")
    page.unroute("**/api/**")
    table.button("Try again").click()
    expect(table.button("Start battle")).to_be_visible()


def test_the_start_page_recovers_when_the_server_is_back(page, table):
    create(page, name="Kept")
    page.clock.install()
    page.route("**/api/**", lambda route: route.abort())
    table.allow_failed_requests("ERR_FAILED")
    page.goto("/")
    expect(table.alert).to_contain_text("not answering")
    page.unroute("**/api/**")
    page.clock.fast_forward(5000)
    expect(page.get_by_role("link", name="Kept")).to_be_visible()
    expect(table.alert).to_be_hidden()


def test_a_class_card_shows_its_data_sheet(page):
    pick_ships(page)
    card = page.get_by_role("article", name="Lunar")
    expect(card).to_contain_text("180 pts")
    expect(card.get_by_role("definition")).to_have_text(["8", "20", "45°", "2", "6+/5+", "2"])
    assert sorted(card.get_by_role("listitem").all_text_contents()) == [
        "Broadside batteries 6 30 cm",
        "Broadside lances 2 30 cm",
        "Prow torpedoes 6 30 cm",
    ]


def test_the_chosen_fleets_players_and_names_reach_the_game(page, table):
    pick_ships(page)
    a, b = side(page, "A"), side(page, "B")
    clear(a)
    clear(b)
    for name in ("Add Lunar to Side A", "Add Dauntless to Side A", "Add Gothic to Side B", "Chaos"):
        table.button(name).click()
    table.button("Add Murder to Side B").click()
    expect(a.get_by_role("status")).to_have_text("2 ships 290 pts")
    expect(b.get_by_role("status")).to_have_text("2 ships 350 pts")
    a.get_by_label("Fleet name").fill("Home Guard")
    open_ship(a)
    a.get_by_label("Ship name").fill("  <b>Agrippa</b> ")
    b.get_by_label("Played by").select_option("person")
    page.get_by_text("Advanced").click()
    page.get_by_label("Game name").fill("Friday")
    page.get_by_label("Seed").fill(" 0 ")
    with page.expect_request("**/api/games") as request:
        table.button("Start battle").click()
    expect(page).to_have_url(GAME)

    assert request.value.post_data_json["seed"] == 0
    state = table.state()
    assert (state["name"], state["players"]) == ("Friday", {"a": "person", "b": "person"})
    assert state["board"]["sides"]["a"]["name"] == "Home Guard"
    assert [ship["ship_class"] for ship in fleet(table, "a") + fleet(table, "b")] == [
        "Lunar",
        "Dauntless",
        "Gothic",
        "Murder",
    ]
    assert fleet(table, "a")[0]["name"] == "<b>Agrippa</b>"


def test_a_refused_set_up_is_explained_and_can_be_mended(page, table):
    pick_ships(page)
    open_ship(side(page, "A"))
    name = side(page, "A").get_by_label("Ship name")
    name.fill("Agrippa")
    table.button("Remove", side(page, "B")).first.click()
    table.button("Start battle").click()
    expect_failure(table, "same number")
    expect(name).to_have_value("Agrippa")
    table.button("Add Lunar to Side B").dblclick()
    table.button("Start battle").click()
    expect_failure(table, re.compile("Side B: .*at most 4"))
    assert saved(page) == []
    table.button("Remove", side(page, "B")).first.click()
    table.button("Start battle").click()
    expect(page).to_have_url(GAME)


def test_an_empty_fleet_or_a_bad_seed_is_named(page, table):
    page.goto("/#/new")
    page.get_by_text("Advanced").click()
    for seed in ("seven", "-1", "1.5", "9007199254740993"):
        page.get_by_label("Seed").fill(seed)
        table.button("Start battle").click()
        expect(table.alert).to_contain_text("seed must be a whole number")
    page.get_by_label("Seed").fill("")
    clear(side(page, "B"))
    table.button("Start battle").click()
    expect(table.alert).to_contain_text("Side B has no ships")
    assert saved(page) == []


def test_a_scenario_brings_its_own_forces_unless_the_fleets_were_changed(page, table):
    page.goto("/#/new")
    a = side(page, "A")
    expect(a).to_contain_text("Lunar")
    scenario(page, "Skirmish").click()
    expect(a.get_by_text("Retribution")).to_be_in_viewport()
    open_ship(a)
    a.get_by_label("Ship name").fill("Bloodhawk")
    scenario(page, "Cruiser Clash").click()
    expect(a.get_by_label("Ship name")).to_have_value("Bloodhawk")
    table.button("Use default forces", a).click()
    expect(a.get_by_text("Retribution")).to_be_hidden()
    table.button("Pick ships").click()
    expect(page.get_by_role("article", name="Lunar")).to_be_visible()
    expect(page.get_by_role("article", name="Retribution")).to_be_hidden()


@pytest.mark.parametrize("name", [one.name for one in scenarios().values()])
def test_each_scenario_starts_in_one_click(page, table, name):
    page.goto("/#/new")
    scenario(page, f"Play {name}").click()
    expect(page).to_have_url(GAME)
    table.settle()
    state = table.state()
    assert (state["board"]["scenario"], state["waiting"], state["result"]) == (name, ["a"], None)


def test_size_faction_and_options_reach_the_game(page, table):
    page.goto("/#/new")
    scenario(page, "The Raiders").click()
    page.get_by_label(re.compile("^Size")).select_option("1500")
    side(page, "B").get_by_label("Faction").select_option("Space Marines")
    expect(side(page, "A").get_by_role("status")).to_contain_text("of 750 pts")
    expect(side(page, "B")).to_contain_text("Strike Cruiser")
    page.get_by_label("Battlezone").select_option("none")
    page.get_by_label("Turn limit").select_option("6")
    page.get_by_label("Sub-plots").check()
    side(page, "A").get_by_label("Sub-plot").select_option("no-quarter")
    side(page, "B").get_by_label("Sub-plot").select_option("none")
    table.button("Start battle").click()
    expect(page).to_have_url(GAME)
    board = table.state()["board"]
    assert (board["turns"], board["sunward"], board["sides"]["b"]["faction"]) == (6, "", "Space Marines")
    assert 1400 < sum(ship["points"] for ship in fleet(table, "b")) <= 1500
    assert "Sub-plot: No Quarter" in [notice["title"] for notice in board["notices"]]


def test_rolling_for_it_moves_the_attacker_to_side_a(page, table):
    roll = {"rolls": {"a": [2, 3], "b": [6, 1]}, "attacker": "b", "chooses": True, "scenario": "blockade-run"}
    page.route("**/api/attack-roll", lambda route: route.fulfill(json=roll))
    page.goto("/#/new")
    table.button("Roll for it").click()
    expect(page.get_by_text("Imperial 2, 3; Chaos 6, 1. The Chaos fleet attacks")).to_be_visible()
    table.button("Start battle").click()
    expect(page).to_have_url(GAME)
    state = table.state()
    assert (state["board"]["scenario"], state["board"]["sides"]["a"]["faction"]) == ("Blockade Run", "Chaos")
    assert state["players"] == {"a": "captain", "b": "person"}


def test_a_ship_takes_options_a_commander_and_a_squadron_at_the_servers_prices(page, table):
    page.goto("/#/new")
    scenario(page, "Skirmish").click()
    table.button("Pick ships").click()
    a = side(page, "A")
    clear(a)
    table.button("Add Retribution to Side A").click()
    expect(a.get_by_role("note")).to_contain_text("battleship")
    clear(a)
    table.button("Add Lunar to Side A").dblclick()
    open_ship(a, 1)
    a.get_by_label("Squadron").fill("Van")
    open_ship(a, 1)
    open_ship(a)
    a.get_by_label("Squadron").fill("Van")
    a.get_by_label("Nova cannon").check()
    a.get_by_label("Commander").select_option("admiral")
    a.get_by_label("One extra re-roll").check()
    expect(a.get_by_role("status")).to_have_text("2 ships 505 pts")
    a.get_by_label("Commander").select_option("")
    expect(a.get_by_role("status")).to_have_text("2 ships 380 pts")
    a.get_by_label("Commander").select_option("fleet-admiral")
    expect(a.get_by_role("note")).to_be_hidden()
    table.button("Start battle").click()
    expect(page).to_have_url(GAME)
    ships = [(ship["points"], ship["commander"], ship["squadron"]) for ship in fleet(table, "a")]
    assert ships == [(250, "Fleet-Admiral", "Van"), (180, "", "Van")]


def test_optional_rules_are_offered_and_sent(page, table):
    catalogue = page.request.get("/api/catalogue").json()
    catalogue["rules"] = [{"id": "fog", "name": "Fog", "summary": "Nobody sees far.", "choices": []}]
    page.route("**/api/catalogue", lambda route: route.fulfill(json=catalogue))
    page.goto("/#/new")
    page.get_by_text("Optional rules").click()
    page.get_by_label("Fog").check()
    table.button("Start battle").click()
    expect_failure(table, "fog")


def test_a_fleet_is_changed_by_keyboard(page, table):
    pick_ships(page)
    a = side(page, "A")
    table.button("Remove", a).first.focus()
    for _ in range(4):
        page.keyboard.press("Enter")
    expect(a).to_contain_text("No ships yet")
    table.button("Add Lunar to Side A").press("Space")
    a.get_by_role("listitem").get_by_role("button").first.press("Enter")
    a.get_by_label("Ship name").press("Enter")
    expect(a.get_by_role("status")).to_have_text("1 ship 180 pts")
    assert saved(page) == []


@pytest.mark.parametrize("size", [(1366, 768), (1024, 768), (768, 1024)])
def test_a_game_is_set_up_by_touch_without_scrolling_the_page(open_table, size):
    table = open_table(viewport={"width": size[0], "height": size[1]}, has_touch=True)
    page = table.page
    page.goto("/")
    expect(table.button("Quick battle")).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") <= size[0]
    page.get_by_role("link", name="New game").tap()
    expect(scenario(page, "Play Fleet Engagement")).to_be_in_viewport(ratio=1)
    assert page.evaluate("[document.documentElement.scrollWidth, document.documentElement.scrollHeight]") == [*size]
    table.button("Remove", side(page, "A")).first.tap()
    table.button("Pick ships").tap()
    table.button("Add Dauntless to Side A").tap()
    assert page.evaluate("[document.documentElement.scrollWidth, document.documentElement.scrollHeight]") == [*size]
    assert min(button.bounding_box()["height"] for button in page.get_by_role("button").all()) >= 44
    table.button("Start battle").tap()
    expect(page).to_have_url(GAME)
    assert "Dauntless" in [ship["ship_class"] for ship in fleet(table, "a")]
