import pytest
from msgspec.structs import replace

from highorbit.campaign.engagement import battle_setup
from highorbit.campaign.register import profile_of
from highorbit.campaign.renown.forces import available, engagement_of
from highorbit.campaign.renown.schema import Proceed
from highorbit.campaign.schema import Fate
from highorbit.core.schema.messages import Award
from highorbit.gothic.muster import muster
from tests.campaign.renown.helpers import campaign, choices, choose, duel, fight, hold, ship, squadron, step, take

RENOWN = [(1, 5), (6, 10), (11, 20), (21, 30), (31, 50), (51, 99)]


def tally(state, seat):
    return [row.amount for row in state.commanders[seat].tally]


@pytest.mark.parametrize(
    ("orders", "winner", "system", "owner", "claimable"),
    [
        ("battle", "a", "mid", "", True),
        ("battle", "a", "mid", "b", True),
        ("battle", "a", "mid", "c", False),
        ("battle", "a", "acre", "", False),
        ("battle", "b", "mid", "", False),
        ("raid", "a", "mid", "b", False),
    ],
)
def test_a_winning_attacker_claims_a_connected_system(orders, winner, system, owner, claimable):
    game, *_ = duel("Imperial", "Chaos", "Tyranids")
    hold(game.state, owner, system)
    game.state.change_mission(orders=orders, system=system)
    fight(game, winner)
    assert (step(game, "a") == "claim") == claimable
    if claimable:
        assert choose(game, "a", "claim").systems[system].owner == "a"


def test_a_raided_system_repairs_for_the_raider():
    game, first, second = duel()
    game.state.change_mission(orders="raid", system="spire")
    state = fight(game, fates={first: Fate(damage=1), second: Fate(damage=1)})
    assert [state.commanders[seat].repair_points for seat in "ab"] == [6, 0]


@pytest.mark.parametrize(("dice", "kind"), [([3], "uninhabited"), ([4, 3], "agri-world"), ([6, 4], "mining-world")])
def test_exterminatus_changes_the_system(dice, kind):
    game, *_ = duel()
    game.state.change_mission(scenario="exterminatus", system="spire")
    assert fight(game, dead_world=dice).systems["spire"].type == kind


@pytest.mark.parametrize(("orders", "gain"), [("raid", 1), ("major-raid", 2), ("battle", 2)])
def test_renown_for_winning_and_losing_never_falls_below_one(orders, gain):
    game, *_ = duel()
    game.state.change_mission(orders=orders, system="acre")
    state = fight(game)
    assert (tally(state, "a"), tally(state, "b")) == ([gain], [-1])
    assert (state.renown("a"), state.renown("b")) == (1 + gain, 1)


def test_renown_for_victory_points_sub_plots_and_a_more_renowned_enemy():
    game, *_ = duel()
    game.state.change_mission(renown={"a": 1, "b": 2})
    awards = (Award("victory-points", "a", "", 201), Award("sub-plots", "b", "", -2))
    state = fight(game, "", awards=awards)
    assert (tally(state, "a"), tally(state, "b")) == ([3, 1], [-2])


@pytest.mark.parametrize(("winner", "rows"), [("a", [2, 2]), ("b", [1, -1])])
def test_renown_for_fighting_a_larger_fleet(winner, rows):
    game, *_ = duel()
    squadron(game, "b", "Infidel", 2)
    assert tally(fight(game, winner), "a") == rows


@pytest.mark.parametrize(("survivor", "rows"), [("disengaged", [1]), ("active", [])])
def test_renown_for_hulks_on_a_field_held_and_for_capital_ships_lost(survivor, rows):
    game, _, enemy = duel()
    ship(game, "a", "Lunar")
    state = fight(game, "", {enemy: Fate("hulk", 8), ship(game, "b", "Carnage"): Fate(survivor)})
    assert (tally(state, "a"), tally(state, "b")) == (rows, [-1])


@pytest.mark.parametrize(("end", "renown"), [("active", 2), ("destroyed", 1)])
def test_surviving_transports_count_before_renown_is_decided(end, renown):
    game = campaign(rules=("logistic-support",))
    for _ in range(6):
        ship(game, "a", "Lunar"), ship(game, "b", "Carnage")
    state = fight(game, "", {"a-cargo1": Fate(end)}, awards=(Award("victory-points", "a", "", 95),))
    assert tally(state, "a") == [renown]
    assert "a-cargo1" not in state.ships


