import pytest

from highorbit.gothic.table.board import board
from tests.gothic.helpers import a, play, state

# Points, type, hits, speed, turn, shields, prow and other armour, turrets; then each weapon as kind, range, strength.
# "side" stands for a port weapon that fires left and its starboard twin.
SHEETS = {
    "Retribution": ("345 battleship 12 20 45 4 6 5 4", "side b 60 12, dorsal l 60 3 flr, prow t 30 9 f"),
    "Dictator": ("220 cruiser 8 20 45 2 6 5 3", "side bays 0 2, side b 30 6, prow t 30 6 f"),
    "Dominator": ("190 cruiser 8 20 45 2 6 5 2", "side b 30 12, prow nova 150 1 f"),
    "Tyrant": ("185 cruiser 8 20 45 2 6 5 2", "side b 45 4, side b 30 6, prow t 30 6 f"),
    "Gothic": ("180 cruiser 8 20 45 2 6 5 2", "side l 30 4, prow t 30 6 f"),
    "Lunar": ("180 cruiser 8 20 45 2 6 5 2", "side l 30 2, side b 30 6, prow t 30 6 f"),
    "Dauntless": ("110 cruiser 6 25 90 1 5 5 1", "side b 30 4, prow l 30 3 f"),
    "Sword": ("35 escort 1 25 90 1 5 5 2", "hull b 30 4 flr"),
    "Cobra": ("30 escort 1 30 90 1 4 4 1", "prow t 30 2 f, hull b 30 1 flr"),
    "Desolator": ("300 battleship 12 25 45 4 5 5 4", "side l 60 4, dorsal b 60 6 flr, prow t 30 9 f"),
    "Devastation": ("190 cruiser 8 25 45 2 5 5 3", "side bays 0 2, side l 60 2, prow b 30 6 flr"),
    "Carnage": ("180 cruiser 8 25 45 2 5 5 2", "side b 45 6, side b 60 4, prow b 60 6 flr"),
    "Inferno": ("180 cruiser 8 25 45 2 5 5 2", "side l 45 2, side b 45 4, prow b 60 6 flr"),
    "Murder": ("170 cruiser 8 25 45 2 5 5 2", "side b 45 10, prow l 60 2 f"),
    "Slaughter": ("165 cruiser 8 30 45 2 5 5 2", "side l 30 2, side b 30 8, prow b 30 6 flr"),
    "Iconoclast": ("30 escort 1 30 90 1 4 4 1", "hull b 30 3 flr"),
}
KINDS = {"b": "batteries", "l": "lances", "t": "torpedoes", "bays": "launch-bays", "nova": "nova-cannon"}
ARCS = {"f": "front", "l": "left", "r": "right"}


def weapons(text):
    for mount, kind, reach, strength, *arcs in map(str.split, text.split(",")):
        for place, letters in [("port", "l"), ("starboard", "r")] if mount == "side" else [(mount, arcs[0])]:
            yield place, KINDS[kind], int(reach), int(strength), [] if kind == "bays" else [ARCS[n] for n in letters]


@pytest.mark.parametrize("name", SHEETS)
def test_the_data_sheet(name):
    card = board(play("movement", [a(name)]).view("a")).ships["a"]
    figures, armament = SHEETS[name]
    assert figures == (
        f"{card.points} {card.type} {card.hits} {card.speed:g} {card.turn} {card.shields} "
        f"{card.prow_armour} {card.armour} {card.turrets}"
    )
    fitted = [(each.mount, each.kind, each.range, each.strength, sorted(each.arcs)) for each in card.weapons]
    assert sorted(fitted) == sorted(weapons(armament))
    assert card.radius == (3 if card.type == "battleship" else 1.6)


@pytest.mark.parametrize(("die", "leadership"), list(enumerate([6, 7, 7, 8, 8, 9], 1)))
def test_the_leadership_table(die, leadership):
    game = play("movement", [a(leadership=0)], dice={"starting-leadership": [die]})
    assert state(game, "a")["leadership"] == leadership
