import json

import pytest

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


def position(phase, *ships, **fields):
    enemy = {"id": "foe", "class": "Murder", "side": "b", "at": [60, 85], "heading": 90}
    return json.dumps({"phase": phase, "ships": [*ships, enemy], "dice": {"hit": [1] * 40}, **fields})


def own(id, ship_class, at, **fields):
    return {"id": id, "class": ship_class, "side": "a", "at": at, **fields}


def play_out(seat, **task):
    seat.do("delegate", **task)
    while seat.table["question"]:
        seat.play({"do": "answer", "choice": seat.table["question"]["default"]})
    return [event["kind"] for event in seat.events]


@pytest.mark.parametrize(("loaded", "phase"), [(True, "shooting"), (False, "movement")])
def test_hold_course_waits_for_a_defence_only_if_it_could_reload(client, loaded, phase):
    fleet = own("one", "Fire Ship", [20, 20]), own("tubes", "Orbital Torpedo Launcher", [120, 20], loaded=loaded)
    seat = Seat.opened(client, position("movement", *fleet))
    assert seat.do("delegate", task="hold-course")["board"]["phase"] == phase


def test_hold_course_leaves_the_phase_open_for_a_boarding_action(client):
    seat = Seat.opened(client, position("movement", own("one", "Murder", [60, 58])))
    assert seat.do("delegate", task="hold-course")["board"]["phase"] == "movement"
    assert seat.table["controls"]["extras"] == []


def test_hold_course_leaves_a_ship_that_is_heading_for_trouble_until_it_is_asked_again(client):
    fleet = own("edge", "Lunar", [20, 115]), own("safe", "Lunar", [120, 20]), own("mark", "Lunar", [150, 20])
    salvo = {"id": "salvo", "side": "b", "at": [150, 30], "heading": 90, "strength": 6}
    seat = Seat.opened(client, position("movement", *fleet, ordnance=[salvo]))
    ships = seat.do("delegate", task="hold-course")["board"]["ships"]
    assert [ships[id]["at"] for id in ("edge", "safe", "mark")] == [[20, 115], [120, 40], [150, 20]]
    assert seat.table["controls"]["ready"][:2] == ["edge", "mark"]
    assert seat.do("delegate", task="hold-course")["board"]["ships"]["edge"]["status"] == "disengaged"


def test_a_ship_is_played_with_its_squadron_and_is_not_made_to_disengage(client):
    pack = [own(f"wolf{n}", "Sword", [20 + 5 * n, 20], squadron="Wolves") for n in range(3)]
    seat = Seat.opened(client, position("movement", *pack, own("lone", "Lunar", [90, 20])))
    kinds = play_out(seat, task="ship", ship="wolf1")
    assert {event["actor"] for event in seat.events if event["kind"] == "move"} == {"wolf0", "wolf1", "wolf2"}
    assert "disengaged" not in kinds
    assert seat.table["controls"]["ready"][0] == "lone"
    assert "lone" not in seat.table["controls"]["extras"]


@pytest.mark.parametrize("kind", ["bombers", "torpedoes"])
def test_one_marker_is_flown_and_no_other(client, kind):
    markers = [
        {"id": "mine", "side": "a", "at": [60, 30], "kind": kind, "strength": 2},
        {"id": "other", "side": "a", "at": [100, 30], "kind": "bombers", "strength": 2},
    ]
    seat = Seat.opened(client, position("ordnance", own("one", "Lunar", [20, 20]), ordnance=markers))
    ordnance = seat.do("delegate", task="ship", ship="mine")["board"]["ordnance"]
    assert ordnance["mine"]["at"][1] > 30
    assert ordnance["other"]["at"] == [100, 30]


def test_fire_uses_every_gun_and_leaves_the_ordnance_to_its_own_task(client):
    fleet = own("carrier", "Dictator", [60, 60], heading=90), own("gunner", "Dominator", [60, 40])
    seat = Seat.opened(client, position("shooting", *fleet))
    seat.do("standing-orders", kind="brace", threshold=20, seat="b", version=None)
    kinds = play_out(seat, task="fire")
    assert {"batteries", "template"} <= set(kinds)
    assert "launch" not in kinds
    assert seat.board["phase"] == "shooting"
    assert seat.send("delegate", task="fire").status_code == 422
    assert {"launch", "ordnance-move"} <= set(play_out(seat, task="ordnance"))
    assert (seat.board["side"], seat.board["phase"]) == ("b", "movement")


@pytest.mark.parametrize("task", ["fire", "ordnance"])
def test_a_task_is_refused_outside_its_phase(client, task):
    assert Seat.duel(client, "movement").send("delegate", task=task).status_code == 422


def test_the_log_can_be_read_without_its_boards(client):
    seat = Seat.duel(client, "movement")
    seat.play(ahead("one"))
    full, brief = seat.stored(), client.get(f"{seat.url}?patches=false").json()
    assert [frame["event"] for frame in brief["frames"]] == [frame["event"] for frame in full["frames"]]
    assert brief["before"] == brief["board"] == full["board"] != full["before"]


def test_the_deputy_answers_what_its_own_commands_ask(client):
    flagship = own("flag", "Lunar", [20, 20], loaded=False, commander="Admiral", flagship=True, rerolls=1)
    seat = Seat.opened(client, position("movement", flagship, dice={"leadership": [6, 6, 1, 1]}))
    assert seat.play({"do": "order", "ship": "flag", "order": "reload-ordnance"})["question"]["kind"] == "reroll-order"
    seat = Seat.opened(client, position("movement", flagship, dice={"leadership": [6, 6, 1, 1]}))
    assert seat.do("delegate", task="ship", ship="flag")["question"] is None
    assert [6, 6] in [roll["dice"] for event in seat.events for roll in event["rolls"]]
    assert seat.board["ships"]["flag"]["at"] != [20, 20]
