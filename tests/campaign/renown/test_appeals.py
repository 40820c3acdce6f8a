import pytest

from highorbit.campaign.engagement import battle_setup
from highorbit.campaign.register import profile_of
from highorbit.campaign.renown import favours
from highorbit.campaign.renown.duties import Act
from highorbit.campaign.renown.forces import engagement_of
from highorbit.campaign.renown.state import points
from highorbit.core.run import Run
from highorbit.gothic.muster import muster
from highorbit.gothic.rules import new_game
from tests.campaign.renown.helpers import campaign, choices, choose, duel, fight, ship, squadron, step, take


@pytest.mark.parametrize(("renown", "number"), [(1, 1), (10, 1), (11, 2), (30, 2), (31, 3), (50, 3), (51, 4)])
def test_appeals_go_by_renown_are_declared_first_and_repeat_only_twice(renown, number):
    game, *_ = duel(renown=renown)
    take(game, "a", "appeal", appeal=[1] * 4)
    made = []
    while step(game, "a") == "appeal":
        assert game.state.dice.script["appeal"] == [1] * 4
        made.append(choices(game, "a")[0])
        choose(game, "a", made[-1])
    assert made == ["reinforcements", "reinforcements", "refit", "refit"][:number]
    assert len(game.state.dice.script["appeal"]) == 4 - number


@pytest.mark.parametrize(
    ("kind", "need", "then"), [("reinforcements", 2, "reinforcements"), ("refit", 4, "refit"), ("other", 5, "bestow")]
)
def test_the_roll_that_each_appeal_needs(kind, need, then):
    for roll in (need - 1, need):
        game, *_ = duel()
        ship(game, "a", "Gothic")
        take(game, "a", "hearing", kind, appeal=[roll], other_appeal=[3, 3])
        assert (step(game, "a") == then) == (roll == need)


def test_pirates_have_no_other_appeal():
    game = campaign("Orks", "Chaos", renown=11)
    ship(game, "a", "Kill Kroozer")
    take(game, "a", "appeal")
    assert choices(game, "a") == ["reinforcements", "refit"]


def test_reinforcements_keep_to_the_list_and_lose_a_point_of_leadership():
    game, *_ = duel()
    take(game, "a", "reinforcements", starting_leadership=[6])
    assert "Gothic" in choices(game, "a")
    assert not {"Emperor", "Murder"} & set(choices(game, "a"))
    choose(game, "a", "Sword")
    assert choices(game, "a") == ["5", "4", "3", "2"]
    assert [each.leadership for each in choose(game, "a", "5").fleet("a")[1:]] == [8] * 5


GENERAL = [
    "improved-sensor-array additional-shield-generator superior-damage-control reinforced-hull improved-logic-engines "
    "overload-shield-capacitors",
    "secondary-reactors evasive-jets manoeuvring-thrusters arrester-engines auxiliary-power-relays "
    "navigational-shields",
    "extra-turrets turbo-weapons targeting-matrix-refit auto-loaders superior-fire-control motion-tracking-targeters",
]
ELDAR = [
    "crystal-web bonesinger mask-of-the-laughing-god gestalt-spirit-stone netherfield structural-purity",
    "celestial-dragon-engine polarization-field drunken-weave phoenix-sails moon-gossamer-rigging "
    "stream-flow-enhancers",
    "talons distortion-charges rune-assisted-targeting-nodes gravitic-accelerators anomaly-clarification-stones "
    "enhanced-crystal-focusing",
]


def refitted(ship_class, system, rolls, table="weapons", **fields):
    game = campaign()
    id = ship(game, "a", ship_class, **fields)
    take(game, "a", "refit", refit=[system], refit_table=rolls, special_torpedoes=rolls)
    if step(game, "a") == "weapons-refit":
        choose(game, "a", table)
    return game.state.ships[id]


