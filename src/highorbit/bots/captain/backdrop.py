"""All of a battle but its pieces. What the captain keeps between commands is good only while this stays the same."""

from functools import lru_cache

from highorbit.gothic.battle import Battle
from highorbit.gothic.hooks import Module


def has_known_rules(view: Battle) -> bool:
    """Another package's module may look at anything, so nothing is kept in a battle that has one."""
    return _are_ours(tuple(view.setting.modules))


@lru_cache
def _are_ours(modules: tuple[Module, ...]) -> bool:
    return all(type(module).__module__.startswith("highorbit.") for module in modules)


class Backdrop:
    def __init__(self, view: Battle) -> None:
        self.known_rules = has_known_rules(view)
        self._setting = view.setting
        self._modules = view.setting.modules
        self._turn = view.turn
        self._side = view.side
        self._phase = view.phase
        self._notes = view.notes
        self._staging = view.staging
        self._terrain = view.terrain

    def is_that_of(self, view: Battle) -> bool:
        return (
            self._setting is view.setting
            and self._modules is view.setting.modules
            and self._turn == view.turn
            and self._side == view.side
            and self._phase == view.phase
            and self._notes == view.notes
            and self._staging == view.staging
            and self._terrain == view.terrain
        )
