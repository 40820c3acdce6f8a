"""Our figures against the community's BattleScribe catalogues. Where they differ, the rulebook's sheet decided."""

import re
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

import pytest

from highorbit.gothic.classes import fleet_profile, ship_classes
from highorbit.gothic.schema.setup import FleetShip

CATALOGUES = Path(__file__).parents[3] / "shared" / "catalogues"
pytestmark = pytest.mark.skipif(not CATALOGUES.is_dir(), reason="the BattleScribe catalogues are not in ../shared")

FILES = {
    "Imperial": ["Battlefleet_Gothic.gst", "Imperium.cat"],
    "Chaos": ["Chaos.cat"],
    "Space Marines": ["Space Marines.cat"],
    "Orks": ["Orks.cat"],
    "Tyranids": ["Tyranid.cat"],
    "Eldar": ["Eldar.cat"],
    "Dark Eldar": ["Dark Eldar.cat"],
    "Merchant": ["Battlefleet_Gothic.gst", "Imperium.cat", "Pirates and Wolf Packs.cat", "Eldar.cat"],
    "Planetary Defences": ["Battlefleet_Gothic.gst", "Imperium.cat", "Pirates and Wolf Packs.cat"],
}
THEIR_NAMES = {
    "Battle Barge": "Battlebarge",
    "Blackstone Fortress": "Activated Blackstone Fortress",
    **dict.fromkeys(["Haven", "Dark Eldar Haven"], "Haven Space Station"),
    "Grunt": "Grunt Assault Ship",
    "Torture": "Dark Eldar Torture",
    "Corsair": "Dark Eldar Corsair",
    "Space Hulk": "Chaos Space Hulk",
    **{name: f"Tyranid {name}" for name in ("Kraken", "Escort Drone")},
    "Vanguard Drone": "Tyranid Vanguard Drone Ship",
    **{name: f"{name} Ork Battleship" for name in ("Gorbag's Revenge", "Slamblasta", "Dethdeala", "Kroolboy")},
    **{name: f"Ork {name}" for name in ("Hammer", "Terror Ship", "Kill Kroozer", "Rok")},
    **{name: f"{name} Attack Ship" for name in ("Ravager", "Onslaught")},
    "Savage": "Savage Gunship",
    "Brute": "Brute Ram Ship",
    **{f"Rapid Strike {name}": f"{name} Rapid Strike Vessel" for name in ("Firestorm", "Sword", "Cobra")},
}
KINDS = {
    "launch": "launch-bays",
    "nova cannon": "nova-cannon",
    "lance": "lances",
    "bombardment": "bombardment-cannon",
    "torp": "torpedoes",
    "heavy gun": "heavy-gunz",
    "pyro": "pyro-acid",
    "plasma": "bio-plasma",
    "feeder": "feeder-tentacles",
    "claw": "massive-claws",
    "batter": "batteries",
    "gunz": "batteries",
    "warp": "warp-cannon",
    "armageddon": "armageddon-gun",
}

