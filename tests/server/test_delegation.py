from tests.server.seat import FIRE, Seat, ahead


def test_hold_course_moves_the_remaining_ships_straight_ahead(client):
    seat = Seat.duel(client, "movement")
    seat.play(ahead("one", 13))
    ships = seat.do("delegate", task="hold-course")["board"]["ships"]
    assert ships["one"]["at"] == [60, 73]
    assert (ships["three"]["at"][0], ships["three"]["heading"]) == (90, 0)
    assert 72.5 <= ships["three"]["at"][1] <= 85
    assert seat.board["phase"] == "shooting"
    assert seat.send("delegate", task="hold-course").status_code == 422


def test_one_ship_is_played_and_no_other(client):
    seat = Seat.duel(client, "movement")
    before = seat.board["ships"]
    board = seat.do("delegate", task="ship", ship="three")["board"]
    assert board["ships"]["three"]["at"] != before["three"]["at"]
    assert board["ships"]["one"]["at"] == before["one"]["at"]
    assert board["phase"] == "movement"
    assert seat.send("delegate", task="ship", ship="three").status_code == 422
    assert seat.send("delegate", task="ship", ship="two").status_code == 422
    assert seat.send("delegate", task="ship", ship="four").status_code == 400


def test_all_of_deployment_is_one_phase(client):
    table = Seat.new(client).do("delegate", task="phase")
    assert all(ship["status"] == "active" for ship in table["board"]["ships"].values())


def test_a_question_to_a_person_is_still_asked(client):
    seat = Seat.duel(client, "shooting")
    table = seat.do("delegate", task="phase")
    assert (table["seat"], table["question"]["kind"]) == ("b", "brace")


def test_nothing_is_delegated_during_a_question_or_out_of_turn(client):
    seat = Seat.duel(client, "shooting")
    assert seat.send("delegate", task="phase", seat="b", version=None).status_code == 422
    seat.play(FIRE)
    assert seat.send("delegate", task="phase").status_code == 422
