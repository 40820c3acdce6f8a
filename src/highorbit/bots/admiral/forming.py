"""Fleet Engagement's set-up. A fleet in one block meets a divided enemy a part at a time."""

from highorbit.core.schema.messages import Command, Option, Question, Ready
from highorbit.gothic.battle import Battle
from highorbit.gothic.schema.commands import Special


def one_block(view: Battle, options: list[Option]) -> Command | None:
    """The wedge, when a formation is to be chosen."""
    for option in options if view.phase == "deployment" else []:
        if isinstance(option, Ready) and isinstance(option.command, Special) and option.command.action == "wedge":
            return option.command
    return None


def closest_order(question: Question) -> str:
    """A set-up is named for side a's shade, and the white zones are the single blocks."""
    shade = "white" if question.seat == "a" else "grey"
    return next((choice.id for choice in question.choices if choice.id.endswith(shade)), question.advice)
