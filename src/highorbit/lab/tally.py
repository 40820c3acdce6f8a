"""Totals over any number of games. They are whole numbers, so the order of adding does not matter."""

from dataclasses import dataclass, field

from highorbit.core.schema.messages import Result


@dataclass
class Tally:
    """`wins` and `points` are in the order of the bots. Unfinished games score no points."""

    games: int = 0
    wins: list[int] = field(default_factory=lambda: [0, 0])
    draws: int = 0
    unfinished: int = 0
    commands: int = 0
    points: list[int] = field(default_factory=lambda: [0, 0])
    side_wins: dict[str, int] = field(default_factory=lambda: {"a": 0, "b": 0})

    def add(self, result: Result | None, sides: tuple[str, str], commands: int) -> None:
        """Counts a game in which the bots played these `sides`."""
        self.games += 1
        self.commands += commands
        if result is None:
            self.unfinished += 1
            return
        for bot, side in enumerate(sides):
            self.points[bot] += result.scores.get(side, 0)
        if result.winner:
            self.wins[sides.index(result.winner)] += 1
            self.side_wins[result.winner] += 1
        else:
            self.draws += 1

    def merge(self, other: "Tally") -> None:
        self.games += other.games
        self.draws += other.draws
        self.unfinished += other.unfinished
        self.commands += other.commands
        for bot in range(2):
            self.wins[bot] += other.wins[bot]
            self.points[bot] += other.points[bot]
        for side, wins in other.side_wins.items():
            self.side_wins[side] += wins
