from hashlib import sha256


def test_the_secret_is_committed_to_and_shown_only_at_the_end(client):
    fleets = {"a": {"ships": [{"class": "Lunar"}]}, "b": {"ships": [{"class": "Murder"}]}}
    request = {"fleets": fleets, "players": {"a": "random", "b": "random"}, "options": {"turn-limit": "1"}}
    game = f"/api/games/{client.post('/api/games', json=request).json()['id']}"
    first = client.get(f"{game}/dice").json()
    assert (len(first["commitment"]), first["secret"]) == (64, "")
    while not client.post(f"{game}/advance", json={}).json()["result"]:
        assert client.get(f"{game}/dice").json()["secret"] == ""
    assert sha256(client.get(f"{game}/dice").json()["secret"].encode()).hexdigest() == first["commitment"]


def test_real_dice_need_a_person(client):
    reply = client.post("/api/games", json={"real_dice": True, "players": {"a": "random"}})
    assert (reply.status_code, reply.json()["rule"]) == (422, "Real Dice")
