from random import Random

import pytest

from highorbit.gothic.schema.table import LaunchAim, MoveAim
from highorbit.gothic.table.controls import controls
from highorbit.gothic.table.previews import preview
from tests.gothic.helpers import (
    BRACE,
    END,
    a,
    asked,
    b,
    fire,
    order,
    play,
    refused,
    rolls,
    salvoes,
    ship,
    state,
    then,
    thrown,
)


def offered(game):
    return controls(game.view("a"), "a", game.question, game.waiting())


def test_each_banned_order_names_the_rule_that_refuses_it():
    game = play("movement", [a("Retribution")], order("lock-on"), leadership=[6, 6])
    bans = {each.order: each.ban for each in offered(game).ships["a"].orders}
    assert bans.pop(BRACE) is None
    assert len(bans) == 5
    for name, ban in bans.items():
        with refused(ban.rule):
            then(game, order(name))
    assert offered(game).actions[-1].ban.rule == "Minimum Move Distance"


def test_an_order_shows_its_chance():
    control = offered(play("movement", [a(), b(order="lock-on")])).ships["a"].orders[0]
    assert (control.need, control.chance) == (8, pytest.approx(26 / 36))


def test_each_banned_shot_and_launch_names_its_rule():
    ships = [
        a(loaded=False, criticals=["port"]),
        b(at=(100, 60)),
        ship("b2", "Murder", (60, 80)),
        ship("b3", "Murder", (40, 60)),
    ]
    shown = offered(play("shooting", ships)).ships["a"]
    assert {shot.target: shot.ban.rule for shot in shown.shots} == {
        "b": "Range",
        "b2": "Fire Arcs",
        "b3": "Critical Hits",
    }
    assert shown.launch_ban.rule == "Reload Ordnance"


def test_previews_match_what_firing_rolls():
    random, fired = Random(1), 0
    for _ in range(120):
        firer = a(random.choice(["Lunar", "Carnage", "Slaughter", "Desolator"]), damage=random.choice([0, 6]))
        at = random.uniform(30, 90), random.uniform(45, 90)
        target = b(random.choice(["Lunar", "Sword"]), at, random.uniform(0, 360))
        game = play("shooting", [firer, target], blast_markers=[[random.uniform(50, 70), random.uniform(55, 65)]])
        (shot,) = offered(game).ships["a"].shots
        if shot.ban is None:
            fired += 1
            game.play("a", shot.command)
            shown = [(each.dice, each.need, each.shifts) for each in shot.volleys if each.dice]
            assert [(len(roll.dice), roll.need, roll.modifiers) for roll in rolls(then(game), "hit")] == shown
    assert fired > 40


def test_a_move_preview_shows_where_the_ship_ends_and_what_will_bear():
    game = play("movement", [a(), b(at=(85, 75))])
    shown = preview(game.view("a"), "a", MoveAim("a", (62, 76)))
    game.play("a", shown.command)
    assert state(game, "a")["at"] == pytest.approx(shown.at)
    assert thrown(then(game, END, fire())) == [volley.dice for volley in shown.shots[0].volleys]


def test_a_launch_preview_shows_what_the_salvo_meets():
    game = play("shooting", [a(), b(at=(70, 80))])
    shown = preview(game.view("a"), "a", LaunchAim("a", (70, 80)))
    game.play("a", shown.command)
    assert (shown.lanes[0].contacts, thrown(then(game, END, END))) == (["b"], [6])
    assert salvoes(game)[0]["at"] == pytest.approx(shown.lanes[0].end)


def test_the_prompt_says_who_is_awaited():
    game = play("shooting", [a(), b()])
    asked(game, fire())
    assert offered(game).prompt == "Waiting for Chaos fleet to answer."
