"""What the Chaos gods send that acts by itself."""

from typing import Final

from highorbit.core.chance import at_least
from highorbit.core.geometry import TOLERANCE
from highorbit.core.run import Run
from highorbit.core.schema.messages import Choice, Question
from highorbit.gothic.battle import Battle, other_side
from highorbit.gothic.damage import suffer_criticals, take_damage
from highorbit.gothic.holofields import past_holofields, pierce_chance
from highorbit.gothic.hooks import Module
from highorbit.gothic.orders import offer_brace
from highorbit.gothic.pieces import Ship
from highorbit.gothic.words import count

_SMITTEN: Final = "smitten"
_DAEMONS_RANGE: Final = 15.0
_AVERAGE_D6: Final = 3.5


class Smitten(Module):
    def __init__(self) -> None:
        super().__init__(_SMITTEN, "Smitten", "The gods are angry: it suffers a critical hit as it joins the battle.")

    def start_of_phase(self, battle: Battle, run: Run) -> None:
        for ship in battle.ships:
            if ship.active and ship.has(_SMITTEN) and _SMITTEN not in ship.notes:
                ship.note(_SMITTEN, True)
                run.tell("test", f"The gods smite {ship.name}.", ship.side, ship.id)
                suffer_criticals(battle, run, ship, 1, ship.hits)


class DaemonicEntities(Module):
    def __init__(self) -> None:
        summary = "In its End Phase they make D6 attacks on one enemy within 15 cm, past any shields."
        super().__init__("daemonic-entities", "Daemonic entities", summary)

    def before_end_of_phase(self, battle: Battle, run: Run) -> None:
        for ship in battle.fleet(battle.side) if battle.phase == "end" else []:
            if ship.active and ship.has(self.id):
                _loose_daemons(battle, run, ship)


def _loose_daemons(battle: Battle, run: Run, ship: Ship) -> None:
    near = [each for each in battle.fleet(other_side(ship.side)) if ship.range_to(each) <= _DAEMONS_RANGE + TOLERANCE]
    if not near:
        return
    choices = [Choice(each.id, each.name) for each in near]
    best = max(near, key=lambda each: each.profile.points / each.hits).id
    text = f"Which ship do the daemons around {ship.name} attack?"
    chosen = run.ask(Question(ship.side, "daemons", ship.id, text, choices, best, best))
    target = battle.struck(battle.ship(chosen), ship)
    need = target.armour(target.arcs_to(ship.x, ship.y))
    battle.announce_attack(run, target, ship)
    expected = _AVERAGE_D6 * at_least(need) * pierce_chance(target)
    offer_brace(battle, run, target, ship.id, f"Daemons are about to attack {target.name}.", expected)
    hits = run.successes("hit", run.total("daemons", 1), need)
    text = f"The daemons around {ship.name} tear at {target.name}: {count(hits, 'hit')}."
    run.tell("lances", text, ship.side, ship.id, target.id, [ship.at, target.at], hits)
    take_damage(battle, run, target, past_holofields(battle, run, target, hits, ship))
