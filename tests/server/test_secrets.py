"""Two games that differ only in one side's secret must look the same to everyone else, in all that the API gives."""

import pytest

from highorbit.core.documents import plain
from highorbit.core.schema.errors import Refused
from highorbit.core.schema.messages import Answer
from highorbit.gothic.positions import write_position
from highorbit.gothic.rules import RULES
from highorbit.gothic.schema.table import MoveAim, ToolAim
from highorbit.gothic.table.previews import preview
from highorbit.server.match import Match
from highorbit.server.tables import BATTLE, table
from tests.gothic.craft_helpers import B, fly, wave
from tests.gothic.helpers import END, a, asked, b, fire, move, order, play, ship
from tests.gothic.modules.sub_plots import during, notes
from tests.gothic.scenarios.staging import begin, mark, special, squadron

FIVE = ["Lunar", "Gothic", "Dauntless", "Sword", "Cobra"]


def formations(choice):
    game = begin("fleet-engagement", ["Lunar"], ["Murder"])
    game.state.acting_side = "a"
    special(game, ["sphere", "wedge"][choice])
    yield game


def divisions(choice):
    game = begin("escalating-engagement", [*FIVE, "Firestorm"], FIVE)
    if choice:
        shared = next(each for each in game.state.staging.contacts if len(each.units) > 1)
        special(game, "assign", ship=shared.units[0], target="contact-a1")
    yield game
    special(game, "confirm")
    yield game


def clusters(choice):
    attackers = ["Murder", *squadron("Iconoclast", 3)]
    game = begin("convoy", attackers, ["Transport"] * 2, attack_rolls=[1], attackers=[1, 6])
    for number, x in ((1, 60), (2, 120)):
        mark(game, f"contact-{number}", x, 60, holds=["torpedoes", "attack-craft"][choice])
        yield game


def bids(choice):
    game = begin("skirmish", ["Lunar"], ["Murder"], {"battlezone": "contested"})
    game.play("a", game.options("a")[0].command)
    game.play("a", Answer(["flare-region", "deep-space"][choice]))
    yield game


def decoy(choice):
    ships = [a(), ship("a2", "Lunar", (60, 50)), b(at=(90, 70))]
    game = during(notes("decoy") | {"a:decoy": ["a", "a2"][choice]}, "movement", ships)
    for command in [order("lock-on"), move(12), move(15, id="a2"), END, END, END, END, move(15, id="b"), END]:
        asked(game, command)
        yield game


def q_ship(choice):
    first, second = ("Q-ship", "Transport") if choice else ("Transport", "Q-ship")
    ships = [a(first, name="One"), ship("a2", second, (100, 40), name="Two"), b(at=(100, 60), heading=180)]
    yield play("shooting", ships, side="b")
    waves = [wave("bw", (60, 70), B), wave("bx", (66, 70), B), wave("by", (150, 100), B)]
    game = play("ordnance", ships, side="b", ordnance=waves)
    for id in ("bw", "bx"):
        asked(game, fly((60, 60), id=id))
        while game.question:
            yield game
            game.play("a", Answer("hold" if game.question.kind == "q-ship" else "no"))
        yield game


def outcome(attempt):
    try:
        return plain({"accepted": attempt()})
    except Refused as refusal:
        return refusal.rule, refusal.reason


def seen(game, seat):
    view = game.view(seat)
    ids = ["a", "a1", "a2", "b", "contact-1", "contact-a1"]
    commands = [command for id in ids for command in (move(18, id=id), order("lock-on", id), fire(id=id))]
    commands += [{"do": "place-contact", "contact": id, "at": [90, 60]} for id in ids]
    aims = [aim for id in ids for aim in (MoveAim(id, (90, 60)), ToolAim(id, "place-contact", (90, 60)))]
    return {
        "table": plain(table(Match(BATTLE, "", "", {"a": "person", "b": "person"}, 0, game), seat, 0)),
        "position": write_position(view),
        "options": game.options(seat),
        "commands": [played.command for played in game.commands(seat)],
        "refusals": [outcome(lambda each=each: game.copy().play(seat, RULES.read_command(each))) for each in commands],
        "previews": [outcome(lambda aim=aim: preview(view, seat, aim)) for aim in aims] if seat else [],
    }


@pytest.mark.parametrize("secret", [formations, divisions, clusters, bids, decoy, q_ship])
def test_nobody_else_can_tell(secret):
    for one, other in zip(secret(0), secret(1), strict=True):
        for seat in ("b", ""):
            assert seen(one, seat) == seen(other, seat)
