"""An experiment's folder. All of its state is there, so a restarted server, or another one, sees the same."""

from pathlib import Path
from typing import TypeVar

import msgspec
from filelock import FileLock

from highorbit.core.schema.errors import BadInput
from highorbit.lab.files import write_whole
from highorbit.server.errors import Failure, StorageFault
from highorbit.server.lab.schema import Findings, Plan, Progress

T = TypeVar("T")

_NAMES: dict[type, str] = {Plan: "plan.json", Progress: "progress.json", Findings: "findings.json"}


class NoSuchExperiment(Failure):
    status = 404

    def __init__(self) -> None:
        super().__init__("There is no such experiment. It may have been deleted.")


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.id = path.name
        self.checkpoint = path / "checkpoint.json"
        # While this file exists, the worker is to stop.
        self.stop = path / "stop"

    def lock(self) -> FileLock:
        """The server that runs the experiment holds it, and the system lets go of it if that server dies."""
        return FileLock(self.path / "lock", timeout=0, thread_local=False)

    def exists(self) -> bool:
        return (self.path / _NAMES[Plan]).is_file()

    def plan(self) -> Plan:
        if plan := self._read(Plan):
            return plan
        raise NoSuchExperiment

    def progress(self) -> Progress:
        return self._read(Progress) or Progress()

    def findings(self) -> Findings:
        return self._read(Findings) or Findings()

    def write(self, content: Plan | Progress | Findings) -> None:
        try:
            write_whole(self.path / _NAMES[type(content)], msgspec.json.encode(content))
        except BadInput as error:
            raise StorageFault(str(error)) from None

    def _read(self, kind: type[T]) -> T | None:
        file = self.path / _NAMES[kind]
        try:
            return msgspec.json.decode(file.read_bytes(), type=kind)
        except FileNotFoundError:
            return None
        except (OSError, ValueError, msgspec.DecodeError) as error:
            raise StorageFault(f"{file} cannot be read: {error}") from None
