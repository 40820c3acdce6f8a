"""Special torpedoes: how a ship comes by them, how they fly, and what they do. `warheads` lists the kinds."""

from typing import Final

from highorbit.core.geometry import TOLERANCE, clamp, direction, heading_of, turn_between
from highorbit.core.run import Run
from highorbit.core.schema.messages import Choice, Question
from highorbit.gothic import blast
from highorbit.gothic.battle import Battle
from highorbit.gothic.criticals import apply_critical, critical_table
from highorbit.gothic.damage import brace_against, suffer_criticals, take_damage, take_hits
from highorbit.gothic.hooks import Module
from highorbit.gothic.leadership import leadership_test, needed
from highorbit.gothic.markers import Marker
from highorbit.gothic.pieces import Ship
from highorbit.gothic.refitting import add_option
from highorbit.gothic.schema.data import CriticalHit
from highorbit.gothic.torpedoes import TURN_LIMIT, contacts, enemies_of, expected_damage, nearest_enemy, run_of, steer
from highorbit.gothic.warheads import SPENT, WARHEADS, allotted, in_magazine, title
from highorbit.gothic.words import count, figure

SPECIAL_TORPEDOES: Final = "special-torpedoes"
_FALSE_TURNS: Final = [-45.0, -30.0, -15.0, 0.0, 15.0, 30.0, 45.0]
_LARGEST_SMALL_SALVO: Final = 6


class Detonation:
    """What a ship's own torpedoes do to it: extra `damage`, `criticals` to be rolled for, and `fires`."""

    def __init__(self, damage: int, criticals: int, fires: int) -> None:
        self.damage = damage
        self.criticals = criticals
        self.fires = fires


def detonate_magazine(run: Run, ship: Ship) -> Detonation:
    """The ship's tubes have taken a critical hit. Rolls for and uses up what goes off; the caller applies the harm.

    The module does this itself when a critical hit names the mount of a ship's tubes.
    """
    warhead = in_magazine(ship)
    if warhead is None or not (warhead.burns or warhead.implodes):
        return Detonation(0, 0, 0)
    ship.note(SPENT, True)
    number = (run.total("magazine", 1) + 1) // 2
    harm = count(number, "fire") if warhead.burns else f"{number} damage and a critical hit"
    text = f"The {warhead.name} torpedoes aboard {ship.name} detonate: {harm}."
    run.tell("critical", text, target=ship.id, amount=0 if warhead.burns else number)
    return Detonation(0, 0, number) if warhead.burns else Detonation(number, 1, 0)


def start_fires(battle: Battle, run: Run, ship: Ship, number: int) -> None:
    """As with any critical hit, the caller deals with a ship that is left without hits."""
    scores = [index + 2 for index, row in enumerate(critical_table(battle, ship)) if row.id == "fire"]
    for _ in range(number):
        if ship.hits:
            apply_critical(battle, run, ship, scores[0] if scores else None)


