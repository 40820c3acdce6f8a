import pytest

ALL = "/api/bombardments"


def begin(client, **fields):
    return f"{ALL}/{client.post(ALL, json={'size': 'short', 'seed': 3} | fields).json()['id']}"


def delegate(client, game, task, **fields):
    reply = client.post(f"{game}/delegate", json={"seat": "a", "task": task, **fields})
    assert reply.status_code == 200, reply.text
    return reply.json()


def preview(client, game, ship, right, **aim):
    x, y = client.get(game).json()["board"]["pieces"][ship]["at"]
    aim = {"do": "fly", "ship": ship, "to": [x + right, y], **aim}
    return client.post(f"{game}/preview", json={"seat": "a", "aim": aim}).json()


def test_a_game_is_listed_kept_and_exported_like_any_other(start):
    client = start()
    game = begin(client)
    table = delegate(client, game, "phase")
    assert [(one["ruleset"], one["turn"]) for one in client.get("/api/games").json()] == [("bombardment", 1)]
    assert start().get(game).json()["board"] == table["board"]
    copy = client.post("/api/games/import", content=client.get(f"/api/games/{table['id']}/save").content).json()
    assert client.get(f"{ALL}/{copy['id']}").json()["board"] == table["board"]


def test_the_attacker_is_sent_no_secret_and_cannot_take_the_defenders_seat(client):
    game = begin(client)
    hidden = [piece for piece in client.get(game).json()["board"]["pieces"].values() if piece["hidden"]]
    assert {(piece["kind"], piece["design"], piece["focus"], piece["troops"]) for piece in hidden} == {
        ("section", "", "", -1),
        ("counter", "", "", -1),
    }
    assert client.get(f"{game}?seat=b").status_code == 400


def test_a_move_warns_before_a_fall_and_a_crash(client):
    game, ship = begin(client), "a-troopship-1"
    delegate(client, game, "phase")
    assert preview(client, game, ship, 2)["warnings"] == []
    assert "will fall into the upper atmosphere" in preview(client, game, ship, 1)["warnings"][0]
    assert preview(client, game, ship, 30)["summary"].startswith("7″")
    for _ in range(2):
        client.post(f"{game}/commands", json={"seat": "a", "command": {"do": "fly", "ship": ship, "altitude": "down"}})
        delegate(client, game, "turn")
    assert "will crash, and take 24 hits of strength 1" in preview(client, game, ship, 5)["warnings"][0]


def test_the_computer_plays_one_piece(client):
    game = begin(client)
    first, *rest = [task["piece"] for task in delegate(client, game, "phase")["controls"]["tasks"]]
    assert [task["piece"] for task in delegate(client, game, "piece", piece=first)["controls"]["tasks"]] == rest


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ({"size": "huge"}, "unknown size 'huge'"),
        ({"players": {"a": "nobody"}}, "players.a"),
        ({"forces": 'attackers = ["Yacht"]'}, "forces: attackers[0]: unknown design 'Yacht'"),
    ],
)
def test_a_bad_request_names_its_field(client, body, message):
    reply = client.post(ALL, json=body)
    assert (reply.status_code, message in reply.json()["message"]) == (400, True)


def test_real_dice_are_asked_for_even_when_the_computer_fires(client):
    game = begin(client, real_dice=True)
    while not (question := delegate(client, game, "turn")["question"]):
        pass
    faces = [10] * question["throw"]["count"]
    answer = {"do": "answer", "choice": " ".join(map(str, faces))}
    client.post(f"{game}/commands", json={"seat": "a", "command": answer})
    while client.get(game).json()["question"]:
        client.post(f"{game}/commands", json={"seat": "a", "command": {"do": "answer", "choice": "roll"}})
    rolls = [roll for frame in client.get(game).json()["frames"] for roll in frame["event"]["rolls"]]
    assert question["throw"]["sides"] == 10
    assert [roll["dice"] for roll in rolls if roll["typed"]] == [faces]
