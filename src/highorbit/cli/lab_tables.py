"""A report of the lab's, for the terminal."""

from highorbit.cli.layout import say, show_table
from highorbit.lab.schema import ArmReport, Report, ShipReport
from highorbit.lab.wording import NOTABLE, figure, provenance, rate


def show_report(report: Report) -> None:
    say(report.title, "bold")
    if report.played and report.even is not None:
        steps = zip(report.arms, report.even.steps, strict=True)
        rows = [(arm.label, f"{step.points:,.0f}", f"{arm.games:,}", rate(step.share)) for arm, step in steps]
        show_table(["Budget", ">Mean cost", ">Games", f">Side {report.even.side}'s share of wins"], rows)
    elif report.played:
        for arm in report.arms:
            if report.difference is not None:
                say()
                say(f"{arm.label} the change", "bold")
            _show_arm(arm)
    say()
    say(report.summary, "bold")
    say(provenance(report), "dim")


def show_ships(ships: list[ShipReport]) -> None:
    if ships:
        say()
        rows = [(ship.id, ship.name, ship.ship_class, rate(ship.survival), figure(ship.damage)) for ship in ships]
        show_table(["Id", "Ship", "Class", ">Survives", ">Hits lost"], rows)


def _show_arm(arm: ArmReport) -> None:
    sides = zip("ab", arm.fleets, arm.points, arm.wins, arm.win_rates, arm.scores, strict=True)
    rows: list[tuple[object, ...]] = [
        (side, name, f"{points:,.0f}", f"{wins:,}", rate(share), f"{score.value:,.1f}")
        for side, name, points, wins, share, score in sides
    ]
    others = (("Draw", arm.draws), ("Unfinished", arm.unfinished))
    rows += [("", label, "", f"{games:,}", "", "") for label, games in others if games]
    show_table(["Side", "Fleet", ">Points", ">Wins", ">Win rate", ">Mean score"], rows)
    show_ships(arm.ships)
    if arm.notable:
        games = "; ".join(f"{NOTABLE[kind].lower()}, {line.number}" for kind, line in arm.notable.items())
        say(f"Game numbers, for `lab replay`: {games}.", "dim")
