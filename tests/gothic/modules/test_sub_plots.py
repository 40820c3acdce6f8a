import json
import re

import pytest

from highorbit.bots.roster import make_bot
from highorbit.core.bot import drive
from highorbit.core.documents import parse
from highorbit.core.saves import restore_game, save_game
from highorbit.core.schema.errors import BadInput
from highorbit.fleets.stock import default_fleets
from highorbit.gothic.leadership import command_modifiers, needed
from highorbit.gothic.modules.sub_plots.rule import SUB_PLOTS
from highorbit.gothic.positions import position_game, read_position, write_position
from highorbit.gothic.registry import scenarios
from highorbit.gothic.rerolls import commanders_for
from highorbit.gothic.rules import RULES, new_game
from highorbit.gothic.schema.setup import Fleet, FleetShip, Setup
from highorbit.gothic.schema.table import ToolAim
from highorbit.gothic.schema.terrain import FeatureOption, PlaceFeature
from highorbit.gothic.table.board import board
from highorbit.gothic.table.previews import preview
from tests.gothic.helpers import BRACE, END, a, b, fire, launch, move, order, refused, ship, then
from tests.gothic.modules.sub_plots import achieved, answer, ask, begun, during, ended, notes, renown
from tests.snapshots import snapshot

WRECK = {"damage": 8, "status": "destroyed"}
BOARD = [{"do": "board", "ship": "a", "target": "b"}, END, END, END, END]
TABLES = [
    "gunnery-practice extended-duty blood-bond fleet-experience no-quarter vendetta",
    "meteor-storm signalling-problems unexpected-help navigational-hazards fresh-captain enemy-plans",
    "surprise-attack secret-intelligence experimental-ship desperate-mission decoy hit-and-run",
]


def other(id, ship_class="Lunar", at=(20, 20), **fields):
    return ship(id, ship_class, at, **fields)


def need(battle, id, name):
    return needed(battle, battle.ship(id), command_modifiers(battle, battle.ship(id), name))


def boarders():
    return a(at=(77, 60), has_moved=True)


