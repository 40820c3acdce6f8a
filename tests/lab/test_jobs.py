import msgspec
import pytest
from msgspec.structs import replace

from highorbit.core.saves import open_game, save_game
from highorbit.core.schema.errors import BadInput
from highorbit.fleets.stock import default_fleets
from highorbit.gothic.modules.advantage_cards import hands
from highorbit.gothic.rules import RULES, new_game
from highorbit.gothic.schema.setup import Fleet, FleetShip, Setup
from highorbit.lab.arms import check, setup_of
from highorbit.lab.audit import verify
from highorbit.lab.forces import cost, reduced
from highorbit.lab.playing import Outcome, replay
from highorbit.lab.reporting import report_on
from highorbit.lab.runner import run
from highorbit.lab.schema import BreakEven, Change, Comparison, GameLine, Job, Match
from highorbit.lab.simulation import Plan, simulate
from highorbit.lab.totals import ArmTotals, Totals
from tests.lab.jobs import duel, fleet

MATCH = Match(setup=duel("Retribution"), games=5)
CARD = "stoke-the-furnaces"


def compared(setup=None, **change):
    return Comparison(setup=setup or duel(), games=2, change=Change(**change))


def invented(job, winner):
    """The report on games whose winners are made up from the arm and the round."""
    arms = check(job)
    totals = Totals([ArmTotals() for _ in arms])
    for turn in range(job.games):
        lines = [GameLine(turn * len(arms) + n, n, winner(n, turn), (turn % 7, 3), 8) for n in range(len(arms))]
        totals.add([Outcome(line, (180, arms[line.arm].budget), {"a1": ("damaged", turn % 3)}) for line in lines])
    return report_on(job, arms, totals), totals


def test_a_match_agrees_with_its_replays_and_with_simulate():
    arm = run(MATCH).arms[0]
    games = [replay(MATCH, number) for number in range(5)]
    assert arm.wins == tuple(sum(game.result.winner == side for game in games) for side in "ab")
    assert list(arm.wins) == simulate(Plan(MATCH.setup, MATCH.bots, 5)).wins
    lost = [8 - game.state.ship("b1").hits for game in games]
    murder = arm.ships[1]
    assert murder.damage.value == pytest.approx(sum(lost) / 5) and sum(lost) > 0
    assert murder.hits_lost == [lost.count(hits) for hits in range(9)]
    assert murder.survival.value == pytest.approx(1 - lost.count(8) / 5)
    assert sum(each.games for each in arm.margins) == 5


def test_a_replay_is_a_save_whose_dice_check_out():
    job = compared(cards={"a": [CARD]})
    game = open_game(RULES, save_game(replay(job, 1)))
    assert tuple(game.result.scores.values()) == run(job).games[1].scores
    assert verify(game).problems == []
    with pytest.raises(BadInput, match="0 to 3"):
        replay(job, 4)


def test_a_change_that_never_comes_into_play_changes_no_game():
    report = run(compared(rules=["planet-killer"]))
    assert report.arms[0].ships == report.arms[1].ships
    assert (report.difference.same, report.difference.margin.value) == (2, 0)


def test_a_card_is_the_only_one_in_play_unless_cards_are_dealt_anyway():
    def held(job, arm):
        battle = new_game(check(job)[arm].setup, False).state
        return [hands.pile(battle, hands.HAND[side]) for side in "ab"]

    assert held(compared(cards={"b": ["Stoke the Furnaces"]}), 0) == [[], []]
    assert held(compared(cards={"b": ["Stoke the Furnaces"]}), 1) == [[], [CARD]]
    dealt = replace(duel(**{"card-dealing": "one-per-250-points"}), rules=["advantage-cards"])
    assert [len(hand) for hand in held(compared(dealt, cards={"b": [CARD]}), 1)] == [1, 2]


def test_a_report_names_the_card_and_counts_in_the_singular():
    job = replace(compared(cards={"a": [CARD]}, rules=["planet-killer"] * 2), games=1)
    report, _ = invented(job, lambda arm, n: "a")
    assert "Stoke the Furnaces in side a's hand" in report.title and report.title.count("Planet Killer") == 1
    assert "over 1 seed." in report.summary
    report, _ = invented(replace(MATCH, games=1), lambda arm, n: "a")
    assert "of 1 game," in report.summary
    # One game says nothing about the spread of a Retribution's 12 hits.
    assert (report.arms[0].ships[0].damage.low, report.arms[0].ships[0].damage.high) == (0, 12)


def test_points_buy_ships_and_both_arms_get_the_room():
    setup = Setup("fleet-engagement", default_fleets("fleet-engagement", 750), options={"points": "750"})
    without, changed = (arm.setup for arm in check(compared(setup, points={"b": 200})))
    assert 150 < cost(changed.fleets["b"]) - cost(setup.fleets["b"]) <= 200
    assert without.fleets == setup.fleets
    assert without.options == changed.options == {"points": str(cost(changed.fleets["b"]))}


