"""The odds of a position as JSON, CSV or one HTML file that needs nothing else."""

import csv
import io
from collections.abc import Callable, Iterator
from html import escape

import msgspec

from highorbit.lab.charts import Frame
from highorbit.lab.page import document, section, ships_section
from highorbit.lab.schema import Estimate
from highorbit.lab.wording import many
from highorbit.lab.writers import as_text
from highorbit.server.lab.schema import OddsReport

_COLUMNS = ("side", "subject", "measure", "value", "low", "high")


def _rows(report: OddsReport) -> Iterator[tuple[str, str, str, Estimate | float]]:
    yield "", "", "samples", report.played
    yield "", "", "samples stopped early", report.stopped
    for side, fleet, rate in zip("ab", report.fleets, report.win_rates or (), strict=False):
        yield side, fleet, "win rate", rate
    for hits, chance in enumerate(report.exact.damage if report.exact else []):
        yield "", "The shot", f"exact chance of {hits} damage", chance
    for ship in report.ships:
        yield ship.side, ship.name, "survival", ship.survival
        yield ship.side, ship.name, "hits lost", ship.damage
        for hits, samples in enumerate(ship.hits_lost):
            if samples:
                yield ship.side, ship.name, f"share that lost {hits}", samples / ship.games


def _cells(report: OddsReport) -> Iterator[list[str]]:
    for *labels, value in _rows(report):
        figures = msgspec.structs.astuple(value) if isinstance(value, Estimate) else (value,)
        yield [*labels, *(str(round(each, 6)) for each in figures), *[""] * (3 - len(figures))]


def _to_csv(report: OddsReport) -> str:
    text = io.StringIO()
    csv.writer(text).writerows([_COLUMNS, *(map(as_text, cells) for cells in _cells(report))])
    return "\ufeff" + text.getvalue()


def _to_html(report: OddsReport) -> str:
    steps = [*report.commands, *([f"Bots play the rest of the {report.job.play_on}."] if report.job.play_on else [])]
    body = section("What happens", "<ol>" + "".join(f"<li>{escape(step)}</li>" for step in steps) + "</ol>")
    if report.exact is not None:
        body += section("Exact odds of the shot", _damage_chart(report.exact.damage))
    body += "".join(ships_section(report.ships, side, fleet) for side, fleet in zip("ab", report.fleets, strict=True))
    return document(report.title, report.summary, provenance(report), body)


def provenance(report: OddsReport) -> str:
    note = f"From {many(report.played, 'sample')} with seed {report.job.seed}. Ranges are 95% intervals."
    if report.stopped:
        note += f" {report.stopped:,} came to a command that was no longer legal. The first: {report.refusal}"
    return note


def _damage_chart(damage: list[float]) -> str:
    frame, bars = Frame((-0.5, len(damage) - 0.5), (0, 1), 980, 300), ""
    for hits, chance in enumerate(damage):
        left, top = frame.x(hits - 0.4), frame.y(chance)
        size = f'width="{frame.x(hits + 0.4) - left:.1f}" height="{frame.y(0) - top:.1f}"'
        bars += f'<rect class="{"mark" if hits else "neither"}" x="{left}" y="{top}" {size} rx="2"/>'
        bars += f'<text x="{frame.x(hits)}" y="{top - 4:.1f}" text-anchor="middle">{chance:.1%}</text>'
    return frame.svg("Hits past the shields, before critical hits", bars, (0, 0.5, 1), "{:.0%}".format)


def _to_json(report: OddsReport) -> str:
    return msgspec.json.format(msgspec.json.encode(report), indent=1).decode() + "\n"


ODDS_FORMATS: dict[str, Callable[[OddsReport], str]] = {".html": _to_html, ".csv": _to_csv, ".json": _to_json}
