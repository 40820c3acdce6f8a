from highorbit.campaign.conquest.commands import Jump, LinkGates, Move, PlaceGate, RazeGate, SendUnits, SetGate, Treaty
from highorbit.campaign.conquest.economy import income, output
from tests.campaign.conquest.helpers import AT, ally, campaign, finish, fleet, next_turn, refusal, script, spent


def gated(third="Chaos"):
    """Side a has linked gates on its home planet and on mid."""
    game = campaign(("Eldar", "Imperial", third))
    game.state.change_planet("mid", owner="a")
    game.play("a", PlaceGate("home-a"))
    game.play("a", PlaceGate("mid", "home-a"))
    assert spent(game, "a") == 200
    next_turn(game)
    return game


def test_only_the_eldar_and_the_dark_eldar_build_gates_which_cost_fifty_a_turn():
    game = gated("Dark Eldar")
    assert output(game.state, "a") == 1500 - 100
    assert "Only the Eldar" in refusal(game, "b", PlaceGate("home-b"))
    assert "already" in refusal(game, "a", PlaceGate("mid"))
    game.play("c", PlaceGate("home-c"))
    assert "another's" in refusal(game, "c", LinkGates("home-c", "mid"))


def test_a_ship_is_lost_in_a_gate_on_two_or_twelve_and_the_rest_arrive_next_turn():
    game = gated()
    id = fleet(game, "a", "home-a", "Shadow", "Shadow", "Shadow", "Shadow")
    fleet(game, "b", "mid", "Lunar")
    game.play("a", Jump(id, "mid"))
    script(game, gate=[1, 1, 1, 2, 6, 5, 6, 6])
    finish(game)
    assert game.state.fleets[id].ships == ("a2", "a3")
    assert (game.state.phase, game.state.engagements) == ("landings", {})
    assert id not in game.view("b").fleets
    finish(game)
    assert game.view("b").fleets[id].at == AT["mid"]


def test_ground_units_go_through_a_gate_too():
    game = gated()
    game.state.change_planet("home-a", troops=3, infiltrators=1)
    assert "Send some" in refusal(game, "a", SendUnits("home-a", "mid", 4))
    game.play("a", SendUnits("home-a", "mid", 3, 1))
    script(game, gate=[3, 3, 6, 6, 3, 3, 3, 3])
    next_turn(game)
    assert [(game.state.planets[id].troops, game.state.planets[id].infiltrators) for id in ("home-a", "mid")] == [
        (0, 0),
        (2, 1),
    ]


def test_an_ally_needs_permission_and_a_closed_gate_passes_nobody():
    game = gated()
    id = fleet(game, "b", "mid", "Lunar")
    ally(game, "a", "b")
    assert "No open gate" in refusal(game, "b", Jump(id, "home-a"))
    ally(game, "a", "b", gate_use=True)
    game.play("b", Jump(id, "home-a"))
    game.play("a", SetGate("home-a", closed=True))
    next_turn(game)
    assert game.state.fleets[id].at == AT["mid"]
    game.play("a", SetGate("home-a"))
    next_turn(game)
    game.play("b", Jump(id, "home-a"))
    script(game, gate=[3, 4])
    next_turn(game)
    assert game.state.fleets[id].at == AT["home-a"]


def test_gates_on_the_planets_of_allies():
    game = gated()
    assert "in orbit" in refusal(game, "a", PlaceGate("home-b", "mid"))
    for host in "bc":
        fleet(game, "a", f"home-{host}", "Hemlock")
        ally(game, host, "a")
        assert "granted gate sites" in refusal(game, "a", PlaceGate(f"home-{host}", "mid"))
        ally(game, host, "a", gate_sites=True)
        assert "must be linked" in refusal(game, "a", PlaceGate(f"home-{host}"))
        game.play("a", PlaceGate(f"home-{host}", "mid"))
    assert "both on other players' planets" in refusal(game, "a", LinkGates("home-b", "home-c"))
    assert "linked to it" in refusal(game, "a", SetGate("home-b", payer="home-a"))
    game.play("a", LinkGates("home-b", "home-a"))
    game.play("a", SetGate("home-b", payer="home-a"))
    next_turn(game)
    assert [(line.text, line.amount) for line in income(game.state, "a")[-2:]] == [
        ("Home-A: Warp gate on Home-B", -50),
        ("Mid: Warp gate on Home-C", -50),
    ]
    assert output(game.state, "b") == 1000
    assert "does not hold" in refusal(game, "c", RazeGate("home-b", "a"))
    game.play("b", RazeGate("home-b", "a"))
    next_turn(game)
    assert "a-home-b" not in game.state.gates
    assert game.state.gates["a-home-a"].links == ("mid",)


def test_an_alliance_takes_two_offers_gives_passage_and_can_be_broken_by_one():
    game = campaign(("Imperial", "Chaos", "Chaos"))
    id = fleet(game, "a", "mid", "Lunar")
    fleet(game, "b", "home-b", "Murder")
    assert "only to an ally" in refusal(game, "a", Treaty("b", gate_use=True))
    game.play("a", Treaty("b", alliance=True))
    next_turn(game)
    assert [game.view(seat).stance("a", "b").alliance for seat in "bc"] == [True, False]
    assert not game.state.allied("a", "b")
    game.play("b", Treaty("a", alliance=True))
    game.play("a", Move(id, AT["home-b"]))
    finish(game)
    assert (game.state.turn, game.view("c").allied("a", "b")) == (3, True)
    game.play("a", Treaty("b"))
    finish(game)
    assert [each.seats for each in game.state.engagements.values()] == [("a", "b")]
