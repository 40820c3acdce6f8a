"""A report's findings in words."""

from highorbit.gothic.registry import find_rule, find_scenario
from highorbit.lab.schema import ArmReport, Change, Comparison, Difference, Estimate, EvenPoint, Report

NOTABLE = {"best-a": "Side a's best", "best-b": "Side b's best", "closest": "The closest"}


def rate(estimate: Estimate) -> str:
    return f"{estimate.value:.1%} ({estimate.low:.1%} to {estimate.high:.1%})"


def figure(estimate: Estimate, style: str = ",.1f", scale: float = 1.0) -> str:
    value, low, high = (format(scale * each, style) for each in (estimate.value, estimate.low, estimate.high))
    return f"{value} ({low} to {high})".replace("-", "−")


def describe(change: Change) -> str:
    parts = [find_rule(name).name for name in change.rules]
    parts += [f"{key}={value}" if len(value) < 40 else key for key, value in change.options.items()]
    parts += [f"{', '.join(cards)} in side {side}'s hand" for side, cards in change.cards.items() if cards]
    parts += [f"{fleet.name or 'another fleet'} on side {side}" for side, fleet in change.fleets.items()]
    parts += [f"{points:+,} points for side {side}" for side, points in change.points.items() if points]
    return " and ".join(parts)


def title(report: Report) -> str:
    first, second = report.arms[0].fleets
    scenario = find_scenario(report.job.setup.scenario).name
    if isinstance(report.job, Comparison):
        return f"{scenario} with and without {describe(report.job.change)}"
    return f"Where {first} and {second} are even" if report.even else f"{first} against {second}"


def provenance(report: Report) -> str:
    played = f"{report.played:,}" if report.complete else f"{report.played:,} of {report.total:,}"
    first, second = report.job.bots
    bots = f"{first} on both sides" if first == second else f"{first} on side a and {second} on side b"
    unfinished = sum(arm.unfinished for arm in report.arms)
    limit = f" {unfinished:,} reached the limit on commands, and count as draws." if unfinished else ""
    return f"Bots played these {played} games, not people: {bots}. Ranges are 95% intervals.{limit}"


def summary(report: Report) -> str:
    if not report.played:
        return "No games have been played yet."
    if report.difference is not None:
        return _compared(report.arms[0], report.difference)
    return _even(report.arms[0], report.even) if report.even else _matched(report.arms[0])


def _matched(arm: ArmReport) -> str:
    ahead = arm.fleets[0] if arm.share.low > 0.5 else arm.fleets[1] if arm.share.high < 0.5 else ""
    verdict = f"{ahead} has the advantage." if ahead else "These games do not show either side to be ahead."
    won = f"{arm.fleets[0]} won {rate(arm.win_rates[0])} of {arm.games:,} games"
    return f"{won}, and {arm.fleets[1]} {rate(arm.win_rates[1])}. {verdict}"


def _compared(arm: ArmReport, difference: Difference) -> str:
    helped = arm.fleets[0] if difference.share.low > 0 else arm.fleets[1] if difference.share.high < 0 else ""
    verdict = f"It helps {helped}." if helped else "These games do not show that it changes who wins."
    moved = f"{figure(difference.share, '+.1f', 100)} percentage points"
    return f"The change moves the share of wins of {arm.fleets[0]} by {moved}, over {arm.games:,} seeds. {verdict}"


def _even(arm: ArmReport, even: EvenPoint) -> str:
    own, enemy = arm.fleets if even.side == "a" else arm.fleets[::-1]
    if even.points is not None:
        return f"{own} needs {figure(even.points, ',.0f')} points to be even with {enemy}, at {even.against:,.0f}."
    least, most = even.steps[0], even.steps[-1]
    if least.share.low > 0.5:
        return f"{own} is ahead even with {least.points:,.0f} points. Try lower budgets."
    if most.share.high < 0.5:
        return f"{own} is behind even with {most.points:,.0f} points. Try higher budgets."
    return "These games do not show where the sides are even. Play more, or try a wider range of budgets."
