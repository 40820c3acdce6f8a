"""What a shot would roll, its odds, and the other ways to take it."""

from msgspec.structs import replace

from highorbit.core.chance import mean
from highorbit.core.geometry import TOLERANCE
from highorbit.core.schema.messages import Ban
from highorbit.gothic import blast
from highorbit.gothic.allocation import stand_alone, victims_of
from highorbit.gothic.battle import Battle
from highorbit.gothic.formation import members
from highorbit.gothic.gunz import are_independent, firepower_range, is_random
from highorbit.gothic.holofields import HOLOFIELD_NEED
from highorbit.gothic.odds import attack_odds
from highorbit.gothic.phases.shooting import Attack, targets, why_not_attack, why_not_shoot
from highorbit.gothic.pieces import Piece, Ship
from highorbit.gothic.schema.shooting import Fire
from highorbit.gothic.schema.table import Action, ShotPreview, VolleyPreview
from highorbit.gothic.sights import Sights
from highorbit.gothic.table.panels.panel import word
from highorbit.gothic.terrain.features import in_low_orbit
from highorbit.gothic.volleys import Volley
from highorbit.gothic.words import count, figure, listed

_PATTERNS = {
    "pulsar": "Pulsar: each hit rolls again, to three in all.",
    "phantom": "Phantom: a 5 or 6 scores two hits.",
    "tracking": "",
}
_NO_DICE = Ban("Gunnery Table", "So little firepower rolls no dice against this target.")
_OTHER_TABLE = Ban("Fighting in Low Orbit", "No fire passes between low orbit and the main table.")


