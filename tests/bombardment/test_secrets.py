import random

import msgspec
import pytest
from msgspec.structs import replace

from highorbit.bombardment.schema.commands import Arrange, FinishPhase, FlyShip, SendSquads, UseSystem
from highorbit.bombardment.schema.state import Piece
from highorbit.bombardment.table.board import board
from highorbit.bots.bombardment.layouts import suggest
from highorbit.core.dice import Dice
from highorbit.core.schema.errors import Refused
from highorbit.core.schema.messages import Answer
from tests.bombardment.helpers import LOWER, UPPER, battery, play, position, section, set_up_to, skip_to, unit

# In a block of five by two, with homes at every other place, any order of the rest is legal; and so is its opposite.
CELLS = [(26 + 2 * (n // 2), 20 + 2 * (n % 2)) for n in range(10)]


def known_to_the_attacker(game):
    """Everything that reaches that seat, in its order."""
    first, later = game.replay("a")
    views = [first, *[view for _, view in later], game.view("a"), game.view("")]
    seen = [[game.ruleset.dump(view), board(view, "a")] for view in views]
    asked = [game.version("a"), game.waiting(), game.options("a"), game.why_not_undo("a")]
    return msgspec.json.encode([seen, game.events("a"), game.commands("a"), asked])


def shuffled_game(seed):
    """The same places each time, with the types, the garrisons, the blanks and the order of placing all changed."""
    chance, game = random.Random(seed), set_up_to("city")
    homes = [cell for cell in CELLS if (sum(cell) // 2 + seed) % 2]
    others = [cell for cell in CELLS if cell not in homes]
    cells = chance.sample(homes, 5) + chance.sample(others, 5)
    city = suggest(game.view("b"), Dice()).postings
    city = [replace(posting, at=at, troops=chance.randrange(15)) for posting, at in zip(city, cells, strict=True)]
    play(game, Arrange(chance.sample(city, 10)))
    postings = suggest(game.view("b"), Dice()).postings
    satellites = [replace(p, at=(30, 30)) for p in postings if "satellite" in p.piece]
    counters = chance.sample([p for p in postings if "satellite" not in p.piece], len(postings) - len(satellites))
    counters = [
        replace(p, at=(10 + 3 * n, 14), troops=0 if "blank" in p.piece else chance.randrange(5))
        for n, p in enumerate(counters)
    ]
    play(game, Arrange(satellites + chance.sample(counters, len(counters))))
    play(game, suggest(game.view("a"), Dice()))
    return game


def refusals(game):
    found = []
    for id in [*game.view("a").pieces, "b-beam-battery-1", "industrial-1", "b-cruiser-1"]:
        for command in [FlyShip(id), FlyShip("a-frigate-1", ram=id), UseSystem("a-dreadnought-1", "missiles", id)]:
            try:
                game.copy().play("a", command)
            except Refused as refusal:
                found.append(str(refusal))
    return found


def test_the_attacker_cannot_tell_a_blank_from_a_battery_or_one_section_from_another():
    games = [shuffled_game(seed) for seed in range(4)]
    for kind in ("section", "counter"):
        truths = {tuple((p.kind, p.focus) for id, p in g.state.pieces.items() if id.startswith(kind)) for g in games}
        assert len(truths) == 4
    for command in [FinishPhase(), UseSystem("a-dreadnought-1", "beams", "section-8"), *[FinishPhase()] * 5]:
        assert len({tuple(refusals(game)) for game in games}) == 1
        for game in games:
            play(game, command)
    assert games[0].state.pieces["section-8"].hull < 500
    assert len({known_to_the_attacker(game) for game in games}) == 1


def test_a_hidden_garrison_moves_and_fights_without_showing_its_number():
    def fought(garrison):
        city = section("city", (10, 10), troops=garrison, boarders=2), section("next", (12, 10), troops=garrison)
        game = position("assault", *city, side="b")
        play(game, SendSquads("next", garrison - 1, target="city"))
        return game

    assert known_to_the_attacker(fought(5)) == known_to_the_attacker(fought(9))
    games = [position("assault", section("city", (10, 10), troops=n, boarders=1)) for n in (40, 60)]
    for game in games:
        play(game, FinishPhase(), Answer("fight"))
    assert known_to_the_attacker(games[0]) == known_to_the_attacker(games[1])
    assert games[0].state.dice.rolled == games[1].state.dice.rolled


def blank(at):
    return Piece("blank", "blank", "b", "blank", "", "active", *map(float, at), hidden=True, uncounted=True), None


def test_a_scan_shows_the_type_and_the_garrison_and_cannot_be_undone():
    hidden = section("city", (20, 10), troops=7), battery("gun", (20, 14), hidden=True), blank((20, 6))
    game = position("fire", unit("ship", scanners=3), *hidden)
    with pytest.raises(Refused, match="not a target"):
        play(game, UseSystem("ship", "beams", "gun"))
    play(game, *[UseSystem("ship", "scan", id) for id in ("city", "gun", "blank")])
    seen = game.view("a").pieces
    assert (seen["city"].focus, seen["city"].troops.assault) == ("industrial", 7)
    assert (seen["gun"].kind, seen["blank"].status) == ("battery", "removed")
    assert game.why_not_undo("a") is not None


@pytest.mark.parametrize(("level", "focus", "kind"), [(LOWER, "industrial", "battery"), (UPPER, "", "counter")])
def test_only_a_low_overflight_reveals_and_it_does_not_count_the_garrison(level, focus, kind):
    hidden = section("city", (13, 10.9), troops=7), battery("gun", (16, 10), hidden=True), section("aside", (13, 8.9))
    game = position("movement", unit("ship", level=level), *hidden)
    play(game, FlyShip("ship", (18, 10)))
    seen = game.view("a").pieces
    assert (seen["city"].focus, seen["gun"].kind, seen["aside"].focus, seen["city"].troops.assault) == (
        focus,
        kind,
        "",
        0,
    )


def test_a_battery_is_revealed_when_it_fires():
    game = position("assault", unit("ship"), battery("gun", (16, 10), hidden=True))
    skip_to(game, "b", "fire")
    play(game, UseSystem("gun", "beams", "ship"))
    assert game.view("a").pieces["gun"].kind == "battery"


@pytest.mark.parametrize("people", [["a"], ["a", "b"]])
def test_the_attacker_is_never_asked_to_roll_real_dice_for_a_hidden_garrison(people):
    game = position("assault", section("city", (10, 10), troops=3, boarders=2))
    game.use_real_dice(people)
    play(game, FinishPhase(), Answer("fight"))
    assert (game.question.seat, game.question.throw.count) == ("a", 2)
    play(game, Answer("8 1"))
    if "b" in people:
        assert (game.question.seat, game.question.throw.count) == ("b", 3)
        play(game, Answer("1 1 1"))
    assert (game.question, game.state.pieces["city"].troops.assault) == (None, 2)
    assert [roll.dice for event in game.events("a") for roll in event.rolls] == [[8, 1]]
    assert game.state.dice.typed_by == tuple(people)
