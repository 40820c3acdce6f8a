"""A report as one HTML file, without scripts. Every name that a user wrote goes through `escape`."""

from collections import Counter
from collections.abc import Iterable, Mapping
from html import escape
from importlib.resources import files

from highorbit.gothic.registry import find_rule, find_scenario
from highorbit.gothic.schema.setup import Fleet
from highorbit.lab.charts import even_chart, margins_chart, trend_chart
from highorbit.lab.playing import FATES
from highorbit.lab.schema import ArmReport, BreakEven, Comparison, Difference, Estimate, EvenPoint, Report, ShipReport
from highorbit.lab.wording import NOTABLE, describe, figure, provenance, rate

_LONGEST_OPTION = 40


def to_html(report: Report) -> str:
    body = (_findings(report) if report.played else "") + section("The set-up", _set_up(report))
    return document(report.title, report.summary, provenance(report), body)


def document(title: str, summary: str, note: str, body: str) -> str:
    """Only the `body` is markup."""
    style = files("highorbit.lab").joinpath("page.css").read_text("utf-8")
    return f"""<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{escape(title)}</title><style>{style}</style></head>
<body><main><p class="kicker">High Orbit lab</p><h1>{escape(title)}</h1>
<p class="finding">{escape(summary)}</p><p class="note">{escape(note)}</p>
{body}</main></body></html>
"""


def _findings(report: Report) -> str:
    if report.even is not None:
        return _even(report.even, report.arms) + _games(report.arms)
    if report.difference is None:
        return _arm(report.arms[0]) + _games(report.arms)
    arms = "".join(f"<h2>{escape(arm.label)} the change</h2>{_arm(arm)}" for arm in report.arms)
    return _difference(report.difference, report.arms[0].fleets[0]) + arms + _games(report.arms)


def _arm(arm: ArmReport) -> str:
    sides = "".join(
        f'<div class="{side}">{escape(name)} <small>{points:,.0f} points</small>{_big(rate(share))}</div>'
        for side, name, points, share in zip("ab", arm.fleets, arm.points, arm.win_rates, strict=True)
    )
    bar = _bar({"a": arm.wins[0], "draws": arm.draws, "unfinished": arm.unfinished, "b": arm.wins[1]})
    scores = f"Mean score {arm.scores[0].value:,.1f} to {arm.scores[1].value:,.1f}, after {arm.turns:.1f} turns."
    counts = f'<p class="note">Wins {arm.wins[0]:,} to {arm.wins[1]:,}, with {arm.draws:,} drawn. {scores}</p>'
    charts = section("Games by margin", margins_chart(arm.margins)) if arm.margins else ""
    charts += section("Side a's share of wins so far", trend_chart(arm.trend)) if arm.trend else ""
    ships = "".join(ships_section(arm.ships, side, name) for side, name in zip("ab", arm.fleets, strict=True))
    return section("Win rates", f'<div class="sides">{sides}</div>{bar}{counts}') + _row(charts) + ships


def ships_section(every: list[ShipReport], side: str, fleet: str) -> str:
    ships = [ship for ship in every if ship.side == side]
    rows = [
        (
            f'<i class="{side}"></i>{escape(ship.name)} <small>{escape(ship.ship_class)}</small>',
            f"{ship.points:,}",
            _ranged(rate(ship.survival)),
            f"{_ranged(figure(ship.damage))} of {ship.hits}",
            _bar(ship.fates),
        )
        for ship in ships
    ]
    met = [fate for fate in FATES if any(ship.fates.get(fate) for ship in ships)]
    key = '<p class="note">' + "".join(f'<i class="{fate}"></i>{fate}' for fate in met) + "</p>"
    table = _table(["Ship", "Points", "Survives", "Hits lost", "How it ends"], rows)
    return section(fleet, table + key) if ships else ""


def _difference(difference: Difference, fleet: str) -> str:
    def tile(heading: str, estimate: Estimate, scale: float, unit: str) -> str:
        return section(heading, f"{_big(figure(estimate, '+,.1f', scale))} <small>{unit}</small>")

    seeds = {"a": difference.better, "neither": difference.same, "b": difference.worse}
    labels = zip(seeds.items(), ("better", "the same", "worse"), strict=True)
    key = "".join(f'<i class="{style}"></i>{games:,} {label}' for (style, games), label in labels)
    return _row(
        tile(f"Share of wins of {fleet}", difference.share, 100, "percentage points")
        + tile("Its lead in the score", difference.margin, 1, "points")
        + section("Its result, seed by seed", f'{_bar(seeds)}<p class="note">{key}</p>')
    )