class Shots:
    """The shots of one ship or squadron. Its ships share a combined shot, which is worked out once for all."""

    def __init__(self, view: Battle, unit: list[Ship]) -> None:
        self.view = view
        self.sights = Sights(view, unit)
        self._known: dict[tuple[object, ...], ShotPreview] = {}

    def every(self, ship: Ship) -> list[ShotPreview]:
        """One for each enemy: those that can be fired first, nearest first."""
        shots = [self.one(ship, target, Fire(ship.id, target.id)) for target in targets(self.view, ship.side)]
        return sorted(shots, key=lambda each: (each.ban is not None, each.range))

    def ahead(self, ship: Ship) -> list[ShotPreview]:
        """What would bear on ships, nearest first. It is asked all through a drag, so ordnance is left out."""
        ships = [target for target in targets(self.view, ship.side) if isinstance(target, Ship)]
        shots = [self._plain(ship, target, Fire(ship.id, target.id)) for target in ships]
        return sorted(shots, key=lambda each: (each.ban is not None, each.range))

    def one(self, ship: Ship, target: Piece, command: Fire) -> ShotPreview:
        shot = self._plain(ship, target, command)
        if shot.ban is not None:
            return shot
        others = [*self._categories(ship, target, command, shot), *self._ways(ship, target, command, shot)]
        return replace(shot, variants=others)

    def _plain(self, ship: Ship, target: Piece, command: Fire) -> ShotPreview:
        distance = ship.range_to(target)
        if in_low_orbit(ship) != in_low_orbit(target):
            return ShotPreview(target.id, distance, ban=_OTHER_TABLE)
        key = (target.id, command.weapon, command.strength, command.first, command.alone and ship.id)
        if key not in self._known or why_not_shoot(self.view, ship) is not None:
            attack = Attack(self.sights, ship, target, command)
            ban = why_not_attack(attack)
            if ban is not None:
                return ShotPreview(target.id, distance, ban=ban)
            self._known[key] = self._preview(attack)
        known = self._known[key]
        return replace(known, range=distance, command=None if known.ban else command)

    def _preview(self, attack: Attack) -> ShotPreview:
        odds = attack_odds(attack)
        if odds.dice == 0 and not any(is_random(volley) for volley in odds.volleys):
            return ShotPreview(attack.target.id, 0.0, ban=_NO_DICE)
        victims = victims_of(odds.volleys)
        first = victims[0]
        note = ""
        if len(self.sights.group(attack.target)) > 1:
            names = [piece.name for piece in victims]
            note = f"Hits fall on {', then '.join(names)}." if len(names) > 1 else f"Only {names[0]} can be hit."
            if len(victims) > 1 and not stand_alone(victims):
                note += " The odds leave out what critical hits, explosions and shared blast markers pass on."
        quadrants = [piece for piece in victims if isinstance(piece, Ship) and piece.quadrant]
        if quadrants:
            note = f"Strikes {listed([_quadrant_struck(each) for each in quadrants])}."
        if not are_independent(odds.volleys):
            note += " The odds leave out how one volley's firepower can change another's."
        return ShotPreview(
            target=attack.target.id,
            range=0.0,
            volleys=[self._volley(each) for each in odds.volleys if each.strength],
            shields=blast.shields_up(self.view, first) if isinstance(first, Ship) else 0,
            spores=isinstance(first, Ship) and first.profile.spores,
            braced=isinstance(first, Ship) and first.saves,
            test=odds.test,
            damage=odds.damage,
            chance=max(0.0, 1.0 - odds.damage[0]),
            expected=mean(odds.damage),
            note=note.strip(),
        )

    def _volley(self, volley: Volley) -> VolleyPreview:
        notes = [f"From {listed([ship.name for ship in volley.ships])}."] if len(self.sights.unit) > 1 else []
        if volley.gate:
            notes.append(f"Needs {volley.gate}+ to fire at all.")
        if volley.pattern:
            notes.append(_PATTERNS[volley.pattern])
        target = volley.victims[0].piece
        if volley.gun.deflectable and isinstance(target, Ship) and target.veiled:
            notes.append(f"Its {target.profile.holofields} save each hit on {HOLOFIELD_NEED}+.")
        if volley.gun.damage > 1:
            notes.append(f"Each hit counts as {volley.gun.damage}.")
        if any(draw.gun.weapon.reloads for draw in volley.draws):
            notes.append("It empties the torpedo tubes too.")
        if volley.gun.ignores_shields:
            notes.append("Ignores shields.")
        if volley.gun.corrosive:
            notes.append("Each critical hit also starts a fire.")
        if volley.gun.critical_need < 6:
            notes.append(f"Critical hits on {volley.gun.critical_need}+.")
        return VolleyPreview(
            word(volley.kind),
            volley.strength,
            volley.column,
            volley.shifts,
            volley.dice,
            volley.need,
            volley.reroll,
            " ".join(notes),
            firepower_range(volley) if is_random(volley) else None,
        )

    def _categories(self, ship: Ship, target: Piece, command: Fire, shot: ShotPreview) -> list[Action]:
        """One for each other category of target that the squadron shows."""
        actions: list[Action] = []
        seen = [_category(shot)]
        for piece in sorted(self.sights.group(target), key=ship.range_to):
            if piece is target:
                continue
            other = self._plain(ship, piece, replace(command, target=piece.id))
            if other.ban is None and _category(other) not in seen and other.volleys[0].column:
                seen.append(_category(other))
                actions.append(_variant(f"Aim at {piece.name} ({other.volleys[0].column})", other, piece.id))
        return actions

    def _ways(self, ship: Ship, target: Piece, command: Fire, shot: ShotPreview) -> list[Action]:
        ways: list[tuple[str, Fire]] = []
        if {"batteries", "bombardment-cannon"} <= {volley.weapon for volley in shot.volleys}:
            ways.append(("Bombardment cannon hit first", replace(command, first="bombardment-cannon")))
        if len(shot.volleys) > 1 and any(gun.weapon.reloads for gun in self.sights.bearing(target, command.weapon)):
            ways.append(("Batteries only, keeping the torpedoes", replace(command, weapon="batteries")))
        if len(self.sights.ships) > 1 and ship.range_to(target) <= ship.profile.reach + TOLERANCE:
            ways.append((f"Only {ship.name} fires", replace(command, alone=True)))
        others = [(label, self._plain(ship, target, way), way) for label, way in ways]
        return [
            _variant(label, other, target.id)
            for label, other, way in others
            if other.ban is None and not (way.alone and other.volleys == shot.volleys)
        ]


def all_shots(view: Battle, ship: Ship) -> list[ShotPreview]:
    """Before the Shooting Phase nobody knows where its squadron will be, so only the ship's own guns count."""
    if view.phase == "shooting":
        return Shots(view, members(view, ship)).every(ship)
    return Shots(view, [ship]).ahead(ship)


def _quadrant_struck(quadrant: Ship) -> str:
    state = f"{count(quadrant.hits, 'hit')} left" if quadrant.active else "wreckage, so it does no damage"
    return f"the {quadrant.quadrant} quadrant ({state})"


def _category(shot: ShotPreview) -> tuple[str, list[int]]:
    return shot.note, [volley.dice for volley in shot.volleys]


def _variant(label: str, shot: ShotPreview, subject: str) -> Action:
    assert shot.command is not None
    test = "" if shot.test is None else " Needs a leadership test."
    detail = f"Expected damage: {figure(shot.expected)}.{test} {shot.note}".strip()
    return Action(label, shot.command, subject=subject, detail=detail, chance=shot.chance)