# Title, leadership aboard a ship of 7, re-rolls and Marks.
IMPERIAL = [
    ("Commander", 8, 1, 0),
    ("Battle Group Commander", 8, 2, 0),
    ("Sub-sector Commander", 9, 2, 0),
    ("Admiral", 9, 3, 0),
    ("Fleet Admiral", 10, 3, 0),
    ("Solar Admiral", 10, 4, 0),
]
CHAOS = [
    ("Chaos Champion", 8, 1, 0),
    ("Exalted Chaos Champion", 8, 1, 1),
    ("Tyrant", 9, 1, 1),
    ("Chaos Lord", 9, 1, 2),
    ("Overlord", 10, 1, 2),
    ("Warmaster", 10, 1, 3),
]
ORK = [
    ("Nob", 7, 1, 0),
    ("Big Nob", 7, 2, 0),
    ("Boss", 7, 2, 0),
    ("Big Boss", 7, 3, 0),
    ("War Boss", 7, 3, 0),
    ("Warlord", 7, 4, 0),
]
ELDAR = [
    ("Captain", 7, 1, 0),
    ("Lord", 8, 1, 0),
    ("Shadow Lord", 8, 2, 0),
    ("Prince", 9, 2, 0),
    ("Shadow Prince", 9, 3, 0),
    ("King", 9, 4, 0),
]


@pytest.mark.parametrize("row", range(6))
@pytest.mark.parametrize(
    ("faction", "ship_class", "table"),
    [
        ("Imperial", "Lunar", IMPERIAL),
        ("Space Marines", "Strike Cruiser", IMPERIAL),
        ("Chaos", "Murder", CHAOS),
        ("Orks", "Kill Kroozer", ORK),
        ("Eldar", "Shadow", ELDAR),
        ("Dark Eldar", "Torture", ELDAR),
    ],
)
def test_each_rank_reaches_the_battle(faction, ship_class, table, row):
    assert campaign(faction, "Chaos", renown=RENOWN[row][1]).state.rank("a").title == table[row][0]
    game = campaign(faction, "Chaos", renown=RENOWN[row][0])
    picked = {"a": (ship(game, "a", ship_class, 7, True),), "b": (ship(game, "b", "Murder"),)}
    take(game, "a", "mark")
    while step(game, "a") == "mark":
        choose(game, "a", choices(game, "a")[-1])
    flagship = muster(battle_setup(engagement_of(game.state, game.state.game, picked))).ships[0]
    marks = sum(option.group == "mark" for option in flagship.profile.fitted)
    assert flagship.flagship
    assert (game.state.rank("a").title, flagship.leadership, flagship.rerolls, marks) == table[row]


def test_a_demotion_takes_back_a_mark_and_a_re_roll():
    game, first, second = duel(renown=6)
    take(game, "b", "mark")
    choose(game, "b", "mark-of-khorne")
    for seat in "ab":
        game.state.change(seat, renown=5)
        take(game, seat, "renown")
    assert [game.state.ships[id].options for id in (first, second)] == [("campaign-commander",)] * 2


@pytest.mark.parametrize(("leadership", "dice", "after"), [(6, [3, 4], 7), (7, [4, 4], 8), (7, [3, 4], 7)])
def test_a_green_crew_that_rolls_over_its_leadership_must_raise_it(leadership, dice, after):
    game = campaign()
    id = ship(game, "a", "Lunar", leadership)
    assert take(game, "a", "experience", id, experience=dice).ships[id].leadership == after


def test_a_seasoned_crew_chooses_and_leadership_stops_at_ten():
    game = campaign()
    id, best = ship(game, "a", "Lunar", 8), ship(game, "a", "Lunar", 10)
    take(game, "a", "experience", id, experience=[4, 5])
    assert choices(game, "a") == ["1", "skill"]
    state = take(game, "a", "experience", best, experience=[6, 5], crew_skill=[1])
    assert (state.ships[best].leadership, state.ships[best].options) == (10, ("expert-gunnery",))


GENERAL = "expert-gunnery skilled-engineers adept-trimsman excellent-pilots disciplined-crew elite-command-crew"
ELDAR_SKILLS = "expert-gunnery warlock excellent-pilots battle-stance disciplined-crew elite-command-crew"


@pytest.mark.parametrize("roll", range(1, 7))
@pytest.mark.parametrize(("ship_class", "table"), [("Dictator", GENERAL), ("Eclipse", ELDAR_SKILLS)])
def test_each_crew_skill(ship_class, table, roll):
    game = campaign()
    id = ship(game, "a", ship_class, 10)
    assert take(game, "a", "learn", id, crew_skill=[roll]).ships[id].options == (table.split()[roll - 1],)


