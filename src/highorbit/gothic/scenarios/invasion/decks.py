"""The two mission decks, and the words on their cards."""

from typing import Final

from highorbit.gothic.schema.missions import MissionCard, MissionDeck, MissionRules
from highorbit.gothic.tables import read_data
from highorbit.gothic.words import count, figure, listed

MISSION_RULES: Final = read_data("missions/rules.toml", MissionRules)
DECKS: Final[dict[str, MissionDeck]] = {
    "a": read_data("missions/chaos.toml", MissionDeck),
    "b": read_data("missions/imperial.toml", MissionDeck),
}
CARDS: Final[dict[str, dict[str, MissionCard]]] = {
    side: {card.id: card for card in deck.cards} for side, deck in DECKS.items()
}

_REACH: Final = f"{figure(MISSION_RULES.reach)} cm"
_CLEAR: Final = f"with no enemy within {figure(MISSION_RULES.clear)} cm"
# What must be done, and what is counted.
_DEEDS: Final[dict[str, tuple[str, str]]] = {
    "assault": ("Deploy assault points on the planet.", "assault point"),
    "deliver": (f"End transports' moves within {_REACH} of the dock, where they berth.", "transport point"),
    "board-dock": ("Win boarding actions against the dock.", "win"),
    "beacons": (f"End a move within {_REACH} of each distress beacon.", "beacon"),
    "hunt-capital-ships": ("Cripple or destroy enemy capital ships. Doing both counts twice.", "blow"),
    "hunt-escorts": ("Destroy enemy escorts, system ships or monitors.", "kill"),
    "hunt-transports": ("Destroy enemy transports.", "transport point"),
    "raid": ("Send raiders aboard enemy ships, by boat, torpedo or teleporter.", "raid"),
    "break-through": ("Take this card's ships off the far table edge.", "ship"),
    "guard-dock": (f"End your turn with one of this card's ships within {_REACH} of the dock, {_CLEAR}.", "turn"),
    "blockade": (f"End your turn with one of this card's ships in the gravity well, {_CLEAR}.", "turn"),
    "survey": ("End moves with this card's ships in different quarters of the table.", "quarter"),
}


def force_text(kind: str, number: int) -> str:
    force = MISSION_RULES.forces[kind]
    return count(number, force.name, force.plural)


def forces_text(forces: dict[str, int]) -> str:
    return listed([force_text(kind, number) for kind, number in forces.items()])


def objective_text(card: MissionCard) -> str:
    task, unit = _DEEDS[card.deed]
    first, second = card.steps
    if first == second:
        return f"{task} 2 VP for {count(first, unit)}."
    return f"{task} 1 VP for {count(first, unit)}, 2 VP for {second}."


def progress_text(card: MissionCard, done: float) -> str:
    return f"{figure(done)} of {count(card.steps[1], _DEEDS[card.deed][1])}"
