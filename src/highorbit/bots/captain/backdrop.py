"""All of a battle but its pieces. What the captain keeps between commands is good only while this stays the same."""

from highorbit.gothic.battle import Battle


def has_known_rules(view: Battle) -> bool:
    """Another package's module may look at anything, so nothing is kept or left out in a battle that has one."""
    return not view.setting.hooks.foreign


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
