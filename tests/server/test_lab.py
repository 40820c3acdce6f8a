import csv
import io
import json
import multiprocessing
import shutil
import time
from pathlib import Path

import msgspec
import pytest

from highorbit.core.documents import parse
from highorbit.core.schema.errors import BadInput
from highorbit.gothic.positions import read_position
from highorbit.lab.odds import sampled_odds
from highorbit.lab.runner import run
from highorbit.lab.schema import Job
from highorbit.server import limits, openapi
from highorbit.server.lab.sampling import sample
from highorbit.server.lab.schema import OddsJob
from tests.server.seat import FIRE, ok

# Four lances hit on 4+ each, at a ship with no shields.
LANCES = """
phase = "shooting"
ships = [
  {id = "one", class = "Gothic", side = "a", at = [60, 60]},
  {id = "two", name = "=<b>Two", class = "Murder", side = "b", at = [80, 60], criticals = ["shields"]},
]
commands = [{do = "fire", ship = "one", target = "two"}]
dice = {hit = [6, 6, 6, 6]}
"""
BINOMIAL = [1 / 16, 4 / 16, 6 / 16, 4 / 16, 1 / 16]
BATTLE = {
    "scenario": "skirmish",
    "fleets": {"a": {"ships": [{"class": "Lunar"}]}, "b": {"ships": [{"class": "Murder"}]}},
    "players": {"a": "captain", "b": "captain"},
    "options": {"turn-limit": "4"},
    "seed": 5,
}
ENDLESS = {"position": LANCES, "play_on": "battle", "samples": limits.MOST_LAB_GAMES}
SAMPLES = Path(__file__).parents[1] / "samples"
LIST = "/api/lab/experiments"


def begin(client, route, **body):
    return f"{LIST}/{ok(client.post(f'/api/lab/{route}', json=body))['id']}"


def until(client, url, reached=lambda card: card["state"] not in ("running", "stopping")):
    deadline = time.monotonic() + 120
    while not reached((experiment := ok(client.get(url)))["card"]):
        assert time.monotonic() < deadline, experiment["card"]
        time.sleep(0.2)
    return experiment


def test_a_position_lists_its_commands_and_the_exact_odds_of_its_shots(client):
    study = ok(client.post("/api/lab/positions", content="\ufeff" + LANCES.replace("\n", "\r\n")))
    assert [each["text"] for each in study["commands"]] == ["one fires at =<b>Two."]
    assert [each["shot"]["damage"] for each in study["shots"]] == [pytest.approx(BINOMIAL)]
    assert ok(client.post("/api/lab/positions", content=study["position"])) == study


def test_a_position_can_be_taken_from_a_game(client):
    game = ok(client.post("/api/games", json={"seed": 1, "rules": ["advantage-cards"]}))["id"]
    study = ok(client.post("/api/lab/positions", content=client.get(f"/api/games/{game}/position").content))
    assert study["board"]["ships"] == ok(client.get(f"/api/games/{game}"))["board"]["ships"]


def test_bots_do_not_play_on_without_the_ships_that_contact_markers_hide(client):
    game = ok(client.post("/api/games", json={"scenario": "escalating-engagement", "seed": 1}))["id"]
    position = client.get(f"/api/games/{game}/position").text
    refusal = client.post("/api/lab/odds", json={"position": position, "play_on": "battle"})
    assert (refusal.status_code, "contact markers" in refusal.text) == (400, True)


def test_odds_are_those_of_the_command_line_even_when_resumed(client):
    url = begin(client, "odds", position=LANCES, commands=[FIRE | {"weapon": "all"}], samples=15, seed=3)
    until(client, url)
    ok(client.post(f"{url}/resume", json={"rounds": 40}))
    card, findings = until(client, url).values()
    assert (card["state"], card["played"], card["total"]) == ("finished", 40, 40)
    assert findings["odds"]["exact"] == {"dice": 4, "damage": pytest.approx(BINOMIAL)}
    expected = sampled_odds(read_position(parse(LANCES.encode())), 40, 3).ships["two"].hits_lost
    assert [count / 40 for count in findings["odds"]["ships"][1]["hits_lost"][: len(expected)]] == expected

    page, sheet, data = (client.get(f"{url}/report?format={format}") for format in ("html", "csv", "json"))
    assert "=&lt;b&gt;Two" in page.text and "<b>Two" not in page.text
    rows = list(csv.DictReader(io.StringIO(sheet.content.decode("utf-8-sig"))))
    assert {row["subject"] for row in rows if row["side"] == "b"} == {"'=<b>Two"}
    assert [float(row["value"]) for row in rows if row["measure"].startswith("exact")] == BINOMIAL
    assert data.json() == findings["odds"]


