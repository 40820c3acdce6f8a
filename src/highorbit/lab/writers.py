"""A report as JSON, CSV or one HTML file that needs nothing else."""

import csv
import io
from collections.abc import Callable, Iterator
from pathlib import Path

import msgspec

from highorbit.core.schema.errors import BadInput
from highorbit.lab.files import check_writable, read_stored, write_whole
from highorbit.lab.page import to_html
from highorbit.lab.schema import Estimate, Report

_COLUMNS = ("arm", "side", "subject", "class", "measure", "value", "low", "high", "games")


def to_json(report: Report) -> str:
    return msgspec.json.format(msgspec.json.encode(report), indent=1).decode() + "\n"


def to_csv(report: Report) -> str:
    """One measure to a row. It starts with a byte order mark, without which spreadsheets misread ships' names."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(_COLUMNS)
    for *labels, value, games in _rows(report):
        figures = msgspec.structs.astuple(value) if isinstance(value, Estimate) else (value, "", "")
        writer.writerow([*map(as_text, labels), *(each and round(each, 6) for each in figures), games])
    return "\ufeff" + text.getvalue()


FORMATS: dict[str, Callable[[Report], str]] = {".html": to_html, ".csv": to_csv, ".json": to_json}


def check_target(path: Path, format: str = "highorbit-lab-report", kind: type = Report) -> None:
    """Says beforehand if a report could not go there. Of files in JSON, it replaces only another report."""
    if path.suffix.lower() not in FORMATS:
        raise BadInput(f"{path}: a report's name ends in .html, .csv or .json")
    check_writable(path)
    if path.suffix.lower() == ".json" and path.exists() and path.stat().st_size:
        try:
            read_stored(path, {format: kind})
        except BadInput:
            raise BadInput(f"{path}: it already exists and is not a report; name another file") from None


def write_report(report: Report, path: Path | str) -> None:
    """In the format that the file's name ends in."""
    check_target(path := Path(path))
    write_whole(path, FORMATS[path.suffix.lower()](report).encode())


def _rows(report: Report) -> Iterator[tuple[str, str, str, str, str, Estimate | float, int]]:
    for arm in report.arms:
        finished = arm.games - arm.unfinished
        for index, side in enumerate("ab"):
            fleet = (arm.label, side, arm.fleets[index], "")
            yield *fleet, "points", arm.points[index], arm.games
            yield *fleet, "wins", arm.wins[index], arm.games
            yield *fleet, "win rate", arm.win_rates[index], arm.games
            yield *fleet, "score", arm.scores[index], finished
        yield arm.label, "a", arm.fleets[0], "", "share", arm.share, arm.games
        yield arm.label, "a", arm.fleets[0], "", "margin", arm.margin, finished
        for measure, value in (("draws", arm.draws), ("unfinished", arm.unfinished), ("turns", arm.turns)):
            yield arm.label, "", "", "", measure, value, arm.games
        for ship in arm.ships:
            vessel = (arm.label, ship.side, ship.name, ship.ship_class)
            yield *vessel, "survival", ship.survival, ship.games
            yield *vessel, "hits lost", ship.damage, ship.games
            for fate, games in ship.fates.items():
                yield *vessel, fate, games, ship.games
    first = report.arms[0]
    if report.difference is not None:
        yield "Difference", "a", first.fleets[0], "", "share", report.difference.share, first.games
        yield "Difference", "a", first.fleets[0], "", "margin", report.difference.margin, first.games
    if report.even is not None and report.even.points is not None:
        side = report.even.side
        yield "Even", side, first.fleets["ab".index(side)], "", "points", report.even.points, report.played


def as_text(cell: object) -> str:
    """A spreadsheet would run a name that starts like a formula."""
    text = str(cell)
    return "'" + text if text.lstrip().startswith(("=", "+", "-", "@")) or text.startswith(("\t", "\r")) else text
