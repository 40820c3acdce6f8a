"""Keeps the experiments, and starts and stops the processes that run them."""

import secrets
import shutil
import time
from contextlib import suppress
from datetime import UTC, datetime
from multiprocessing import get_context
from pathlib import Path
from threading import RLock, Thread

from filelock import FileLock, Timeout
from msgspec.structs import replace

from highorbit.core.schema.errors import BadInput
from highorbit.server import limits
from highorbit.server.errors import Forbidden, StorageFault, TooMany
from highorbit.server.lab.folders import Folder, NoSuchExperiment
from highorbit.server.lab.schema import ExperimentCard, Plan, Progress, State
from highorbit.server.lab.worker import work

# A worker that is told to stop has this many seconds to finish its game and save.
_GRACE = 2.0
_GLANCE = 0.1
_DIED = "Its worker process ended unexpectedly. The server's terminal may have the details."


class Bench:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._minders: dict[str, Thread] = {}
        # Trying a folder's lock holds it for a moment, which another thread would take for a run.
        self._guard = RLock()

    def folder(self, id: str) -> Folder:
        folder = Folder(self.path / id)
        if not folder.exists():
            raise NoSuchExperiment
        return folder

    def cards(self) -> list[ExperimentCard]:
        with self._guard:
            return sorted(map(self.card, self._folders()), key=lambda card: card.created, reverse=True)

    def card(self, folder: Folder) -> ExperimentCard:
        # A worker writes before it ends, so what is read after this is never behind it.
        running = self._is_running(folder)
        try:
            plan, progress = folder.plan(), folder.progress()
        except StorageFault as fault:
            # It stays in the list, where it can be deleted.
            made = datetime.fromtimestamp(folder.path.stat().st_mtime, UTC)
            plan, progress = Plan(title="A damaged experiment", about="", created=made), Progress(problem=str(fault))
        total = plan.rounds * plan.arms
        state: State = "failed" if progress.problem else "finished" if progress.played == total else "paused"
        if running:
            state = "stopping" if folder.stop.exists() else "running"
        return ExperimentCard(
            id=folder.id,
            kind=plan.kind,
            title=plan.title,
            about=plan.about,
            created=plan.created,
            state=state,
            rounds=plan.rounds,
            played=progress.played,
            total=total,
            summary=progress.summary,
            problem=progress.problem,
        )

    def add(self, plan: Plan) -> Folder:
        with self._guard:
            if len(self._folders()) >= limits.MOST_EXPERIMENTS:
                raise Forbidden(f"The lab keeps at most {limits.MOST_EXPERIMENTS} experiments. Delete some first.")
            self._check_room(plan)
            folder = Folder(self.path / secrets.token_hex(6))
            try:
                folder.path.mkdir(parents=True)
            except OSError as error:
                raise StorageFault(f"{self.path}: experiments cannot be kept here: {error.strerror}") from None
            self._start(folder, plan)
            return folder

    def resume(self, folder: Folder, rounds: int | None) -> None:
        with self._guard:
            if self._is_running(folder):
                return
            plan = folder.plan()
            if rounds is not None and rounds < plan.rounds:
                raise BadInput(f"rounds: it cannot be cut below the {plan.rounds:,} that it has")
            plan.rounds = rounds or plan.rounds
            self._check_room(plan)
            self._start(folder, plan)

    def stop(self, folder: Folder) -> None:
        with self._guard:
            if self._is_running(folder):
                folder.stop.touch()

    def delete(self, folder: Folder) -> None:
        while True:
            with self._guard:
                if not folder.exists():
                    return None
                if not self._is_running(folder):
                    return shutil.rmtree(folder.path)
                folder.stop.touch()
            time.sleep(_GLANCE)

    def close(self) -> None:
        minders = self._minders.copy()
        for id in minders:
            self.stop(Folder(self.path / id))
        for minder in minders.values():
            minder.join()

    def _folders(self) -> list[Folder]:
        return [folder for folder in map(Folder, self.path.glob("*/")) if folder.exists()]

    def _is_running(self, folder: Folder) -> bool:
        with self._guard:
            try:
                # Locking would make a deleted folder again.
                if folder.exists():
                    with folder.lock():
                        pass
            except Timeout:
                return True
            return False

    def _check_room(self, plan: Plan) -> None:
        if (total := plan.rounds * plan.arms) > limits.MOST_LAB_GAMES:
            unit = "samples" if plan.odds else "games"
            raise BadInput(f"{unit}: that makes {total:,}, and an experiment's limit is {limits.MOST_LAB_GAMES:,}")
        if sum(map(self._is_running, self._folders())) >= limits.MOST_RUNNING:
            raise TooMany(f"The lab is busy: the limit is {limits.MOST_RUNNING} experiments at once. Stop one first.")

    def _start(self, folder: Folder, plan: Plan) -> None:
        lock = folder.lock()
        try:
            lock.acquire(timeout=_GLANCE)
        except Timeout:
            # Another server has just started it.
            return
        try:
            folder.write(plan)
            folder.write(replace(folder.progress(), problem=""))
            folder.stop.unlink(missing_ok=True)
        except Exception:
            lock.release()
            raise
        self._minders[folder.id] = Thread(target=self._mind, args=(folder, lock), daemon=True)
        self._minders[folder.id].start()

    def _mind(self, folder: Folder, lock: FileLock) -> None:
        try:
            # Forking is unsafe beside the server's threads.
            worker = get_context("spawn").Process(target=work, args=(folder.path,))
            worker.start()
            while worker.is_alive() and not folder.stop.exists():
                worker.join(_GLANCE)
            worker.join(_GRACE)
            worker.kill()
            worker.join()
            if worker.exitcode and not folder.stop.exists():
                with suppress(StorageFault):
                    folder.write(replace(folder.progress(), problem=_DIED))
        finally:
            with self._guard:
                del self._minders[folder.id]
                lock.release()