def test_captains_play_on_for_a_turn_or_to_the_end(tmp_path):
    hopeless = LANCES.replace('criticals = ["shields"]', 'criticals = ["shields"], damage = 7')
    turn, battle = (
        list(sample(OddsJob(position=hopeless, commands=[], play_on=to, samples=4), "", tmp_path / to, bool))[-1]
        for to in ("turn", "battle")
    )
    # The enemy's turn never comes, and a wreck 20 cm away is out of reach of its explosion.
    assert (turn.win_rates, turn.ships[0].damage.value) == (None, 0)
    assert 0 < turn.ships[1].damage.value <= 1
    assert [rate.value for rate in battle.win_rates] == [1, 0]


def test_a_match_outlives_the_server_and_any_game_opens_as_a_replay(start):
    first = start()
    url = begin(first, "matches", battle=BATTLE, games=limits.MOST_LAB_GAMES)
    until(first, url, lambda card: card["played"])
    second = start()
    assert ok(second.get(url))["card"]["state"] == "running"
    first.__exit__(None, None, None)
    stopped = ok(second.get(url))["card"]
    assert stopped["state"] == "paused" and stopped["played"] > 0

    ok(second.post(f"{url}/resume"))
    until(second, url, lambda card: card["played"] > stopped["played"])
    ok(second.post(f"{url}/stop"))
    report = until(second, url)["findings"]["battles"]
    unbroken = run(msgspec.convert(report["job"] | {"games": report["played"]}, Job))
    assert report["arms"] == msgspec.json.decode(msgspec.json.encode(unbroken.arms))
    assert second.get(f"{url}/report?format=json").json() == report

    line = report["arms"][0]["notable"]["best-b"]
    game = ok(second.post(f"{url}/replays", json={"game": line["number"]}))
    assert [game["result"]["scores"][side] for side in "ab"] == line["scores"]
    assert len(ok(second.get(f"/api/games/{game['id']}"))["frames"]) > 10
    assert ok(second.post(f"{url}/replays", json={"game": line["number"]}))["id"] == game["id"]
    assert second.post(f"{url}/replays", json={"game": report["played"]}).status_code == 400


def test_a_comparison_and_a_search_play_every_arm(client):
    change = {"points": {"a": 200}, "cards": {"b": ["stoke-the-furnaces"]}}
    compared = begin(client, "comparisons", battle=BATTLE, games=1, change=change)
    searched = begin(client, "break-evens", battle=BATTLE, games=1, side="a", low=100, high=400, steps=3)
    without, reinforced = until(client, compared)["findings"]["battles"]["arms"]
    assert without["points"][0] == 180 < reinforced["points"][0] <= 380
    report = until(client, searched)["findings"]["battles"]
    assert [arm["label"] for arm in report["arms"]] == ["100 points", "200 points", "400 points"]
    assert [(card["kind"], card["played"]) for card in ok(client.get(LIST))] == [("break-even", 3), ("comparison", 2)]


def test_work_past_the_limits_is_refused_and_a_dead_worker_is_reported(client, monkeypatch, place):
    others = set(multiprocessing.active_children())
    urls = [begin(client, "odds", **ENDLESS) for _ in range(limits.MOST_RUNNING)]
    refusal = client.post("/api/lab/odds", json=ENDLESS)
    assert (refusal.status_code, "limit is 2 experiments" in refusal.text) == (429, True)

    assert client.delete(urls[0]).status_code == 204
    assert client.get(urls[0]).status_code == 404
    assert len(list((place / "lab").iterdir())) == 1
    # A thread starts the process, some time after the reply.
    until(client, urls[1], lambda _: set(multiprocessing.active_children()) - others)
    (worker,) = set(multiprocessing.active_children()) - others
    worker.kill()
    card = until(client, urls[1])["card"]
    assert (card["state"], "ended unexpectedly" in card["problem"]) == ("failed", True)

    assert client.post(f"{urls[1]}/resume", json={"rounds": limits.MOST_LAB_GAMES + 1}).status_code == 400
    monkeypatch.setattr(limits, "MOST_EXPERIMENTS", 1)
    assert client.post("/api/lab/odds", json=ENDLESS).status_code == 403


