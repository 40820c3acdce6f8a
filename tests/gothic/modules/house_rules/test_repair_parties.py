import pytest

from highorbit.gothic.leadership import needed
from highorbit.gothic.table.board import board
from tests.gothic.helpers import END, a, asked, move, order, play, refused, ship, state, then, thrown

RULE = "Repair Parties"
ENEMY = ship("b", "Blackstone Fortress", (170, 110))
ENEMY_TURN = [END] * 4


def stricken(**fields):
    return a(**{"damage": 3, "criticals": ["port"]} | fields)


def friend(id="a2", ship_class="Lunar", at=(70, 60), **fields):
    return ship(id, ship_class, at, **fields)


def send(id="a2"):
    return {"do": "send-repair-party", "ship": id, "target": "a"}


def game(ships, *commands, **fields):
    return play("end", [*ships, ENEMY], *commands, rules=["repair-parties"], **fields)


def leadership(played):
    return needed(played.state, played.state.ship("a2"), [])


def test_each_capital_ship_within_10_cm_adds_a_die_without_a_test():
    played = game([stricken(), friend(), friend("a3", "Retribution", (50, 60))], send(), send("a3"), END)
    assert (thrown(played, "repair"), thrown(played, "leadership")) == ([5 + 2], [])


def test_the_die_is_added_after_blast_markers_have_halved_the_rest():
    assert thrown(game([stricken(), friend()], send(), END, blast_markers=[[58, 60]]), "repair") == [3 + 1]


def test_nothing_is_sent_unless_it_is_announced():
    assert thrown(game([stricken(), friend()], END), "repair") == [5]


def test_the_stricken_ships_shields_neither_stop_the_party_nor_stay_down():
    assert game([stricken(), friend()], send()).state.ship("a").shields == 2


@pytest.mark.parametrize(
    "ships",
    [
        [stricken(), friend(at=(70.1, 60))],
        [stricken(), friend(ship_class="Sword")],
        [stricken(), friend(damage=4)],
        [stricken(), friend(order="lock-on")],
        [stricken(), friend(order="brace-for-impact")],
        [stricken(criticals=[]), friend()],
        [stricken(criticals=["bridge"]), friend()],
        [stricken(side="b"), friend()],
        [stricken(), friend(notes={"repair-party-aboard": "a"})],
    ],
    ids=["far", "escort", "crippled", "order", "braced", "undamaged", "beyond repair", "enemy", "already sent"],
)
def test_who_cannot_send_one(ships):
    with refused(RULE):
        game(ships, send())


def test_the_sender_loses_a_point_of_leadership_until_the_damage_is_repaired():
    played = game([stricken(), friend()], send(), END, repair=[1] * 11 + [6])
    assert (leadership(played), state(played, "a")["criticals"]) == (6, ["port"])
    then(played, *ENEMY_TURN)
    assert (leadership(played), state(played, "a")["criticals"], thrown(played, "repair")) == (7, [], [6, 6])


def test_the_sender_takes_no_order_in_its_next_turn_even_if_the_repair_is_made():
    played = game([stricken(), friend()], send(), END, *ENEMY_TURN, repair=[6])
    with refused(RULE):
        then(played, order("lock-on", "a2"))
    then(played, move(10), move(10, id="a2"), *[END] * 4, *ENEMY_TURN, order("lock-on", "a2"))
    assert state(played, "a2")["order"] == "lock-on"


def test_in_the_enemys_end_phase_the_side_is_asked():
    played = game([stricken(), friend()], side="b")
    question = asked(played, END)
    assert (question.seat, question.kind, question.default) == ("a", "repair-party", "no")
    then(played, {"do": "answer", "choice": "send-a"})
    assert thrown(played, "repair") == [6]
    with refused(RULE):
        then(played, order("lock-on", "a2"))


def test_both_cards_show_the_party():
    cards = board(game([stricken(name="Agrippa"), friend()], send()).view("b")).ships
    assert cards["a"].badges == ["1 repair party aboard"]
    assert cards["a2"].badges == ["Repair party on Agrippa", "No orders next turn"]
