"""The odds of a position, sampled a little at a time so that the work can be stopped and resumed."""

import os
from collections.abc import Callable, Iterator
from pathlib import Path
from time import monotonic
from typing import Literal

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from highorbit.bots.roster import make_bot
from highorbit.build_info import VERSION as RELEASE
from highorbit.core.bot import step
from highorbit.core.chance import mean
from highorbit.core.documents import parse
from highorbit.core.game import Game
from highorbit.core.schema.errors import BadInput, Refused
from highorbit.gothic.battle import SIDES, Battle
from highorbit.gothic.positions import play_commands, position_game, read_position
from highorbit.gothic.schema.state import Position
from highorbit.lab.files import read_stored, write_whole
from highorbit.lab.intervals import proportion
from highorbit.lab.odds import exact_odds
from highorbit.lab.playing import fate_of
from highorbit.lab.reporting import ship_reports
from highorbit.lab.schema import COMMAND_LIMIT
from highorbit.lab.seeds import derive
from highorbit.lab.totals import ShipTotals
from highorbit.lab.wording import figure, many, rate
from highorbit.server.lab.positions import in_words
from highorbit.server.lab.schema import ExactShot, OddsJob, OddsReport

BOT = "captain"
_SAVE_SECONDS = 1.0
_PLAYING_ON = {"turn": "the rest of the turn", "battle": "the rest of the battle"}


class Samples(Struct, kw_only=True):
    """The checkpoint."""

    format: Literal["highorbit-odds-checkpoint"] = "highorbit-odds-checkpoint"
    version: int = 1
    release: str = RELEASE
    job: OddsJob
    played: int = 0
    stopped: int = 0
    refusal: str = ""
    wins: dict[str, int] = field(default_factory=dict)
    ships: dict[str, ShipTotals] = field(default_factory=dict)


def position_of(job: OddsJob) -> Position:
    """Scripted dice do not count. Without a scenario a battle would never end, so bots play it as a Skirmish."""
    try:
        position = read_position(parse(job.position.encode()))
        position.dice, position.scenario = {}, position.scenario or ("skirmish" if job.play_on else "")
        position_game(position, record=False)
    except BadInput as error:
        raise BadInput(f"position: {error}") from None
    if job.commands is not None:
        position.commands = job.commands
    if not (position.commands or job.play_on):
        raise BadInput("commands: there are none to give the odds of; add some, or let the bots play on")
    if job.play_on and any(each.state != "face-up" and not each.holds for each in position.staging.contacts):
        raise BadInput("play_on: bots cannot play on, since the position does not say what its contact markers hide")
    return position


def title_of(job: OddsJob, position: Position) -> str:
    battle, commands = position_game(position, record=False).state, position.commands
    parts = [in_words(battle, command).removesuffix(".") for command in commands[:1]]
    parts += [f"{len(commands) - 1} more"] if len(commands) > 1 else []
    parts += [_PLAYING_ON[job.play_on]] if job.play_on else []
    title = job.title.strip() or ", and ".join(parts)
    return title[:1].upper() + title[1:]


def sample(job: OddsJob, title: str, checkpoint: Path | None, cancelled: Callable[[], bool]) -> Iterator[OddsReport]:
    """Saves and reports about once a second, and at the end. The seeds are those of `highorbit odds`."""
    position = position_of(job)
    samples = _samples_so_far(checkpoint, job) if checkpoint and os.path.exists(checkpoint) else Samples(job=job)
    while True:
        due = monotonic() + _SAVE_SECONDS
        while samples.played < job.samples and monotonic() < due and not cancelled():
            _add(samples, job, replace(position, seed=derive(job.seed, samples.played)))
        if samples.stopped == job.samples:
            raise BadInput(f"No sample could play every command. {samples.refusal}")
        if checkpoint is not None:
            write_whole(checkpoint, msgspec.json.encode(samples))
        yield _report(job, title, position, samples)
        if samples.played == job.samples or cancelled():
            return