class SpecialTorpedoes(Module):
    def __init__(self) -> None:
        summary = "It may launch the kind that it was allotted instead of ordinary torpedoes."
        super().__init__(SPECIAL_TORPEDOES, "Special torpedoes", summary)

    def fleets_chosen(self, battle: Battle, run: Run) -> None:
        for ship in battle.ships:
            if ship.has(SPECIAL_TORPEDOES) and ship.profile.tubes and allotted(ship) is None:
                warhead = list(WARHEADS.values())[run.total("special-torpedoes", 1) - 1]
                add_option(battle, ship, warhead.id)
                run.tell("set-up", f"{ship.name} is allotted {title(warhead).lower()}.", ship.side, ship.id)

    def start_of_phase(self, battle: Battle, run: Run) -> None:
        """A position has no set-up in which to roll."""
        self.fleets_chosen(battle, run)

    def set_course(self, battle: Battle, salvo: Marker) -> None:
        if salvo.warhead and WARHEADS[salvo.warhead].seeks and not salvo.launcher:
            ship = nearest_enemy(battle, salvo)
            if ship is not None:
                turn = turn_between(salvo.heading, heading_of(ship.x - salvo.x, ship.y - salvo.y))
                steer(salvo, clamp(turn, -TURN_LIMIT, TURN_LIMIT))

    def turn_taken(self, battle: Battle, run: Run, salvo: Marker, turn: float) -> float:
        if not salvo.warhead or not WARHEADS[salvo.warhead].guided:
            return turn
        ship = battle.ship(salvo.carrier)
        passed = leadership_test(battle, run, ship, [], alone=True)
        run.tell("test", f"{ship.name} {'guides' if passed else 'loses touch with'} its torpedoes.", ship.side, ship.id)
        return turn if passed else _jam(battle, run, salvo)

    def lands_hits(self, battle: Battle, run: Run, salvo: Marker, ship: Ship, hits: int) -> bool:
        if not salvo.warhead or not ship.active:
            return False
        warhead = WARHEADS[salvo.warhead]
        if warhead.bombards:
            take_hits(battle, run, ship, hits, salvo)
        elif warhead.implodes:
            take_damage(battle, run, ship, hits, 1)
        elif warhead.burns:
            hits_before = ship.hits
            start_fires(battle, run, ship, brace_against(run, ship, hits))
            suffer_criticals(battle, run, ship, 0, hits_before)
        return warhead.bombards or warhead.implodes or warhead.burns

    def after_run(self, battle: Battle, run: Run, salvo: Marker) -> None:
        need: int = WARHEADS[salvo.warhead].burns_out if salvo.warhead else 0
        if need and run.successes("burn-out", 1, need):
            battle.ordnance.remove(salvo)
            blast.place(battle, salvo.x, salvo.y)
            run.tell("detonation", "A short burn salvo runs out of fuel.", target=salvo.id, points=[salvo.at])
        elif need:
            run.tell("test", "A short burn salvo has fuel to go on.", salvo.side, salvo.id)

    def strikes_planet(self, battle: Battle, run: Run, salvo: Marker) -> None:
        if salvo.warhead and WARHEADS[salvo.warhead].bombards:
            points = 1 if salvo.strength <= _LARGEST_SMALL_SALVO else 2
            battle.setting.scenario.bombarded(battle, run, battle.ship(salvo.carrier), points)

    def critical_suffered(self, battle: Battle, run: Run, ship: Ship, row: CriticalHit) -> None:
        if ship.hits and any(tubes.mount == row.id for tubes in ship.profile.tubes):
            harm = detonate_magazine(run, ship)
            ship.hits = max(0, ship.hits - harm.damage)
            start_fires(battle, run, ship, harm.fires)
            if harm.criticals and ship.hits:
                apply_critical(battle, run, ship, None)


def _jam(battle: Battle, run: Run, salvo: Marker) -> float:
    """The turn that the enemy gives a salvo whose own ship has failed to. Its best ship makes the attempt."""
    enemies = enemies_of(battle, salvo)
    if not enemies:
        return 0.0
    ship = max(enemies, key=lambda enemy: needed(battle, enemy, [], alone=True))
    passed = leadership_test(battle, run, ship, [], alone=True)
    run.tell("test", f"{ship.name} {'sends' if passed else 'fails to send'} them false orders.", ship.side, ship.id)
    if not passed:
        return 0.0
    choices: list[Choice] = []
    for turn in _FALSE_TURNS:
        ux, uy = direction(salvo.heading + turn)
        label = f"{figure(abs(turn))}° to {'port' if turn < 0.0 else 'starboard'}" if turn else "Straight on"
        choices.append(Choice(_id_of(turn), label, (salvo.x + ux * salvo.speed / 2, salvo.y + uy * salvo.speed / 2)))
    best = min(_FALSE_TURNS, key=lambda turn: _worth(battle, salvo, turn) - abs(turn) * TOLERANCE)
    text = f"{ship.name} has taken control of an enemy salvo. Which way does it turn?"
    chosen = run.ask(Question(ship.side, "false-orders", salvo.id, text, choices, _id_of(0.0), _id_of(best)))
    return next(turn for turn in _FALSE_TURNS if _id_of(turn) == chosen)


def _id_of(turn: float) -> str:
    return f"{'port' if turn < 0.0 else 'starboard'}-{figure(abs(turn))}" if turn else "straight"


def _worth(battle: Battle, salvo: Marker, turn: float) -> float:
    """To its owner, after that turn."""
    turned = salvo.copy()
    steer(turned, turn)
    worth = 0.0
    for _, piece in contacts(battle, turned, run_of(turned)):
        if isinstance(piece, Ship) and piece.active:
            damage = expected_damage(salvo.strength, piece.turrets, piece.profile.armour)
            worth += -damage if piece.side == salvo.side else damage
    return worth
