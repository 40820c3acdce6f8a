"""The lab's operations. They check and file the work, and none of them plays a game in the server's process."""

from contextlib import AbstractContextManager, suppress
from datetime import UTC, datetime
from multiprocessing import TimeoutError, get_context
from typing import Any

from highorbit.build_info import VERSION as RELEASE
from highorbit.core.names import slug
from highorbit.core.saves import open_game
from highorbit.core.schema.errors import BadInput
from highorbit.gothic.positions import position_game
from highorbit.gothic.registry import find_scenario
from highorbit.lab.arms import check
from highorbit.lab.odds import exact_odds
from highorbit.lab.reporting import report_on
from highorbit.lab.schema import BreakEven, Comparison, Job, Match
from highorbit.lab.totals import ArmTotals, Totals
from highorbit.lab.writers import FORMATS
from highorbit.server import limits
from highorbit.server.errors import Forbidden, NotFound, TooSlow
from highorbit.server.lab.bench import Bench
from highorbit.server.lab.odds_files import ODDS_FORMATS
from highorbit.server.lab.positions import study
from highorbit.server.lab.sampling import position_of, title_of
from highorbit.server.lab.schema import (
    Experiment,
    ExperimentCard,
    Format,
    NewBreakEven,
    NewComparison,
    NewMatch,
    OddsJob,
    Plan,
    ReplayRequest,
    Resumption,
    Study,
)
from highorbit.server.lab.worker import saved_replay, step_back
from highorbit.server.match import new_match, seated
from highorbit.server.matches import Matches
from highorbit.server.operations import Operation
from highorbit.server.replies import Download
from highorbit.server.schema import PERSON, GameSummary
from highorbit.server.starting import setup_for
from highorbit.server.tables import BATTLE

_ONE = "/api/lab/experiments/{id}"


def _starting(path: str, name: str, summary: str, body: type) -> Operation:
    return Operation("POST", f"/api/lab/{path}", name, summary, ExperimentCard, body, heavy=True)


OPERATIONS = [
    Operation("POST", "/api/lab/positions", "study_position", "Reads a position", Study, bytes, heavy=True),
    _starting("odds", "start_odds", "Starts to sample a position", OddsJob),
    _starting("matches", "start_match", "Starts to play fleet against fleet", NewMatch),
    _starting("comparisons", "start_comparison", "Starts to play with and without a change", NewComparison),
    _starting("break-evens", "start_break_even", "Starts to look for the even points", NewBreakEven),
    Operation("GET", "/api/lab/experiments", "list_experiments", "The experiments, latest first", list[ExperimentCard]),
    Operation("GET", _ONE, "get_experiment", "An experiment's progress and findings", Experiment),
    Operation("POST", f"{_ONE}/stop", "stop_experiment", "Stops it, keeping what it has", ExperimentCard),
    Operation("POST", f"{_ONE}/resume", "resume_experiment", "Goes on with it", ExperimentCard, Resumption),
    Operation("DELETE", _ONE, "delete_experiment", "Stops and deletes it", None),
    Operation("GET", f"{_ONE}/report", "export_report", "Downloads it", bytes, query={"format": Format}, heavy=True),
    Operation(
        "POST", f"{_ONE}/replays", "open_replay", "Stores one of its games", GameSummary, ReplayRequest, heavy=True
    ),
]


