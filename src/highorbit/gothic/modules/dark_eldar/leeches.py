"""Leech torpedoes, which drain a ship's engines instead of damaging it."""

from typing import ClassVar, Final

from highorbit.core.run import Run
from highorbit.core.schema.messages import Ban, Choice, Question
from highorbit.gothic.attack_runs import RAID_WORTH
from highorbit.gothic.battle import Battle
from highorbit.gothic.damage import brace_against
from highorbit.gothic.formation import members, squadron, unit_name
from highorbit.gothic.holofields import past_holofields, pierce_chance
from highorbit.gothic.hooks import Module
from highorbit.gothic.markers import TORPEDOES, Marker
from highorbit.gothic.orders import offer_brace
from highorbit.gothic.pieces import Ship
from highorbit.gothic.turrets import fire_turrets
from highorbit.gothic.words import count

# The special rule, and the warhead.
LEECH_TORPEDOES: Final = "leech-torpedoes"
# The option with which a ship starts with them in its tubes, and its note of whether they are there now.
LEECHES_LOADED: Final = "leeches-loaded"
LEECH: Final = "leech"
_SLOWING: Final = 10.0
_DRAINED: Final = Ban("Leech Torpedoes", "It cannot go All Ahead Full until every leech is removed.")
_LOADS: Final = [Choice("ordinary", "Ordinary torpedoes"), Choice("leeches", "Leech torpedoes")]


class LeechTorpedoes(Module):
    vouches_for: ClassVar[tuple[str, ...]] = ("load_salvo", "may_combine", "speed", "why_not_order")

    def __init__(self) -> None:
        summary = "On Reload Ordnance it may load leeches, which do no damage but slow their target by 10 cm."
        super().__init__(LEECH_TORPEDOES, "Leech torpedoes", summary)

    def order_given(self, battle: Battle, run: Run, ship: Ship, order: str) -> None:
        if order != "reload-ordnance" or not ship.has(LEECH_TORPEDOES):
            return
        unit = members(battle, ship)
        armed = [each for each in unit if each.has(LEECH_TORPEDOES)]
        if ship is armed[0]:
            text = f"What does {unit_name(unit)} load? Leeches do no damage, but need no roll to hit, and slow a ship."
            choice = run.ask(Question(ship.side, "leeches", ship.id, text, _LOADS, "ordinary", "ordinary"))
            for each in armed:
                each.note(LEECHES_LOADED, choice == "leeches")

    def may_combine(self, battle: Battle, ship: Ship) -> bool:
        """A combined salvo is all of one kind."""
        if not ship.has(LEECH_TORPEDOES):
            return True
        mates = [mate for mate in squadron(battle, ship) if mate.active and mate.loaded and mate.profile.tubes]
        return all(holds_leeches(mate) == holds_leeches(ship) for mate in mates)

    def load_salvo(self, battle: Battle, ship: Ship, salvo: Marker) -> None:
        if salvo.kind == TORPEDOES and holds_leeches(ship):
            salvo.arm(LEECH_TORPEDOES)

    def replaces_attack(self, battle: Battle, run: Run, salvo: Marker, ship: Ship, under_way: bool) -> bool:
        if salvo.warhead != LEECH_TORPEDOES:
            return False
        if ship.active and not ship.profile.scenery:
            _latch_on(battle, run, salvo, ship, under_way)
        return True

    def speed(self, battle: Battle, ship: Ship, speed: float) -> float:
        return speed - _SLOWING if ship.suffers(LEECH) else speed

    def why_not_order(self, battle: Battle, ship: Ship, order: str) -> Ban | None:
        return _DRAINED if order == "all-ahead-full" and ship.suffers(LEECH) else None


def holds_leeches(ship: Ship) -> bool:
    return ship.has(LEECH_TORPEDOES) and bool(ship.notes.get(LEECHES_LOADED, LEECHES_LOADED in ship.profile.options))


def _latch_on(battle: Battle, run: Run, salvo: Marker, ship: Ship, under_way: bool) -> None:
    threat = f"A strength {salvo.strength} {salvo.name} is about to strike {ship.name}. It slows, but does no damage."
    offer_brace(battle, run, ship, salvo.id, threat, RAID_WORTH * pierce_chance(ship))
    hits = salvo.strength - max(0, fire_turrets(battle, run, ship, salvo, under_way))
    battle.ordnance.remove(salvo)
    text = f"A strength {salvo.strength} {salvo.name} strikes {ship.name}, and {hits} get past its turrets."
    run.tell("torpedoes", text, salvo.side, salvo.id, ship.id, [salvo.at, ship.at], hits)
    hits = brace_against(run, ship, past_holofields(battle, run, ship, hits, salvo))
    if hits and ship.active:
        ship.criticals = (*ship.criticals, *[LEECH] * hits)
        text = f"{ship.name} is drained by {count(hits, 'leech', 'leeches')}: it is 10 cm slower until all are removed."
        run.tell("critical", text, target=ship.id)
