"""The two ways in which a request fails. Both carry a message fit to show to a player."""


class BadInput(ValueError):
    """A file, name or value that cannot be used. The message names it."""


class Refused(Exception):
    """A command that the rules forbid. `rule` is the rulebook's heading."""

    def __init__(self, rule: str, reason: str) -> None:
        super().__init__(rule, reason)
        self.rule = rule
        self.reason = reason

    def __str__(self) -> str:
        return f"{self.rule}: {self.reason}"
