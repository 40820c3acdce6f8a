"""Engine refits."""

from typing import ClassVar, Final

from highorbit.core.run import Run
from highorbit.core.schema.messages import Ban, Choice, Question
from highorbit.gothic.battle import Battle, other_side
from highorbit.gothic.gunnery import gunnery_dice, target_column
from highorbit.gothic.hooks import Module
from highorbit.gothic.leadership import leadership_test, pass_chance
from highorbit.gothic.pieces import Ship
from highorbit.gothic.sails import point_of_sail, turned
from highorbit.gothic.words import count, figure, percent

# The ship's note that it has fired its jets since its last turn.
_EVADED: Final = "evaded"
_EVASIONS: Final = {"port": -45.0, "starboard": 45.0}
# The battery dice that a turn must spare the ship to be worth its next order.
_WORTH_EVADING: Final = 2


class EvasiveJets(Module):
    vouches_for: ClassVar[tuple[str, ...]] = ("why_not_order",)

    def __init__(self) -> None:
        summary = "As the enemy opens fire it may test to turn 45°. It then takes no order in its next turn."
        super().__init__("evasive-jets", "Evasive jets", summary)

    def start_of_phase(self, battle: Battle, run: Run) -> None:
        for ship in battle.fleet(other_side(battle.side)) if battle.phase == "shooting" else []:
            if ship.has(self.id) and not ship.suffers("engine-room") and battle.why_not_act(ship, "move") is None:
                self._offer(battle, run, ship)

    def why_not_order(self, battle: Battle, ship: Ship, order: str) -> Ban | None:
        if battle.side == ship.side and _EVADED in ship.notes:
            return Ban(self.name, f"{ship.name} has evaded, and takes no order in this turn.")
        return None

    def end_of_phase(self, battle: Battle, run: Run) -> None:
        for ship in battle.ships if battle.phase == "end" else []:
            if ship.side == battle.side and _EVADED in ship.notes:
                ship.note(_EVADED, None)

    def _offer(self, battle: Battle, run: Run, ship: Ship) -> None:
        now = _dice_against(battle, ship)
        after = {way: _dice_against(battle, turned(ship, angle)) for way, angle in _EVASIONS.items()}
        best = "port" if after["port"] < after["starboard"] else "starboard"
        choices = [Choice(way, f"Turn to {way}: {count(after[way], 'die', 'dice')}") for way in _EVASIONS]
        text = (
            f"{ship.name} faces about {count(now, 'battery die', 'battery dice')}. Its evasive jets turn it 45° "
            f"{percent(pass_chance(battle, ship, [], alone=True))} of the time, for no order in its next turn."
        )
        advice = best if now - after[best] >= _WORTH_EVADING else "no"
        way = run.ask(
            Question(ship.side, "evade", ship.id, text, [*choices, Choice("no", "Hold course")], "no", advice)
        )
        if way == "no":
            return
        if not leadership_test(battle, run, ship, [], alone=True):
            run.tell("test", f"{ship.name} fails to evade.", ship.side, ship.id)
            return
        ship.place(ship.x, ship.y, ship.heading + _EVASIONS[way])
        ship.note(_EVADED, True)
        text = f"{ship.name} fires its evasive jets, and turns 45° to {way}."
        run.tell("move", text, ship.side, ship.id, points=[ship.at, ship.at])


def _dice_against(battle: Battle, ship: Ship) -> int:
    """From the undamaged batteries that bear on it, before any column shift."""
    dice = 0
    for enemy in battle.fleet(battle.side):
        arcs, distance = enemy.arcs_to(ship.x, ship.y), enemy.range_to(ship)
        guns = [gun for gun in enemy.profile.guns if gun.kind == "batteries" and gun.arcs & arcs]
        firepower: int = sum([gun.strength for gun in guns if distance <= gun.range])
        dice += gunnery_dice(firepower, target_column(ship, ship.arcs_to(enemy.x, enemy.y))[0])
    return dice


class NavigationalShields(Module):
    vouches_for: ClassVar[tuple[str, ...]] = ("slowed_by_blast_markers",)

    def __init__(self) -> None:
        super().__init__("navigational-shields", "Navigational shields", "Blast markers and gas clouds do not slow it.")

    def slowed_by_blast_markers(self, battle: Battle, ship: Ship) -> bool:
        return not ship.has(self.id)


class PolarizationField(Module):
    def __init__(self) -> None:
        summary = "It takes no damage for crossing blast markers, and solar flares pass it by."
        super().__init__("polarization-field", "Polarization field", summary)

    def shrugs_off_debris(self, battle: Battle, ship: Ship) -> bool:
        return ship.has(self.id)


class Faster(Module):
    vouches_for: ClassVar[tuple[str, ...]] = ("speed",)

    def __init__(self, id: str, name: str) -> None:
        super().__init__(id, name, "+5 cm speed on any heading.")

    def speed(self, battle: Battle, ship: Ship, speed: float) -> float:
        return speed + 5.0 if ship.has(self.id) else speed


class StreamFlow(Module):
    vouches_for: ClassVar[tuple[str, ...]] = ("speed",)

    def __init__(self) -> None:
        summary = "With the sun ahead it sails as if it were astern, and with it astern as if it were abeam."
        super().__init__("stream-flow-enhancers", "Stream flow enhancers", summary)

    def speed(self, battle: Battle, ship: Ship, speed: float) -> float:
        sails = ship.profile.sails
        if not sails or not ship.has(self.id):
            return speed
        point = point_of_sail(battle, ship)
        return speed + sails[min(point + 1, len(sails) - 1)] - sails[point]


class LateTurn(Module):
    def __init__(self, id: str, name: str, degrees: float, anywhere: bool) -> None:
        where = "anywhere along" if anywhere else "at the end of"
        super().__init__(
            id, name, f"Instead of its opening turn it may turn up to {figure(degrees)}° {where} its move."
        )
        self.degrees = degrees
        self.anywhere = anywhere

    def late_turn(self, battle: Battle, ship: Ship, at_end: bool) -> float:
        return self.degrees if (at_end or self.anywhere) and ship.has(self.id) else 0.0