@pytest.mark.parametrize("system", range(1, 7))
@pytest.mark.parametrize(("ship_class", "tables"), [("Lunar", GENERAL), ("Void Stalker", ELDAR)])
def test_each_refit(ship_class, tables, system):
    found = [refitted(ship_class, system, [roll]).options[0] for roll in range(1, 7)]
    assert found == tables[(system - 1) // 2].split()


def test_the_dark_eldar_roll_again_in_the_gaps_of_their_tables():
    assert refitted("Torture", 3, [1, 5, 6]).options == ("stream-flow-enhancers",)
    assert refitted("Torture", 1, [2, 1]).options == ("crystal-web",)


def test_a_refit_held_is_rolled_again_and_each_adds_a_tenth():
    lunar = refitted("Lunar", 5, [1, 2], options=("extra-turrets",))
    assert (lunar.options, profile_of(lunar).points) == (("extra-turrets", "turbo-weapons"), 216)
    assert lunar.record[-1].kind == "refit"


@pytest.mark.parametrize(
    ("roll", "kind"), list(enumerate(["short-burn", "guided", "seeking", "barrage", "melta", "vortex"], 1))
)
def test_special_torpedoes_in_place_of_a_weapons_refit(roll, kind):
    lunar = refitted("Lunar", 6, [roll], "torpedoes")
    assert lunar.options[0].startswith(kind)
    assert profile_of(lunar).points == 198


def test_tyranids_evolve_once_between_games_within_their_limits():
    game = campaign("Tyranids", "Chaos")
    id = ship(game, "a", "Tyranid Cruiser", options=("solar-vanes", "reinforced-carapace-1"))
    assert take(game, "a", "refit").ships[id].options == ("solar-vanes", "reinforced-carapace-2")
    assert take(game, "a", "refit").ships[id].options == ("solar-vanes", "reinforced-carapace-2")


ENHANCEMENTS = [
    "solar-vanes",
    "adrenaline-sacs",
    "psychic-scream",
    "more-discharge-vents",
    "extra-spore-cyst",
    "reinforced-carapace-1",
    "mucous-membrane",
    "accelerated-healing",
    "drone-link",
    "tenacity",
    "mega-spore-mines",
]


@pytest.mark.parametrize(("roll", "option"), list(enumerate(ENHANCEMENTS, 2)))
def test_each_rolled_bio_enhancement(roll, option):
    game = campaign("Tyranids", "Chaos")
    id = ship(game, "a", "Hive Ship", options=("thorax-launch-bays",))
    take(game, "a", "refit")
    state = choose(game, "a", "roll", bio_enhancement=[roll // 2, roll - roll // 2])
    assert state.ships[id].options == ("thorax-launch-bays", option)


@pytest.mark.parametrize(("drones", "becomes"), [(5, "Tyranid Cruiser"), (6, "Hive Ship")])
def test_a_cruiser_that_rolls_a_fourth_carapace_matures_if_the_list_has_room(drones, becomes):
    game = campaign("Tyranids", "Chaos")
    ship(game, "a", "Hive Ship"), squadron(game, "a", "Escort Drone", 6 + drones)
    id = ship(game, "a", "Tyranid Cruiser", options=("reinforced-carapace-3",))
    take(game, "a", "evolve", id)
    choose(game, "a", "roll", bio_enhancement=[3, 4, 1, 1])
    if step(game, "a") == "mature":
        choose(game, "a", choices(game, "a")[0])
    grown = game.state.ships[id]
    assert (grown.ship_class, profile_of(grown).hits) == (becomes, 10 if drones == 6 else 9)


def test_a_hive_ships_bought_ordnance_is_used_up():
    game = campaign("Tyranids", "Chaos")
    id = ship(game, "a", "Hive Ship", options=("prow-pyro-acid", "two-fighter-markers"))
    ship(game, "b", "Carnage")
    assert fight(game).ships[id].options == ("prow-pyro-acid",)


def granted(seat, roll):
    """The seat has a flagship and two carriers, and takes the first ship offered."""
    game, *_ = duel()
    for _ in range(2):
        ship(game, seat, "Dictator" if seat == "a" else "Devastation")
    take(game, seat, "hearing", "other", appeal=[5], other_appeal=[roll // 2, roll - roll // 2])
    return game


def gifts(game, seat):
    while step(game, seat) in ("bestow", "lord-mark"):
        choose(game, seat, choices(game, seat)[0])
    return [option for each in game.state.fleet(seat) for option in each.options if option != "campaign-commander"]


@pytest.mark.parametrize(
    ("seat", "roll", "options"),
    [
        ("a", 5, ["space-marine-company"] * 2),
        ("a", 6, ["space-marine-company"]),
        ("a", 7, ["thunderhawk-gunships"]),
        ("a", 8, ["space-marine-boarding-torpedoes"]),
        ("a", 9, ["space-marine-terminators"]),
        ("b", 5, ["chaos-lord", "mark-of-tzeentch"]),
        ("b", 6, ["chaos-bodyguard"]),
        ("b", 7, ["chaos-legions"]),
        ("b", 8, ["deadly-warriors"]),
        ("b", 9, ["piratical-renegades"]),
    ],
)
def test_favours_that_last(seat, roll, options):
    game = granted(seat, roll)
    assert gifts(game, seat) == options
    fight(game)
    assert gifts(game, seat) == options


@pytest.mark.parametrize(
    ("roll", "option"),
    [
        (2, "smitten"),
        (4, "daemonic-entities"),
        (10, "gift-of-tzeentch"),
        (11, "ward-of-chaos"),
        (12, "vortex-of-chaos"),
    ],
)
def test_favours_for_one_battle(roll, option):
    game = granted("b", roll)
    assert gifts(game, "b") == []
    favours.call_in(Act(game.state, Run(game.state.dice, None, [], None), "b"))
    assert gifts(game, "b") == [option]
    fight(game)
    assert (gifts(game, "b"), game.state.commanders["b"].favours) == ([], ())


@pytest.mark.parametrize(
    ("seat", "roll", "favour"), [("a", 11, "supply-raids"), ("a", 12, "orbital-strikes"), ("b", 3, "foresight")]
)
def test_favours_that_wait_for_the_next_game(seat, roll, favour):
    assert granted(seat, roll).state.commanders[seat].favours == (favour,)


@pytest.mark.parametrize(
    ("roll", "allies"), [(2, ["Battle Barge"]), (3, ["Strike Cruiser"] * 2), (4, ["Strike Cruiser"])]
)
def test_space_marine_ships_come_free_for_one_game(roll, allies):
    game = granted("a", roll)
    picked = {seat: tuple(each.id for each in game.state.fleet(seat)) for seat in "ab"}
    game.state.change_mission(forces=picked, size=points(game.state.fleet("a")))
    state = take(game, "a", "engage")
    battle = new_game(battle_setup(state.engagements["t1"]), record=False).state
    assert [each.profile.name for each in battle.ships if each.side == "a"][3:] == allies
    assert (state.commanders["a"].favours, len(state.fleet("a"))) == ((), 3)


def test_veterans_train_a_crew_after_each_game():
    game = granted("a", 10)
    assert gifts(game, "a") == ["veteran-training"]
    fight(game, "b")
    assert gifts(game, "a") == ["veteran-training"] * 2


def test_a_favour_held_is_rolled_again_and_the_legions_serve_every_lord():
    game = granted("b", 7)
    take(game, "b", "hearing", "other", appeal=[5], other_appeal=[3, 4, 2, 3])
    assert gifts(game, "b").count("chaos-legions") == 2


def test_a_chaos_lord_brings_leadership_eight_and_gains_experience():
    game, first, _ = duel()
    id = ship(game, "b", "Murder", leadership=6)
    take(game, "b", "bestow", "champion")
    assert choose(game, "b", "mark-of-khorne").ships[id].leadership == 8
    take(game, "b", "learn", id)
    state = choose(game, "b", "1")
    lord = muster(battle_setup(engagement_of(state, state.game, {"a": (first,), "b": (id,)}))).ships[1]
    assert (lord.commander, lord.leadership, lord.profile.points) == ("Chaos Lord", 9, 170 + 50 + 20)
