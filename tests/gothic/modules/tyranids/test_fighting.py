import pytest

from highorbit.gothic.attack_runs import expected_run
from highorbit.gothic.boarding_action import margins
from highorbit.gothic.helm import move_option
from highorbit.gothic.hit_and_run import raid_chance
from highorbit.gothic.odds import fire_odds
from highorbit.gothic.phases.flight_deck import craft_limit
from highorbit.gothic.schema.shooting import Fire
from highorbit.gothic.torpedoes import expected_hits
from tests.gothic.helpers import (
    END,
    YES,
    a,
    b,
    fire,
    launch,
    markers,
    move,
    order,
    play,
    refused,
    rolls,
    salvo,
    ship,
    state,
    then,
    thrown,
    two_dice,
)
from tests.gothic.modules.tyranids.swarm import CLAWS, CONTROLLED, GUNS, cruiser, hive, needs, prey


def victim(ship_class="Tyranid Cruiser", options=GUNS, **fields):
    return b(ship_class, options=options, **fields)


def test_it_fires_only_at_the_nearest_ship_unless_a_vanguard_drone_marks_another():
    ships = [cruiser(), prey(), ship("b2", "Murder", (60, 88))]
    missile = {"ordnance": [salvo("b-salvo", (62, 75))]}
    for target in ("b2", "b-salvo"):
        with refused("Tyranid Shooting"):
            play("shooting", ships, fire(target=target), **missile)
        game = play("shooting", [*ships, ship("a2", "Vanguard Drone", (70, 82))], fire(target=target), **missile)
        assert thrown(game) and not rolls(game, "leadership")


def test_bio_plasma_ignores_shields_and_its_odds_are_exact():
    ships = [cruiser(), b(at=(74, 60))]
    assert fire_odds(play("shooting", ships).state, Fire("a", "b", "bio-plasma")).damage == [0.25, 0.5, 0.25]
    game = play("shooting", ships, fire("bio-plasma"), hit=[4, 3])
    assert (state(game)["hits"], markers(game)) == (7, [])


def test_each_pyro_acid_critical_hit_also_starts_a_fire():
    game = play("shooting", [cruiser(), prey()], fire(), hit=[5, 5, 5], critical=[6], critical_table=two_dice(4))
    assert (thrown(game), state(game)["criticals"]) == ([6], ["port", "fire"])


@pytest.mark.parametrize(("roll", "hits", "raids"), [(3, 8, 3), (4, 7, 1)])
def test_feeder_tentacles_strike_one_ship_in_passing(roll, hits, raids):
    ships = [cruiser(["prow-feeder-tentacles"], notes=CONTROLLED), prey(at=(60, 68)), ship("b2", "Murder", (60, 76))]
    game = play("movement", ships, move(20), dice={"tentacles": [roll], "critical": [1], "hit-and-run": [1, 1, 1]})
    assert (state(game)["hits"], thrown(game, "hit-and-run"), thrown(game, "tentacles")) == (hits, [raids], [1])
    assert state(game, "a")["at"] == pytest.approx([60, 80])
    # With +1 even a 1 is a critical hit.
    assert len(state(game)["criticals"]) == raids


def test_claws_that_hit_once_swim_on_and_crippled_ones_do_nothing():
    ships = [cruiser(CLAWS, notes=CONTROLLED), prey(at=(60, 70))]
    game = play("movement", ships, move(20), hit=[4, 3, 3, 3])
    assert (thrown(game), state(game)["hits"], state(game, "a")["at"]) == ([4], 7, pytest.approx([60, 80]))
    assert not thrown(play("movement", [ships[0] | {"damage": 3}, ships[1]], move(15)))


def test_claws_that_hit_twice_hold_on_halve_fire_and_crush_in_each_end_phase():
    ships = [cruiser(["prow-pyro-acid", "thorax-massive-claws"], notes=CONTROLLED), prey(at=(60, 70))]
    game = play("movement", ships, move(20), END, hit=[4, 4, 4, 4])
    assert (state(game)["hits"], state(game, "a")["at"]) == (6, pytest.approx([60, 66.8]))
    assert fire_odds(game.state, Fire("a", "b")).volleys[0].strength == 4
    then(game, END, END)
    assert state(game)["hits"] == 3
    then(game, END)
    assert (move_option(game.state, game.state.ship("b")).maximum, game.state.side) == (0, "b")
    with refused("Massive Claws"):
        then(game, move(id="b"), {"do": "disengage", "ship": "b"})


def test_a_larger_ship_drags_its_attacker_at_half_speed():
    kraken = b("Kraken", (63, 60), options=["massive-claws"], notes={"claws-hold": "a"})
    with refused("Move Distance"):
        play("movement", [a(), kraken], move(11))
    battle = play("movement", [a(), kraken], move(10), END).state
    assert battle.ship("b").touches(battle.ship("a")) and battle.ship("b").notes["claws-hold"] == "a"