def _samples_so_far(checkpoint: Path, job: OddsJob) -> Samples:
    """The job may differ from the checkpoint's in its title, and in asking for more samples."""
    samples = read_stored(checkpoint, {"highorbit-odds-checkpoint": Samples})
    if replace(samples.job, samples=job.samples, title=job.title) != job:
        raise BadInput(f"{checkpoint}: it is the checkpoint of another job; name another file")
    counts = [samples.stopped, *samples.wins.values(), *(sum(ship.fates.values()) for ship in samples.ships.values())]
    if not all(0 <= each <= samples.played for each in counts) or not all(s.add_up for s in samples.ships.values()):
        raise BadInput(f"{checkpoint}: the checkpoint is damaged: its counts of samples disagree")
    if samples.played > job.samples:
        raise BadInput(f"{checkpoint}: it already holds {samples.played:,} samples; ask for at least that")
    if samples.release != RELEASE:
        raise BadInput(f"release {samples.release} began it, whose rules and bots may differ; start it again")
    return replace(samples, job=job)


def _add(samples: Samples, job: OddsJob, position: Position) -> None:
    game = position_game(position, record=False)
    before = {ship.id: (ship.side, ship.hits) for ship in game.state.ships}
    turn = game.state.turn, game.state.side
    try:
        play_commands(game, position.commands)
    except Refused as refusal:
        samples.stopped += 1
        samples.refusal = samples.refusal or str(refusal)
        # A refused answer leaves its question open.
        play_commands(game, [])
    if job.play_on:
        _play_on(game, position.seed, turn if job.play_on == "turn" else None)
    if game.result is not None and game.result.winner:
        samples.wins[game.result.winner] = samples.wins.get(game.result.winner, 0) + 1
    for ship in game.state.ships:
        if ship.id in before:
            side, hits = before[ship.id]
            samples.ships.setdefault(ship.id, ShipTotals()).add(fate_of(ship, side), max(0, hits - ship.hits))
    samples.played += 1


def _play_on(game: Game[Battle], seed: int, turn: tuple[int, str] | None) -> None:
    """To the end of that player's `turn`, or without one to the end of the battle."""
    bots = {str(side): make_bot(BOT, derive(seed, side)) for side in SIDES}
    game.responders.update({side: bot.answer for side, bot in bots.items()})
    for _ in range(COMMAND_LIMIT):
        if turn not in (None, (game.state.turn, game.state.side)) or not step(game, bots):
            return


def _report(job: OddsJob, title: str, position: Position, samples: Samples) -> OddsReport:
    battle = position_game(position, record=False).state
    exact = None if job.play_on else exact_odds(position)
    first, second = (proportion(samples.wins.get(side, 0), samples.played) for side in SIDES)
    fighting = {ship.id: ship.hits for ship in battle.ships if ship.hits and ship.status not in ("disengaged", "lost")}
    ships = ship_reports(battle, samples.ships)
    report = OddsReport(
        release=RELEASE,
        title=title,
        summary="",
        job=job,
        commands=[in_words(battle, command) for command in position.commands],
        played=samples.played,
        stopped=samples.stopped,
        refusal=samples.refusal,
        exact=None if exact is None else ExactShot(exact.dice, exact.damage),
        fleets=(battle.fleet_name("a"), battle.fleet_name("b")),
        win_rates=(first, second) if job.play_on == "battle" else None,
        ships=[replace(ship, hits=fighting[ship.id]) for ship in ships if ship.id in fighting],
    )
    report.summary = _summary(report)
    return report


def _summary(report: OddsReport) -> str:
    if report.win_rates is not None:
        (first, second), rates = report.fleets, [rate(each) for each in report.win_rates]
        return f"From here {first} won {rates[0]} of {many(report.played, 'game')}, and {second} {rates[1]}."
    if report.exact is not None:
        damage = report.exact.damage
        return f"The shot does damage {1 - damage[0]:.1%} of the time: {mean(damage):.2f} on average, before criticals."
    worst = max(report.ships, key=lambda ship: ship.damage.value, default=None)
    if worst is None or not worst.damage.value:
        return f"No ship lost a hit in {many(report.played, 'sample')}."
    return f"{worst.name} suffers most, losing {figure(worst.damage, '.2f')} hits on average."
