import pytest

from highorbit.fleets.files import read_fleet
from highorbit.gothic.fleet_lists import fleet_lists
from tests.fleets.rosters.writing import PATROL, as_rosz
from tests.fleets.test_files import OWN
from tests.server.seat import ok

FLEET = {"name": "<script>", "list": "", "ships": [{"class": "lunar", "name": "=1+1", "commander": "Admiral"}]}


def test_a_fleet_is_saved_changed_and_deleted_across_restarts(start):
    saved = ok(start().post("/api/fleets", json={"fleet": FLEET, "budget": 750}))
    assert (saved["points"], saved["fleet"]["list"], saved["fleet"]["ships"][0]["name"]) == (
        280,
        "gothic-sector",
        "=1+1",
    )
    client, path = start(), f"/api/fleets/{saved['id']}"
    assert ok(client.get("/api/fleets")) == [saved]
    emptied = {"fleet": FLEET | {"ships": []}, "revision": 1}
    assert ok(client.put(path, json=emptied))["points"] == 0
    assert client.put(path, json=emptied).status_code == 409
    assert client.delete(path).status_code == 204
    assert (client.put(path, json=emptied).status_code, client.delete(path).status_code) == (404, 404)


def test_a_bad_fleet_is_not_saved(client):
    reply = client.post("/api/fleets", json={"fleet": {"ships": [{"class": "Lunr"}]}})
    assert (reply.status_code, ok(client.get("/api/fleets"))) == (400, [])
    assert "did you mean 'lunar'" in reply.json()["message"]


def test_a_row_from_the_first_release_with_fleets_opens(client):
    fleet = '{"ships": [{"class": "Lunar", "options": []}], "name": "Old", "list": "gothic-sector", "classes": []}'
    with client.store.transaction() as connection:
        connection.exec_driver_sql(
            "INSERT INTO fleets (id, revision, updated, budget, points, fleet) "
            f"VALUES ('old', 1, '2026-01-01 00:00:00', 1500, 180, '{fleet}')"
        )
    assert ok(client.get("/api/fleets"))[0]["fleet"]["ships"][0]["class"] == "Lunar"


def test_a_roster_is_read_exported_and_put_on_sheets(client):
    fleet = ok(client.post("/api/fleets/read", content=as_rosz(PATROL)))["fleet"]
    assert read_fleet(client.post("/api/fleets/file", json=fleet).content) == read_fleet(as_rosz(PATROL))
    sheets = ok(client.post("/api/fleets/sheets", json=fleet))
    rows = [(one["card"]["starting_hits"], one["crippled_at"], one["leadership"]) for one in sheets["ships"]]
    assert rows == [(8, 4, 0), (8, 4, 8), (8, 4, 0), (12, 6, 9), *[(1, 0, 7)] * 3]
    assert sheets["ships"][3]["card"]["rerolls"] == 2
    assert [len(table["rows"]) for table in sheets["criticals"]] == [11]


def test_every_ship_on_offer_is_in_its_list_and_has_a_sheet(client):
    for card in ok(client.get("/api/fleet-lists")):
        fleet = {"list": card["id"], "ships": [ship for shelf in card["shelves"] for ship in shelf["ships"]]}
        report = ok(client.post("/api/fleets/check", json=fleet))
        assert [problem for problem in report["problems"] if "is not in the" in problem] == []
        assert len(ok(client.post("/api/fleets/sheets", json=fleet))["ships"]) == len(fleet["ships"])


def test_sheets_have_quadrants_sails_and_ordnance_and_take_ground_defences(client):
    ships = [{"class": name} for name in ("Ramilies", "Shadow", "Mars", "Missile Silo")]
    fort, shadow, mars, _ = ok(client.post("/api/fleets/sheets", json={"ships": ships}))["ships"]
    assert ([one["starting_hits"] for one in fort["card"]["quadrants"]], fort["crippled_at"]) == ([12] * 4, 6)
    assert shadow["sails"] == [10, 20, 25]
    assert (mars["card"]["speed"], [kind[-7:] for kind in mars["launches"]]) == (20, ["(30 cm)", "(20 cm)"])


def test_own_classes_are_fitted_out_and_go_to_battle(client):
    fleet = ok(client.post("/api/fleets/read", content=OWN))["fleet"]
    bulwark = ok(client.post("/api/fleets/check", json=fleet))["ships"][2]
    assert (bulwark["sheet"]["hits"], bulwark["options"][0]["id"]) == (12, "plating")
    game = ok(client.post("/api/games", json={"scenario": "skirmish", "fleets": {"a": fleet}}))
    again = ok(client.post("/api/games/import", content=client.get(f"/api/games/{game['id']}/save").content))
    assert ok(client.get(f"/api/games/{again['id']}"))["board"]["ships"]["a3"]["ship_class"] == "Bulwark"


@pytest.mark.parametrize("fleet_list", [one.id for one in fleet_lists()])
def test_default_forces_come_from_the_chosen_list(client, fleet_list):
    request = {"scenario": "fleet-engagement", "factions": {"a": fleet_list}}
    assert ok(client.post("/api/forces", json=request))["fleets"]["a"]["list"] == fleet_list
