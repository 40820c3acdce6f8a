import pytest

from highorbit.core.saves import open_game, save_game
from highorbit.core.schema.errors import BadInput
from highorbit.core.schema.messages import Award
from highorbit.gothic.leadership import needed
from highorbit.gothic.modules.house_rules.figures import FIGURES
from highorbit.gothic.rules import RULES, new_game
from highorbit.gothic.schema.house_rules import TransportFigures
from highorbit.gothic.schema.setup import Fleet, FleetShip, Setup
from highorbit.gothic.sequence import score
from tests.gothic.helpers import END, a, b, fire, play, ship, thrown

VICTORY_POINTS = {"scenario": "skirmish", "options": {"scoring": "victory-points"}}


def begin(*classes, rules=("logistic-support",)):
    fleets = {"a": Fleet([FleetShip(name) for name in classes]), "b": Fleet([FleetShip("Murder")])}
    return new_game(Setup("skirmish", fleets, list(rules)), record=False)


def cargo(ship_class="Transport", id="a2", **fields):
    return ship(id, ship_class, (100, 20 + 10 * int(id[1])), **fields)


def game(phase, ships, *commands, **fields):
    return play(phase, ships, *commands, rules=["logistic-support"], **fields)


def penalties(*transports):
    """The admiral's leadership of 9, another ship's 7, and eight repair dice, as they stand."""
    played = game("end", [a(options=["admiral"], criticals=["port"]), cargo("Lunar", "a9"), *transports, b()], END)
    return (*[needed(played.state, played.state.ship(id), []) for id in ("a", "a9")], *thrown(played, "repair"))


def test_a_fleet_under_a_thousand_points_needs_no_transport():
    assert len(begin(*["Lunar"] * 5).state.ships) == 6


@pytest.mark.parametrize(
    ("lunars", "enough", "too_few"),
    [
        (6, ["Transport"], []),
        (6, ["Armed Freighter"] * 2, ["Armed Freighter"]),
        (6, ["Transport"], ["Q-ship", "Escort Carrier"]),
        (11, ["Heavy Transport"], ["Transport"]),
    ],
)
def test_every_full_thousand_points_needs_a_full_transport(lunars, enough, too_few):
    """Eleven Lunars and a transport come to exactly 2,000."""
    assert begin(*["Lunar"] * lunars, *enough).result is None
    with pytest.raises(BadInput, match=r"fleets\.a: under Logistic Support .* add 1 Transport$"):
        begin(*["Lunar"] * lunars, *too_few)


def test_transports_have_a_price_only_under_the_rule():
    classes = "Transport", "Heavy Transport", "Armed Freighter"
    assert [each.profile.points for each in begin(*classes).state.ships[:3]] == [20, 80, 20]
    assert [each.profile.points for each in begin(*classes, rules=()).state.ships[:3]] == [0, 0, 20]


def test_the_price_counts_against_a_scenarios_budget():
    fleet = Fleet([FleetShip(name) for name in ["Lunar"] * 4 + ["Heavy Transport"]])
    with pytest.raises(BadInput, match="may spend 750, and its fleet costs 800"):
        new_game(Setup("fleet-engagement", {"a": fleet, "b": fleet}, ["logistic-support"], options={"points": "750"}))


@pytest.mark.parametrize(
    "transports",
    [
        [cargo(status="destroyed")],
        [cargo(status="disengaged")],
        [cargo(side="b", notes={"prize-first-side": "a"})],
        [cargo(status="destroyed"), cargo("Armed Freighter", "a3")],
        [cargo("Armed Freighter", status="destroyed"), cargo("Armed Freighter", "a3")],
    ],
    ids=["destroyed", "disengaged", "captured", "a half is left", "one of two halves"],
)
def test_losing_the_last_full_transport_costs_the_admiral_a_point_and_every_ship_a_repair_die(transports):
    assert penalties(*transports) == (8, 7, 7)


@pytest.mark.parametrize(
    "transports",
    [
        [],
        [cargo(status="destroyed"), cargo(id="a3")],
        [cargo(status="destroyed"), cargo("Armed Freighter", "a3"), cargo("Armed Freighter", "a4")],
        [cargo("Heavy Transport", damage=5)],
        [cargo(status="disengaged", notes={"escaped": True})],
    ],
    ids=["none brought", "another", "two halves", "crippled", "got through"],
)
def test_otherwise_there_is_no_penalty(transports):
    assert penalties(*transports) == (9, 7, 8)


def test_the_loss_is_told_once():
    ships = [a(at=(10, 10)), cargo(), b(at=(110, 40))]
    played = game("shooting", ships, fire(target="a2", id="b"), END, END, side="b", hit=[6] * 9)
    assert len([event for event in played.events("") if "lost its supplies" in event.text]) == 1


def test_surviving_transport_value_scores_and_a_lost_transport_scores_its_price():
    classes = ["Transport", "Armed Freighter", "Heavy Transport"]
    transports = [cargo(name, f"a{n}") for n, name in enumerate(classes, 2)]
    played = game("end", [*transports, cargo(id="a5", status="destroyed"), b()], **VICTORY_POINTS)
    assert [score(played.state, side) for side in "ab"] == [10 + 5 + 20, 20]


def test_the_saved_result_records_it_whatever_the_scoring():
    played = game("end", [cargo("Heavy Transport"), b(status="disengaged")], END, scenario="skirmish")
    result = open_game(RULES, save_game(played)).result
    assert (result.scores["a"], result.awards) == (0, [Award("transport-value", "a", "a2", 20)])


def test_a_classs_transport_value_is_data(monkeypatch):
    monkeypatch.setitem(FIGURES.logistic_support.transports, "Armed Freighter", TransportFigures(10, 35))
    assert begin(*["Lunar"] * 6, "Armed Freighter").state.ships[6].profile.points == 35
