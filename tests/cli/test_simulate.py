import pytest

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


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("simulate cruiser-crash", "cruiser-clash"),
        (f"{RUN} --games 0", "--games"),
        (f"{RUN} --bots captain", "--bots"),
        (f"{RUN} --bots captain,captian", "--bots: unknown bot 'captian'"),
        (f"{RUN} --rule nothing", "--rule"),
        (f"{RUN} --fleet Lunar.toml", "--fleet"),
        (f"{RUN} --fleet Lunar.toml --fleet gone.toml", "gone.toml: cannot be read"),
        (f"{RUN} --fleet Lunar.toml --fleet Lunarr.toml", "highorbit: Lunarr.toml: ships[0]"),
        (f"{RUN} --fleet Retribution.toml --fleet Lunar.toml", "highorbit: Retribution.toml: "),
    ],
)
def test_bad_input_is_named(cli, line, named):
    assert named in cli.error(line)
