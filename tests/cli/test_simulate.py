import pytest
from msgspec.structs import replace

from highorbit.cli.simulate import read_setup
from highorbit.fleets.legality import fleet_points
from highorbit.gothic.rules import new_game
from highorbit.lab.setups import factions_of
from highorbit.lab.simulation import Plan

RUN = "simulate Cruiser-Clash --games 2 --bots Captain,random"


@pytest.fixture(autouse=True)
def fleets(tmp_path):
    for name in ("Lunar", "Murder", "Retribution", "Lunarr"):
        (tmp_path / f"{name}.toml").write_text(f'[[ships]]\nclass = "{name}"\n')


def test_the_counts_add_up_and_repeat(cli):
    first, second = (cli.json(f"{RUN} --swap --seed 9 --fleet Lunar.toml --fleet Murder.toml") for _ in range(2))
    assert first["games"] == sum(first["wins"]) + first["draws"] == 2
    assert first["unfinished"] == 0 and first["commands"] > 0 and first["seconds"] > 0
    assert first | {"seconds": 0} == second | {"seconds": 0}


def test_the_report_counts_unfinished_games(cli):
    rows = [line.split() for line in cli.text(f"{RUN} --max-commands 5").splitlines()]
    assert ["unfinished", "2", "100.0%"] in rows


def test_size_factions_and_options_shape_the_set_up():
    setup = read_setup(
        "the raiders", [], [], 7, 750, ["Space Marines", "CHAOS"], ["Turn-Limit = 3", "sub-plot-a=decoy"]
    )
    assert factions_of(setup.fleets) == {"a": "Space Marines", "b": "Chaos"}
    assert fleet_points(setup.fleets["a"]) <= 375 < fleet_points(setup.fleets["b"]) <= 750
    assert setup.options == {"turn-limit": "3", "sub-plot-a": "decoy", "points": "750"}
    assert (setup.rules, setup.seed) == (["sub-plots"], 7)


def test_a_turn_limit_shortens_the_games(cli):
    run = "simulate the-raiders --games 1 --points 750 --bots random,random --option turn-limit="
    assert cli.json(f"{run}1")["commands"] < cli.json(f"{run}2")["commands"]


def test_rolled_forces_follow_each_games_seed():
    plan = Plan(read_setup("convoy", [], [], 0, None, [], []), ("random", "random"), 6)
    games = [new_game(replace(plan.setup, seed=plan.seed(number)), record=False) for number in range(plan.games)]
    assert len({(len(game.state.ships), len(game.state.staging.contacts)) for game in games}) > 1


def test_the_listings_show_sizes_and_options(cli):
    bait = next(card for card in cli.json("scenarios") if card["id"] == "the-bait")
    assert (bait["size"], bait["sizes"][0]) == (750, 750)
    assert "*750" in cli.text("scenarios")
    assert all(word in cli.text("ships") for word in ("nova-cannon +20", "solar-admiral", "torpedo-bombers"))


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("simulate cruiser-crash", "cruiser-clash"),
        (f"{RUN} --games 0", "--games"),
        (f"{RUN} --bots captain", "--bots"),
        (f"{RUN} --bots captain,captian", "--bots: unknown bot 'captian'"),
        (f"{RUN} --rule nothing", "--rule"),
        (f"{RUN} --fleet Lunar.toml", "--fleet"),
        (f"{RUN} --points 5", "--points"),
        (f"{RUN} --faction chaos", "--faction: give it twice"),
        (f"{RUN} --faction chaos --faction hrud", "--faction: unknown faction 'hrud'"),
        (f"{RUN} --faction chaos --faction chaos --fleet Lunar.toml --fleet Lunar.toml", "--faction"),
        (f"{RUN} --option turn-limit", "KEY=VALUE"),
        (f"{RUN} --option turn-limt=3", "--option: unknown"),
        (f"{RUN} --option turn-limit=0", "--option turn-limit: "),
        (f"{RUN} --option turn-limit=3 --option turn-limit=4", "given twice"),
        (f"{RUN} --option points=500", "--points"),
        (f"{RUN} --fleet Lunar.toml --fleet gone.toml", "gone.toml: cannot be read"),
        (f"{RUN} --fleet Lunar.toml --fleet Lunarr.toml", "highorbit: Lunarr.toml: ships[0]"),
        (f"{RUN} --fleet Retribution.toml --fleet Lunar.toml", "highorbit: Retribution.toml: "),
    ],
)
def test_bad_input_is_named(cli, line, named):
    assert named in cli.error(line)
