from typing import get_args

import pytest

from highorbit.campaign.conquest.commands import Order
from highorbit.server.errors import StorageFault
from tests.server.campaigning import finish_battle, front

ENTRANTS = [{"faction": "Imperial"}, {"faction": "Chaos", "player": "governor"}]


def ok(reply):
    assert reply.status_code == 200, reply.text
    return reply.json()


class Desk:
    """A campaign, played as a browser would."""

    def __init__(self, client, summary):
        self.client, self.path = client, f"/api/campaigns/{summary['id']}"
        self.read()

    def read(self):
        self.table = ok(self.client.get(self.path))
        return self.table

    def post(self, route, **body):
        return self.client.post(f"{self.path}/{route}", json={"seat": self.table["seat"], **body})

    def play(self, do, **fields):
        self.table = ok(self.post("commands", command={"do": do, **fields}))

    def events(self, kind):
        return [event for report in self.table["reports"] for event in report["events"] if event["kind"] == kind]

    def directives(self):
        shown = self.table["situation"]
        cards = [*shown["chart"]["places"], *shown["chart"]["fleets"]]
        cards += [*(ship for card in cards for ship in card["ships"]), *shown["powers"].values()]
        moves = [fleet["move"] for fleet in shown["chart"]["fleets"] if fleet["move"]]
        return moves + [each for card in cards for each in card["directives"] if not each["ban"]]


def new(client, entrants=ENTRANTS, **fields):
    return Desk(client, ok(client.post("/api/campaigns", json={"entrants": entrants, "seed": 1, **fields})))


def met(client, way, opponent="governor"):
    save, [enemy] = front(1, opponent)
    desk = Desk(client, ok(client.post("/api/games/import", json=save)))
    desk.play("move", fleet="a-fleet-1", to=enemy)
    desk.play("finish")
    desk.engagement = desk.table["engagements"][0]["id"]
    desk.play("choose-way", engagement=desk.engagement, way=way)
    return desk


def battle(desk):
    return ok(desk.post("battles", engagement=desk.engagement))


def test_a_campaign_is_listed_and_its_orders_survive_a_restart(start):
    desk = new(start(), name="The Reach")
    desk.table = ok(desk.post("delegate"))
    orders, desk.client = desk.table["situation"]["orders"], start()
    assert orders
    assert desk.read()["situation"]["orders"] == orders
    assert [(each["name"], each["ruleset"]) for each in ok(desk.client.get("/api/games"))] == [
        ("The Reach", "conquest")
    ]


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"ruleset": "chess"}, "ruleset"),
        ({"terms": {"scope": "universe"}}, "terms.scope"),
        ({"entrants": ENTRANTS[:1]}, "entrants"),
        ({"entrants": [{"faction": "Imperial", "player": "captain"}] * 2}, "entrants.a"),
    ],
)
def test_bad_terms_name_the_field(client, fields, words):
    reply = client.post("/api/campaigns", json={"entrants": ENTRANTS, **fields})
    assert (reply.status_code, words in reply.json()["message"]) == (400, True)


def test_the_usual_terms_and_every_battle_rule_on_offer_can_be_played(client):
    card = ok(client.get("/api/campaign-kinds"))[0]
    rules = [rule["id"] for blank in card["blanks"] if blank["key"] == "rules" for rule in blank["choices"]]
    assert new(client, terms=card["terms"] | {"rules": rules}).table["situation"]["phase"] == "Muster"


def test_battles_and_campaigns_keep_to_their_own_routes(client):
    game, campaign = ok(client.post("/api/games"))["id"], new(client).table["id"]
    assert [client.get(path).status_code for path in (f"/api/campaigns/{game}", f"/api/games/{campaign}")] == [404, 404]


def test_the_next_person_gets_the_screen_and_sees_nothing_of_the_last(client):
    desk = new(client, [{"faction": "Imperial"}, {"faction": "Chaos"}])
    desk.play("build", planet=desk.table["situation"]["focus"], name="Secret Weapon", **{"class": "Lunar"})
    desk.play("finish")
    assert desk.table["seat"] == "b"
    assert "Secret Weapon" not in str(desk.table) + client.get(f"{desk.path}?seat=").text


def test_bots_alone_play_a_turn_at_a_time_and_the_end_shows_every_chart(client):
    desk = new(client, [ENTRANTS[1]] * 2, terms={"turn_limit": 2, "estimated": True})
    tables = [ok(client.post(f"{desk.path}/advance")) for _ in range(3)]
    assert [(each["situation"]["turn"], each["running"]) for each in tables] == [(1, True), (2, True), (2, False)]
    assert [list(each["situation"]["trends"][0]["series"]) for each in tables] == [[], [], ["a", "b"]]


