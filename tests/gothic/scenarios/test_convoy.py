import pytest

from highorbit.core.documents import plain
from highorbit.core.schema.errors import BadInput
from highorbit.gothic.table.board import board
from tests.gothic.helpers import END, a, asked, move, play, refused, ship, then
from tests.gothic.scenarios.staging import begin, finish_set_up, mark, put, special, squadron

LIST = [*squadron("Iconoclast", 3, "Few"), *squadron("Iconoclast", 5, "Many"), "Murder"]
PAIR = ["Transport"] * 2


def convoy(rolls, seed=0, second=PAIR, **dice):
    return begin("convoy", LIST, second, seed=seed, attack_rolls=[len(rolls) - 1], attackers=rolls, **dice)


@pytest.mark.parametrize(
    ("first", "second", "words"),
    [
        (LIST, ["Transport", "Sword"], "at least two transports"),
        (LIST, [*PAIR, *squadron("Sword", 3)], "100 points of escort, not 105"),
        (LIST, [*PAIR, "Sword", "Sword"], "1 escorting squadron, not 2"),
        ([*LIST, "Desolator"], PAIR, "up to 200"),
        (["Murder"], PAIR, "needs an escort squadron"),
    ],
)
def test_forces(first, second, words):
    with pytest.raises(BadInput, match=words):
        begin("convoy", first, second)


@pytest.mark.parametrize(
    ("rolls", "markers", "classes"),
    [
        ([1, 2, 3], 6, []),
        ([4, 1], 2, ["Iconoclast"] * 3),
        ([5, 5], 2, ["Iconoclast"] * 10),
        ([6, 6, 6, 2], 5, ["Murder"] * 3),
    ],
)
def test_the_attackers_are_rolled_for(rolls, markers, classes):
    battle = convoy(rolls).state
    attackers = [each for each in battle.ships if each.side == "a"]
    assert (len(battle.staging.contacts), [each.profile.name for each in attackers]) == (markers, classes)
    assert len({each.id for each in attackers}) == len({each.name for each in attackers}) == len(classes)


def test_markers_keep_apart_and_the_convoy_keeps_to_its_lane():
    game = convoy([1, 1], edge=[4])
    with refused("Set-up"):
        mark(game, "contact-1", 29, 60)
    mark(game, "contact-1", 60, 60)
    with refused("Set-up"):
        mark(game, "contact-2", 89, 60)
    mark(game, "contact-2", 90, 60)
    for berth in [("b1", 0, 60, 90), ("b1", 180, 44, 270)]:
        with refused("Set-up"):
            put(game, berth)
    put(game, ("b1", 180, 45, 270))
    with refused("Set-up"):
        put(game, ("b2", 180, 61, 270))


def test_markers_double_up_on_a_full_table():
    game = begin("convoy", LIST, ["Transport"] * 8, attack_rolls=[3], attackers=[3] * 7)
    places = [marker.at for marker in finish_set_up(game).state.staging.contacts]
    assert len(set(places)) < len(places) == 21
    assert max(map(places.count, places)) - min(map(places.count, places)) <= 1


def test_the_convoy_cannot_tell_what_a_marker_hides():
    seen, truths = [], set()
    for seed in range(6):
        game = convoy([6, 2], seed, edge=[1], starting_leadership=[3] * 9)
        for number in (1, 2, 3):
            mark(game, f"contact-{number}", 40 * number, 60, holds="attack-craft" if seed % 2 else "torpedoes")
        truths.add(game.state.staging.contacts)
        view = game.view("b")
        seen.append((view.staging, plain(board(view)), game.events("b"), game.commands("b"), game.options("b")))
    assert len(truths) > 2
    assert all(each == seen[0] for each in seen)


def lurking(holds, *commands, side="b", ships=(), units=(), number=1, **fields):
    marker = {"side": "a", "state": "face-down", "holds": holds, "units": list(units)}
    contacts = [{**marker, "id": f"contact-{n + 1}", "at": [60 + 30 * n, 60]} for n in range(number)]
    ships = [ship("b", "Transport", (20, 60), 90, order=fields.pop("order", "")), *ships]
    return play("movement", ships, *commands, scenario="convoy", side=side, staging={"contacts": contacts}, **fields)


def test_a_marker_turns_up_at_30_cm_and_deploys_after_the_phase():
    assert lurking("torpedoes", move(9, id="b")).state.staging.contacts[0].state == "face-down"
    game = lurking("torpedoes", move(15, id="b"))
    assert (game.view("b").staging.contacts[0].holds, game.state.ship("b").x, game.waiting()) == (
        "torpedoes",
        35,
        ["b"],
    )
    assert game.why_not_undo("b") is not None
    game.state.dice.script["cluster"] = [4]
    assert then(game, END).waiting() == ["a"]
    asked(game, {"do": "spring-cluster", "contact": "contact-1", "heading": 270})
    (salvo,) = game.state.ordnance
    assert (salvo.strength, salvo.speed, salvo.at, salvo.heading, game.waiting()) == (6, 30, (60, 60), 270, ["b"])


