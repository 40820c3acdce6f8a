"""Each card does what its text says. A Lunar has speed 20, two shields and two turrets, and turns 45° after 10 cm."""

import pytest

from highorbit.gothic.boarding_action import Boarders
from highorbit.gothic.gunnery import column_shifts
from highorbit.gothic.helm import move_option, speed
from highorbit.gothic.hit_and_run import raid_modifiers
from highorbit.gothic.leadership import needed
from highorbit.gothic.modules.advantage_cards.deck import STANDARD
from highorbit.gothic.modules.advantage_cards.effects import EFFECTS
from highorbit.gothic.modules.advantage_cards.wording import rules_text
from tests.gothic.helpers import (
    BRACE,
    END,
    a,
    asked,
    b,
    fire,
    launch,
    markers,
    move,
    order,
    refused,
    rolls,
    salvo,
    salvoes,
    ship,
    state,
    then,
    thrown,
)
from tests.gothic.modules.advantage import card, holding, ids, next_turn

RULE = "Advantage Cards"
FAR = ship("a-far", "Lunar", (20, 20))
FAR_ENEMY = ship("b-far", "Murder", (170, 110))
ESCORTS = [ship(f"a{n}", "Sword", (50 + 5 * n, 60), squadron="Van") for n in (1, 2)]
ON_BASE = [[62.8, 60]]
CASES = {}


def says(words):
    """Makes a function the case for the card that it is named after, whose text must hold those words."""

    def register(case):
        CASES[case.__name__.replace("_", "-")] = words, case
        return case

    return register


@pytest.mark.parametrize("id", STANDARD.cards)
def test_card(id):
    def played(target, *ships, **fields):
        when = STANDARD.cards[id].when
        if when != "enemy-shooting":
            game = holding(id, when, list(ships) or [a(), b()], card(id, target), **fields)
        else:
            movers = [each | {"has_moved": each["side"] == "b"} for each in ships or [a(), b()]]
            answer = {"do": "answer", "choice": f"play-{id} {target}"}
            game = holding(id, "movement", movers, END, answer, side="b", **fields)
        assert id not in ids(game, "a")
        return game

    words, case = CASES[id]
    assert words in rules_text(STANDARD.cards[id])
    case(played)


def test_the_forty_cards_all_differ():
    assert len({rules_text(each) for each in STANDARD.cards.values()}) == 40
    assert len({each.background for each in STANDARD.cards.values()}) == 40


def test_the_effect_that_the_standard_deck_lacks():
    assert set(EFFECTS) - {id for each in STANDARD.cards.values() for id in each.amounts} == {"blast-markers"}
    deck = 'cards = [{name = "Chaff", when = "movement", target = "enemy-ship", effects = {blast-markers = 2}}]'
    game = holding("chaff", "movement", [a(), b()], card("chaff", "b"), options={"card-deck": deck})
    assert len(markers(game)) == 2


def helm(game, id="a"):
    return move_option(game.state, game.state.ship(id))


def speeds(game):
    return [speed(game.state, each) for each in game.state.ships]


def shift(game, firer="a", target="b"):
    return sum(each.amount for each in column_shifts(game.state, game.state.ship(firer), game.state.ship(target)))


def leadership(game, id="a"):
    return needed(game.state, game.state.ship(id), [])


@says("This turn, each is 10 cm faster")
def stoke_the_furnaces(played):
    game = played("a1", *ESCORTS, FAR, b())
    assert speeds(game) == [35, 35, 20, 25]
    assert speeds(next_turn(game)) == [25, 25, 20, 25]


@says("can turn 45° further")
def hard_over(played):
    assert helm(played("a")).turn == 90
    with refused(RULE):
        played("a1", *ESCORTS, FAR, b())


@says("need not move before it turns")
def old_helmsman(played):
    assert state(then(played("a"), move({"turn": 45}, 10)), "a")["heading"] == 45


@says("has no minimum move")
def sea_anchor(played):
    assert state(then(played("a"), move()), "a")["at"] == [60, 60]


@says("each of your ships is 5 cm faster and rolls 1D6 more on All Ahead Full")
def following_wind(played):
    game = then(played("", a(), FAR, b()), order("all-ahead-full"))
    assert (speeds(game), thrown(game, "speed")) == ([25, 25, 25], [5])


@says("loses no speed and no gunnery column to blast markers")
def through_the_smoke(played):
    game = played("a", blast_markers=ON_BASE)
    assert (helm(game).maximum, shift(game)) == (20, 0)