@pytest.mark.parametrize("ship_class", ["Lunar", "Strike Cruiser"])
def test_a_skill_that_is_useless_or_known_is_rolled_again(ship_class):
    game = campaign()
    id = ship(game, "a", ship_class, 10, options=("expert-gunnery",))
    assert take(game, "a", "learn", id, crew_skill=[4, 1, 2]).ships[id].options[1:] == ("skilled-engineers",)


def test_tyranids_take_no_skills():
    game = campaign("Tyranids", "Chaos")
    ids = [ship(game, "a", name, 9) for name in ("Hive Ship", "Tyranid Cruiser", "Kraken")]
    ship(game, "b", "Murder", 6, True)
    state = fight(game, "b", experience=[6] * 8)
    assert (step(game, "a"), [state.ships[id].options for id in ids]) == ("appeal", [()] * 3)


@pytest.mark.parametrize(("leadership", "after"), [(8, 7), (6, 6), (5, 5)])
def test_a_crippled_ship_loses_leadership_but_not_skills_or_hits_and_its_criticals_mend(leadership, after):
    game, *_ = duel()
    id = ship(game, "a", "Lunar", leadership, options=("expert-gunnery",))
    left = fight(game, "b", {id: Fate("active", 4, ("bridge",))}, experience=[1, 1, 6, 6]).ships[id]
    assert (left.leadership, left.options, left.damage, left.criticals) == (after, ("expert-gunnery",), 4, ())
    assert [deed.text for deed in left.record[:2]] == ["Defeat at Mid", "4 hits lost, crippled"]


@pytest.mark.parametrize("end", ["hulk", "destroyed", "captured"])
def test_a_lost_flagship_is_replaced_by_a_green_ship_and_the_flag_moves(end):
    game, first, enemy = duel()
    game.state.change_ship(first, options=("expert-gunnery", "extra-turrets", "campaign-commander"))
    other = ship(game, "a", "Gothic")
    state = fight(game, "b", {first: Fate(end, 1, by=(enemy,))})
    (new,) = [each for each in state.fleet("a") if each.id != other]
    assert (new.ship_class, new.leadership, new.options, new.damage) == ("Lunar", 6, (), 0)
    assert new.name != f"Ship {first}"
    assert choose(game, "a", other).ships[other].options == ("campaign-commander",)
    assert game.state.ships[enemy].record[1].text == f"Ship {first} (Lunar)"


@pytest.mark.parametrize(("lost", "leadership", "gaps"), [(1, 8, 1), (2, 7, 2), (4, 6, 0)])
def test_a_squadron_is_crippled_by_half_its_losses_and_replaced_when_wiped_out(lost, leadership, gaps):
    game, *_ = duel()
    ids = squadron(game, "a", "Sword", 4)
    escorts = fight(game, "b", dict.fromkeys(ids[:lost], Fate("destroyed", 1))).fleet("a")[1:]
    assert ([each.leadership for each in escorts], sum(each.damage for each in escorts)) == ([leadership] * 4, gaps)


REPAIRS = {
    "agri-world": [1, 1, 1, 2, 2, 3],
    "penal-colony": [1, 2, 3, 4, 5, 6],
    "mining-world": [2, 2, 2, 2, 3, 4],
    "forge-world": [3, 3, 4, 5, 6, 12],
    "hive-world": [3, 3, 4, 5, 6, 12],
    "civilised-world": [1, 2, 3, 4, 5, 6],
    "uninhabited": [1, 1, 1, 1, 1, 1],
}


@pytest.mark.parametrize("row", range(6))
def test_each_row_of_repair_points(row):
    def repair_points(faction, kind, die=6):
        game = campaign(faction, "Chaos", renown=RENOWN[row][0])
        game.state.systems["anvil"] = replace(game.state.systems["anvil"], type=kind)
        ship(game, "a", "Lunar", damage=1)
        return take(game, "a", "dock", penal_colony=[die]).commanders["a"].repair_points

    assert {kind: repair_points("Imperial", kind) for kind in REPAIRS} == {k: v[row] for k, v in REPAIRS.items()}
    assert repair_points("Imperial", "penal-colony", 1) == 1
    assert repair_points("Eldar", "uninhabited") == REPAIRS["hive-world"][row]


def test_example_of_repairing_vessels():
    game = campaign(renown=28)
    hold(game.state, "", "anvil")
    hold(game.state, "a", "spire", "mid", "acre", "gaol")
    cruisers = [ship(game, "a", "Lunar", damage=damage) for damage in (5, 3, 4)]
    frigates = squadron(game, "a", "Sword", 4)
    for id in frigates[:2]:
        game.state.change_ship(id, damage=1)
    assert take(game, "a", "dock", penal_colony=[4]).commanders["a"].repair_points == 11
    for id, amount in [(cruisers[0], 5), (cruisers[1], 3), (frigates[0], 2), (cruisers[2], 1)]:
        choose(game, "a", f"repair {id} {amount}")
    assert [each.damage for each in game.state.fleet("a")] == [0, 0, 3, 0, 0, 0, 0]
    assert choices(game, "a") == [f"withdraw {cruisers[2]} 0", "none"]


