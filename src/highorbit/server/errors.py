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


class TooSlow(Failure):
    status = 503


class StorageFault(Failure):
    status = 503


class Overtaken(Stale):
    """Another server wrote the game first, so the request is worth running again."""


class Repeated(Failure):
    status = 409

    def __init__(self) -> None:
        super().__init__("This request has been carried out already, and was not repeated.")


class Unknown(Failure):
    status = 401


class Forbidden(Failure):
    status = 403


class TooMany(Failure):
    status = 429
