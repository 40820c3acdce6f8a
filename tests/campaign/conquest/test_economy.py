import pytest

from highorbit.campaign.conquest.commands import (
    Build,
    Cancel,
    FormSquadron,
    Improve,
    Load,
    Move,
    Offer,
    Plan,
    Recrew,
    Repair,
    Scrap,
    Train,
)
from highorbit.campaign.conquest.economy import income, ledgers, output
from highorbit.campaign.conquest.orders import order_texts
from highorbit.campaign.conquest.rules import RULES
from highorbit.gothic.fleet_lists import fleet_lists
from tests.campaign.conquest.helpers import AT, at_muster, campaign, finish, fleet, improve, next_turn, refusal, spent


def test_output_adds_improvements_and_takes_off_upkeep():
    game = campaign()
    for each in ("orbital-mine", "colony", "installation", "station"):
        game.play("a", Improve("home-a", each))
    game.play("a", Train("home-a", "troops", 2))
    assert spent(game, "a") == 150 + 300 + 100 + 100 + 200
    game.state.change_planet("far", owner="a")
    next_turn(game)
    assert [line.amount for line in game.state.players["a"].ledger.lines] == [500, 1000, 300, 500, -50, -50, -20]
    assert game.state.players["a"].treasury == 100_000 - 8500 + 2180
    assert game.state.planets["home-a"].militia == 12
    assert game.state.ships["home-a-station"].ship_class == "Orbital Defence Station"


def test_each_turns_ledger_is_kept():
    game = at_muster()
    game.play("a", Improve("home-a", "mine"))
    finish(game)
    game.play("a", Build("home-a", "Sword", 2))
    next_turn(game)
    books = ledgers(game, "a")
    assert [[line.amount for line in each.lines] for each in books] == [
        [10_000, -1000, -9000],
        [1000, 200, -700],
        [1000, 200],
    ]
    assert [(each.opening, each.output, each.strength) for each in books[1:]] == [(0, 1200, 0), (500, 1200, 70)]


def test_limits_on_improvements():
    game = campaign()
    game.play("a", Improve("home-a", "mine"))
    assert "already" in refusal(game, "a", Improve("home-a", "mine"))
    assert "one kind of mine" in refusal(game, "a", Improve("home-a", "orbital-mine"))
    assert "installation" in refusal(game, "a", Train("home-a", "troops"))
    assert "does not hold" in refusal(game, "a", Improve("home-b", "mine"))
    game = campaign(both_mines=True)
    game.play("a", Plan([Improve("home-a", "mine"), Improve("home-a", "orbital-mine")]))
    assert output(game.view("a"), "a") == 1500


def test_points_are_spent_only_at_home_unless_the_terms_let_any_planet_be_improved():
    game = campaign()
    game.state.change_planet("mid", owner="a")
    for order in (Build("mid", "Lunar"), Improve("mid", "mine"), Train("mid", "troops")):
        assert "only at a home planet" in refusal(game, "a", order)
    game = campaign(improve_any_planet=True)
    game.state.change_planet("mid", owner="a")
    game.play("a", Improve("mid", "mine"))
    assert "only at a home planet" in refusal(game, "a", Build("mid", "Lunar"))
    assert "Only a home planet" in refusal(game, "a", Improve("mid", "colony"))


def test_a_side_builds_from_its_own_list():
    game = campaign()
    for name in ("Murder", "Ramilies", "Eldar Transport"):
        assert "has no" in refusal(game, "a", Build("home-a", name))
    assert "did you mean" in refusal(game, "a", Build("home-a", "Lunnar"))
    assert "cannot be bought" in refusal(game, "a", Build("home-a", "Lunar", options=("admiral",)))
    game.play("a", Build("home-a", "Lunar", options=("nova-cannon",), name="Mine Own"))
    assert (spent(game, "a"), game.view("a").ships["a1"].name) == (200, "Mine Own")


@pytest.mark.parametrize("faction", sorted({each.faction for each in fleet_lists()}))
def test_every_faction_is_offered_armed_ships_and_the_same_improvements(faction):
    game = campaign((faction, "Chaos"))
    offers = [option for option in game.options("a") if isinstance(option, Offer)]
    assert {offer.order.improvement: offer.cost for offer in offers if isinstance(offer.order, Improve)} == {
        "mine": 1000,
        "orbital-mine": 1500,
        "colony": 3000,
        "installation": 1000,
        "station": 1000,
    }
    builds = [offer for offer in offers if isinstance(offer.order, Build)]
    assert len(builds) > 4
    assert all(offer.cost > 0 for offer in builds)


