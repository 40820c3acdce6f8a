import pytest
from msgspec.structs import replace

from highorbit.campaign.engagement import battle_setup, fight, read_outcome
from highorbit.campaign.estimate import estimate
from highorbit.campaign.form import checked, result_form
from highorbit.campaign.schema import Engagement, Fate, Force, Outcome, Vessel
from highorbit.core.schema.errors import BadInput, Refused
from highorbit.core.schema.messages import Result
from highorbit.gothic.modules.house_rules.boarding_to_capture import CAPTORS, FIRST_SIDE
from highorbit.gothic.rules import new_game


def engagement(*defenders, **changes):
    ours = (Vessel("x1", "x", "Old Scar", "Lunar", leadership=7, damage=2), Vessel("x2", "x", "Pin", "Sword"))
    theirs = tuple(Vessel(f"y{number}", "y", f"Foe {number}", name) for number, name in enumerate(defenders, 1))
    return Engagement("e", 1, "Here", "campaign-battle", Force("x", "Us", ours), Force("y", "Them", theirs), **changes)


@pytest.mark.parametrize(
    ("winner", "fates", "message"),
    [
        ("a", {"x9": Fate()}, "No ship 'x9'"),
        ("a", {"y1": None}, "what became of Foe 1"),
        ("a", {"x1": Fate("active", 1)}, "Old Scar began with 2 damage"),
        ("a", {"x1": Fate("active", 8)}, "Old Scar has no hits left"),
        ("a", {"x2": Fate("hulk")}, "Pin cannot end this battle as hulk"),
        ("a", {"x2": Fate(criticals=("prow",))}, "Pin cannot have the critical hit"),
        ("a", {"y1": Fate(criticals=("orbit",))}, "Foe 1 cannot have the critical hit"),
        ("a", {"y1": Fate("captured", by=("x1",))}, "Foe 1 cannot end this battle as captured"),
        ("a", {"y1": Fate("landed")}, "Foe 1 cannot end this battle as landed"),
        ("a", {"y2": Fate("disengaged")}, "Foe 2 cannot end this battle as disengaged"),
        ("a", {"y1": Fate("destroyed", by=("y2",))}, "only have fallen to enemy ships"),
        ("a", {"x1": Fate("disengaged", 2), "x2": Fate("destroyed")}, "Us has no ship left on the table"),
        ("", {}, "cannot be drawn"),
    ],
)
def test_the_form_refuses_what_no_battle_could_end_in(winner, fates, message):
    met = engagement("Murder", "Orbital Defence Station")
    fates = {id: fate for id, fate in (result_form(met).form.fates | fates).items() if fate is not None}
    with pytest.raises(Refused, match=message):
        checked(met, Outcome(winner, fates))


def test_a_prize_is_read_with_its_captors():
    met = engagement("Murder", rules=("boarding-to-capture",))
    table = new_game(battle_setup(met)).state
    with pytest.raises(BadInput, match="not over"):
        read_outcome(met, table)
    prize = table.ship("b1")
    prize.side, prize.hits, prize.notes = "a", 5, {FIRST_SIDE: "b", CAPTORS: "a1"}
    table.result = Result("a", {"a": 1, "b": 0}, "")
    assert read_outcome(met, table).fates["y1"] == Fate("captured", 3, by=("x1",))


def test_a_fort_brings_its_damage_by_quadrant():
    met = engagement("Ramilies")
    fort = replace(met.defender.ships[0], damage=15, quadrants=(12, 3, 0, 0))
    table = new_game(battle_setup(replace(met, defender=Force("y", "Them", (fort,))))).state
    assert [quadrant.hits for quadrant in table.ship("b1").quadrants] == [0, 9, 12, 12]


def test_what_the_engine_gives_passes_the_form_and_credits_the_kill():
    met = engagement("Transport")
    outcome = read_outcome(met, fight(met).state)
    assert checked(met, outcome).fates == outcome.fates
    assert (outcome.winner, outcome.fates["y1"].state) == ("a", "destroyed")
    assert outcome.fates["y1"].by in (("x1",), ("x2",))


def test_an_estimate_passes_the_form_and_favours_the_stronger():
    winners = []
    for seed in range(40):
        met = engagement("Murder", "Murder", "Infidel", seed=seed)
        winners.append(checked(met, estimate(met)).winner)
    assert winners.count("b") >= 36


def test_the_form_offers_each_ship_the_criticals_of_its_own_table():
    offered = result_form(engagement("Hive Ship", "Torture", "Orbital Defence Station")).criticals
    assert ["synapse" in offered["y1"], "commanders" in offered["y2"], "orbit" in offered["y3"]] == [True] * 3
    assert not {"synapse", "commanders", "orbit"} & set(offered["x1"])


def test_with_advantage_cards_a_ship_may_end_with_less_damage():
    met = engagement("Murder", rules=("advantage-cards",))
    assert checked(met, Outcome("a", result_form(met).form.fates | {"x1": Fate("active", 1)})).fates["x1"].damage == 1