def test_spores_are_shields_even_when_crippled():
    game = play("shooting", [a("Gothic"), victim(damage=3)], fire("lances"), hit=[4, 4, 4])
    assert (state(game)["hits"], len(markers(game))) == (2, 2)


def test_each_blast_marker_leaves_one_spore_needing_a_6_and_they_fire_at_both_sorts():
    wave = {"id": "a-wave", "side": "a", "at": [80, 50], "kind": "bombers", "strength": 1}
    fly = {"do": "fly", "marker": "a-wave", "path": [[80, 60]]}
    ordnance = [salvo("a-salvo", (70, 60), 90, 1), wave]
    run = {"do": "move-ordnance", "marker": "a-salvo"}
    game = play("ordnance", [a(at=(20, 20)), victim()], run, fly, ordnance=ordnance, blast_markers=[[80, 62.8]])
    assert (needs(game, "turret"), thrown(game, "turret")) == ([4, 6, 4, 6], [1, 1, 1, 1])


def test_forecasts_count_the_spores_that_blast_markers_have_thinned():
    fields = {"ordnance": [salvo("a-salvo", (60, 60), 90, 6)], "blast_markers": [[80, 62.8]]}
    battle = play("ordnance", [a(at=(20, 20)), victim()], **fields).state
    target, shot_down = battle.ship("b"), 1 / 2 + 1 / 6
    assert expected_hits(battle, battle.ordnance[0], target, 2, 5) == pytest.approx((6 - shot_down) / 3)
    assert expected_run(["assault-boats"] * 4, target, 2, 0, 1)[1] == pytest.approx(4 - shot_down)


def test_spores_slow_an_enemy_harm_one_without_shields_and_leave_a_marker():
    ships = [a(criticals=["shields"]), victim(at=(60, 73))]
    with refused("Blast Markers"):
        play("movement", ships, move(16))
    game = play("movement", ships, move(15), blast_damage=[6])
    assert (state(game, "a")["hits"], len(markers(game))) == (7, 1)


def test_a_kraken_always_saves_on_4():
    ships = [a("Gothic"), victim("Kraken", [])]
    assert fire_odds(play("shooting", ships).state, Fire("a", "b")).damage[0] == pytest.approx(0.75**4)
    assert state(play("shooting", ships, fire(), hit=[4], brace=[4]))["state"] == "active"


def test_boarders_double_their_value_take_the_better_die_and_bring_a_blast_marker():
    ships = [cruiser(notes={"boarding": "b"}), prey(at=(60, 63))]
    # 12 against 8 hits and 2 turrets is +1, and the marker another. A Chaos crew has +1.
    battle = play("end", ships).state
    assert sum(margins(battle, [battle.ship("a")], battle.ship("b"))) / 216 == pytest.approx(161 / 36 + 2 - 4.5)
    game = play("end", ships, END, boarding=[1, 5, 4])
    assert (state(game)["hits"], len(markers(game))) == (6, 1)


@pytest.mark.parametrize(("roll", "shots"), [(3, 4), (4, 8)])
def test_all_is_lost(roll, shots):
    ships = [cruiser(notes={"boarding": "b"}), prey(at=(60, 63))]
    dice = {"leadership": [1, 1], "all-is-lost": [roll], "hit": [1] * 8}
    game = play("end", ships, END, YES, dice=dice)
    assert (state(game)["state"], thrown(game), rolls(game, "boarding")) == ("destroyed", [shots], [])


def test_raids_on_a_bio_ship_take_the_lower_die():
    ships = [a(), victim(at=(68, 60), criticals=["shields"])]
    game = play("end", ships, {"do": "teleport", "ship": "a", "target": "b"}, hit_and_run=[5, 3])
    assert state(game)["criticals"] == ["shields", "starboard"]
    battle = play("end", [a(), victim("Escort Drone", [])]).state
    assert raid_chance(battle, battle.ship("b"), battle.ship("a")) == 0.25


@pytest.mark.parametrize(
    ("roll", "critical", "extra"),
    [
        (2, "spore-cysts", 0),
        (3, "starboard", 0),
        (4, "port", 0),
        (5, "prow", 0),
        (6, "thorax", 1),
        (7, "fire", 0),
        (8, "engine-room", 1),
        (9, "synapse", 0),
        (10, "shields", 0),
        (11, None, 2),
        (12, None, 3),
    ],
)
def test_the_critical_hits_table(roll, critical, extra):
    dice = {"hit": [4, 4, 4, 1, 4], "critical": [6], "critical_table": two_dice(roll), "extra_damage": [3]}
    game = play("shooting", [a("Gothic", (70, 60)), victim()], fire("lances"), explosion=[5, 4], **dice)
    assert (state(game)["criticals"], state(game)["hits"]) == ([critical] if critical else [], 5 - extra)
    assert game.state.ship("b").turrets == (0 if roll in (2, 10) else 2)
    assert state(game, "a")["hits"] == (7 if roll == 12 else 8)


