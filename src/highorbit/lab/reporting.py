"""Turns a job's totals into its report."""

from collections import Counter
from itertools import count

from highorbit.build_info import VERSION as RELEASE
from highorbit.gothic.battle import Battle
from highorbit.gothic.muster import muster
from highorbit.lab.arms import Arm
from highorbit.lab.curve import fit
from highorbit.lab.intervals import mean, paired_share, proportion
from highorbit.lab.playing import FATES, SURVIVING
from highorbit.lab.schema import (
    ArmReport,
    Bin,
    BreakEven,
    Comparison,
    CurvePoint,
    Difference,
    EvenPoint,
    Job,
    Report,
    ShipReport,
    TrendPoint,
)
from highorbit.lab.totals import ArmTotals, ShipTotals, Totals
from highorbit.lab.wording import summary, title

_MOST_BINS = 24
_CURVE_POINTS = 41


def report_on(job: Job, arms: list[Arm], totals: Totals) -> Report:
    reports = [_arm(arm, counts) for arm, counts in zip(arms, totals.arms, strict=True)]
    report = Report(
        release=RELEASE,
        title="",
        summary="",
        job=job,
        played=totals.rounds * len(arms),
        total=job.games * len(arms),
        arms=reports,
        difference=_difference(totals) if isinstance(job, Comparison) else None,
        even=_even(job, reports) if isinstance(job, BreakEven) else None,
        games=totals.listed.copy(),
    )
    report.title, report.summary = job.title or title(report), summary(report)
    return report


def _arm(arm: Arm, totals: ArmTotals) -> ArmReport:
    battle, games = muster(arm.setup), totals.games
    wins = totals.winners.get("a", 0), totals.winners.get("b", 0)
    trend = totals.trend | ({games: totals.halves} if games else {})
    return ArmReport(
        label=arm.label,
        fleets=(battle.fleet_name("a"), battle.fleet_name("b")),
        points=(totals.points[0] / max(1, games), totals.points[1] / max(1, games)),
        games=games,
        wins=wins,
        draws=totals.winners.get("draw", 0),
        unfinished=totals.winners.get("unfinished", 0),
        win_rates=(proportion(wins[0], games), proportion(wins[1], games)),
        share=proportion(totals.halves / 2, games),
        scores=(mean(totals.scores_a), mean(totals.scores_b)),
        margin=mean(totals.margins),
        turns=totals.turns / max(1, games),
        margins=_bins(totals.margins),
        trend=[TrendPoint(played, proportion(halves / 2, played)) for played, halves in trend.items()],
        ships=ship_reports(battle, totals.ships),
        notable=totals.notable.copy(),
    )


def ship_reports(battle: Battle, totals: dict[str, ShipTotals]) -> list[ShipReport]:
    ships = []
    for ship in battle.ships:
        if counts := totals.get(ship.id):
            fates = {fate: counts.fates.get(fate, 0) for fate in FATES}
            fought, hits = sum(fates.values()), max(ship.profile.hits, *counts.hits_lost)
            damage = mean(counts.hits_lost)
            # One game has no spread to go by, and so rules nothing out.
            low, high = (damage.low, damage.high) if fought > 1 else (0.0, float(hits))
            damage.low, damage.high = max(0.0, low), min(float(hits), high)
            ships.append(
                ShipReport(
                    id=ship.id,
                    side=ship.side,
                    name=ship.name,
                    ship_class=ship.profile.name,
                    points=ship.profile.points,
                    hits=hits,
                    games=fought,
                    survival=proportion(sum(fates[fate] for fate in SURVIVING), fought),
                    damage=damage,
                    fates=fates,
                    hits_lost=[counts.hits_lost.get(lost, 0) for lost in range(hits + 1)],
                )
            )
    return ships


def _bins(margins: dict[int, int]) -> list[Bin]:
    """Of a round width, and starting at multiples of it, so that no bin holds both a lead and a deficit."""
    if not margins:
        return []
    least, most = min(margins), max(margins)
    widths = (figure * 10**power for power in count() for figure in (1, 2, 5))
    width = next(width for width in widths if most // width - least // width < _MOST_BINS)
    games = Counter[int]()
    for margin, times in margins.items():
        games[margin // width] += times
    return [Bin(n * width, (n + 1) * width - 1, games[n]) for n in range(least // width, most // width + 1)]


def _difference(totals: Totals) -> Difference:
    gained = totals.halves_gained
    better, worse = (sum(times for halves, times in gained.items() if halves * sign > 0) for sign in (1, -1))
    return Difference(paired_share(gained), mean(totals.margin_gained), better, worse, gained.get(0, 0))


def _even(job: BreakEven, arms: list[ArmReport]) -> EvenPoint:
    own = "ab".index(job.side)
    measured = [(arm.points[own], arm.wins[own] + (arm.games - sum(arm.wins)) / 2, arm.games) for arm in arms]
    steps = [CurvePoint(points, proportion(wins, games)) for points, wins, games in measured]
    found = EvenPoint(job.side, sum(arm.points[1 - own] for arm in arms) / len(arms), None, steps, [])
    if curve := fit(measured):
        least, most = min(step.points for step in steps), max(step.points for step in steps)
        places = [least + (most - least) * index / (_CURVE_POINTS - 1) for index in range(_CURVE_POINTS)]
        found.curve = [CurvePoint(points, curve.share(points)) for points in places]
        even = curve.even()
        found.points = even if even is not None and least <= even.value <= most else None
    return found
