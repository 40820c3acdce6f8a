from highorbit.gothic.scenarios.invasion.decks import DECKS
from tests.server.seat import Seat


def test_no_reply_names_a_card_of_the_enemys_before_it_is_turned_over(client):
    seat = Seat.new(client, scenario="invasion", options={"turn-limit": "3"})
    ever_hidden = 0
    while not seat.table["result"]:
        seat.do("advance") if seat.table["running"] else seat.play_phase()
        shown = {each["face"]["id"] for each in seat.board["missions"].values() if each["side"] == "b"}
        assert not any(each["face_down"] for each in seat.board["missions"].values() if each["side"] == "b")
        ever_hidden += any(
            id.startswith("card-b") and id not in seat.board["missions"] for id in seat.board["overlays"]
        )
        replies = str(seat.table) + client.get(f"{seat.url}/position").text
        for card in DECKS["b"].cards:
            assert card.id in shown or (card.id not in replies and card.name not in replies)
    assert ever_hidden