@says("Until your next turn, each has +3 Leadership to disengage and is fired at with 1 column shift to the right")
def run_silent(played):
    game = played("a", a(), FAR, b(at=(85, 60)))
    assert shift(next_turn(game), "b", "a") == 1
    game = then(played("a", a(), FAR, FAR_ENEMY), move(10), {"do": "disengage", "ship": "a"})
    assert rolls(game, "leadership")[0].need == 10


@says("within 60 cm of one of your ships. Until your next turn, it is 10 cm slower")
def fouled_drives(played):
    game = next_turn(played("b", a(), b(at=(120, 60))))
    assert helm(game, "b").maximum == 15
    assert speeds(next_turn(game)) == [20, 25]
    with refused(RULE):
        played("b", a(), b(at=(120.5, 60)))


@says("it can turn 45° less")
def seized_rudder(played):
    assert helm(next_turn(played("b")), "b").turns == 0
    assert helm(next_turn(played("b", a(), b("Iconoclast"))), "b").turn == 45


@says("each of your ships has +1 Leadership")
def stirring_address(played):
    game = next_turn(played("", a(), FAR, b()))
    assert [leadership(game, id) for id in ("a", "a-far", "b")] == [8, 8, 7]


@says("passes every Leadership test and command check")
def drilled_to_perfection(played):
    assert state(then(played("a", leadership=[6, 6]), order("lock-on")), "a")["order"] == "lock-on"


@says("After a failed command check, your fleet may go on giving orders")
def belay_that(played):
    assert state(then(played("", orders_failed=True), order("lock-on")), "a")["order"] == "lock-on"
    with refused(RULE):
        played("")


@says("gains 1 re-roll for failed Leadership tests. For the rest of the battle, it has +1 Leadership")
def born_to_command(played):
    game = next_turn(next_turn(played("a", leadership=[6, 6])))
    assert leadership(game) == 8
    assert asked(game, order("lock-on")).kind == "reroll-order"


@says("comes off Brace for Impact")
def all_clear(played):
    assert state(then(played("a", a(order=BRACE), b()), order("lock-on")), "a")["order"] == "lock-on"


@says("no special order but Brace for Impact")
def false_signals(played):
    game = next_turn(played("b"))
    with refused(RULE):
        then(game, order("lock-on", "b"))
    assert state(then(game, order(BRACE, "b")))["order"] == BRACE


@says("each enemy ship has −1 Leadership")
def whispers_below_decks(played):
    game = next_turn(played("", a(), b(), FAR_ENEMY))
    assert [leadership(game, id) for id in ("a", "b", "b-far")] == [7, 6, 6]


@says("Draw 2 cards")
def council_of_war(played):
    assert len(ids(played(""), "a")) == 2


@says("The enemy discards 1 card at random. Draw 1 card")
def spy_on_the_bridge(played):
    game = played("", theirs="jury-rig hard-over")
    assert (len(ids(game, "a")), len(ids(game, "b"))) == (1, 1)


@says("fires with 1 column shift to the left and needs no test to fire past a closer enemy")
def master_gunner(played):
    game = then(played("a", a(), b(), ship("b2", "Murder", (85, 70))), fire("batteries", "b2"))
    assert (rolls(game, "leadership"), [each.amount for each in rolls(game, "hit")[0].modifiers]) == ([], [-1])


@says("each of your ships fires with 1 column shift to the left")
def signal_general_action(played):
    game = played("", a(), ship("a2", "Lunar", (100, 60)), b())
    assert [shift(game), shift(game, "a2"), shift(game, "b", "a")] == [-1, -1, 0]
    # Firepower 6 rolls 4 dice at a closing capital ship, and 5 one column to the left.
    assert thrown(then(game, fire("batteries"))) == [5]


@says("has no column shift for firing beyond 30 cm")
def ranging_shots(played):
    game = played("a", a("Tyrant"), b(at=(100, 60)))
    assert (shift(game), shift(game, "b", "a")) == (0, 1)


@says("each of your ships needs no test to fire past a closer enemy")
def mark_the_flagship(played):
    game = then(played("", a(), b(), ship("b2", "Murder", (85, 70))), fire("lances", "b2"))
    assert (rolls(game, "leadership"), thrown(game)) == ([], [2])