def _even(even: EvenPoint, arms: list[ArmReport]) -> str:
    own = "ab".index(even.side)
    fleet, enemy = arms[0].fleets[own], arms[0].fleets[1 - own]
    tiles = section(f"Points of {enemy}", f'<span class="big {"ab"[1 - own]}">{even.against:,.0f}</span>')
    if even.points is not None:
        tiles += section(f"Points that {fleet} needs", _big(figure(even.points, ",.0f")))
    note = '<p class="note">Dots are the measured shares. The curve is a logistic fit, with its 95% band.</p>'
    rows = [
        (escape(arm.label), f"{step.points:,.0f}", f"{arm.games:,}", _ranged(rate(step.share)))
        for arm, step in zip(arms, even.steps, strict=True)
    ]
    table = _table(["Budget", "Mean cost", "Games", "Share of wins"], rows)
    return (
        _row(tiles) + section(f"Share of wins of {fleet}", even_chart(even, fleet) + note) + section("Budgets", table)
    )


def _games(arms: list[ArmReport]) -> str:
    kinds = ["closest"] if len(arms) > 2 else list(NOTABLE)
    rows = [
        (
            NOTABLE[kind] + (f" <small>{escape(arm.label.lower())}</small>" if len(arms) > 1 else ""),
            str(line.number),
            escape(arm.fleets["ab".index(line.winner)] if line.winner in ("a", "b") else "Draw"),
            f"{line.scores[0]:,} to {line.scores[1]:,}",
            str(line.turns),
        )
        for arm in arms
        for kind in kinds
        if (line := arm.notable.get(kind))
    ]
    how = "<code>highorbit lab replay FILE NUMBER --save game.json</code>"
    note = f'<p class="note">{how} saves any game for the table. FILE is this report in JSON, or its checkpoint.</p>'
    return section("Games to watch", _table(["Game", "Number", "Winner", "Score", "Turns"], rows) + note)


def _set_up(report: Report) -> str:
    job, setup = report.job, report.job.setup
    options = [f"{key}={value}" if len(value) < _LONGEST_OPTION else key for key, value in setup.options.items()]
    facts = {
        "Scenario": find_scenario(setup.scenario).name,
        **{f"Side {side}": _roster(fleet) for side, fleet in setup.fleets.items()},
        "Optional rules": ", ".join(find_rule(name).name for name in setup.rules),
        "Options": ", ".join(options),
        "The change": describe(job) if isinstance(job, Comparison) else "",
        "Seed": str(setup.seed),
        "Release": report.release,
    }
    if isinstance(job, BreakEven):
        kept = f"{facts[f'Side {job.side}']}, and stock ships" if job.keep else "Stock fleets"
        facts[f"Side {job.side}"] = f"{kept} for each budget"
    return "<dl>" + "".join(f"<dt>{name}</dt><dd>{escape(fact)}</dd>" for name, fact in facts.items() if fact) + "</dl>"


def _roster(fleet: Fleet) -> str:
    kinds = Counter(ship.ship_class + (f" ({', '.join(ship.options)})" if ship.options else "") for ship in fleet.ships)
    return ", ".join(f"{number} × {kind}" if number > 1 else kind for kind, number in kinds.items())


def section(heading: str, body: str) -> str:
    return f"<section><h3>{escape(heading)}</h3>{body}</section>\n"


def _row(sections: str) -> str:
    return f'<div class="row">{sections}</div>'


def _table(headings: Iterable[str], rows: Iterable[Iterable[str]]) -> str:
    head = "".join(f"<th>{heading}</th>" for heading in headings)
    body = "".join("<tr>" + "".join(f"<td>{cell}</td>" for cell in row) + "</tr>" for row in rows)
    return f"<table><tr>{head}</tr>{body}</table>"


def _bar(counts: Mapping[str, int]) -> str:
    """Each key is a class of the style sheet."""
    parts = [(escape(name), games) for name, games in counts.items() if games]
    spans = "".join(f'<span class="{name}" style="flex:{games}" title="{games:,}"></span>' for name, games in parts)
    return f'<div class="bar">{spans}</div>'


def _ranged(text: str) -> str:
    value, _, interval = text.partition(" ")
    return f"{value} <small>{interval}</small>"


def _big(text: str) -> str:
    value, _, interval = text.partition(" ")
    return f'<span class="big">{value}</span><small>{interval.strip("()")}</small>'
