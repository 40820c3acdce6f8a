"""Two people at different machines."""

import json
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread
from types import SimpleNamespace

import pytest
from starlette.websockets import WebSocketDisconnect

from highorbit.server import gate, limits, matches
from highorbit.server.callers import Caller, digest
from highorbit.server.company import Company, tokens_of
from highorbit.server.games import Games
from tests.server.campaigning import front
from tests.server.seat import DUEL, FIRE, KEY, Guest, Seat, ahead, invite, ok, on_both_databases


def duel(host, phase):
    id = Seat.duel(host, phase).table["id"]
    return [Seat(invite(host, id, side), id) for side in "ab"]


def post(seat, route, **body):
    return seat.client.post(f"{seat.url}/{route}", json={"seat": seat.table["seat"], **body})


def room(seat):
    return ok(seat.client.get(f"{seat.url}/room"))


def listen(server):
    return server.websocket_connect("ws://127.0.0.1:8740/api/live")


def hello(socket, seat, at=True):
    socket.send_json({"tokens": {seat.table["id"]: seat.client.token}, "at": seat.table["id"] if at else ""})
    return socket.receive_json()


def test_a_token_is_stored_only_as_a_hash_and_a_new_one_replaces_it(host, tmp_path, caplog):
    caplog.set_level("DEBUG")
    a, b = duel(host, "movement")
    stored = b"".join(file.read_bytes() for file in (tmp_path / "data").iterdir())
    assert b.client.token.encode() not in stored and digest(b.client.token).encode() in stored
    again = invite(host, b.table["id"], "b")
    assert b.client.get(b.url).status_code == 401
    assert ok(again.get(b.url))["seat"] == "b"
    assert "new link" in ok(a.client.get(f"{a.url}/chat"))[0]["text"]
    assert b.client.token not in caplog.text


def test_the_lobby_lists_only_ones_own_games_and_whose_turn_it_is(host):
    (_, b), (other, _) = duel(host, "movement"), duel(host, "movement")
    tokens = {b.table["id"]: b.client.token, other.table["id"]: b.client.token}
    lobby = ok(Guest(host, "").post("/api/lobby", json={"tokens": tokens}))
    [mine] = lobby["rooms"]
    assert (lobby["host"], mine["game"]["id"]) == (False, b.table["id"])
    assert (mine["seats"], mine["game"]["waiting"]) == (["b"], ["a"])


def test_the_host_keeps_the_seats_that_were_not_given_away(host):
    a = Seat.duel(host, "shooting")
    b = invite(host, a.table["id"], "b")
    ok(b.post(f"{a.url}/patience", json={"seat": "b", "wait": True}))
    assert (a.play(FIRE)["seat"], a.table["question"]) == ("a", None)
    assert ok(b.get(a.url))["question"]["kind"] == "brace"


def test_a_campaigns_seats_carry_over_to_its_battles():
    tokens = tokens_of(Company(played_by={"a": "p1", "b": "p3"}), {"p1": "one", "p2": "two"})
    callers = [Caller(False, "one"), Caller(False, "two"), Caller(True), Caller(False, "three")]
    assert [caller.seats("ab", tokens) for caller in callers] == [["a"], [], ["b"], []]
    assert [caller.admitted(tokens) for caller in callers] == [True, False, True, False]


def test_a_campaigns_battle_opens_to_its_two_players_and_keeps_its_secrets(host):
    save, [enemy] = front(1, "person")
    id = ok(host.post("/api/games/import", json=save))["id"]
    url, guests = f"/api/campaigns/{id}", {side: invite(host, id, side) for side in ("a", "b", "")}

    def play(side, do, **fields):
        version = ok(guests[side].get(url))["version"]
        body = {"seat": side, "version": version, "command": {"do": do, **fields}}
        return guests[side].post(f"{url}/commands", json=body)

    ok(play("a", "move", fleet="a-fleet-1", to=enemy))
    for side in ok(guests["a"].get(url))["waiting"]:
        ok(play(side, "finish"))
    engagement = ok(guests["a"].get(url))["engagements"][0]["id"]
    for side in "ab":
        play(side, "choose-way", engagement=engagement, way="table")
    battle = f"/api/games/{ok(guests['a'].post(f'{url}/battles', json={'seat': 'a', 'engagement': engagement}))['id']}"
    assert sorted(ok(who.get(battle))["seat"] for who in (guests["a"], guests["b"], host)) == ["", "a", "b"]
    assert (guests[""].get(battle).status_code, host.get(f"{battle}/save").status_code) == (401, 403)
    invite(host, id, "b")
    assert guests["b"].get(battle).status_code == 401


def test_a_shared_game_is_exported_only_once_it_is_over(host):
    fleets = {side: {"ships": [{"class": "Lunar"}]} for side in "ab"}
    id = ok(host.post("/api/games", json={"fleets": fleets}))["id"]
    a = Seat(invite(host, id, "a"), id)
    assert not room(a)["dice_known"]
    assert [who.get(f"{a.url}/save").status_code for who in (host, a.client)] == [403, 403]
    ok(post(a, "hand-over", player="captain"))
    assert host.get(f"{a.url}/save").status_code == 403
    while a.do("advance")["running"]:
        pass
    assert ok(a.client.get(f"{a.url}/save"))["state"]["dice"]["secret"]


