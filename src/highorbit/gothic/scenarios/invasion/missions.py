"""The cards that have been drawn, and how far each has got. All of it is kept in the battle's notes."""

from typing import Final

from highorbit.core.run import Run
from highorbit.gothic.battle import Battle
from highorbit.gothic.pieces import Ship
from highorbit.gothic.scenarios.invasion.decks import CARDS, DECKS, progress_text
from highorbit.gothic.schema.missions import MissionCard
from highorbit.gothic.words import count

CARDS_EACH: Final = 5
# The id of each card that a side draws, which is also that of its marker on the table.
SLOTS: Final = {side: [f"card-{side}{number + 1}" for number in range(CARDS_EACH)] for side in DECKS}
# On a ship, the slot of the card that brought it.
MISSION: Final = "mission"
DOCK: Final = "dock"


class Mission:
    """A card that is face up."""

    def __init__(self, battle: Battle, side: str, slot: str, card: MissionCard) -> None:
        self.side = side
        self.slot = slot
        self.card = card
        self.deed: str = card.deed
        self.done = number_noted(battle, f"{slot}-done")
        self.wanted: float = card.steps[1] - self.done

    @property
    def points(self) -> int:
        return int(self.done >= self.card.steps[0]) + int(self.done >= self.card.steps[1])

    def brought(self, ship: Ship) -> bool:
        return ship.notes.get(MISSION) == self.slot


def number_noted(battle: Battle, key: str) -> float:
    note = battle.notes.get(key, 0.0)
    return 0.0 if isinstance(note, str) else float(note)


def missions(battle: Battle, side: str) -> list[Mission]:
    found: list[Mission] = []
    for slot in SLOTS[side]:
        id = battle.notes.get(slot)
        if isinstance(id, str):
            found.append(Mission(battle, side, slot, CARDS[side][id]))
    return found


def unfinished(battle: Battle, side: str, deed: str) -> list[Mission]:
    return [mission for mission in missions(battle, side) if mission.deed == deed and mission.wanted > 0.0]


def face_down(battle: Battle, side: str, slot: str) -> MissionCard | None:
    """In a view, only a card that the seat may look at."""
    id = battle.notes.get(f"{side}:{slot}") or battle.notes.get(f"?:{slot}")
    return CARDS[side][id] if isinstance(id, str) else None


def undrawn(battle: Battle, side: str) -> list[str]:
    placed = [marker.id for marker in battle.staging.contacts]
    return [slot for slot in SLOTS[side] if slot not in battle.notes and slot not in placed]


def to_come(battle: Battle, side: str) -> int:
    return len([slot for slot in SLOTS[side] if slot not in battle.notes])


def draw(battle: Battle, run: Run, side: str, slot: str, blind: bool) -> None:
    drawn = [mission.card for mission in missions(battle, side)] + [face_down(battle, side, id) for id in SLOTS[side]]
    left = [card for card in DECKS[side].cards if card not in drawn]
    battle.note(f"{'?' if blind else side}:{slot}", left[run.dice.below(len(left))].id)


def turn_over(battle: Battle, run: Run, side: str, slot: str) -> Mission:
    # An exported position does not say what lies face down.
    if face_down(battle, side, slot) is None:
        draw(battle, run, side, slot, True)
    card = face_down(battle, side, slot)
    assert card is not None
    battle.note(f"{side}:{slot}", None)
    battle.note(f"?:{slot}", None)
    battle.note(slot, card.id)
    return Mission(battle, side, slot, card)


def advance(battle: Battle, run: Run, mission: Mission, amount: float) -> float:
    """Returns what the mission had no use for."""
    used = min(amount, mission.wanted)
    battle.note(f"{mission.slot}-done", mission.done + used)
    now = Mission(battle, mission.side, mission.slot, mission.card)
    gained = now.points - mission.points
    scored = f" {battle.fleet_name(now.side)} scores {count(gained, 'victory point')}." if gained else ""
    run.tell("mission", f"{now.card.name}: {progress_text(now.card, now.done)}.{scored}", now.side, amount=gained)
    return amount - used


def credit(battle: Battle, run: Run, side: str, deed: str, amount: float) -> None:
    """An action counts once: for the mission that is nearest to its next point, and any that is left for the next."""
    for mission in sorted(unfinished(battle, side, deed), key=_to_next_point):
        if amount > 0.0:
            amount = advance(battle, run, mission, amount)


def dock(battle: Battle) -> Ship | None:
    found = battle.find(DOCK)
    return found if isinstance(found, Ship) else None


def _to_next_point(mission: Mission) -> float:
    first: int = mission.card.steps[0]
    return first - mission.done if mission.done < first else mission.wanted
