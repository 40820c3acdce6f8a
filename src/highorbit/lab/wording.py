"""A report's findings in words."""

from highorbit.core.names import look_up
from highorbit.gothic.modules.advantage_cards.deck import DECK_OPTION, STANDARD, own_deck
from highorbit.gothic.registry import find_rule, find_scenario
from highorbit.lab.schema import ArmReport, Comparison, Difference, Estimate, EvenPoint, Report

NOTABLE = {"best-a": "Side a's best", "best-b": "Side b's best", "closest": "The closest"}


def rate(estimate: Estimate) -> str:
    return f"{estimate.value:.1%} ({estimate.low:.1%} to {estimate.high:.1%})"


def figure(estimate: Estimate, style: str = ",.1f", scale: float = 1.0) -> str:
    value, low, high = (format(scale * each, style) for each in (estimate.value, estimate.low, estimate.high))
    return f"{value} ({low} to {high})".replace("-", "−")


def many(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def describe(job: Comparison) -> str:
    change = job.change
    text = (job.setup.options | change.options).get(DECK_OPTION)
    deck = own_deck(text) if text else STANDARD
    hands = {side: [look_up(card, deck.cards, "card").name for card in cards] for side, cards in change.cards.items()}
    parts = list(dict.fromkeys(find_rule(name).name for name in change.rules))
    parts += [f"{key}={value}" if len(value) < 40 else key for key, value in change.options.items()]
    parts += [f"{', '.join(cards)} in side {side}'s hand" for side, cards in hands.items() if cards]
    parts += [f"{fleet.name or 'another fleet'} on side {side}" for side, fleet in change.fleets.items()]
    parts += [f"{points:+,} points for side {side}" for side, points in change.points.items() if points]
    return " and ".join(parts)


def title(report: Report) -> str:
    first, second = report.arms[0].fleets
    scenario = find_scenario(report.job.setup.scenario).name
    if isinstance(report.job, Comparison):
        return f"{scenario} with and without {describe(report.job)}"
    return f"Where {first} and {second} are even" if report.even else f"{first} against {second}"


def provenance(report: Report) -> str:
    played = ("" if report.complete else f"{report.played:,} of ") + many(report.total, "game")
    first, second = report.job.bots
    bots = f"{first} on both sides" if first == second else f"{first} on side a and {second} on side b"
    unfinished = sum(arm.unfinished for arm in report.arms)
    limit = f" Games that reached the limit on commands count as draws: {unfinished:,} did." if unfinished else ""
    return f"Bots played {played}, not people: {bots}. Ranges are 95% intervals.{limit}"


def summary(report: Report) -> str:
    if not report.played:
        return "No games have been played yet."
    if report.difference is not None:
        return _compared(report.arms[0], report.difference)
    return _even(report.arms[0], report.even) if report.even else _matched(report.arms[0])


def _matched(arm: ArmReport) -> str:
    ahead = arm.fleets[0] if arm.share.low > 0.5 else arm.fleets[1] if arm.share.high < 0.5 else ""
    verdict = f"{ahead} has the advantage." if ahead else "These games do not show either side to be ahead."
    won = f"{arm.fleets[0]} won {rate(arm.win_rates[0])} of {many(arm.games, 'game')}"
    return f"{won}, and {arm.fleets[1]} {rate(arm.win_rates[1])}. {verdict}"


def _compared(arm: ArmReport, difference: Difference) -> str:
    helped = arm.fleets[0] if difference.share.low > 0 else arm.fleets[1] if difference.share.high < 0 else ""
    verdict = f"It helps {helped}." if helped else "These games do not show that it changes who wins."
    moved = f"{figure(difference.share, '+.1f', 100)} percentage points, over {many(arm.games, 'seed')}"
    return f"The change moves the share of wins of {arm.fleets[0]} by {moved}. {verdict}"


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