def test_players_are_told_if_the_host_may_know_the_dice(client):
    seeded, exported, fair = Seat.new(client), Seat.new(client, seed=None), Seat.new(client, seed=None)
    imported = Seat.opened(client, client.get(f"{exported.url}/save").content)
    assert [room(seat)["dice_known"] for seat in (seeded, exported, imported, fair)] == [True, True, True, False]


@on_both_databases
def test_a_retry_applies_once_even_after_a_restart_and_a_stale_command_is_refused(start):
    a, _ = duel(start(key=KEY), "movement")
    body = {"seat": "a", "version": a.table["version"], "since": len(a.events), "command": ahead("one")}
    first = ok(a.client.post(f"{a.url}/commands", json=body, headers={"idempotency-key": "1"}))
    a.client = Guest(start(key=KEY), a.client.token)
    again = a.take(a.client.post(f"{a.url}/commands", json=body, headers={"idempotency-key": "1"}))
    assert (again["version"], again["board"]) == (first["version"], first["board"])
    assert a.events == Seat(a.client, a.table["id"]).events
    assert a.client.post(f"{a.url}/commands", json=body, headers={"idempotency-key": "2"}).status_code == 409
    assert "version" in a.send("commands", version=None, command=ahead("three")).json()["message"]


@on_both_databases
def test_a_retry_starts_one_game(client):
    first, second = (ok(client.post("/api/games", headers={"idempotency-key": "1"})) for _ in range(2))
    assert [first] == [second] == ok(client.get("/api/games"))


@on_both_databases
def test_another_server_pushes_news_and_chat(start, place):
    here = start(key=KEY)
    there = here if here.store.sqlite else start(key=KEY)
    a, b = duel(here, "movement")
    with listen(there) as socket:
        [first] = hello(socket, b)["rooms"]
        a.play(ahead("one"))
        [moved] = socket.receive_json()["rooms"]
        assert moved["versions"]["b"] == first["versions"]["b"] + 1 and "a" not in moved["versions"]
        ok(post(a, "chat", text=" <b>Ave</b> "))
        assert socket.receive_json()["rooms"][0]["messages"] == 1
        [said] = ok(Guest(there, b.client.token).get(f"{b.url}/chat"))
        assert (said["seat"], said["text"]) == ("a", "<b>Ave</b>")
        invite(here, b.table["id"], "b")
        assert socket.receive_json() == {"rooms": [], "closed": [b.table["id"]]}


@on_both_databases
def test_a_request_that_another_server_overtakes_is_run_again(start, monkeypatch):
    here, there = start(key=KEY), start(key=KEY)
    a, b = duel(here, "movement")
    b.client = Guest(there, b.client.token)

    def overtaken(*arguments):
        monkeypatch.undo()
        ok(post(b, "chat", text="First"))
        here.store.write(*arguments)

    monkeypatch.setattr(here.store, "write", overtaken)
    a.play(ahead("one"))
    assert (b.stored()["board"]["ships"]["one"]["at"], room(a)["messages"]) == ([60, 75], 1)


def test_a_socket_tells_a_stranger_nothing(host):
    a, _ = duel(host, "movement")
    with listen(host) as socket:
        socket.send_json({"tokens": {a.table["id"]: "guessed"}, "key": "guessed", "at": a.table["id"]})
        assert socket.receive_json() == {"rooms": [], "closed": []}
        socket.send_text("{")
        with pytest.raises(WebSocketDisconnect) as closed:
            socket.receive_json()
    assert closed.value.code == 1008
    assert host.store.attendance(a.table["id"]) == {}


def test_another_sites_page_gets_no_socket(client):
    with pytest.raises(WebSocketDisconnect):
        client.websocket_connect("ws://127.0.0.1:8740/api/live", headers={"origin": "http://example.com"}).__enter__()


# A battleship's broadside at a closing light cruiser is worth bracing for, unless a standing order says not.
@pytest.mark.parametrize(("threshold", "braces"), [(0, True), (99, False), (None, True)])
def test_an_absent_player_is_answered_for(host, threshold, braces):
    duel = DUEL.format(phase="shooting").replace("dice = {", "dice = {leadership = [1, 1], ")
    duel = duel.replace("[74, 60], heading = 0", "[74, 60], heading = 270")
    id = Seat.opened(host, duel.replace("Murder", "Retribution").replace("Lunar", "Dauntless")).table["id"]
    a, b = (Seat(invite(host, id, side), id) for side in "ab")
    if threshold is not None:
        b.do("standing-orders", kind="brace", threshold=threshold)
    assert a.play(FIRE)["waiting"] == ["a"]
    assert (a.board["ships"]["two"]["order"] == "brace-for-impact") == braces


