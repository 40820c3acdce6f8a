"""What must hold all through a campaign, whoever plays it."""

from collections import Counter
from pathlib import Path

import pytest

from highorbit.campaign.aftermath import SHIP_JOINED, SHIP_LOST, SHIP_TAKEN
from highorbit.campaign.conquest.atlas import apart
from highorbit.campaign.conquest.bots.roster import make_bot
from highorbit.campaign.conquest.commands import Build, Finish, Move
from highorbit.campaign.conquest.economy import ledgers
from highorbit.campaign.conquest.rules import RULES, new_campaign
from highorbit.campaign.conquest.schema import Contender, Terms
from highorbit.campaign.conquest.simulation import play_out, stock_players
from highorbit.core.bot import drive
from highorbit.core.documents import parse
from highorbit.core.saves import open_game, restore_game, save_game
from highorbit.core.schema.errors import BadInput
from tests.campaign.conquest.helpers import AT, campaign, finish, fleet, improve, next_turn, refusal

SAMPLE = Path(__file__).parents[2] / "samples/conquest-v1.json"
SMALL = {"starting_points": 600, "scopes": {"segmentum": {"homes": [0, 6, 2], "neutrals": [0, 6, 1]}}}


def detected(state, seat, at):
    posts = [fleet.at for fleet in state.fleets.values() if fleet.owner == seat and not fleet.in_gate]
    posts += [state.atlas.at(id) for id, planet in state.planets.items() if seat and planet.owner == seat]
    spied = [state.atlas.at(id) for id, planet in state.planets.items() if seat in planet.spies]
    return at in spied or any(apart(at, post) <= 1 for post in posts)


def check_view(state, seat, view):
    assert (view.dice.rolled, view.dice.seed, view.memory) == (0, 0, {})
    assert set(view.orders) <= {seat}
    foreign = [fleet for fleet in view.fleets.values() if fleet.owner != seat]
    assert {fleet.id for fleet in foreign} == {
        id
        for id, each in state.fleets.items()
        if each.owner != seat and not each.in_gate and detected(state, seat, each.at)
    }
    assert not any(fleet.route or fleet.troops or fleet.infiltrators for fleet in foreign)
    seen = {id for id in state.planets if detected(state, seat, state.atlas.at(id))}
    shown = {id for fleet in foreign for id in fleet.ships} | {f"{id}-station" for id in seen}
    assert {id for id, ship in view.ships.items() if ship.owner != seat} <= shown
    assert {id for id, planet in view.planets.items() if planet.seen is None} == seen
    assert all(set(planet.spies) <= {seat} for planet in view.planets.values())
    assert not any(player.treasury or player.ledger.lines for other, player in view.players.items() if other != seat)
    assert all(seat in each.seats for each in view.engagements.values())


@pytest.mark.parametrize(("seed", "scope"), [(1, "system"), (5, "segmentum")])
def test_the_books_balance_ships_are_accounted_for_and_views_keep_secrets(seed, scope):
    players = tuple(Contender(each) for each in ("Eldar", "Chaos", "Imperial"))
    game = new_campaign(Terms(players, scope, 6, estimated=True, figures=SMALL, seed=seed))
    bots = {seat: make_bot(name, seed) for seat, name in zip("abc", ("random", "governor", "governor"), strict=True)}
    seats, known = [*game.seats(), ""], {}
    while drive(game, bots, 1) and game.result is None:
        RULES.check(game.state)
        for seat in seats:
            view = game.view(seat)
            check_view(game.state, seat, view)
            if seat:
                # A view changes only with its version, so no secret command shows in another's.
                now = (game.version(seat), RULES.dump(view))
                assert now == known.get(seat, now) or now[0] != known[seat][0]
                known[seat] = now
    assert game.state.battles

    owners = {}
    for entry in game.entries():
        event = entry.event
        joined = [id for id, ship in entry.changes.get("ships", {}).items() if ship and id not in owners]
        if event.kind == SHIP_JOINED:
            assert event.actor not in owners
            owners[event.actor] = event.seat
        elif event.kind == SHIP_TAKEN:
            owners[event.actor] = event.seat
        elif event.kind == SHIP_LOST:
            del owners[event.actor]
        assert not joined or event.kind == SHIP_JOINED
    assert owners == {id: ship.owner for id, ship in game.state.ships.items()}
    assert max(Counter(id for each in game.state.fleets.values() for id in each.ships).values()) == 1

    for seat in game.seats():
        balance = 0
        for turn, ledger in enumerate(ledgers(game, seat)):
            assert (ledger.turn, ledger.opening) == (turn, balance)
            balance += sum(line.amount for line in ledger.lines)
        assert (turn, balance) == (game.state.turn, game.state.players[seat].treasury)
    assert RULES.dump(open_game(RULES, save_game(game)).state) == RULES.dump(game.state)


def test_orders_are_secret_and_do_not_make_another_seats_stale():
    game = campaign()
    fleet(game, "b", (-3, 0), "Murder")
    id = fleet(game, "a", "home-a", "Lunar")
    before = RULES.dump(game.view("b")), game.version("b"), game.events("b"), game.commands("b")
    for command in (Build("home-a", "Mars"), Move(id, AT["mid"]), Finish()):
        game.play("a", command)
    assert (RULES.dump(game.view("b")), game.version("b"), game.events("b"), game.commands("b")) == before
    assert refusal(game, "b", Move(id, AT["mid"])) == f"This side has no fleet {id!r}."


def test_a_planet_out_of_sight_is_as_it_was_last_seen():
    game = campaign()
    improve(game, "home-b", "mine")
    id = fleet(game, "a", (3, 0), "Lunar")
    next_turn(game)
    game.play("a", Move(id, (2, 0)))
    finish(game)
    improve(game, "home-b", "colony", troops=4)
    planet = game.view("a").planets["home-b"]
    assert (planet.improvements, planet.troops, planet.seen) == (("mine",), 0, 2)


def test_the_governor_beats_a_random_one():
    wins = 0
    for seed in range(10):
        game = new_campaign(Terms(stock_players(2, seed), estimated=True, seed=seed), record=False)
        seat, other = "ab" if seed % 2 else "ba"
        play_out(game, {seat: make_bot("governor", seed), other: make_bot("random", seed)})
        wins += game.result.winner == seat
    assert wins >= 9


def test_the_sample_save_opens_and_plays_on():
    game = open_game(RULES, SAMPLE.read_bytes())
    assert (game.state.phase, len(game.state.seats)) == ("battles", 3)
    assert any(ship.record for ship in game.state.ships.values())
    assert RULES.dump(game.replay("a")[1][-1][1])["fleets"] == RULES.dump(game.view("a"))["fleets"]
    play_out(game, {seat: make_bot("governor", 1) for seat in game.seats()})
    assert game.result is not None


@pytest.mark.parametrize(
    ("table", "change", "message"),
    [
        ("players", {"treasury": 1}, "does not add up"),
        ("ships", {"class": "Dinghy"}, "unknown ship class"),
        ("ships", {"damage": 99}, "damage is impossible"),
        ("fleets", {"ships": ["nobody"]}, "one of its owner's fleets"),
        ("fleets", {"at": [50, 50]}, "on the map"),
        ("planets", {"owner": "z"}, "not playing"),
    ],
)
def test_a_damaged_save_is_refused(table, change, message):
    document = parse(SAMPLE.read_bytes())
    next(iter(document["state"][table].values())).update(change)
    with pytest.raises(BadInput, match=message):
        restore_game(RULES, document)
