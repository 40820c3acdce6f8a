"""Self-destruction: a captain who passes a leadership test may blow up the ship."""

from typing import Final

from highorbit.core.run import Run
from highorbit.core.schema.messages import Choice, Question
from highorbit.gothic.battle import Battle
from highorbit.gothic.damage import scuttle
from highorbit.gothic.hooks import Module
from highorbit.gothic.leadership import leadership_test, pass_chance
from highorbit.gothic.orders import why_not_its_move
from highorbit.gothic.pieces import Ship
from highorbit.gothic.schema.commands import Special
from highorbit.gothic.schema.deployment import SetUpChoice
from highorbit.gothic.set_up_options import chosen
from highorbit.gothic.words import count

SELF_DESTRUCT: Final = "self-destruct"
ROLLS: Final = SetUpChoice("self-destruct-rolls", "Rolls", ("once", "best-of-each-hit"))
# A ship's note that its crew has refused in this Movement Phase.
_REFUSED: Final = "self-destruct-refused"
_CHOICES: Final = [Choice("yes", "Destroy the ship"), Choice("no", "Belay that")]


class SelfDestruct(Module):
    def __init__(self) -> None:
        summary = "Instead of moving, a capital ship may test its leadership to blow itself up."
        super().__init__(SELF_DESTRUCT, "Self-destruction", summary)
        self.choices = [ROLLS]

    def commands(self, battle: Battle, side: str) -> list[tuple[str, Special]]:
        if battle.phase != "movement" or battle.side != side:
            return []
        able = [ship for ship in battle.fleet(side) if _may_try(battle, ship)]
        return [("Self-destruct…", Special(self.id, ship=ship.id)) for ship in able]

    def play(self, battle: Battle, run: Run, side: str, command: Special) -> None:
        ship = battle.ship(command.ship)
        text = (
            f"The crew of {ship.name} will obey {round(100 * pass_chance(battle, ship, [], alone=True))}% of the time. "
            f"The ship is then lost, and rolls for catastrophic damage as one of {count(ship.hits, 'hit')}."
        )
        if run.ask(Question(side, SELF_DESTRUCT, ship.id, text, _CHOICES, "yes", "yes")) == "no":
            return
        if not leadership_test(battle, run, ship, [], alone=True):
            ship.note(_REFUSED, True)
            run.tell("test", f"The crew of {ship.name} will not destroy their ship.", side, ship.id)
            return
        run.tell("test", f"{ship.name} self-destructs.", side, ship.id)
        scuttle(battle, run, ship, ship.hits if chosen(battle, ROLLS.id, ROLLS.values[1]) else 1)

    def end_of_phase(self, battle: Battle, run: Run) -> None:
        for ship in battle.ships:
            if _REFUSED in ship.notes:
                ship.note(_REFUSED, None)


def _may_try(battle: Battle, ship: Ship) -> bool:
    """Escorts have no Catastrophic Damage table to roll on."""
    profile = ship.profile
    if profile.fragile or profile.type == "defence" or ship.has_moved or _REFUSED in ship.notes:
        return False
    return why_not_its_move(battle, ship) is None