# By class: each difference, and why our figure stands.
NOT_CATALOGUED = [(["absent"], "The catalogues have no entry for it; their Cargo Transport is a Rogue Trader's ship.")]
NO_DEFENCES = [(["absent"], "The catalogues list none of the common planetary defences.")]
HONOUR_GUARD = [(["theirs: option for 10"], "The Honour Guard is an option of the Crusade list, not of the class.")]
PROW_LAST = (["ours: armour [6, 5]", "theirs: armour [5, 6]"], "The catalogue gives the same armour, the prow last.")
LAUNCHA = (
    ["ours: torpedoes D6+2 at 30 front", "theirs: launch-bays D6+2 at 0 front"],
    "The same weapon: its name, a torpedo launcha, reads here as a launch bay.",
)
IMPALER = "An Impaler is launched like attack craft, so each module is a bay; a Torture may have two."
SIDES = ("left", "right")
FLANKS = [f"ours: {gun} {side}" for gun in ("bio-plasma 2 at 15", "pyro-acid 4 at 30") for side in SIDES]
DIFFERENCES = {
    "Hive Ship": [
        (
            [
                *FLANKS,
                "ours: launch-bays 1 at 0",
                *(
                    f"theirs: {gun} left right"
                    for gun in ("bio-plasma 0 at 15", "pyro-acid 0 at 30", "launch-bays 0 at 0")
                ),
            ],
            "The catalogue has one line for both flanks, whose strength of 0 rises as pairs are bought.",
        ),
        (["ours: massive-claws 1 at 0 front"], "The catalogue has one line for the tentacles and the claws."),
        (["ours: torpedoes 8 at 15 front", "theirs: torpedoes 6 at 15 front"], "The sheet gives strength 8."),
        (
            [f"ours: option for {points * number}" for points in (7, 8, 12) for number in (1, 2, 4)],
            "The fleet's ordnance markers are bought with a hive ship here, and on their own there.",
        ),
        (["theirs: option for 10"], "Bio-enhancements are options of the faction here, not of the class."),
    ],
    "Tyranid Cruiser": [
        (
            [*FLANKS, "theirs: bio-plasma 2 at 15 left right", "theirs: pyro-acid 4 at 30 left right"],
            "The catalogue has one line for both flanks.",
        ),
        (["ours: type cruiser", "theirs: type crusier"], "The catalogue misspells it."),
    ],
    "Kraken": [
        (["ours: bio-plasma 2 at 15 front", "theirs: bio-plasma 2 at 15"], "The sheet gives the front arc."),
        (["ours: turrets [0]", "theirs: turrets []"], "It has no spores."),
    ],
    "Ork Hulk": [
        (["ours: turns [45]", "theirs: turns []"], "The sheet says Special, and the hulk's rules give 45°."),
        (
            [
                f"{whose} at 45 {side}"
                for whose in ("ours: batteries 2D6+2", "theirs: batteries 2D6+6")
                for side in ("left", "right")
            ],
            "The sheet's port and starboard gunz are 2D6+2.",
        ),
        (["ours: option for 15"], "The catalogue's entry lacks the sheet's boarding torpedoes."),
    ],
    **{name: [PROW_LAST] for name in ("Gorbag's Revenge", "Slamblasta", "Dethdeala", "Kroolboy")},
    "Hammer": [PROW_LAST, (["ours: type cruiser", "theirs: type kroozer"], "The sheet's type is Cruiser.")],
    **{name: [LAUNCHA] for name in ("Terror Ship", "Kill Kroozer")},
    "Grunt": [(["ours: option for 5"], "The sheet has klaws for 5; the catalogue has them only as shared gubbins.")],
    "Rok": [(["ours: turns [0]", "theirs: turns []"], "The sheet says Special: it never turns.")],
    "Planet Killer": [(["ours: option for 90"], "The heavy shot is a house rule.")],
    "Blackstone Fortress": [(["ours: turns [0]", "theirs: turns []"], "The sheet says Special: it never turns.")],
    "Space Hulk": [
        (["ours: turns [45]", "theirs: turns []"], "The sheet says Special, and the hulk's rules give 45°."),
        (
            ["ours: lances 8 at 60 front left rear right", "theirs: lances 4 at 60 front left rear right"],
            "The sheet gives the dorsal lances strength 8.",
        ),
    ],
    "Chaos Battle Barge": [
        (
            [
                *(f"ours: batteries {guns} {side}" for guns in ("10 at 30", "8 at 45") for side in ("left", "right")),
                "ours: lances 4 at 45 front left right",
                "ours: torpedoes 8 at 30 front",
                "ours: option for 10",
                "ours: option for 35",
            ],
            "The catalogue's entry has none of the sheet's variants, and keeps crews in a shared group.",
        )
    ],
    "Despoiler": [
        (
            ["ours: lances 3 at 60 front left right", "theirs: batteries 3 at 60 front left right"],
            "The sheet's dorsal weapon is a lance battery.",
        )
    ],
    "Hecate": [
        (
            ["ours: batteries 6 at 45 front left right", "theirs: batteries 6 at 45 front front left"],
            "The catalogue has front twice where the sheet has right.",
        )
    ],
    "Emperor": [(["ours: option for 5"], "The catalogue keeps assault boats in a shared entry; the sheet asks 5.")],
    **{
        name: [(["theirs: option for 20"], "Aspect Warriors belong to the Craftworld list, and no Corsair list.")]
        for name in ("Eclipse", "Shadow", "Aurora", "Solaris")
    },
    **{
        name: [(["ours: speed [0]", "ours: turns [0]", "theirs: speed []", "theirs: turns []"], "It never moves.")]
        for name in ("Haven", "Dark Eldar Haven")
    },
    "Torture": [(["ours: launch-bays 1 at 0", "ours: launch-bays 2 at 0", "theirs: ? 1 at 30 front"], IMPALER)],
    "Corsair": [
        (["ours: launch-bays 1 at 0", "theirs: ? 1 at 30 front"], IMPALER),
        (["ours: batteries 5 at 30 front", "theirs: batteries 3 at 30 front"], "We add its two prow batteries up."),
    ],
    "Eldar Heavy Transport": [(["absent"], "It comes from the logistic support house rule.")],
    "Ramilies": [(["absent"], "Only the Horus Heresy catalogue lists it.")],
    "Civil Dock": [(["absent"], "It is scenery of our own, for Invasion.")],
    "Orbital Defence Station": [(["absent"], "It belongs to the conquest campaign.")],
    "Battle Barge": HONOUR_GUARD,
    "Strike Cruiser": HONOUR_GUARD,
    **dict.fromkeys(["Transport", "Heavy Transport", "Armed Freighter", "Escort Carrier", "Q-ship"], NOT_CATALOGUED),
    **{data.name: NO_DEFENCES for data in ship_classes() if "defence-crew" in data.special},
}