@pytest.mark.parametrize(("singly", "markers"), [(False, 1), (True, 3)])
def test_a_cluster_of_craft_is_any_mix(singly, markers):
    game = lurking("attack-craft", move(15, id="b"))
    game.state.dice.script["cluster"] = [2]
    command = {"do": "spring-cluster", "contact": "contact-1", "singly": singly}
    with refused("Convoy"):
        then(game, END, {**command, "craft": ["bombers"] * 4})
    then(game, {**command, "craft": ["fighters", "bombers", "assault-boats"]})
    assert (len(game.state.ordnance), sum(wave.strength for wave in game.state.ordnance)) == (markers, 3)


def test_a_squadron_springs_from_its_marker_no_closer_than_its_first_ship():
    ships = [ship(id, "Iconoclast", (0, 0), status="reserve", squadron="Red") for id in ("a1", "a2")]
    game = lurking("ships", move(15, id="b"), END, ships=ships, units=["a1"])
    for first, second in [((61, 60, 0), (65, 60, 0)), ((60, 60, 0), (55, 60, 0)), ((60, 60, 0), (65, 60, 9))]:
        with refused("Set-up"):
            put(game, ("a1", *first), ("a2", *second))
    put(game, ("a1", 60, 60, 200), ("a2", 65, 60, 200))
    assert game.state.staging.contacts == ()


@pytest.mark.parametrize(("order", "allowed"), [("", 1), ("all-ahead-full", 2)])
def test_the_attacker_may_activate_one_marker_or_two_against_special_orders(order, allowed):
    game = lurking("torpedoes", side="a", number=3, order=order)
    for number in range(1, allowed + 1):
        special(game, "activate", target=f"contact-{number}")
        asked(game, {"do": "spring-cluster", "contact": f"contact-{number}"})
    with refused("Convoy"):
        special(game, "activate", target="contact-3")


@pytest.mark.parametrize(("turn", "status"), [(1, "reserve"), (2, "disengaged")])
def test_ships_that_miss_the_second_turn_take_no_part(turn, status):
    late = ship("b2", "Transport", (0, 0), status="reserve")
    assert lurking("torpedoes", move(8, id="b"), END, ships=[late], turn=turn).state.ship("b2").status == status


@pytest.mark.parametrize(
    ("classes", "winner", "verdict"),
    [
        ([], "a", "Attackers win"),
        (["Armed Freighter"], "a", "Attackers win"),
        (["Armed Freighter"] * 2, "a", "Attackers' marginal win"),
        (["Transport"], "a", "Attackers' marginal win"),
        (PAIR, "b", "Convoy's marginal win"),
        (["Heavy Transport", "Transport"], "b", "Convoy wins"),
    ],
)
def test_only_transports_that_leave_by_the_far_edge_count(classes, winner, verdict):
    ships = [ship(f"b{n}", name, (175, 20 + 20 * n), 90) for n, name in enumerate(classes)]
    ships.append(ship("b9", "Transport", (90, 115)))
    game = play("movement", [a(), *ships], *[move(10, id=each["id"]) for each in ships], scenario="convoy", side="b")
    assert (game.result.winner, game.result.verdict) == (winner, verdict)


@pytest.mark.parametrize(
    ("staging", "words"),
    [
        ({"calls": [{"side": "a", "kind": "dance"}]}, r"staging.calls\[0\].kind"),
        ({"calls": [{"side": "a", "kind": "lurk", "subject": "x"}]}, r"staging.calls\[0\].subject"),
        ({"contacts": [{"id": "x", "side": "a", "units": ["a"]}]}, r"staging.contacts\[x\].units"),
    ],
)
def test_a_bad_position_names_the_field(staging, words):
    with pytest.raises(BadInput, match=words):
        play("movement", [a()], scenario="convoy", staging=staging)


@pytest.mark.parametrize(("armed", "swords", "spent"), [(4, 10, 80 + 350), (8, 7, 160 + 245)])
def test_example_eight_freighters_keep_their_allowance_when_armed(armed, swords, spent):
    freighters = ["Armed Freighter"] * armed + ["Transport"] * (8 - armed)
    escort = [*squadron("Sword", 5, "Red"), *squadron("Sword", swords - 5, "Blue")]
    begin("convoy", LIST, [*freighters, *escort[:-1]])
    with pytest.raises(BadInput, match=f"400 points of escort, not {spent}"):
        begin("convoy", LIST, [*freighters, *escort])


@pytest.mark.parametrize("ship_class", ["Q-ship", "Escort Carrier"])
def test_a_converted_freighter_takes_a_transport_s_place_and_not_an_escort_s(ship_class):
    battle = begin("convoy", LIST, ["Transport", ship_class, "Sword"]).state
    assert len([each for each in battle.ships if each.side == "b"]) == 3
    with pytest.raises(BadInput, match="at least two transports"):
        begin("convoy", LIST, [ship_class, ship_class])
