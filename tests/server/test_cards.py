import json

from highorbit.gothic.modules.advantage_cards.deck import STANDARD
from tests.server.seat import Seat, ok

DECK = 'name = "Mine"\ncards = [{name = "Gale", when = "movement", target = "own-ship", effects = {speed = 5}}]'
DUEL = {"a": {"ships": [{"class": "Lunar"}]}, "b": {"ships": [{"class": "Murder"}]}}
BOUGHT = {"card-dealing": "bought", "cards-bought-a": "3", "cards-bought-b": "6"}


def test_no_reply_holds_the_other_hand(client):
    seat = Seat.new(client, fleets=DUEL, options=BOUGHT | {"turn-limit": "3"})
    windows = 0
    while seat.table["result"] is None:
        windows += (seat.table["question"] or {}).get("kind") == "card"
        seat.play_phase()
        if seat.board["turn"] < 3 and seat.board["phase"] != "movement":
            continue
        # The saved game is the referee's, and is the one download that holds the secrets.
        notes = ok(client.get(f"{seat.url}/save"))["state"]["notes"]
        secrets = [STANDARD.cards[id] for id in notes["b:cards"].split()]
        replies = [client.get(url).text for url in (f"{seat.url}?seat=", f"{seat.url}/position", "/api/games")]
        heard = "".join([*replies, json.dumps(seat.table), json.dumps(seat.events)])
        assert [card.id for card in secrets if card.id in heard or card.name in heard] == []
        assert not any(card["face"]["id"] in "".join(replies) for card in seat.table["hand"])
        assert seat.board["cards"]["b"]["held"] == len(secrets)
    assert windows
    assert client.get(f"{seat.url}?seat=b").status_code == 400
    # Every phase was handed to the computer, which spends none of a person's cards.
    assert seat.board["cards"]["a"]["played"] == []


def test_a_deck_is_checked_played_and_saved_with_its_game(client):
    sheet = ok(client.post("/api/decks/check", content=b"\xef\xbb\xbf" + DECK.encode()))
    seat = Seat.new(client, fleets=DUEL, deck=sheet["text"], options={"card-decks": "one-each"})
    seat.deploy()
    copy = Seat.opened(client, client.get(f"{seat.url}/save").content)
    assert ok(client.get(f"{copy.url}/decks"))[0]["cards"] == sheet["cards"]
    copy.play(copy.table["hand"][0]["plays"][0]["command"])
    assert copy.board["ships"]["a1"]["speed"] == 25


def test_a_bad_deck_starts_no_game(client):
    reply = client.post("/api/games", json={"deck": DECK.replace("5", "50")})
    assert reply.status_code == 400
    assert "card 1 ('Gale'): effects.speed" in reply.json()["message"]
    assert ok(client.get("/api/games")) == []


def test_the_standard_deck_can_be_printed(client):
    assert len(ok(client.get("/api/decks"))[0]["cards"]) == 40
