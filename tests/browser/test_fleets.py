"""The fleet builder, importing, and both on the new-game page."""

import re

import pytest
from playwright.sync_api import expect

from highorbit.fleets.files import read_fleet
from tests.fleets.rosters.writing import CHAOS, as_ros, as_rosz, force, pick, roster

SCRIPT, SUM = "<script>alert(1)</script>", "=1+1"
RAIDERS = roster(
    force(
        CHAOS,
        pick("Chaos Incursion Warmaster", 50, pick("Leadership 8")),
        pick("Murder Class Cruiser", 170, pick("Daemon Ship", 20), customName=SUM),
    ),
    name="Raiders",
)


@pytest.fixture
def page(table):
    for fleet in table.page.request.get("/api/fleets").json():
        table.page.request.delete(f"/api/fleets/{fleet['id']}")
    return table.page


def drop(target, name, content):
    files = target.evaluate_handle(
        """(_, [name, bytes]) => {
            const transfer = new DataTransfer();
            transfer.items.add(new File([new Uint8Array(bytes)], name));
            return transfer;
        }""",
        [name, list(content)],
    )
    target.dispatch_event("drop", {"dataTransfer": files})


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_a_built_fleet_meets_an_imported_one_in_battle(page, table):
    page.goto("/")
    page.get_by_role("link", name="Fleets").click()
    page.get_by_role("button", name="Gothic Sector Imperial").click()
    page.get_by_label("Fleet name").fill("Home Guard")
    points, broken = page.get_by_label("Points"), page.get_by_label("Broken restrictions")
    press(page, "Add Mars")
    expect(broken).to_contain_text("Too many battlecruisers")
    press(page, "Add Lunar")
    press(page, "Add Tyrant")
    page.get_by_label("Ship name").fill(SCRIPT)
    page.get_by_label("Nova cannon").check()
    expect(points).to_have_text("655")
    expect(page.get_by_text("Legal in the Gothic Sector list")).to_be_visible()
    page.get_by_label("Commander").select_option("admiral")
    press(page, "Escorts")
    press(page, "Add Sword")
    press(page, "Add Sword")
    page.get_by_label("Squadron name").fill("Blades")
    page.get_by_label("Squadron name").press("Enter")
    expect(points).to_have_text("825")
    with page.expect_download() as download:
        press(page, "Export")
    exported = read_fleet(download.value.path().read_bytes())
    assert [ship.name + ship.squadron for ship in exported.ships] == ["", "", SCRIPT, "Blades", "Blades"]

    press(page, "Sheets")
    sheet = page.get_by_role("article").filter(has_text=SCRIPT)
    expect(sheet.locator(".hit")).to_have_count(8)
    expect(sheet.locator(".crippled")).to_have_count(4)

    page.goto("/#/fleets")
    expect(page.get_by_label("Saved fleets")).to_contain_text("825 pts")
    drop(page.get_by_role("main"), "raiders.rosz", as_rosz(RAIDERS))
    expect(page.get_by_label("Import report")).to_contain_text(f"Daemon Ship of {SUM} (Murder) (20 points) is left out")
    press(page, "To battle")
    press(page, "Swap sides")
    page.get_by_role("region", name="Side A").get_by_label("Forces").select_option(label="Home Guard, 825 pts")
    expect(page.get_by_role("region", name="Side A")).to_contain_text("825")
    press(page, "Start battle")
    expect(page).to_have_url(re.compile("#/game/"))
    table.settle()
    board = table.state()["board"]
    assert [side["name"] for side in board["sides"].values()] == ["Home Guard", "Raiders"]
    assert (board["ships"]["a3"]["name"], board["ships"]["b1"]["name"]) == (SCRIPT, SUM)
    expect(page.get_by_text(SCRIPT).first).to_be_visible()


def test_own_classes_filling_and_undo_survive_a_reload(page):
    saved = page.request.post("/api/fleets", data={"fleet": {"list": "chaos-incursion"}, "budget": 750}).json()
    page.goto(f"/#/fleets/{saved['id']}")
    press(page, "Your own")
    drop(page.get_by_role("main"), "mine.toml", b'[[classes]]\nname = "Malice"\nlike = "Murder"\npoints = 200')
    press(page, "Add Malice")
    points = page.get_by_label("Points")
    expect(points).to_have_text("200")
    press(page, "Fill the rest")
    expect(points).to_have_text(re.compile(r"^7[2-5]\d$"))
    press(page, "Undo")
    expect(points).to_have_text("200")
    expect(page.get_by_text("Saved", exact=True)).to_be_visible()
    page.reload()
    expect(page.get_by_role("region", name="Fleet", exact=True)).to_contain_text("Malice")
    expect(points).to_have_text("200")


def test_a_fixed_leadership_cannot_be_chosen(page):
    fleet = {"ships": [{"class": "Hive Ship", "options": ["leadership-9"]}]}
    saved = page.request.post("/api/fleets", data={"fleet": fleet}).json()
    page.goto(f"/#/fleets/{saved['id']}")
    expect(page.get_by_role("combobox", name="Leadership", disabled=True)).to_have_text("Fixed at 9")


def test_the_new_game_page_takes_a_fleet_list_and_a_dropped_roster(page):
    page.goto("/#/new")
    page.get_by_role("button", name="Fleet Engagement", exact=True).click()
    first, second = (page.get_by_role("region", name=f"Side {letter}") for letter in "AB")
    first.get_by_label("Faction").select_option("Space Marines")
    first.get_by_label("Forces").select_option("crusade")
    expect(first).to_contain_text("Annihilators")
    drop(second, "raiders.ros", as_ros(RAIDERS))
    expect(second.get_by_label("Import report")).to_contain_text("240 points in the roster, 220 here")
    expect(second.get_by_label("Fleet name")).to_have_value("Raiders")
