"""A fort that rotates."""

from typing import Final

from highorbit.core.run import Run
from highorbit.core.schema.messages import Choice, Question
from highorbit.gothic.pieces import Ship

# The fort's note of its owner's choice.
ROTATION: Final = "rotation"
DEGREES: Final = {"none": 0.0, "clockwise": 45.0, "anticlockwise": -45.0}
_CHOICES: Final = [
    Choice("none", "Stay still, so that ships can dock"),
    Choice("clockwise", "Rotate clockwise"),
    Choice("anticlockwise", "Rotate anticlockwise"),
]


def rotation(fort: Ship) -> float:
    """Degrees in each of its turns."""
    return DEGREES[str(fort.notes.get(ROTATION, "none"))]


def choose_rotation(run: Run, fort: Ship) -> None:
    text = (
        f"Will {fort.name} rotate? It would turn 45° in each of your turns for the whole battle, "
        "which brings fresh quadrants to bear, but no ship could dock."
    )
    choice = run.ask(Question(fort.side, "rotation", fort.id, text, _CHOICES, "none", "none"))
    fort.note(ROTATION, choice)
    run.tell(
        "set-up", f"{fort.name} will {f'rotate {choice}' if rotation(fort) else 'not rotate'}.", fort.side, fort.id
    )


def rotate(run: Run, fort: Ship) -> None:
    if rotation(fort):
        fort.place(fort.x, fort.y, fort.heading + rotation(fort))
        run.tell("move", f"{fort.name} rotates 45° {fort.notes[ROTATION]}.", fort.side, fort.id, points=[fort.at])
