import re
from pathlib import Path

import highorbit.gothic
from highorbit.gothic.hooks import Module
from highorbit.gothic.listeners import Listeners
from tests.gothic.helpers import a, b, play
from tests.snapshots import fields

HOOKS = [name for name in fields(Listeners([])) if name != "offering"]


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
