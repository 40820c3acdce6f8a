import csv
import io
import re
from html.parser import HTMLParser
from pathlib import Path

import pytest
from msgspec.structs import replace

from highorbit.core.schema.errors import BadInput
from highorbit.gothic.schema.setup import Fleet, FleetShip
from highorbit.lab.runner import report_from, run
from highorbit.lab.schema import BreakEven, Change, Comparison, Match
from highorbit.lab.writers import to_csv, to_html, write_report
from tests.lab.jobs import duel

NAME = '=1+1, "Æ" <b onclick=x>'
FLEETS = {side: Fleet([FleetShip("Lunar", f"{NAME}{side}")], f"{NAME}{side}") for side in "ab"}
SETUP = replace(duel(), fleets=FLEETS)
JOBS = [
    Match(setup=SETUP, games=2, title=NAME),
    Comparison(setup=SETUP, games=1, change=Change(fleets={"a": Fleet([FleetShip("Sword")], NAME)})),
    BreakEven(setup=SETUP, games=1, steps=3, keep=True, low=40, high=120),
]


@pytest.fixture(scope="module", params=JOBS, ids=lambda job: type(job).__name__)
def report(request):
    return run(request.param)


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text = set(), set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes |= dict(attributes).keys()

    def handle_data(self, data):
        self.text += data


def test_the_page_stands_alone_and_shows_names_as_text(report):
    page = Page(to_html(report))
    assert "svg" in page.tags and not page.tags & {"b", "script", "link", "img"}
    assert not page.attributes & {"src", "href", "onclick"} and "url(" not in page.text
    assert NAME in report.summary + report.title and report.title in page.text and report.summary in page.text
    assert "not people" in page.text


def test_a_spreadsheet_gets_names_as_text_and_figures_as_numbers(report):
    rows = list(csv.DictReader(io.StringIO(to_csv(report).removeprefix("\ufeff"), newline="")))
    row = next(row for row in rows if row["measure"] == "win rate")
    assert row["subject"] == f"'{NAME}a"
    assert float(row["high"]) == pytest.approx(report.arms[0].win_rates[0].high, abs=1e-6)
    assert not [row for row in rows for key in ("arm", "subject") if row[key].startswith(("=", "+"))]


def test_json_reads_back_and_replaces_only_a_report(report, tmp_path):
    for _ in range(2):
        write_report(report, tmp_path / "Report.JSON")
    assert report_from(tmp_path / "Report.JSON") == report
    (tmp_path / "fleet.json").write_text('{"ships": []}')
    with pytest.raises(BadInput, match="not a report"):
        write_report(report, tmp_path / "fleet.json")


@pytest.mark.parametrize("job", JOBS)
def test_a_report_on_no_finished_games_can_be_written(job):
    assert "No games" in to_html(empty := run(job, cancelled=lambda: True))
    assert "win rate" in to_csv(empty)
    assert "count as draws" in to_html(run(replace(job, command_limit=1)))


def test_the_examples_in_the_manual_run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    manual = (Path(__file__).parents[2] / "docs" / "lab.md").read_text("utf-8")
    names = {}
    for example in re.findall(r"```python\n(.*?)```", manual, re.DOTALL):
        # The same code, on fewer games.
        exec(re.sub(r"games=\d+", "games=2", example), names)
    assert {path.name for path in tmp_path.iterdir()} == {"duel.html", "closest.json", "duel-checkpoint.json"}
    assert "percentage points" in capsys.readouterr().out
    assert names["env"].game.result is not None