@pytest.mark.parametrize("first", range(1, 7))
def test_one_die_picks_the_table_and_another_the_row(first):
    rolled = [begun("random", sub_plot=[first, row]).state.notes["sub-plot-a"] for row in range(1, 7)]
    assert rolled == TABLES[(first - 1) // 2].split()


def test_the_renown_at_stake_is_the_rulebooks():
    stakes = " ".join(f"{plot.gain}/{plot.loss}" for plot in SUB_PLOTS.values())
    assert stakes == "1/1 1/0 1/1 1/0 1/1 1/2 3/2 1/1 0/2 1/1 1/1 1/1 2/2 0/1 1/1 1/1 1/1 1/1"


def test_a_sub_plot_that_the_fleets_cannot_play_is_rolled_again_or_refused():
    assert begun("random", second=["Iconoclast"], sub_plot=[1, 6, 1, 5]).state.notes["sub-plot-a"] == "no-quarter"
    with pytest.raises(BadInput, match=r"options\.sub-plot-a: Vendetta needs a capital ship"):
        begun(" VENDETTA ", second=["Iconoclast"])
    with pytest.raises(BadInput, match=r"options\.sub-plot-a: .*did you mean 'vendetta'"):
        begun("vendeta")


@pytest.mark.parametrize(
    ("own", "enemy", "result", "change"),
    [
        (0, 4, "heroic-victory", 1),
        (0, 1, "victory", -2),
        (6, 4, "heroic-defeat", 1),
        (1, 0, "miserable-defeat", -2),
        (0, 0, "miserable-defeat", -2),
    ],
)
def test_the_four_results_are_recorded_and_shown(own, enemy, result, change):
    battle = ended(notes("vendetta", ship="b"), [a(damage=own), b(damage=enemy)])
    assert (battle.notes["sub-plot-a-result"], battle.notes["sub-plot-a-renown"]) == (result, change)
    words = f"{result.replace('-', ' ').capitalize()}, {change:+d} renown."
    assert battle.result.reason.endswith(words)
    (notice,) = [notice for notice in board(battle).notices if notice.title == "Sub-plot: Vendetta"]
    assert notice.side == "a" and notice.text.endswith(words)
    assert "sub-plot-b-result" not in battle.notes


def test_gunnery_practice_helps_only_lock_on_on_a_four():
    battle = begun("gunnery-practice", [4, 3, 6]).state
    assert [need(battle, id, "lock-on") for id in ("a1", "a2", "a3")] == [9, 8, 9]
    assert need(battle, "a1", "reload-ordnance") == 8


def test_gunnery_practice_needs_damage_on_every_enemy_capital_ship():
    ships, shot = [a("Gothic"), b(), other("b2", "Iconoclast")], fire("lances")
    assert not achieved(during("gunnery-practice", "shooting", ships, shot, hit=[6, 6]))
    assert achieved(during("gunnery-practice", "shooting", ships, shot, hit=[6, 6, 6]))
    assert not achieved(during("gunnery-practice", "shooting", [*ships, other("b3")], shot, hit=[6, 6, 6]))


def test_extended_duty_damages_on_a_one_and_tires_on_a_two():
    battle = begun("extended-duty", [1, 5, 2, 3]).state
    assert [battle.ship(id).hits for id in ("a1", "a2", "a3")] == [9, 8, 6]
    assert [need(battle, "a2", name) for name in ("lock-on", "reload-ordnance", BRACE)] == [7, 7, 8]
    assert need(battle, "a3", "lock-on") == 8


def test_extended_duty_needs_more_points_beaten_than_lost():
    assert renown("extended-duty", [a("Dauntless", damage=3), b(damage=4)]) == 1
    assert renown("extended-duty", [a(damage=4), b("Lunar", damage=4)]) == 0


def test_blood_bond_lifts_the_other_capital_ships_for_their_next_turn():
    ships = [
        a(at=(80, 60), heading=270, damage=3),
        other("a2"),
        other("a3", "Sword", (30, 20)),
        b("Gothic", (60, 60), 0),
    ]
    game = during("blood-bond", "shooting", ships, fire("lances", "a", "b"), hit=[6, 6, 6], side="b")

    def values():
        return [needed(game.state, game.state.ship(id), []) for id in ("a", "a2", "a3")]

    assert values() == [7, 7, 7]
    then(game, END, END, END)
    assert values() == [7, 8, 7]
    then(game, move(10), move(10, id="a2"), move(15, id="a3"), END, END, END, END)
    assert (game.state.side, values()) == ("b", [7, 7, 7])


def test_blood_bond_needs_fewer_than_half_beaten():
    ships = [a(damage=4), other("a2"), b()]
    assert renown("blood-bond", ships) == -1
    assert renown("blood-bond", [*ships, other("a3", at=(30, 30))]) == 1


def test_fleet_experience_lends_the_commanders_leadership_within_30_cm():
    ships = [a(flagship=True, leadership=9), other("a2", at=(60, 30), leadership=6), other("a3", at=(60, 91)), b()]
    battle = during("fleet-experience", "movement", ships).state
    assert [need(battle, id, "lock-on") for id in ("a", "a2", "a3", "b")] == [9, 9, 7, 7]


@pytest.mark.parametrize(("damage", "change"), [(2, 1), (3, 0)])
def test_fleet_experience_needs_three_quarters_of_the_flagship(damage, change):
    assert renown("fleet-experience", [other("a2", "Retribution"), a(flagship=True, damage=damage), b()]) == change


def test_no_quarter_needs_half_the_enemys_points():
    assert renown("no-quarter", [a(), b(damage=4), other("b2", "Murder")]) == 1
    assert renown("no-quarter", [a(), b(**WRECK), other("b2", "Carnage")]) == -1


def test_a_vendetta_is_sworn_before_deployment_and_advised_against_the_weakest():
    game = begun("vendetta")
    assert game.waiting() == ["a"]
    question = ask(game)
    assert ([choice.id for choice in question.choices], question.advice) == (["b2", "b1"], "b2")
    assert board(answer(game, "b1")).ships["b1"].badges == ["Vendetta"]
    assert game.state.interruption() is None


def test_meteors_strike_on_three_or_less_and_never_destroy():
    dice = {"critical_table": [3, 3, 6, 6], "extra_damage": [6]}
    battle = begun("meteor-storm", [3, 4, 1], **dice).state
    ships = [battle.ship(id) for id in ("a1", "a2", "a3")]
    assert [(each.hits, each.criticals) for each in ships] == [(11, ("engine-room",)), (8, ()), (1, ())]


@pytest.mark.parametrize(
    ("plot", "won", "lost"), [("meteor-storm", 3, -2), ("navigational-hazards", 1, -1), ("surprise-attack", 2, -2)]
)
def test_without_an_objective_the_battle_decides(plot, won, lost):
    assert [renown(plot, [a(), b(damage=1)]), renown(plot, [a(damage=1), b()])] == [won, lost]


def test_signalling_problems_keep_re_rolls_to_squadrons_with_a_ship_within_30_cm():
    pair = [other("a2", at=(60, 30), squadron="Red"), other("a3", at=(60, 20), squadron="Red")]
    ships = [a(flagship=True, rerolls=1), *pair, other("a4", at=(60, 91)), b()]
    battle = during("signalling-problems", "movement", ships).state
    assert [len(commanders_for(battle, battle.ship(id), True)) for id in ("a", "a3", "a4")] == [1, 1, 0]


def test_signalling_problems_need_half_the_escorts_to_survive():
    lost = {"damage": 1, "status": "destroyed"}
    ships = [a("Sword"), other("a2", "Sword", **lost), b()]
    assert renown("signalling-problems", ships) == 1
    assert renown("signalling-problems", [*ships, other("a3", "Sword", **lost)]) == -1


@pytest.mark.parametrize(("die", "swords", "cruiser"), [(2, 1, False), (4, 2, False), (5, 4, True)])
def test_unexpected_help_offers_the_factions_ships_up_to_the_rolled_points(die, swords, cruiser):
    game = begun("unexpected-help", [die])
    ids = [choice.id for choice in ask(game).choices]
    assert ("dauntless" in ids, "iconoclast" in ids, "lunar" in ids) == (cruiser, False, False)
    newcomers = [each for each in answer(game, "sword").ships if each.side == "a"][3:]
    assert [each.profile.name for each in newcomers] == ["Sword"] * swords
    assert len({(each.squadron, each.leadership) for each in newcomers}) == 1 and newcomers[0].leadership >= 6
    assert restore_game(RULES, json.loads(save_game(game))).state.ship("a4").profile.name == "Sword"


def test_unexpected_help_may_be_a_mixed_squadron_or_a_variant():
    game = begun("unexpected-help", [4])
    ask(game)
    for choice in ("mixed", "firestorm", "cobra", "cobra"):
        answer(game, choice)
    assert [each.profile.name for each in game.state.ships if each.squadron] == ["Firestorm", "Cobra", "Cobra"]
    game = begun("unexpected-help", [6])
    ask(game)
    assert answer(game, "dauntless-torpedoes").ship("a4").profile.tubes


def test_a_position_exported_before_the_help_is_chosen_still_offers_it():
    position = read_position(parse(write_position(begun("unexpected-help").state).encode()))
    assert "sword" in [choice.id for choice in ask(position_game(position)).choices]


def test_unexpected_help_must_come_and_survive_uncrippled():
    newcomer = {"notes": {"reinforcement": True}}
    assert renown("unexpected-help", [a("Dauntless", damage=2, **newcomer), b()]) == 0
    assert renown("unexpected-help", [a("Dauntless", damage=3, **newcomer), b()]) == -2
    game = begun("unexpected-help", [6])
    ask(game)
    assert len(answer(game, "none").ships) == 6 and not achieved(game)


@pytest.mark.parametrize(
    ("dice", "fields", "clouds"), [([2], 0, 1), ([3], 0, 2), ([4], 0, 2), ([5], 1, 0), ([6, 5], 1, 3)]
)
def test_navigational_hazards_go_where_the_player_says(dice, fields, clouds):
    game, places = begun("navigational-hazards", dice), []
    ask(game)
    while game.options("a") == [FeatureOption("a")]:
        places.append((41.5, 20.0 + 20.0 * len(places)))
        assert preview(game.view("a"), "a", ToolAim("", "place-feature", places[-1])).command == PlaceFeature(
            places[-1]
        )
        game.play("a", PlaceFeature(places[-1]))
    features = game.state.terrain.features
    assert [feature.kind for feature in features] == ["asteroid-field"] * fields + ["gas-cloud"] * clouds
    assert [feature.at for feature in features] == places == list(dict.fromkeys(places))


def test_a_hazard_stays_on_the_table_and_off_other_phenomena():
    game = begun("navigational-hazards", [3])
    ask(game)
    game.play("a", PlaceFeature((90, 60)))
    game = position_game(read_position(parse(write_position(game.state).encode())))
    for at in [(90, 60), (0, 60)]:
        with refused("Navigational Hazards"):
            game.play("a", PlaceFeature(at))
    game.play("a", preview(game.view("a"), "a", ToolAim("", "place-feature", (90, 60))).command)
    assert len(game.state.terrain.features) == 2


def test_a_fresh_captain_is_never_the_flagships():
    ships = ["Retribution", FleetShip("Lunar", commander="admiral"), "Dauntless"]
    battle = begun("fresh-captain", first=ships, sub_plot_ship=[2]).state
    assert [battle.ship(id).leadership for id in ("a1", "a2", "a3")] == [8, 9, 7]


@pytest.mark.parametrize(
    ("captain", "victim", "done"), [("a", "Lunar", True), ("a", "Murder", False), ("a2", "Lunar", False)]
)
def test_a_fresh_captain_must_beat_his_own_worth_himself(captain, victim, done):
    ships = [a("Gothic"), other("a2"), b(victim, damage=3)]
    game = during(notes("fresh-captain", ship=captain), "shooting", ships, fire("lances"), hit=[6, 6, 6])
    assert game.state.ship("b").crippled and achieved(game) == done


def test_a_fresh_captains_torpedoes_count_in_a_later_turn():
    ships = [a(), b("Lunar", (60, 110), 90, damage=3)]
    game = during(notes("fresh-captain", ship="a"), "shooting", ships, launch(), END, END, END, hit=[6])
    then(game, order("burn-retros", "b"), move(0, id="b"), END, END, END, END)
    assert game.state.ship("b").crippled and achieved(game)


@pytest.mark.parametrize(
    ("die", "flagship", "found"), [(3, "b2", False), (4, "b2", True), (3, "b", True), (2, "b", False)]
)
def test_boarders_find_the_enemy_plans_on_four_or_three_on_the_flagship(die, flagship, found):
    ships = [boarders(), b(flagship=flagship == "b"), other("b2", flagship=flagship == "b2")]
    assert achieved(during("enemy-plans", "movement", ships, *BOARD, effect=[die], boarding=[6, 1])) == found


def test_a_surprised_enemy_has_no_orders_for_d3_turns():
    assert begun("surprise-attack", [3]).state.notes["sub-plot-a-turns"] == 2
    plot = notes("surprise-attack", turns=2)
    for name in ("lock-on", BRACE):
        with refused("Sub-Plots"):
            during(plot, "movement", [a(), b()], order(name, "b"), side="b", turn=2)
    assert during(plot, "movement", [a(), b()], order("lock-on", "b"), side="b", turn=3).state.ship("b").order
    assert during(plot, "movement", [a(), b()], order("lock-on")).state.ship("a").order


def test_secret_intelligence_adds_a_re_roll_with_or_without_a_commander():
    assert begun("secret-intelligence", first=[FleetShip("Lunar", commander="admiral")]).state.ship("a1").rerolls == 2
    game = begun("secret-intelligence")
    assert [(each.id, each.rerolls) for each in game.state.ships if each.flagship] == [("a1", 1)]
    assert ask(game).kind == "informant"
    assert answer(game, "b1").notes["sub-plot-a-ship"] == "b1"


@pytest.mark.parametrize("hideout", ["b", "b2"])
def test_the_informant_is_fetched_by_boarding_or_a_raid_on_his_ship(hideout):
    plot = notes("secret-intelligence", ship=hideout)
    boarded = during(plot, "movement", [boarders(), b(), other("b2")], *BOARD, boarding=[6, 1])
    ships = [a(), b(at=(68, 60), criticals=["shields"]), other("b2")]
    raided = during(plot, "end", ships, {"do": "teleport", "ship": "a", "target": "b"})
    assert achieved(boarded) == achieved(raided) == (hideout == "b")


@pytest.mark.parametrize(
    ("dice", "changes"),
    [
        ([1, 2, 1], {"reach": 45, "shields": 1}),
        ([2, 1, 2], {"shields": 3, "reach": 15}),
        ([3, 4, 3], {"speed": 25, "hits": 6}),
        ([4, 3, 4], {"hits": 10, "speed": 15}),
        ([5, 5], {"turn": 90, "leadership": 7}),
        ([6, 5, 6], {"leadership": 9, "guns": 8}),
    ],
)
def test_an_experimental_ship_gains_and_loses_and_never_both_alike(dice, changes):
    battle = begun("experimental-ship", dice, sub_plot_ship=[2]).state
    lunar = battle.ship("a2")
    sheet = {name: getattr(lunar.profile, name) for name in ("reach", "shields", "speed", "turn")}
    sheet |= {"hits": lunar.hits, "leadership": needed(battle, lunar, [])}
    sheet["guns"] = sum(gun.strength for gun in lunar.profile.guns)
    usual = {"reach": 30, "shields": 2, "speed": 20, "turn": 45, "hits": 8, "leadership": 8, "guns": 16}
    assert sheet == usual | changes


def test_a_desperate_mission_is_advised_for_the_toughest_ship():
    game = begun("desperate-mission")
    assert ask(game).advice == "a1"
    assert answer(game, "a3").notes["sub-plot-a-ship"] == "a3"


@pytest.mark.parametrize("plot", ["experimental-ship", "desperate-mission"])
def test_the_guarded_ship_must_not_be_crippled(plot):
    assert [renown(notes(plot, ship="a"), [a(damage=damage), b()]) for damage in (3, 4)] == [1, -1]


def test_hit_and_run_must_be_won_in_2d6_turns():
    assert begun("hit-and-run", [2, 3]).state.notes["sub-plot-a-turns"] == 5
    plot = notes("hit-and-run", turns=5)
    assert [renown(plot, [a(), b(damage=1)], turn=turn) for turn in (5, 6)] == [1, -1]
    assert renown(plot, [a(damage=1), b()], turn=5) == -1


@pytest.mark.parametrize(
    ("given", "field"),
    [
        (notes("feud"), "notes.sub-plot-a"),
        (notes("vendetta", ship="nobody"), "notes.sub-plot-a-ship"),
        (notes("decoy") | {"a:decoy": "b"}, "notes.a:decoy"),
        (notes("vendetta") | {"a:decoy": "a"}, "notes.a:decoy"),
        (notes("vendetta") | {"sub-plot-a-to-choose": True}, "notes.sub-plot-a-to-choose"),
    ],
)
def test_a_position_with_senseless_notes_is_refused(given, field):
    with pytest.raises(BadInput, match=re.escape(f"{field}:")):
        during(given, "movement", [a(), b()])


@pytest.mark.parametrize("scenario", [id for id, each in scenarios().items() if not each.dealt_factions])
@pytest.mark.parametrize("plot", ["unexpected-help", "decoy"])
def test_extra_ships_find_their_place_in_every_scenario(scenario, plot):
    options = {"sub-plot-a": plot, "sub-plot-b": plot}
    game = new_game(Setup(scenario, default_fleets(scenario), ["sub-plots"], 3, options=options), record=False)
    bots = {side: make_bot("captain", 1) for side in "ab"}
    while game.state.phase == "deployment":
        assert drive(game, bots, 1)
    RULES.check(game.state)
    assert plot == "decoy" or {each.side for each in game.state.ships if "reinforcement" in each.notes} == {"a", "b"}


@pytest.mark.parametrize("scenario", ["the-raiders", "surprise-attack"])
def test_unexpected_help_moves_on_with_the_attackers(scenario):
    setup = Setup(scenario, default_fleets(scenario), ["sub-plots"], 3, options={"sub-plot-a": "unexpected-help"})
    game, bots = new_game(setup, record=False), {side: make_bot("captain", 1) for side in "ab"}
    while game.state.phase in ("deployment", "movement"):
        assert drive(game, bots, 1)
    newcomers = [each for each in game.state.ships if "reinforcement" in each.notes and each.side == "a"]
    assert {each.status for each in newcomers} == {"active"}


def test_unexpected_help_for_tyranids_comes_armed():
    fleet = Fleet([FleetShip("Tyranid Cruiser", options=("prow-pyro-acid", "thorax-torpedoes"))])
    game = new_game(
        Setup("skirmish", {"a": fleet, "b": fleet}, ["sub-plots"], options={"sub-plot-a": "unexpected-help"})
    )
    assert not {"kraken", "escort-drone", "tyranid-cruiser"} & {choice.id for choice in ask(game).choices}
    assert answer(game, "escort-drone-pyro-acid").ship("a2").profile.weapons


@pytest.mark.parametrize("scenario", ["the-bait", "convoy"])
def test_a_game_with_a_decoy_reopens_as_it_was(scenario):
    game = new_game(Setup(scenario, default_fleets(scenario), ["sub-plots"], 3, options={"sub-plot-a": "decoy"}))
    assert snapshot(restore_game(RULES, json.loads(save_game(game))).state) == snapshot(game.state)


@pytest.mark.parametrize("number", range(9))
def test_bots_play_every_sub_plot_to_its_verdict(number):
    options = dict(zip(("sub-plot-a", "sub-plot-b"), list(SUB_PLOTS)[number::9], strict=True)) | {"turn-limit": "3"}
    fleets = default_fleets("cruiser-clash")
    game = new_game(Setup("cruiser-clash", fleets, ["sub-plots"], number, options=options), record=False)
    drive(game, {"a": make_bot("random", number), "b": make_bot("captain" if number % 3 == 0 else "random", number)})
    assert game.result.reason.count("renown") == 2
