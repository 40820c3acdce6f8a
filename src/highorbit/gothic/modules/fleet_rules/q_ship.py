"""The Q-ship. Dice are rolled in the open, so until it is revealed it rolls what a transport would."""

from typing import Final

from highorbit.core.run import Run
from highorbit.core.schema.messages import Choice, Question
from highorbit.gothic import blast
from highorbit.gothic.battle import Battle
from highorbit.gothic.chapters.teleporting import in_teleport_range
from highorbit.gothic.craft import CRAFT
from highorbit.gothic.hooks import Module
from highorbit.gothic.markers import Marker
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.refitting import refit
from highorbit.gothic.schema.commands import Special
from highorbit.gothic.turrets import free_for

_ID: Final = "q-ship"
_REVEALED: Final = "q-ship-revealed"
# For the rest of the phase it is a turret short, against the bombers' attack runs too.
_HOLDING_BACK: Final = "q-ship-holding-back"
_CHOICES: Final = [Choice("reveal", "Use both turrets"), Choice("hold", "Hold one back")]
_BLUFFS: Final = [Choice("hold", "Carry on"), Choice("stop", "Carry on, and do not ask again")]


class QShip(Module):
    def __init__(self) -> None:
        summary = "The enemy sees a transport until it fires, or uses its second shield or turret."
        super().__init__(_ID, "Q-ship", summary)

    def conceal(self, view: Battle, side: str) -> None:
        for ship in view.ships:
            if ship.side != side and _disguised(ship):
                _hold_back(ship, False)
                refit(view, ship, (), "Transport")

    def starting_leadership(self, battle: Battle, ship: Ship, table: list[int]) -> list[int]:
        return [value - 1 for value in table] if _disguised(ship) else table

    def all_ahead_full_dice(self, battle: Battle, ship: Ship, dice: int) -> int:
        return dice - 1 if _disguised(ship) else dice

    def commands(self, battle: Battle, side: str) -> list[tuple[str, Special]]:
        """Before its move is the only time that it gains by this. Otherwise it is revealed as it acts."""
        ships = battle.fleet(side) if battle.phase == "movement" else []
        hidden = [ship for ship in ships if _disguised(ship) and not ship.has_moved]
        return [(f"Reveal {ship.name} as a Q-ship", Special(_ID, "reveal", ship.id)) for ship in hidden]

    def play(self, battle: Battle, run: Run, side: str, command: Special) -> None:
        _reveal(run, battle.ship(command.ship))

    def before_fire(self, battle: Battle, run: Run, ship: Ship, target: Piece) -> None:
        _reveal(run, ship)

    def attacked(self, battle: Battle, run: Run, ship: Ship, attacker: Piece | None) -> None:
        if not (isinstance(attacker, Marker) and (_disguised(ship) or ship.profile.name == "Transport")):
            return
        # Turrets that cannot fire still shorten the bombers' attack runs.
        if not free_for(ship, attacker) and not any(CRAFT[kind].bomber for kind in attacker.craft):
            return
        if not _disguised(ship):
            if attacker.is_craft:
                _keep_up_appearances(battle, run, ship, attacker)
            return
        if attacker.is_craft and _HOLDING_BACK in ship.notes:
            return
        text = f"A {attacker.name} is attacking {ship.name}. Its second turret would show it to be a Q-ship."
        question = Question(ship.side, _ID, ship.id, text, _CHOICES, "reveal", "reveal")
        if attacker.is_craft and run.ask(question) == "hold":
            _hold_back(ship, True)
        else:
            _reveal(run, ship)

    def boarded(self, battle: Battle, run: Run, attackers: list[Ship], target: Ship) -> None:
        """Both turrets count in its boarding value."""
        _reveal(run, target)

    def shields_struck(self, battle: Battle, run: Run, ship: Ship, left: int) -> None:
        if left == 0:
            _reveal(run, ship)

    def damaged(self, battle: Battle, run: Run, ship: Ship, hits_before: int) -> None:
        _reveal(run, ship)

    def start_of_phase(self, battle: Battle, run: Run) -> None:
        """An enemy that could teleport aboard a transport would find the second shield in its way."""
        if battle.phase != "end":
            return
        raiders = [ship for ship in battle.fleet(battle.side) if not ship.profile.escort]
        for raider in raiders:
            for ship in in_teleport_range(battle, raider):
                if _disguised(ship) and blast.in_contact(battle, ship) == 1:
                    _reveal(run, ship)

    def end_of_phase(self, battle: Battle, run: Run) -> None:
        for ship in battle.ships:
            _hold_back(ship, False)
            if ship.profile.name == "Transport" and _asked(ship) in battle.notes:
                battle.note(_asked(ship), None)

    def end_of_battle(self, battle: Battle, run: Run) -> None:
        """Both sides must be able to check the score."""
        for ship in battle.ships:
            _reveal(run, ship)


def _disguised(ship: Ship) -> bool:
    return ship.has(_ID) and _REVEALED not in ship.notes


def _asked(ship: Ship) -> str:
    return f"{ship.side}:turret-asked-{ship.id}"


def _keep_up_appearances(battle: Battle, run: Run, ship: Ship, attacker: Marker) -> None:
    """The enemy sees when a question is open, so a real transport is asked whenever a Q-ship in its place would be."""
    declined = f"{ship.side}:no-bluffing"
    if declined in battle.notes or _asked(ship) in battle.notes:
        return
    if any(other.side == ship.side and _disguised(other) for other in battle.ships):
        text = f"A {attacker.name} is attacking {ship.name}. You are asked only so that it looks like a Q-ship."
        if run.ask(Question(ship.side, _ID, ship.id, text, _BLUFFS, "hold", "hold")) == "stop":
            battle.note(declined, True)
        battle.note(_asked(ship), True)


def _hold_back(ship: Ship, holding: bool) -> None:
    if holding != (_HOLDING_BACK in ship.notes):
        ship.turret_change += -1 if holding else 1
        ship.note(_HOLDING_BACK, True if holding else None)


def _reveal(run: Run, ship: Ship) -> None:
    """Does nothing to any other ship, or to one that is known already."""
    if _disguised(ship):
        _hold_back(ship, False)
        ship.note(_REVEALED, True)
        run.tell("reveal", f"{ship.name} turns out to be a Q-ship.", ship.side, ship.id, points=[ship.at], reveals=True)