def test_factions_have_their_own_names_for_improvements():
    state = campaign(("Eldar", "Dark Eldar", "Imperial")).state
    assert len({state.title(seat, "mine") for seat in "abc"}) == 3
    factions = {each.faction for each in fleet_lists()}
    assert set(state.figures.names) - {"usual"} <= factions
    state = campaign(("Tyranids", "Chaos")).state
    assert (state.title("a", "mine"), state.title("a", "installation")) == ("Hive", "Genetic vat")


def test_a_transport_holds_two_units_for_each_point_and_they_cost_no_upkeep_aboard():
    game = campaign()
    game.state.change_planet("home-a", troops=9)
    id = fleet(game, "a", "home-a", "Lunar", "Transport", "Heavy Transport", "Armed Freighter")
    assert "room for 7" in refusal(game, "a", Load(id, 8))
    assert "not that many" in refusal(game, "a", Load(id, 0, 1))
    game.play("a", Load(id, 7))
    assert output(game.view("a"), "a") == 1000 - 20
    assert "unloaded" in refusal(game, "a", Scrap("a2"))
    game.play("a", Load(id, -3))
    assert output(game.view("a"), "a") == 1000 - 50


def test_a_colony_pays_whoever_commands_the_orbit():
    game = campaign()
    improve(game, "home-b", "colony")
    fleet(game, "a", "home-b", "Transport")
    assert [output(game.state, seat) for seat in "ab"] == [1000, 1500]
    fleet(game, "a", "home-b", "Sword")
    assert [output(game.state, seat) for seat in "ab"] == [1500, 1000]
    assert income(game.state, "a")[-1].text == "Home-B: Secondary colony"
    fleet(game, "b", "home-b", "Infidel")
    assert [output(game.state, seat) for seat in "ab"] == [1000, 1500]


def test_a_dock_charges_five_points_a_hit_and_a_tenth_of_the_ship_for_each_critical():
    game = campaign()
    fleet(game, "a", "home-a", "Lunar")
    fleet(game, "a", "mid", "Lunar", "Transport", troops=1)
    for id in ("a1", "a2"):
        game.state.change_ship(id, damage=5, criticals=("prow", "shields"))
    game.play("a", Repair("a1", "hits"))
    assert spent(game, "a") == 25
    game.play("a", Repair("a1"))
    assert spent(game, "a") == 25 + 2 * 18
    assert "home planets" in refusal(game, "a", Repair("a2"))
    game.play("a", Recrew("a2"))
    assert "No crew replacement" in refusal(game, "a", Recrew("a2"))
    next_turn(game)
    assert [(game.state.ships[id].damage, len(game.state.ships[id].criticals)) for id in ("a1", "a2")] == [
        (0, 0),
        (1, 2),
    ]


def test_scrap_is_worth_half_or_a_quarter_for_a_hulk():
    game = campaign()
    fleet(game, "a", "home-a", "Lunar")
    id = fleet(game, "a", "mid", "Lunar")
    assert "home planets" in refusal(game, "a", Scrap("a2"))
    game.state.change_ship("a2", damage=8)
    assert "hulk" in refusal(game, "a", Repair("a2"))
    assert "tow" in refusal(game, "a", Move(id, AT["home-a"]))
    game.play("a", Scrap("a1"))
    assert spent(game, "a") == -90
    game.play("a", Scrap("a2"))
    assert spent(game, "a") == -90 - 45
    next_turn(game)
    assert (game.state.ships, game.state.fleets) == ({}, {})


def test_a_squadron_has_at_most_six_escorts():
    game = campaign()
    fleet(game, "a", "mid", "Lunar", *["Sword"] * 7)
    game.play("a", FormSquadron(tuple(f"a{number}" for number in range(2, 8)), "Pike"))
    assert "at most 6" in refusal(game, "a", FormSquadron(("a8",), " pike"))
    assert "not an escort" in refusal(game, "a", FormSquadron(("a1",), "Van"))


def test_cancelling_an_order_takes_those_that_depended_on_it():
    game = campaign()
    before = RULES.dump(game.view("a"))
    game.play("a", Plan([Improve("home-a", "installation"), Improve("home-a", "mine"), Train("home-a", "troops")]))
    game.play("a", Cancel(0))
    assert order_texts(game.state, "a") == ["Home-A: Ground mining compound"]
    assert "no such order" in refusal(game, "a", Cancel(1))
    game.play("a", Cancel(0))
    assert RULES.dump(game.view("a")) == before


@pytest.mark.parametrize(
    "options",
    [("expert-gunnery",), ("extra-turrets",), ("space-marine-terminators",), ("special-torpedoes", "vortex-torpedoes")],
)
def test_what_must_be_earned_or_rolled_for_cannot_be_built(options):
    assert "cannot be bought" in refusal(campaign(), "a", Build("home-a", "Lunar", 1, options))
