"""The rulebook's closed lists of words."""

from typing import Annotated, Literal

from msgspec import Meta

Side = Literal["a", "b"]
Phase = Literal["deployment", "movement", "shooting", "ordnance", "end"]
Order = Literal[
    "all-ahead-full", "come-to-new-heading", "burn-retros", "lock-on", "reload-ordnance", "brace-for-impact"
]
Critical = Literal[
    "dorsal",
    "starboard",
    "port",
    "prow",
    "engine-room",
    "fire",
    "thrusters",
    "bridge",
    "shields",
    "lances",
    "batteries",
    "ordnance-bays",
    "reactors",
    "orbit",
    "keel",
    "weapons",
    "infinity-circuit",
    "mast-lines",
    "mainsail-scarred",
    "mainsail-shredded",
    "superstructure",
    "holofields",
    "manoeuvring",
    "fins",
    "commanders",
    "leech",
    "solar-sails",
    "polarization",
    "thorax",
    "spore-cysts",
    "synapse",
    "main-armament",
    "command-tower",
    "basilica",
]
Arc = Literal["front", "right", "rear", "left"]
ShipType = Literal["battleship", "cruiser", "escort", "defence"]
WeaponKind = Literal[
    "batteries",
    "heavy-gunz",
    "bombardment-cannon",
    "lances",
    "warp-cannon",
    "pyro-acid",
    "bio-plasma",
    "feeder-tentacles",
    "massive-claws",
    "nova-cannon",
    "armageddon-gun",
    "torpedoes",
    "launch-bays",
]
Mount = Literal["prow", "port", "starboard", "dorsal", "keel", "thorax", "aft", "hull", "quadrant", "basilica"]
Edge = Literal["north", "east", "south", "west"]
# Clockwise from the heading.
Quadrant = Literal["north", "east", "south", "west"]
Status = Literal[
    "undeployed", "reserve", "active", "drifting-hulk", "blazing-hulk", "destroyed", "disengaged", "landed", "lost"
]

Small = Annotated[int, Meta(ge=0, le=100)]
Distance = Annotated[float, Meta(ge=0, le=2000)]

MAX_SHIPS = 500
Strength = Annotated[int, Meta(ge=1, le=1000)]
# What a module can remember.
Note = int | float | str | bool