@pytest.mark.parametrize(
    ("roll", "status", "blasts", "dice", "left"),
    [
        (7, "drifting-hulk", 1, [], 8),
        (8, "blazing-hulk", 1, [], 8),
        (9, "blazing-hulk", 1, [], 8),
        # Firepower 6 on a capital ship abeam is two dice, which its shields stop.
        (10, "destroyed", 3 + 2, [2], 8),
        (11, "destroyed", 3 + 2, [2], 8),
        (12, "destroyed", 6, [3], 5),
    ],
)
def test_the_catastrophic_damage_table(roll, status, blasts, dice, left):
    ships = [a("Gothic", (68, 60)), victim(damage=5, criticals=["shields"])]
    game = play(
        "shooting", ships, fire("lances"), hit=[4, 1, 1, 1, 6, 6, 6], catastrophe=two_dice(roll), explosion=[4] * 3
    )
    assert (game.state.ship("b").status, len(markers(game)), thrown(game)[1:]) == (status, blasts, dice)
    assert state(game, "a")["hits"] == left


def test_prow_and_thorax_launch_boarding_torpedoes_separately_but_not_when_crippled():
    tubes, boarding = ["prow-torpedoes", "thorax-torpedoes"], launch(kind="boarding-torpedoes")
    game = play("shooting", [cruiser(tubes), prey()], boarding, boarding)
    assert [(each.strength, each.speed) for each in game.state.ordnance] == [(4, 15), (4, 15)]
    with refused("Boarding Torpedoes"):
        play("shooting", [cruiser(tubes), prey()], launch())
    with refused("Crippled"):
        play("shooting", [cruiser(tubes, damage=3), prey()], boarding)


def test_twice_as_many_craft_as_bays_and_bought_markers_swim_out_once():
    ships = [hive(options=["flank-launch-bays-1", "two-torpedo-markers", "one-fighter-marker"]), prey(at=(170, 10))]
    battle = play("shooting", ships, END).state
    assert craft_limit(battle, "a") == 8
    assert [(each.strength, each.speed) for each in battle.ordnance] == [(4, 15), (4, 15), (1, 20)]
    assert len(play("shooting", [ships[0] | {"notes": {"broods-released": True}}, ships[1]], END).state.ordnance) == 0


@pytest.mark.parametrize(("at", "need"), [((76, 60), 6), ((84, 60), 7)])
def test_escort_drones_screen_a_hive_ship(at, need):
    ships = [a(), hive("b", (80, 60)), ship("b2", "Escort Drone", at), ship("b3", "Kraken", (70, 62))]
    assert needs(play("shooting", ships, fire())) == [need]


def test_bio_enhancements_on_the_data_sheet_and_the_helm():
    options = ["solar-vanes", "more-discharge-vents", "extra-spore-cysts", "reinforced-carapace-3"]
    battle = play("movement", [cruiser(options), prey()]).state
    bio, option = battle.ship("a"), move_option(battle, battle.ship("a"))
    assert (option.maximum, option.run_up, bio.shields, bio.turrets, bio.hits) == (25, 5, 4, 4, 9)
    assert bio.profile.points == 80 + 15 + 15 + 20 + 30


def test_psychic_scream_healing_drone_link_and_tenacity():
    assert needs(play("movement", [a(), hive("b", (75, 60), ["psychic-scream"])], order("lock-on"))) == [5]
    game = play("end", [cruiser(["accelerated-healing"], criticals=["fire"]), prey()], END, blast_markers=[[60, 62]])
    assert thrown(game, "repair") == [3 + 2]
    ships = [
        cruiser([*GUNS, "drone-link", "tenacity"], order="burn-retros"),
        prey(),
        ship("a2", "Vanguard Drone", (50, 55)),
    ]
    assert thrown(play("shooting", ships, fire())) == [7]


def test_a_mucous_membrane_spoils_torpedoes_and_bombers():
    wave = {"id": "a-wave", "side": "a", "at": [80, 50], "kind": "bombers", "strength": 1}
    commands = {"do": "move-ordnance", "marker": "a-salvo"}, {"do": "fly", "marker": "a-wave", "path": [[80, 60]]}
    ships, ordnance = [a(at=(20, 20)), victim(options=["mucous-membrane"])], [salvo("a-salvo", (70, 60), 90, 1), wave]
    game = play("ordnance", ships, *commands, ordnance=ordnance, attack_run=[6])
    assert (needs(game, "hit"), thrown(game)) == ([6, 5], [1, 3])


def test_mega_spore_mines_start_fires_instead_of_damage():
    ships = [hive("a", (60, 60), ["mega-spore-mines"]), prey(at=(60, 70))]
    game = play("shooting", ships, {"do": "launch-mines", "ship": "a", "number": 1}, END, END, hit=[5] * 5)
    assert (state(game)["hits"], state(game)["criticals"]) == (8, ["fire"] * 3)
