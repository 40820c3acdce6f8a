"""Charts as inline SVG. Colours come from the page's classes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from html import escape
from itertools import count
from math import ceil, floor, log10

from highorbit.lab.schema import Bin, Estimate, EvenPoint, TrendPoint
from highorbit.lab.wording import many, rate

_LEFT, _RIGHT, _TOP, _BOTTOM = 48, 18, 14, 46


@dataclass(frozen=True)
class Frame:
    """A plot's ranges of values, and its size in pixels."""

    across: tuple[float, float]
    up: tuple[float, float]
    width: int = 480
    height: int = 250

    def x(self, value: float) -> float:
        low, high = self.across
        return round(_LEFT + (self.width - _LEFT - _RIGHT) * (value - low) / (high - low or 1), 1)

    def y(self, value: float) -> float:
        low, high = self.up
        return round(self.height - _BOTTOM - (self.height - _TOP - _BOTTOM) * (value - low) / (high - low or 1), 1)

    def rule(self, value: float, style: str) -> str:
        y = self.y(value)
        return f'<line class="{style}" x1="{_LEFT}" x2="{self.width - _RIGHT}" y1="{y}" y2="{y}"/>'

    def svg(self, caption: str, marks: str, levels: Sequence[float], level: Callable[[float], str]) -> str:
        grid = "".join(
            self.rule(each, "grid") + _text(_LEFT - 8, self.y(each) + 4, level(each), "end") for each in levels
        )
        base = self.height - _BOTTOM
        ticks = "".join(_text(self.x(each), base + 18, f"{each:,}".replace("-", "−")) for each in _ticks(*self.across))
        label = _text((_LEFT + self.width - _RIGHT) / 2, self.height - 6, caption)
        head = f'<svg viewBox="0 0 {self.width} {self.height}" role="img" aria-label="{escape(caption)}">'
        return f"{head}{grid}{marks}{ticks}{label}</svg>"

    def shares(self, caption: str, marks: str) -> str:
        return self.svg(caption, marks + self.rule(0.5, "even"), (0, 0.25, 0.5, 0.75, 1), "{:.0%}".format)

    def band(self, points: Sequence[tuple[float, Estimate]], side: str) -> str:
        highs = [f"{self.x(at)},{self.y(each.high)}" for at, each in points]
        lows = [f"{self.x(at)},{self.y(each.low)}" for at, each in reversed(points)]
        line = " ".join(f"{self.x(at)},{self.y(each.value)}" for at, each in points)
        outline = " ".join(highs + lows)
        return f'<polygon class="band {side}" points="{outline}"/><polyline class="line {side}" points="{line}"/>'


def margins_chart(bins: Sequence[Bin]) -> str:
    most = max(each.games for each in bins)
    frame = Frame((bins[0].low - 0.5, bins[-1].high + 0.5), (0, most))
    bars = ""
    for each in bins:
        left, right, top = frame.x(each.low - 0.5), frame.x(each.high + 0.5), frame.y(each.games)
        side = "b" if each.high < 0 else "a" if each.high > 0 else "neither"
        size = f'width="{right - left - 2:.1f}" height="{frame.y(0) - top:.1f}"'
        hint = f"<title>{each.low:+,} to {each.high:+,}: {many(each.games, 'game')}</title>"
        bars += f'<rect class="{side}" x="{left + 1:.1f}" y="{top}" {size} rx="2">{hint}</rect>'
    return frame.svg("Side a's score less side b's", bars, _ticks(0, most), "{:,}".format)


def trend_chart(trend: Sequence[TrendPoint]) -> str:
    frame = Frame((0, trend[-1].games), (0, 1))
    return frame.shares("Games played", frame.band([(each.games, each.estimate) for each in trend], "a"))


def even_chart(even: EvenPoint, fleet: str) -> str:
    least, most = min(step.points for step in even.steps), max(step.points for step in even.steps)
    spare = max(1.0, (most - least) / 25)
    frame = Frame((least - spare, most + spare), (0, 1), 980, 380)
    marks = ""
    if even.points is not None:
        left, right = (frame.x(min(most + spare, max(least - spare, at))) for at in (even.points.low, even.points.high))
        middle, top, base = frame.x(even.points.value), frame.y(1), frame.y(0)
        marks += f'<rect class="band mark" x="{left}" y="{top}" width="{right - left:.1f}" height="{base - top}"/>'
        marks += f'<line class="line mark" x1="{middle}" x2="{middle}" y1="{top}" y2="{base}"/>'
    marks += frame.band([(each.points, each.share) for each in even.curve], even.side)
    for step in even.steps:
        x, share = frame.x(step.points), step.share
        marks += f'<line class="whisker" x1="{x}" x2="{x}" y1="{frame.y(share.low)}" y2="{frame.y(share.high)}"/>'
        hint = f"<title>{step.points:,.0f} points: {rate(share)}</title>"
        marks += f'<circle class="{even.side}" cx="{x}" cy="{frame.y(share.value)}" r="5">{hint}</circle>'
    return frame.shares(f"Points of {fleet}", marks)


def _ticks(low: float, high: float) -> list[int]:
    """Up to seven round whole numbers."""
    first = floor(log10(max(1.0, (high - low) / 10)))
    steps = (figure * 10**power for power in count(first) for figure in (1, 2, 5))
    step = next(step for step in steps if (high - low) / step <= 6)
    return [step * index for index in range(ceil(low / step), floor(high / step) + 1)]


def _text(x: float, y: float, text: str, anchor: str = "middle") -> str:
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}">{escape(text)}</text>'