class Lab(AbstractContextManager["Lab"]):
    def __init__(self, matches: Matches) -> None:
        self.matches = matches
        self.bench = Bench(matches.store.folder / "lab")

    def __exit__(self, *_: object) -> None:
        self.bench.close()

    def study_position(self, body: bytes) -> Study:
        return study(body)

    def start_odds(self, body: OddsJob) -> ExperimentCard:
        position = position_of(body)
        # One illegal shot is refused here, with its rule.
        exact_odds(position)
        battle = position_game(position, record=False).state
        about = f"{battle.fleet_name('a')} v {battle.fleet_name('b')} · turn {battle.turn} · seed {body.seed}"
        return self._add(Plan(title=title_of(body, position), about=about, created=datetime.now(UTC), odds=body))

    def start_match(self, body: NewMatch) -> ExperimentCard:
        return self._add_battles(Match(**_common(body)))

    def start_comparison(self, body: NewComparison) -> ExperimentCard:
        return self._add_battles(Comparison(**_common(body), change=body.change))

    def start_break_even(self, body: NewBreakEven) -> ExperimentCard:
        return self._add_battles(
            BreakEven(**_common(body), side=body.side, low=body.low, high=body.high, steps=body.steps, keep=body.keep)
        )

    def list_experiments(self) -> list[ExperimentCard]:
        return self.bench.cards()

    def get_experiment(self, id: str) -> Experiment:
        folder = self.bench.folder(id)
        return Experiment(self.bench.card(folder), folder.findings())

    def stop_experiment(self, id: str) -> ExperimentCard:
        self.bench.stop(folder := self.bench.folder(id))
        return self.bench.card(folder)

    def resume_experiment(self, id: str, body: Resumption) -> ExperimentCard:
        self.bench.resume(folder := self.bench.folder(id), body.rounds)
        return self.bench.card(folder)

    def delete_experiment(self, id: str) -> None:
        self.bench.delete(self.bench.folder(id))

    def export_report(self, id: str, format: Format = "html") -> Download:
        findings, suffix = self.bench.folder(id).findings(), f".{format}"
        if findings.battles is not None:
            title, text = findings.battles.title, FORMATS[suffix](findings.battles)
        elif findings.odds is not None:
            title, text = findings.odds.title, ODDS_FORMATS[suffix](findings.odds)
        else:
            raise BadInput("The experiment has nothing to report yet.")
        return Download(f"{slug(title)[:80] or 'report'}{suffix}", text.encode())

    def open_replay(self, id: str, body: ReplayRequest) -> GameSummary:
        """The game is played again from its seed, and stored under an id that finds it the next time."""
        report, game_id = self.bench.folder(id).findings().battles, f"lab{id}g{body.game}"
        if report is None or body.game >= report.played:
            raise BadInput("game: the experiment has not played a game of that number")
        with suppress(NotFound):
            return self.matches.store.head(game_id).summary
        if report.release != RELEASE:
            raise Forbidden(f"Release {report.release} played these games, and this one might play them otherwise.")
        with get_context("spawn").Pool(1, step_back) as pool:
            try:
                save = pool.apply_async(saved_replay, (report.job, body.game)).get(limits.REPLAY_SECONDS)
            except TimeoutError:
                raise TooSlow(f"Playing that game again passed the limit of {limits.REPLAY_SECONDS} seconds.") from None
        game = open_game(BATTLE.ruleset, save)
        players = seated(BATTLE, game, dict(zip("ab", report.job.bots, strict=True)), "bots")
        match = new_match(BATTLE, f"Lab game {body.game}", players, game)
        match.id = game_id
        return self.matches.add(match)

    def _add_battles(self, job: Job) -> ExperimentCard:
        arms = check(job)
        title = report_on(job, arms, Totals([ArmTotals() for _ in arms])).title
        about = f"{find_scenario(job.setup.scenario).name} · {' v '.join(job.bots)} · seed {job.setup.seed}"
        return self._add(Plan(title=title, about=about, created=datetime.now(UTC), arms=len(arms), battles=job))

    def _add(self, plan: Plan) -> ExperimentCard:
        return self.bench.card(self.bench.add(plan))


def _common(request: NewMatch) -> dict[str, Any]:
    battle = request.battle
    bots = battle.players.get("a", PERSON), battle.players.get("b", PERSON)
    if PERSON in map(slug, bots) or battle.real_dice:
        raise BadInput("battle.players: the lab needs a bot for each side, and rolls its own dice")
    return {"setup": setup_for(battle), "games": request.games, "bots": bots, "title": battle.name.strip()}
