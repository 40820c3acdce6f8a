"""The odds of a position as JSON, CSV or one HTML file that needs nothing else."""

import csv
import io
from collections.abc import Callable, Iterator
from html import escape

import msgspec

from highorbit.lab.schema import Estimate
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
    rows = "".join("<tr>" + "".join(f"<td>{escape(cell)}" for cell in cells) for cells in [_COLUMNS, *_cells(report)])
    return (
        f'<!doctype html><html lang="en"><meta charset="utf-8"><title>{escape(report.title)}</title>'
        f"<h1>{escape(report.title)}</h1><p>{escape(report.summary)}</p><table>{rows}</table></html>"
    )


def _to_json(report: OddsReport) -> str:
    return msgspec.json.format(msgspec.json.encode(report), indent=1).decode() + "\n"


ODDS_FORMATS: dict[str, Callable[[OddsReport], str]] = {".html": _to_html, ".csv": _to_csv, ".json": _to_json}