@cache
def catalogue(name):
    return ElementTree.parse(CATALOGUES / name).getroot()


def entry_for(data):
    wanted = rf"{THEIR_NAMES.get(data.name, data.name)}( class .*| frigate| destroyer)?"
    for name in FILES[data.faction]:
        for entry in catalogue(name).findall(".//{*}selectionEntry"):
            if re.fullmatch(wanted, entry.get("name"), re.IGNORECASE):
                return entry, catalogue(name)
    return None, None


def numbers(text):
    return [int(number) for number in re.findall(r"\d+", text or "")]


def price(entry):
    return sum(round(float(cost.get("value"))) for cost in entry.findall("{*}costs/{*}cost"))


def their_facts(entry, root):
    linked = {link.get("targetId") for link in entry.findall(".//{*}infoLink")}
    profiles = entry.findall(".//{*}profile") + [p for p in root.findall(".//{*}profile") if p.get("id") in linked]
    facts = {f"points {price(entry)}"}
    facts |= {f"option for {price(option)}" for option in entry.findall(".//{*}selectionEntry") if price(option)}
    for profile in profiles:
        row = {cell.get("name"): cell.text or "" for cell in profile.findall(".//{*}characteristic")}
        if "Hits" in row:
            facts |= {f"{key.lower()} {numbers(row[key])}" for key in row if key != "Type"}
            facts.add(f"type {re.findall('[a-z]+', row['Type'].lower().replace('defense', 'defence'))[-1]}")
        elif "Fire Arc" in row:
            kind = next((kind for word, kind in KINDS.items() if word in profile.get("name").lower()), "?")
            reach = 0 if kind == "launch-bays" else max(numbers(row["Range/Speed"]), default=0)
            arcs = re.findall("left|front|right|rear", row["Fire Arc"].lower().replace("all", "left front right rear"))
            rating = re.search(r"\d?D\d(\+\d)?", row["Firepower/Str"].upper().replace(" ", ""))
            strength = rating[0] if rating and kind != "?" else max(numbers(row["Firepower/Str"]), default=1)
            facts.add(weapon_fact(kind, reach, strength, arcs))
    return facts


def weapon_fact(kind, reach, strength, arcs):
    return " ".join([f"{kind} {strength} at {reach:g}", *sorted(arcs)])


def our_facts(data):
    facts = {f"points {data.points}", f"type {data.type}"}
    facts |= {f"{key} {[round(getattr(data, key))]}" for key in ("hits", "speed", "turns", "shields", "turrets")}
    facts.add(f"armour {[value for value in (data.prow_armour, data.armour, data.rear_armour) if value]}")
    # The sheets have words where these have no figure.
    if data.sails:
        facts -= {f"speed {[round(data.speed)]}", f"turns {[data.turns]}"}
        facts |= {f"speed {[round(speed) for speed in data.sails]}", "turns []"}
    if {"holofields", "shadowfields"} & set(data.special):
        facts = facts - {"shields [0]"} | {"shields []"}
    if "tyranids" in data.special:
        facts = facts - {f"shields {[data.turrets]}"} | {"shields []"}
    facts |= {f"option for {option.points}" for option in data.options if option.points}
    variants = [fleet_profile(FleetShip(data.name, options=(*option.requires, option.id))) for option in data.options]
    for sheet in [data, *(variant.data for variant in variants)]:
        facts |= {weapon_fact(weapon.kind, weapon.range, weapon.rating, weapon.arcs) for weapon in sheet.weapons}
    return facts


@pytest.mark.parametrize("data", ship_classes(), ids=lambda data: data.name)
def test_every_difference_from_the_catalogues_is_settled(data):
    entry, root = entry_for(data)
    if entry is None:
        found = {"absent"}
    else:
        ours, theirs = our_facts(data), their_facts(entry, root)
        found = {f"ours: {fact}" for fact in ours - theirs} | {f"theirs: {fact}" for fact in theirs - ours}
    assert found == {difference for differences, _ in DIFFERENCES.get(data.name, []) for difference in differences}
