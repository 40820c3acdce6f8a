"""The ways in which a request fails, beside bad input and a refusal by the rules."""


class Failure(Exception):
    """Its message is fit to show to a player."""

    status = 500


class NotFound(Failure):
    status = 404

    def __init__(self) -> None:
        super().__init__("There is no such game. It may have been deleted.")


class Stale(Failure):
    status = 409

    def __init__(self) -> None:
        super().__init__("The game has moved on since this table was drawn, so nothing was done.")


class TooLarge(Failure):
    status = 413


class StorageFault(Failure):
    status = 503