@pytest.mark.parametrize(
    ("route", "body", "status", "words"),
    [
        ("matches", {"battle": {}}, 400, "a bot for each side"),
        ("matches", {"battle": BATTLE | {"players": {"a": "captain", "b": "nelson"}}}, 400, "nelson"),
        ("comparisons", {"battle": BATTLE, "change": {}}, 400, "change: nothing would"),
        ("comparisons", {"battle": BATTLE, "change": {"points": {"a": 200}}, "games": 50_001}, 400, "is 100,000"),
        ("odds", {"position": "phase = "}, 400, "position: "),
        ("odds", {"position": LANCES, "commands": []}, 400, "there are none"),
        ("odds", {"position": LANCES, "commands": [FIRE | {"target": "one"}]}, 422, "commands[0]"),
    ],
)
def test_a_bad_request_starts_nothing(client, route, body, status, words):
    response = client.post(f"/api/lab/{route}", json=body)
    assert (response.status_code, words in response.text) == (status, True), response.text
    assert ok(client.get(LIST)) == []


def test_an_experiment_of_the_first_version_still_opens(client, place):
    shutil.copytree(SAMPLES / "lab-experiment-v1", place / "lab" / "abc")
    card, findings = ok(client.get(f"{LIST}/abc")).values()
    assert (card["state"], card["played"], card["total"]) == ("paused", 10, 20)
    assert findings["odds"]["exact"]["damage"] == BINOMIAL


def test_a_match_of_the_first_version_still_opens(client, place):
    shutil.copytree(SAMPLES / "lab-match-experiment-v1", place / "lab" / "abc")
    card, findings = ok(client.get(f"{LIST}/abc")).values()
    assert (card["kind"], card["state"], card["played"], card["total"]) == ("match", "paused", 2, 4)
    assert findings["battles"]["arms"][0]["games"] == 2
    assert "Lunar" in client.get(f"{LIST}/abc/report").text


@pytest.mark.parametrize(
    ("change", "samples", "message"),
    [
        ({"format": "fleet"}, 20, "not a checkpoint"),
        ({"version": 2}, 20, "version 1, not 2"),
        ({"job": {"position": ""}}, 20, "another job"),
        ({"wins": {"a": 11}}, 20, "damaged"),
        ({"ships": {"one": {"fates": {"intact": 3}}}}, 20, "damaged"),
        ({}, 9, "already holds 10"),
        ({"release": "0.0"}, 20, "start it again"),
    ],
)
def test_odds_go_on_only_from_their_own_checkpoint(tmp_path, change, samples, message):
    saved = json.loads((SAMPLES / "lab-experiment-v1" / "checkpoint.json").read_text())
    (file := tmp_path / "checkpoint.json").write_text(text := json.dumps(saved | change))
    with pytest.raises(BadInput, match=message):
        next(sample(msgspec.convert(saved["job"] | {"samples": samples}, OddsJob), "", file, bool))
    assert file.read_text() == text


def test_a_damaged_experiment_is_listed_and_can_be_deleted(client, place):
    (place / "lab" / "abc").mkdir(parents=True)
    (place / "lab" / "abc" / "plan.json").write_text('{"version": 1, "tit')
    assert [(card["id"], card["state"]) for card in ok(client.get(LIST))] == [("abc", "failed")]
    assert client.delete(f"{LIST}/abc").status_code == 204
    assert ok(client.get(LIST)) == []


def test_no_body_of_the_lab_shares_its_name_with_another():
    """Both would get their module's name too, and the browser's types would lose them."""
    assert [name for name in openapi.document()["components"]["schemas"] if ".lab." in name] == []