def test_a_squadron_down_to_one_ship_must_be_made_up():
    game, *_ = duel()
    game.state.change_ship(squadron(game, "a", "Sword", 2)[0], damage=1)
    take(game, "a", "dock")
    assert "none" not in choices(game, "a")


def test_a_withdrawn_ship_misses_one_game_and_returns_whole():
    game, *_ = duel()
    id = ship(game, "a", "Lunar", damage=7)
    take(game, "a", "dock")
    state = choose(game, "a", f"withdraw {id} 0")
    assert state.ships[id] not in available(state, state.game, "a")
    state = fight(game)
    assert state.ships[id] in available(state, state.game, "a")
    assert state.ships[id].damage == 0


def taken(ship_class="Murder", leadership=7, **fields):
    game, captor, _ = duel(rules=("boarding-to-capture",))
    game.state.change_ship(captor, leadership=leadership)
    id = ship(game, "b", ship_class, 9, **fields)
    escorts = [squadron(game, "a", "Sword", number)[0] for number in (5, 6)]
    state = fight(game, "", {id: Fate("captured", by=(captor,))})
    return game, captor, next(each.id for each in state.fleet("a") if each.prize), escorts


@pytest.mark.parametrize(
    ("before", "choice", "after", "options"), [(7, "2", 9, ()), (9, "2", 10, ()), (6, "skill", 6, ("expert-gunnery",))]
)
def test_captors_choose_two_leadership_or_a_skill(before, choice, after, options):
    game, captor, *_ = taken(leadership=before)
    left = choose(game, "a", choice, crew_skill=[1]).ships[captor]
    assert (left.leadership, left.options[:-1]) == (after, options)


def test_a_prize_waits_a_game_costs_its_points_and_takes_skills_but_no_refits():
    game, _, id, _ = taken(options=("expert-gunnery",))
    prize = game.state.ships[id]
    assert (prize.leadership, prize.options, profile_of(prize).points) == (6, (), 170)
    assert prize not in available(game.state, game.state.game, "a")
    assert fight(game).ships[id] in available(game.state, game.state.game, "a")
    take(game, "a", "force")
    assert game.options("a")[0].ships[id] == 170
    ship(game, "a", "Gothic")
    take(game, "a", "refit")
    assert id not in choices(game, "a")
    assert take(game, "a", "experience", id, experience=[6, 6]).ships[id].leadership == 7
    take(game, "a", "reward", id)
    assert choose(game, "a", "skill", crew_skill=[1]).ships[id].options == ("expert-gunnery",)


def test_a_prize_that_is_destroyed_is_not_replaced():
    game, *_ = duel()
    id = ship(game, "a", "Murder", prize=True)
    assert [each.ship_class for each in fight(game, fates={id: Fate("destroyed")}).fleet("a")] == ["Lunar"]


def test_a_captured_escort_joins_a_squadron_of_fewer_than_six():
    game, _, id, (five, _) = taken("Infidel", squadron="Pack")
    choose(game, "a", "2")
    assert choices(game, "a") == [five, "none"]
    assert len(choose(game, "a", five).unit(id)) == 6


@pytest.mark.parametrize(
    ("terms", "renown", "winner"),
    [({"turn_limit": 1}, 2, "b"), ({"turn_limit": 1}, 1, ""), ({"systems_to_win": 2}, 9, "a")],
)
def test_the_campaign_ends(terms, renown, winner):
    game = campaign(**terms)
    hold(game.state, "a", "mid")
    game.state.change("b", renown=renown)
    game.state.paused = "a"
    game.play("a", Proceed())
    assert game.result.winner == winner


def test_a_prize_that_loses_the_hit_of_its_mark_is_no_wreck():
    game, first, second = duel(renown=6)
    take(game, "b", "mark")
    choose(game, "b", "mark-of-nurgle")
    state = fight(game, fates={second: Fate("captured", 8, by=(first,))})
    assert [(each.ship_class, each.damage) for each in state.fleet("a") if each.prize] == [("Carnage", 7)]


def test_a_flagship_on_the_last_hit_of_its_mark_is_not_mended_by_its_commander():
    game, _, second = duel(renown=8)
    take(game, "b", "mark")
    choose(game, "b", "mark-of-nurgle")
    assert fight(game, fates={second: Fate("active", 8)}).ships[second].damage == 8
