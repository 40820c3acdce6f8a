"""Real dice on a real table: the question that asks for a roll, and the reading of what was typed."""

import re
from typing import Final

from highorbit.core.schema.errors import Refused
from highorbit.core.schema.messages import Choice, Question, Throw

REAL_DICE: Final = "real-dice"
ROLL_FOR_ME: Final = "roll"


def dice_question(seat: str, purpose: str, throw: Throw, reading: str, need: int, by: str) -> Question:
    aim = f", needing {need}+" if reading == "each" else f", needing {need} or less" if reading == "at-most" else ""
    who = f"{by} rolls" if by else "roll"
    text = f"{purpose.replace('-', ' ').capitalize()}: {who} {throw.count}D{throw.sides}{aim}."
    choices = [Choice(ROLL_FOR_ME, "Roll for me")]
    return Question(seat, REAL_DICE, purpose, text, choices, ROLL_FOR_ME, ROLL_FOR_ME, 0.0, throw)


def read_throw(text: str, throw: Throw) -> list[int]:
    """Dice with one digit need nothing between them. The 0 on a D10 is its 10."""
    faces = re.findall(r"[0-9]" if throw.sides < 10 else r"[0-9]{1,3}", text)
    if re.search(r"[^0-9\s,;+]", text) is not None or len(faces) != throw.count:
        raise Refused("Real Dice", f"Type the faces of {throw.count}D{throw.sides}, and nothing else.")
    dice = [10 if face == "0" and throw.sides == 10 else int(face) for face in faces]
    for die in dice:
        if not 1 <= die <= throw.sides:
            raise Refused("Real Dice", f"A D{throw.sides} cannot roll {die}.")
    return dice
