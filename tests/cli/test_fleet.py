import json
from pathlib import Path

import pytest

from highorbit.cli import main
from tests.fleets.rosters.writing import CHAOS, NAVY, PATROL, as_ros, as_rosz, force, pick, roster


def run(capsys, line):
    with pytest.raises(SystemExit) as stop:
        main(line.split())
    return stop.value.code, *capsys.readouterr()


def check(capsys, *ships):
    Path("fleet.json").write_text(json.dumps({"list": "Gothic Sector", "ships": ships}))
    status, out, _ = run(capsys, "fleet check fleet.json --json")
    return status, json.loads(out)


def test_a_roster_is_checked(cli):
    Path("patrol.rosz").write_bytes(as_rosz(PATROL))
    report = cli.json("fleet check patrol.rosz")
    assert (report["points"], report["problems"], report["list"]) == (1245, [], "gothic-sector")
    assert [ship["class"] for ship in report["ships"]][:2] == ["Tyrant", "Lunar"]
    assert "The fleet is legal." in cli.text("fleet check patrol.rosz")


def test_the_faults_of_other_builders(cli, capsys):
    line = [{"class": "Lunar"}, {"class": "Gothic"}, {"class": "Mars"}, {"class": "Emperor", "commander": "admiral"}]
    assert check(capsys, *line)[0] == 0
    status, report = check(capsys, *line[:2], {"class": "Dominion"})
    assert (status, report["problems"]) == (1, ["The Dominion is not in the Gothic Sector list."])
    refits = [[], ["longer-batteries"], ["nova-cannon"], ["longer-batteries", "nova-cannon"]]
    ships = [{"class": "Tyrant", "options": options} for options in refits]
    ships += [{"class": maker + name} for maker in ("", "Rapid Strike ") for name in ("Sword", "Firestorm", "Cobra")]
    points = [ship["points"] for ship in check(capsys, *ships)[1]["ships"]]
    assert points == [185, 195, 205, 215, 35, 40, 30, 40, 45, 35]


def test_a_roster_with_something_left_out_is_not_legal_and_says_so_wherever_it_is_used(cli, capsys):
    Path("a.ros").write_bytes(as_ros(roster(force(NAVY, pick("Lunar", 180), pick("Oberon Class Battleship", 335)))))
    Path("b.ros").write_bytes(as_ros(roster(force(CHAOS, pick("Murder Class Cruiser", 170)))))
    status, out, _ = run(capsys, "fleet check a.ros --json")
    assert status == 1
    assert json.loads(out)["problems"][0].startswith("Oberon Class Battleship (335 points) is left out")
    status, out, err = run(capsys, "simulate cruiser-clash --games 1 --fleet a.ros --fleet b.ros --json")
    assert (status, json.loads(out)["games"]) == (0, 1)
    assert "a.ros: Oberon Class Battleship" in err


def test_another_game_is_refused(cli):
    Path("army.ros").write_bytes(as_ros(roster(gameSystemId="1", gameSystemName="Kill Team")))
    assert "army.ros: this is a roster for Kill Team" in cli.error("fleet check army.ros")


def test_names_stay_text_from_roster_to_file_to_report(cli):
    names = ["<script>", "=1+1", "[bold]x[/bold]"]
    Path("a.ros").write_bytes(as_ros(roster(force(NAVY, *(pick("Lunar", 180, customName=name) for name in names)))))
    Path("a.toml").write_text(cli.text("fleet convert a.ros"))
    assert [ship["name"] for ship in cli.json("fleet check a.toml")["ships"]] == names
    assert all(name in cli.text("fleet check a.toml") for name in names)


def test_a_generated_fleet_is_legal(cli):
    Path("chaos.toml").write_text(cli.text("fleet generate chaos --points 1000 --seed 3"))
    assert 950 <= cli.json("fleet check chaos.toml")["points"] <= 1000
