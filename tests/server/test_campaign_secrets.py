"""Who is fighting is a secret, and a retried request is played once."""

from tests.server.campaigning import finish_battle, front
from tests.server.seat import invite, ok
from tests.server.test_campaigns import battle, met


def test_only_a_side_that_is_fighting_learns_that_the_campaign_waits_for_it(host):
    save, [enemy] = front(1, "person")
    id = ok(host.post("/api/games/import", json=save))["id"]
    url, guests = f"/api/campaigns/{id}", {side: invite(host, id, side) for side in ("a", "b", "")}

    def told(who):
        return ok(who.get(url))["waiting"], ok(who.get(f"/api/games/{id}/room"))["game"]["waiting"]

    assert told(guests[""]) == (["a"], ["a"])
    for command in ({"do": "move", "fleet": "a-fleet-1", "to": enemy}, {"do": "finish"}):
        body = {"seat": "a", "version": ok(guests["a"].get(url))["version"], "command": command}
        ok(guests["a"].post(f"{url}/commands", json=body))
    assert [told(who) for who in guests.values()] == [(["a"], ["a"]), (["b"], ["b"]), ([], [])]
    assert ok(host.get("/api/games"))[0]["waiting"] == []


def test_a_command_that_first_books_a_battle_is_played_once_when_retried(client):
    desk = met(client, "table")
    id = battle(desk)["id"]
    finish_battle(lambda path: ok(client.get(path)), lambda path, body: ok(client.post(path, json=body)), id)
    body, key = {"seat": "a", "command": {"do": "finish"}}, {"idempotency-key": "1"}
    tables = [ok(client.post(f"{desk.path}/commands", json=body, headers=key)) for _ in range(2)]
    assert [(each["situation"]["turn"], each["situation"]["phase"]) for each in tables] == [(2, "Orders")] * 2