def test_a_player_at_the_table_is_asked_until_they_have_gone(host, monkeypatch):
    a, b = duel(host, "shooting")
    with listen(host) as socket:
        hello(socket, b)
    assert a.play(FIRE)["waiting"] == ["b"]
    monkeypatch.setattr(matches, "AWAY_AFTER", -1)
    with listen(host) as socket:
        hello(socket, a)
    assert a.stored()["waiting"] == ["a"]


def test_taking_back_a_seen_move_needs_consent(host):
    a, b = duel(host, "movement")
    a.play(ahead("one"))
    for agree, y in ((False, 75), (True, 60)):
        assert a.do("undo")["board"]["ships"]["one"]["at"] == [60, 75]
        version = room(b)["takeback"]["version"]
        assert post(a, "consent", version=version, agree=True).status_code == 422
        assert ok(post(b, "consent", version=version, agree=agree))["takeback"] is None
        assert b.stored()["board"]["ships"]["one"]["at"] == [60, y]
    assert room(b)["undos"] == 1


def test_a_wish_to_undo_lapses_when_the_game_moves_on(host):
    a, b = duel(host, "movement")
    a.play(ahead("one"))
    a.do("undo")
    version = room(b)["takeback"]["version"]
    a.play(ahead("three"))
    assert post(b, "consent", version=version, agree=True).status_code == 409


def test_a_bot_takes_over_only_an_abandoned_seat_and_gives_it_back(host, monkeypatch):
    a, _ = duel(host, "movement")
    a.play(ahead("one"))
    assert host.post(f"{a.url}/replace", json={"side": "a", "player": "captain"}).status_code == 422
    monkeypatch.setattr(matches, "AWAY_AFTER", -1)
    game = ok(host.post(f"{a.url}/replace", json={"side": "a", "player": "captain"}))["game"]
    assert (game["players"]["a"], game["waiting"]) == ("captain", ["b"])
    assert a.stored()["seat"] == ""
    ok(post(a, "hand-over", player="person"))
    assert a.stored()["seat"] == "a"


@pytest.mark.parametrize("just_left", [False, True])
def test_the_webhook_hears_whose_turn_it_is(start, monkeypatch, just_left):
    monkeypatch.setattr(matches, "AWAY_AFTER", 0.1)
    away = iter([False, True] if just_left else [True])
    monkeypatch.setattr(matches.Matches, "is_away", lambda *_: next(away))
    heard = []

    class Receiver(BaseHTTPRequestHandler):
        def do_POST(self):
            heard.append(json.loads(self.rfile.read(int(self.headers["content-length"]))))
            self.send_response(204)
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Receiver) as receiver:
        receiving = Thread(target=receiver.handle_request, daemon=True)
        receiving.start()
        a, _ = duel(
            start(key=KEY, webhook=f"http://127.0.0.1:{receiver.server_port}/", address="https://x.test"), "shooting"
        )
        a.play({"do": "end-phase"})
        receiving.join(20)
    [news] = heard
    assert (news["seat"], news["link"]) == ("b", f"https://x.test/#/join/{a.table['id']}")


def test_each_limit_refuses_and_says_what_it_is(start, monkeypatch):
    host = start(key=KEY, most_games=1)
    a, b = duel(host, "movement")
    refusals = [host.post("/api/games"), a.client.post(f"{a.url}/commands", content=b" " * 250_001)]
    refusals.append(post(b, "chat", text="x" * 501))
    monkeypatch.setattr(limits, "time", SimpleNamespace(monotonic=lambda: 1e9))
    chat = [post(a, "chat", text="Again") for _ in range(11)]
    assert [each.status_code for each in chat[:10]] == [200] * 10
    ok(post(b, "chat", text="Enough"))
    expected = [(403, "at most 1 games"), (413, "0.25 MB"), (400, "500"), (429, "1 a second")]
    for refusal, (status, words) in zip([*refusals, chat[10]], expected, strict=True):
        assert refusal.status_code == status and words in refusal.json()["message"]


def test_long_computations_are_refused_past_the_limit(start, monkeypatch):
    monkeypatch.setattr(gate.limits, "MOST_WORK", 1)
    inner = []
    monkeypatch.setattr(Games, "import_game", lambda self, body: inner.append(client.post("/api/games/import")))
    client = start()
    assert client.post("/api/games/import").status_code == client.post("/api/games/import").status_code == 204
    assert [each.status_code for each in inner] == [429, 429]


def test_a_private_server_refuses_what_a_proxy_forwards(client, start):
    assert "--public-url" in client.get("/api/games", headers={"x-forwarded-for": "192.0.2.1"}).json()["message"]
    public = start(key=KEY, address="https://club.test")
    ok(public.get("/api/games", headers={"x-forwarded-for": "192.0.2.1", "origin": "https://club.test"}))
    assert public.get("/api/games", headers={"origin": "https://other.test"}).status_code == 403
    assert public.get("/api/games", headers={"x-host-key": "wrong"}).status_code == 401
