import re
from pathlib import Path

import highorbit.gothic
from highorbit.gothic import blast
from highorbit.gothic.battle import Survey
from highorbit.gothic.hooks import Module
from highorbit.gothic.listeners import Listeners
from tests.gothic.helpers import a, b, play
from tests.snapshots import fields

HOOKS = [name for name in fields(Listeners([])) if name not in ("offering", "unvouched", "foreign")]


def test_a_module_is_listed_under_just_the_hooks_that_it_overrides():
    for hook in HOOKS:
        module = type("One", (Module,), {hook: lambda *arguments: None})("one", "One", "")
        listeners = Listeners([Module("idle", "Idle", ""), module])
        assert {name: getattr(listeners, name) for name in HOOKS if getattr(listeners, name)} == {hook: [module]}


def test_each_loop_calls_the_hook_whose_listeners_it_takes():
    loops = 0
    for file in Path(highorbit.gothic.__file__).parent.rglob("*.py"):
        text = file.read_text(encoding="utf-8")
        for loop in re.finditer(r"for (\w+) in [\w.]+\.hooks\.(?!offering)(\w+)", text):
            loops += 1
            assert f"{loop[1]}.{loop[2]}(" in text[loop.start() - 150 : loop.end() + 150], (file.name, loop[0])
    assert loops >= len(HOOKS)


def test_what_is_worked_out_for_the_options_does_not_outlive_them():
    game = play("movement", [a("Sword", squadron="Blades"), b()])
    assert game.options("a")
    assert game.state.survey is None


def test_a_ship_is_found_by_its_id_after_the_list_has_changed():
    battle = play("movement", [a(), b()]).state
    first, second = battle.ship("a"), battle.ship("b")
    battle.ships = [second]
    assert battle.find("a") is None
    assert battle.find("b") is second
    battle.ships = [first, second]
    assert battle.find("b") is second


def test_a_survey_does_not_remember_the_markers_on_a_copy_that_moves():
    battle = play("movement", [a(), b()]).state
    blast.place(battle, 60.0, 62.0)
    ghost = battle.ship("a").copy()
    with Survey(battle):
        assert blast.in_contact(battle, ghost) == 1
        ghost.place(60.0, 90.0, 0.0)
        assert blast.in_contact(battle, ghost) == 0
        assert blast.in_contact(battle, battle.ship("a")) == 1


def test_a_marker_on_the_far_side_of_an_overlapping_large_base_counts():
    # Two 3 cm bases that barely overlap, and a marker of radius 1.25 that just touches the second.
    battle = play("movement", [a("Emperor"), b("Despoiler", at=(65.9, 60))]).state
    blast.place(battle, 65.9 + 3.0 + 1.25, 60.0)
    assert blast.in_contact(battle, battle.ship("a")) == 1
