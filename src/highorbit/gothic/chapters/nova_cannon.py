"""Nova Cannon."""

from highorbit.gothic.hooks import Module


class NovaCannon(Module):
    def __init__(self) -> None:
        super().__init__("nova-cannon", "Nova Cannon", "")
