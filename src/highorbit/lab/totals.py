"""What is kept of a job's games: counts, whose size does not grow with the number of games."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from msgspec import Struct

from highorbit.lab.playing import Outcome
from highorbit.lab.schema import GameLine

K = TypeVar("K")

LISTED_GAMES = 200
HALVES = {"a": 2, "draw": 1, "unfinished": 1, "b": 0}
# The trend has this many points for each doubling of the games.
_TREND_POINTS = 8
_NOTABLE: dict[str, Callable[[GameLine], tuple[int, int]]] = {
    "best-a": lambda line: (HALVES[line.winner], margin(line)),
    "best-b": lambda line: (-HALVES[line.winner], -margin(line)),
    "closest": lambda line: (-abs(margin(line)), sum(line.scores)),
}


def margin(line: GameLine) -> int:
    return line.scores[0] - line.scores[1]


class ShipTotals(Struct):
    fates: dict[str, int] = {}
    hits_lost: dict[int, int] = {}

    def add(self, fate: str, lost: int) -> None:
        _count(self.fates, fate)
        _count(self.hits_lost, lost)

    @property
    def add_up(self) -> bool:
        games = sum(self.fates.values())
        return games > 0 and _sums_to(self.fates, games) and _sums_to(self.hits_lost, games)


class ArmTotals(Struct):
    """The dictionaries count games by value. `trend` has side a's half wins after so many games."""

    games: int = 0
    halves: int = 0
    turns: int = 0
    points: tuple[int, int] = (0, 0)
    winners: dict[str, int] = {}
    scores_a: dict[int, int] = {}
    scores_b: dict[int, int] = {}
    margins: dict[int, int] = {}
    trend: dict[int, int] = {}
    ships: dict[str, ShipTotals] = {}
    notable: dict[str, GameLine] = {}

    def add(self, outcome: Outcome) -> None:
        line = outcome.line
        self.games += 1
        self.halves += HALVES[line.winner]
        self.turns += line.turns
        self.points = (self.points[0] + outcome.points[0], self.points[1] + outcome.points[1])
        _count(self.winners, str(line.winner))
        if self.games % max(1, (1 << self.games.bit_length()) // (2 * _TREND_POINTS)) == 0:
            self.trend[self.games] = self.halves
        if line.winner == "unfinished":
            return
        _count(self.scores_a, line.scores[0])
        _count(self.scores_b, line.scores[1])
        _count(self.margins, margin(line))
        for id, (fate, lost) in outcome.ships.items():
            self.ships.setdefault(id, ShipTotals()).add(fate, lost)
        for name, rank in _NOTABLE.items():
            self.notable[name] = max(self.notable.get(name, line), line, key=rank)

    @property
    def add_up(self) -> bool:
        finished = self.games - self.winners.get("unfinished", 0)
        return (
            _sums_to(self.winners, self.games)
            and self.halves == sum(halves * self.winners.get(winner, 0) for winner, halves in HALVES.items())
            and all(_sums_to(counts, finished) for counts in (self.scores_a, self.scores_b, self.margins))
            and all(0 <= halves <= 2 * games for games, halves in self.trend.items())
            and all(ship.add_up for ship in self.ships.values())
        )


class Totals(Struct):
    """Of the first `rounds`. The gains count rounds by how much better side a did in the last arm than in the first."""

    arms: list[ArmTotals]
    rounds: int = 0
    halves_gained: dict[int, int] = {}
    margin_gained: dict[int, int] = {}
    listed: list[GameLine] = []

    def add(self, outcomes: Sequence[Outcome]) -> None:
        """One round."""
        for arm, outcome in zip(self.arms, outcomes, strict=True):
            arm.add(outcome)
        first, last = outcomes[0].line, outcomes[-1].line
        _count(self.halves_gained, HALVES[last.winner] - HALVES[first.winner])
        if "unfinished" not in (first.winner, last.winner):
            _count(self.margin_gained, margin(last) - margin(first))
        if len(self.listed) + len(outcomes) <= LISTED_GAMES:
            self.listed += [outcome.line for outcome in outcomes]
        self.rounds += 1

    @property
    def add_up(self) -> bool:
        """False in the middle of adding a round, and for a file whose figures were altered."""
        return (
            all(arm.games == self.rounds and arm.add_up for arm in self.arms)
            and _sums_to(self.halves_gained, self.rounds)
            and all(abs(halves) <= 2 for halves in self.halves_gained)
            and all(games > 0 for games in self.margin_gained.values())
        )


def _sums_to(counts: Mapping[Any, int], games: int) -> bool:
    return sum(counts.values()) == games and all(each > 0 for each in counts.values())


def _count(counts: dict[K, int], value: K) -> None:
    counts[value] = counts.get(value, 0) + 1
