import tomllib
import unicodedata

import pytest

from highorbit.core.documents import parse
from highorbit.core.schema.errors import BadInput, Refused
from highorbit.gothic.positions import outcome, play_position, position_game, read_position, write_position
from tests.gothic.helpers import (
    END,
    a,
    b,
    fire,
    launch,
    move,
    order,
    play,
    salvo,
    ship,
    state,
    then,
    turn,
)


def test_an_export_opens_to_the_same_position_after_every_command():
    ships = [
        a(),
        ship("a2", "Sword", (20, 20)),
        b(at=(85, 75), criticals=["fire"]),
        ship("b2", "Murder", (9, 9), damage=8),
    ]
    game = play("movement", ships, hit=[6] * 4, blast_markers=[[100, 100]], table=[150, 130])
    steps = [
        order("lock-on"),
        move(15),
        move(turn(33.3), 20, id="a2"),
        END,
        fire("batteries"),
        launch(10),
        END,
        END,
        END,
    ]
    for command in steps:
        text = write_position(then(game, command).state)
        opened = play_position(read_position(tomllib.loads(text)))
        assert write_position(opened.state) == text
        assert opened.options(opened.waiting()[0]) == game.options(game.waiting()[0])
        for key in ("ships", "ordnance", "blast_markers", "phase", "side", "turn"):
            assert outcome(opened)[key] == outcome(game)[key]


POSITION = """phase = "movement"
[[ships]]
id = "a"
class = "Kill Kroozer"
name = "Épée"
side = "a"
at = [60, 60]
heading = 0
"""


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + POSITION.replace("\n", "\r\n"),
        POSITION.replace("\n", "\r"),
        POSITION.replace("class", "Class").replace("Kill Kroozer", " KILL  kroozer ").replace("Épée", "Épée "),
        unicodedata.normalize("NFD", POSITION),
    ],
    ids=["windows", "mac", "typed", "decomposed"],
)
def test_a_position_reads_the_same_however_it_was_saved(text):
    (only,) = position_game(read_position(parse(text.encode()))).state.ships
    assert (only.name, only.profile.name, only.at) == ("Épée", "Kill Kroozer", (60, 60))


def test_names_match_in_any_case():
    game = play("Movement", [a("LUNAR class cruiser")], order("Lock On", "A"))
    assert state(game, "a")["order"] == "lock-on"


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ({"phase": "tea"}, "phase"),
        ({"ships": []}, "ships"),
        ({"ships": [a("Lunatic")]}, "class"),
        ({"ships": [a(), a()]}, "id"),
        ({"ships": [a(at=(1,))]}, "at"),
        ({"ships": [a(at=(500, 5))]}, "at"),
        ({"ships": [a(heading=float("nan"))]}, "heading"),
        ({"ships": [a(side="c")]}, "side"),
        ({"ships": [a(damage=9)]}, "damage"),
        ({"ships": [a(damage=-1)]}, "damage"),
        ({"ships": [a(order="charge")]}, "order"),
        ({"ships": [a(criticals=["galley"])]}, "criticals"),
        ({"ships": [a(colour="red")]}, "colour"),
        ({"ships": [a(spent=[1])]}, "spent"),
        ({"rules": ["no-such-rule"]}, "rules"),
        ({"scenario": "picnic"}, "scenario"),
        ({"table": [0, 0]}, "table"),
        ({"blast_markers": [[1]]}, "blast_markers"),
        ({"ordnance": [salvo("as", (5, 5), strength=0)]}, "strength"),
        ({"acting_ship": "nobody"}, "acting_ship"),
        ({"commands": [{"do": "dance"}]}, "do"),
        ({"commands": [{"do": "fire", "ship": "a"}]}, "target"),
        ({"commands": [fire()], "dice": {"hit": [7]}}, "hit"),
    ],
)
def test_a_malformed_position_names_the_field(fields, named):
    with pytest.raises(BadInput, match=rf"\b{named}\b"):
        play_position(read_position({"phase": "shooting", "ships": [a(), b()], **fields}))


def test_a_refused_command_is_numbered():
    with pytest.raises(Refused, match=r"commands\[1\]"):
        play("shooting", [a(), b()], fire(), fire())