@says("Until your next turn, it fires with 2 column shifts to the left and loses 1 shield")
def everything_to_the_guns(played):
    game = played("a")
    assert shift(game) == -2
    assert next_turn(game).state.ship("a").shields == 1
    assert next_turn(game).state.ship("a").shields == 2


@says("This turn, it loses 1 shield")
def shield_harmonics(played):
    game = then(played("b", hit=[4, 4]), fire("lances"))
    assert state(game)["hits"] == 7
    assert next_turn(game).state.ship("b").shields == 2


@says("is unable to Brace for Impact")
def caught_napping(played):
    assert asked(played("b"), fire()) is None
    assert asked(holding("", "shooting", [a(), b()]), fire()).kind == "brace"


@says("It suffers 3 lance shots")
def forgotten_mine(played):
    game = played("b", hit=[4, 5, 6])
    assert (thrown(game), state(game)["hits"], len(markers(game))) == ([3], 7, 2)


@says("It suffers 1 hit-and-run attack")
def stowaways(played):
    game = played("b", hit_and_run=[5])
    assert (thrown(game, "hit-and-run"), state(game)["criticals"]) == ([1], ["prow"])


@says("adds 4 to its boarding value and adds 1 to its hit-and-run rolls")
def open_the_arms_lockers(played):
    battle = played("a").state
    assert Boarders(battle, [battle.ship("a")], False).value == 12
    assert [each.amount for each in raid_modifiers(battle, battle.ship("b"), battle.ship("a"))] == [1]


@says("reloads its ordnance")
def ready_racks(played):
    ship = state(played("a", a("Dictator", loaded=False, craft_loaded=False), b()), "a")
    assert (ship["loaded"], ship["craft_loaded"], ship["order"]) == (True, True, None)


@says("your torpedoes re-roll their misses")
def hunting_warheads(played):
    game = then(played("", a(), b(at=(60, 80)), hit=[6, 1, 1, 1, 1, 1]), launch(), END, END)
    assert thrown(game) == [6, 5]


@says("adds 3 to its strength")
def late_runners(played):
    assert salvoes(played("a-salvo", ordnance=[salvo("a-salvo", (30, 30))]))[0]["strength"] == 9


@says("within 45 cm of one of your ships. It is removed from play")
def ghost_beacon(played):
    ordnance = [salvo("b-near", (60, 105)), salvo("b-far", (60, 106))]
    assert [each["at"] for each in salvoes(played("b-near", ordnance=ordnance))] == [[60, 106]]
    with refused(RULE):
        played("b-far", ordnance=ordnance)


@says("is unable to launch torpedoes or attack craft")
def jammed_hatches(played):
    battle = next_turn(played("b", a(), b("Dictator"))).state
    assert all(battle.why_not_act(battle.ship("b"), act) for act in ("launch-torpedoes", "launch-craft"))
    assert battle.why_not_act(battle.ship("b"), "shoot") is None


@says("Until your next turn, each has 2 more turrets")
def wall_of_flak(played):
    game = played("a")
    assert [next_turn(game).state.ship("a").turrets for _ in range(2)] == [4, 2]


@says("mends up to 2 repairable critical hits")
def jury_rig(played):
    game = played("a", a(criticals=["bridge", "port", "fire", "thrusters"]), b())
    assert state(game, "a")["criticals"] == ["bridge", "port"]
    with refused(RULE):
        played("a", a(criticals=["bridge"]), b())


@says("regains 1 lost hit")
def not_dead_yet(played):
    assert state(played("a", a(damage=4), b()), "a")["hits"] == 5
    with refused(RULE):
        played("a")


@says("sheds every blast marker that touches its base")
def vent_the_plasma(played):
    assert markers(played("a", blast_markers=[*ON_BASE, [57.2, 60], [70, 60]])) == [[70, 60]]


@says("This turn, it has 1 more shield")
def reserve_capacitors(played):
    game = played("a")
    assert game.state.ship("a").shields == 3
    assert next_turn(game).state.ship("a").shields == 2


@says("is fired at with 1 column shift to the right")
def evasive_pattern(played):
    game = played("a")
    assert (shift(game, "b", "a"), shift(game)) == (1, 0)


@says("Until the end of your next turn, it ignores critical hits")
def sealed_bulkheads(played):
    game = then(played("a", a(), b(heading=0), hit=[6] * 4, critical=[6] * 4), fire("batteries", "a", "b"))
    assert (state(game, "a")["hits"], state(game, "a")["criticals"]) == (6, [])