def test_every_kind_of_order_has_a_button_that_the_rules_accept(client):
    save, _ = front(1, "person")
    state, home = save["state"], next(id for id, each in save["state"]["planets"].items() if each.get("owner") == "a")
    taken, rival = (
        next(id for id, each in state["planets"].items() if each.get("owner") == seat) for seat in (None, "b")
    )
    save["setup"]["figures"]["gate_factions"] = [save["setup"]["terms"]["players"][0]["name"]]
    state["players"]["a"] |= {"treasury": 50_000, "ledger": {"turn": 1, "opening": 50_000}}
    state["planets"][home] |= {"improvements": ["installation"], "troops": 3, "infiltrators": 2}
    state["planets"][taken]["owner"], state["planets"][rival]["spies"] = "a", {"a": 1}
    worlds = save["setup"]["chart"]["worlds"]
    state["fleets"]["a-fleet-1"]["at"] = worlds[home]["at"]
    save["setup"]["chart"]["lines"].append([home, rival])
    desk = Desk(
        client, ok(client.post("/api/games/import", json=save | {"opening": state, "entries": [], "commands": []}))
    )
    seen = {each["command"]["do"] for each in desk.directives()}
    for ship_class, number in (("Transport", 1), ("Sword", 2)):
        desk.play("build", planet=home, number=number, **{"class": ship_class})
    desk.play("load", fleet="a-fleet-1", troops=1)
    desk.play("place-gate", planet=home)
    desk.play("place-gate", planet=taken, link=home)
    offered = {each["command"]["do"]: each for each in desk.directives()}
    assert seen | set(offered) == {kind.__struct_config__.tag for kind in get_args(Order)}
    given = len(desk.table["situation"]["orders"])
    for each in offered.values():
        picks = {blank["key"]: [blank["choices"][0]["id"]] for blank in each["blanks"] if blank["key"] == "ships"}
        desk.play(**each["command"] | picks)
        desk.play("cancel", index=given)


def test_the_forecast_of_a_landing_is_exact_and_the_ledger_books_the_capture(client):
    desk = Desk(client, ok(client.post("/api/games/import", json=front(1)[0])))
    desk.play("finish")
    invade = next(each["command"] for each in desk.directives() if each["label"] == "Invade")
    desk.play("bombard", planet=invade["planet"])
    desk.play("finish")
    [odds] = ok(desk.post("forecast", command=invade | {"units": 1}))["chances"]
    # The bombardment left no defender, and none comes back under siege.
    assert (odds["exact"], odds["chance"]) == (True, 1.0)
    desk.play(**invade)
    lines = [line for account in desk.table["situation"]["accounts"] for line in account["lines"]]
    assert [amount for kind, _, amount in lines if kind == "capture"] == [500 / 2 / 10]


def test_a_battle_that_bots_fought_has_a_stored_replay_in_later_turns(client):
    desk = met(client, "bots")
    desk.play("finish")
    assert [id for report in desk.table["reports"] for id in report["replays"]] == [desk.engagement]
    replay = battle(desk)
    assert replay == battle(desk) | {"updated": replay["updated"]}
    assert desk.events("battle")[0]["seat"] == replay["result"]["winner"]


def test_a_result_from_miniatures_is_checked_and_the_other_person_confirms_it(client):
    desk = met(client, "miniatures", "person")
    desk.play("choose-way", engagement=desk.engagement, way="miniatures")
    fates = {"a1": {"damage": 1}, "b1": {"state": "destroyed"}}
    result = {"do": "enter-result", "engagement": desk.engagement, "outcome": {"winner": "a", "fates": fates}}
    assert "began with 2 damage" in desk.post("commands", command=result).json()["message"]
    fates["a1"]["damage"] = 3
    desk.play(**result)
    [card] = desk.table["engagements"]
    assert "Lunar a1: active, 3 hits lost." in card["claim"]
    desk.play(**card["directives"][0]["command"])
    assert len(desk.events("battle")) == 1


def test_a_result_from_the_table_is_booked_once_through_crashes_between_the_writes(start, monkeypatch):
    client = start()
    desk = met(client, "table")
    id = battle(desk)["id"]
    assert battle(desk)["id"] == id
    assert ok(client.get(f"/api/games/{id}"))["board"]["ships"]["a1"]["hits"] == 8 - 2
    forged = {"do": "table-result", "engagement": desk.engagement, "outcome": {"winner": "a", "fates": {}}}
    assert desk.post("commands", command=forged).status_code == 400
    end = finish_battle(lambda path: ok(client.get(path)), lambda path, body: ok(client.post(path, json=body)), id)

    # The battle's end is stored. The server dies, and the next one fails as it writes the campaign.
    def fail(*_):
        raise StorageFault("the disk is full")

    failing = start()
    monkeypatch.setattr(failing.store, "write", fail)
    assert failing.get(desk.path).status_code == 503
    for desk.client in (start(), start(), client):
        desk.read()
        assert [event["seat"] for event in desk.events("battle")] == [end["result"]["winner"]]
    assert desk.post("commands", command={"do": "choose-way", "engagement": desk.engagement, "way": "bots"}).is_error