def test_fewer_points_take_away_the_least_that_covers_them():
    ships = [FleetShip("Lunar", commander="Fleet-Admiral"), *fleet("Dauntless", "Sword", "Sword", "Cobra").ships]
    assert [ship.ship_class for ship in reduced(Fleet(ships), 60).ships] == ["Lunar", "Dauntless", "Sword"]
    with pytest.raises(BadInput, match="cannot give up"):
        reduced(Fleet(ships), 211)


def test_the_difference_is_paired_by_seed():
    # Half the seeds are won either way, and a tenth only with the change.
    report, _ = invented(replace(compared(rules=["planet-killer"]), games=100), lambda arm, n: "ba"[n % 10 < 5 + arm])
    assert (report.difference.better, report.difference.worse, report.difference.share.value) == (10, 0, 0.1)
    assert report.difference.share.low > 0 and report.arms[1].share.low < report.arms[0].share.high
    assert "helps Imperial" in report.summary


def test_a_search_varies_the_fleet_within_each_budget():
    job = BreakEven(setup=duel(), low=200, high=800, steps=3, faction="Imperial")
    arms = check(job)
    assert [arm.budget for arm in arms] == [200, 400, 800]
    fleets = [setup_of(job, arms, number).fleets["b"] for number in range(2, 20, 3)]
    assert all(700 < cost(each) <= 800 for each in fleets) and len({str(each) for each in fleets}) > 1
    kept = setup_of(job := replace(job, keep=True, faction=""), check(job), 0).fleets["b"]
    assert kept.ships[0].ship_class == "Murder" and 170 < cost(kept) <= 370


def test_invaders_get_their_transports_at_every_budget():
    setup = Setup("planetary-assault", default_fleets("planetary-assault", 750))
    arms = check(BreakEven(setup=setup, side="a", low=500, high=2000, steps=3))
    # Two for every 500 points.
    assert [[ship.ship_class for ship in arm.setup.fleets["a"].ships].count("Transport") for arm in arms] == [2, 4, 8]


def test_the_even_point_is_that_of_the_side_that_varies():
    job = BreakEven(setup=duel(), low=200, high=800, steps=3, games=100)
    report, _ = invented(job, lambda arm, n: "ab"[n % 10 < (1, 5, 9)[arm]])
    assert report.even.points.value == pytest.approx(400)
    assert "Chaos fleet needs 400" in report.summary
    report, _ = invented(job, lambda arm, n: "ab"[n % 10 < (0, 1, 2)[arm]])
    assert report.even.points is None and "higher budgets" in report.summary


def test_unfinished_games_are_counted_and_owned_up_to():
    arm = run(replace(MATCH, command_limit=2)).arms[0]
    assert (arm.unfinished, arm.wins, arm.share.value, arm.ships) == (5, (0, 0), 0.5, [])


def test_what_is_kept_does_not_grow_with_the_games():
    few, many = (invented(replace(MATCH, games=games), lambda arm, n: "ab"[n % 2])[1] for games in (1000, 8000))
    assert len(msgspec.json.encode(many)) < 1.05 * len(msgspec.json.encode(few))


def test_a_job_survives_json():
    for job in (MATCH, compared(points={"a": 90}), BreakEven(setup=duel())):
        assert msgspec.json.decode(msgspec.json.encode(job), type=Job) == job


@pytest.mark.parametrize(
    ("job", "message"),
    [
        (replace(MATCH, games=0), "^games"),
        (replace(MATCH, bots=("captain", "nobody")), "^bots: .*nobody"),
        (Match(setup=replace(duel(), secret="x")), "^setup.secret"),
        (Match(setup=duel("Moon")), r"^setup.fleets.a.ships\[0\].class"),
        (compared(), "nothing would be different"),
        (compared(rules=["flying"]), "^change: .*flying"),
        (compared(cards={"a": ["ace"]}), "^change.options.cards-given-a: .*ace"),
        (compared(cards={"a": ["?"]}), "^change.cards: "),
        (compared(cards={"a": [CARD], "b": [CARD]}), "only one card"),
        (compared(points={"a": 5}), "^change.points: 5 is too few"),
        (BreakEven(setup=duel(), low=500, high=300), "^high"),
        (BreakEven(setup=duel(), faction="Squats"), "^faction"),
        (BreakEven(setup=Setup("invasion", {})), "deals its own forces"),
    ],
)
def test_a_bad_job_is_refused_by_its_field(job, message):
    with pytest.raises(BadInput, match=message):
        run(job)
