"""The rulebook's closed lists of words."""

from typing import Annotated, Literal

from msgspec import Meta

Side = Literal["a", "b"]
Phase = Literal["deployment", "movement", "shooting", "ordnance", "end"]
Order = Literal[
    "all-ahead-full", "come-to-new-heading", "burn-retros", "lock-on", "reload-ordnance", "brace-for-impact"
]
Critical = Literal["dorsal", "starboard", "port", "prow", "engine-room", "fire", "thrusters", "bridge", "shields"]
Arc = Literal["front", "right", "rear", "left"]
ShipType = Literal["battleship", "cruiser", "escort"]
WeaponKind = Literal["batteries", "lances", "torpedoes", "nova-cannon", "launch-bays"]
Mount = Literal["prow", "port", "starboard", "dorsal", "keel", "hull"]
Status = Literal["undeployed", "active", "drifting-hulk", "blazing-hulk", "destroyed", "disengaged"]

Small = Annotated[int, Meta(ge=0, le=100)]
Distance = Annotated[float, Meta(ge=0, le=2000)]

MAX_SHIPS = 500
