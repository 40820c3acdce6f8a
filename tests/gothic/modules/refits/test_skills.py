"""Skills and refits that bear on leadership. Every ship has leadership 7."""

import pytest

from highorbit.gothic.table.board import board
from highorbit.gothic.table.panels.movement import order_control
from tests.gothic.craft_helpers import answer, craft, fly, scramble, wave
from tests.gothic.helpers import END, YES, a, asked, b, move, order, play, refused, rolls, ship, state, then, thrown

FAILS = [6, 6]


def ordered(ship_class, options, name, dice, *answers, enemy=None, **fields):
    ships = [a(ship_class, options=options), enemy or b(at=(120, 60))]
    return play("movement", ships, order(name), *answers, leadership=dice, **fields)


@pytest.mark.parametrize(
    ("ship_class", "skill", "name"),
    [
        ("Lunar", "expert-gunnery", "lock-on"),
        ("Shadow", "expert-gunnery", "lock-on"),
        ("Lunar", "skilled-engineers", "all-ahead-full"),
        ("Lunar", "skilled-engineers", "burn-retros"),
        ("Lunar", "adept-trimsman", "come-to-new-heading"),
        ("Shadow", "disciplined-crew", "reload-ordnance"),
    ],
)
def test_a_drilled_crew_drops_the_highest_of_three_dice(ship_class, skill, name):
    assert state(ordered(ship_class, [skill], name, [6, 4, 3]), "a")["order"] == name
    assert state(ordered(ship_class, [skill], name, [6, 4, 4]), "a")["order"] != name
    battle = play("movement", [a(ship_class, options=[skill]), b()]).state
    # Of the 216 throws of three dice, the lowest two total 7 or less in 174.
    assert order_control(battle, battle.ship("a"), name).chance == pytest.approx(174 / 216)


def test_a_drill_serves_only_its_own_order():
    assert thrown(ordered("Lunar", ["expert-gunnery"], "burn-retros", []), "leadership") == [2]


@pytest.mark.parametrize(
    ("refit", "name", "need"),
    [
        ("arrester-engines", "burn-retros", 8),
        ("arrester-engines", "come-to-new-heading", 8),
        ("arrester-engines", "lock-on", 7),
        ("auto-loaders", "reload-ordnance", 8),
        ("superior-fire-control", "lock-on", 8),
        ("improved-sensor-array", "lock-on", 7),
    ],
)
def test_refits_that_help_with_an_order(refit, name, need):
    assert rolls(ordered("Lunar", [refit], name, []), "leadership")[0].need == need


@pytest.mark.parametrize(
    ("ours", "theirs", "need"),
    [
        ([], [], 8),
        (["improved-sensor-array"], [], 9),
        ([], ["mask-of-the-laughing-god"], 7),
        (["improved-sensor-array"], ["mask-of-the-laughing-god"], 7),
    ],
)
def test_enemy_contacts(ours, theirs, need):
    game = ordered("Lunar", ours, "lock-on", [], enemy=b("Shadow", order="lock-on", options=theirs))
    assert rolls(game, "leadership")[0].need == need


@pytest.mark.parametrize(
    ("ship_class", "options", "need"),
    [("Lunar", [], 4), ("Lunar", ["improved-logic-engines"], 5), ("Shadow", ["gestalt-spirit-stone"], 7)],
)
def test_blast_markers_and_a_gift_of_slaanesh(ship_class, options, need):
    siren = b(at=(70, 60), options=["gift-of-slaanesh"])
    game = ordered(ship_class, options, "lock-on", [], enemy=siren, blast_markers=[[58, 60]])
    assert rolls(game, "leadership")[0].need == need


def test_a_disciplined_crew_re_rolls_once_in_a_battle():
    game = ordered("Lunar", ["disciplined-crew"], "lock-on", [*FAILS, 1, 1, *FAILS], YES)
    assert state(game, "a")["order"] == "lock-on"
    card = board(game.state).ships["a"]
    assert "Disciplined crew: used" in card.badges
    assert card.special == ["Disciplined crew: Once in a battle it may re-roll a failed test."]
    then(game, move(10), END, END, END, END, move(15, id="b"), END, END, END, END)
    assert asked(game, order("lock-on")) is None
    assert state(game, "a")["order"] != "lock-on"


def test_an_elite_crew_passes_once_for_its_whole_squadron():
    ships = [ship(f"a{n}", "Sword", (60 + 5 * n, 60), squadron="Red", options=["elite-command-crew"]) for n in (1, 2)]
    game = play("movement", [*ships, b()], order("lock-on", "a1"), YES, leadership=FAILS)
    assert (state(game, "a2")["order"], thrown(game, "leadership")) == ("lock-on", [])
    assert asked(game, order("brace-for-impact", "a2")) is None


def after_a_failure(ship_class, skill, dice=()):
    ships = [a(ship_class, options=[skill]), ship("a2", ship_class, (20, 20)), b()]
    return play("movement", ships, order("lock-on", "a2"), order("lock-on"), leadership=[*FAILS, *dice])


def test_a_warlock_tries_after_another_ship_has_failed_but_not_after_its_own():
    assert state(after_a_failure("Shadow", "warlock"), "a")["order"] == "lock-on"
    game = after_a_failure("Shadow", "warlock", FAILS)
    with refused("Command Checks"):
        then(game, order("lock-on"))


def test_only_an_eldar_elite_crew_serves_after_a_failure():
    game = after_a_failure("Shadow", "elite-command-crew", FAILS)
    assert (state(game, "a")["order"], thrown(game, "leadership")) == ("lock-on", [2])
    with refused("Command Checks"):
        after_a_failure("Lunar", "elite-command-crew")


def test_a_gift_of_tzeentch_is_a_re_roll():
    assert state(ordered("Murder", ["gift-of-tzeentch"], "lock-on", FAILS, YES), "a")["order"] == "lock-on"


def sortie(carrier, kind, others, **dice):
    """A squadron from a ship with excellent pilots, about to fly."""
    ships = [a(carrier, options=["excellent-pilots"]), b(at=(60, 75))]
    game = play("shooting", ships, scramble(kind), END, ordnance=others, **dice)
    return game, game.state.ordnance[-1].id


def test_excellent_bombers_re_roll_a_poor_run():
    game, id = sortie("Dictator", "ace-bombers", [], attack_run=[1, 6])
    # The Murder's two turrets come off the 6.
    assert thrown(then(game, fly((60, 73), id=id, target="b"))) == [4]


@pytest.mark.parametrize(("carrier", "kind"), [("Dictator", "ace-fighters"), ("Eclipse", "ace-eagles")])
@pytest.mark.parametrize(("die", "stays"), [(4, True), (3, False)])
def test_excellent_pilots_survive_a_dogfight(carrier, kind, die, stays):
    game, id = sortie(carrier, kind, [wave("bw", (50, 60), "fighters")], resilience=[die])
    assert craft(then(game, fly((51, 60), id=id, target="bw"))) == ([[kind]] if stays else [])


def test_eldar_aces_intercept_before_the_enemy_moves():
    ordnance = [wave("aw", (70, 60), "bombers"), wave("bw", (90, 70), "darkstars", carrier="b")]
    ships = [a("Dictator"), b("Eclipse", options=["excellent-pilots"])]
    assert craft(play("shooting", ships, END, answer("aw"), ordnance=ordnance), "a") == []
    assert asked(play("shooting", [a("Dictator"), b("Eclipse")], ordnance=ordnance), END) is None
