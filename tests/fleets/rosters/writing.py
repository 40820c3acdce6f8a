"""Writes rosters as BattleScribe and New Recruit do, from one description in the shape of New Recruit's JSON."""

import io
import json
import zipfile
from xml.etree import ElementTree

NAVY = ("cdc1-e60c-6456-c57a", "Imperial Navy", "Gothic Sector")
CHAOS = ("824f9aff-29ca-4220-81ce-60725a6011c5", "Chaos", "Chaos Incursion Fleet (BBB)")
MARINES = ("e1d46d07-b8eb-45a7-b222-5412767d2ff8", "Space Marines", "Codex Astartes Fleet List")
HITS = [{"name": "Sheet", "characteristics": [{"name": "Hits", "$text": "8"}]}]


def costs(points):
    return [{"name": "pts", "typeId": "points", "value": points}]


def pick(name, points=0, *inside, number=1, **more):
    return {"name": name, "number": number, "costs": costs(points), "selections": list(inside), **more}


def force(catalogue, *selections, forces=()):
    id, name, fleet_list = catalogue
    return {
        "name": fleet_list,
        "catalogueId": id,
        "catalogueName": name,
        "selections": list(selections),
        "forces": list(forces),
    }


def total(part):
    own = sum(cost["value"] for cost in part.get("costs", []))
    return own + sum(map(total, part.get("selections", []) + part.get("forces", [])))


def roster(*forces, **more):
    game = {"gameSystemId": "de5d6c5f-ae7b-4dd1-841e-5f1193fb5176", "gameSystemName": "Battlefleet Gothic"}
    return {"name": "Patrol", **game, "costs": costs(sum(map(total, forces))), "forces": list(forces), **more}


def as_json(document):
    return json.dumps({"roster": document}, indent=1, ensure_ascii=False).encode()


def _element(tag, part):
    element = ElementTree.Element(tag)
    for key, value in part.items():
        if key == "$text":
            element.text = value
        elif isinstance(value, list):
            ElementTree.SubElement(element, key).extend(_element(key.removesuffix("s"), one) for one in value)
        else:
            element.set(key, str(value))
    return element


def as_ros(document):
    root = _element("roster", document | {"xmlns": "http://www.battlescribe.net/schema/rosterSchema"})
    ElementTree.indent(root)
    return ElementTree.tostring(root, "UTF-8", xml_declaration=True)


def zipped(**members):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(f"{name}.ros", data)
    return content.getvalue()


def as_rosz(document):
    return zipped(another_name=as_ros(document))


# Two cruisers, a battlecruiser, a battleship and a squadron.
PATROL = roster(
    force(
        NAVY,
        pick("Fleet Commander", 0, pick("Admiral Ldr 9", 100), pick("1 Extra Re-Roll", 25)),
        pick("Tyrant Class Cruiser", 185, pick("Zealous (45cm WB and Nova Option)", 10, pick("Zealous Prow Nova", 20))),
        pick("Lunar Class Cruiser", 180, pick("Torpedoes"), pick("Ldr  8"), customName="Épée de Fer"),
        pick("Mars Class Battlecruiser", 270, pick("Standard")),
        forces=[
            force(
                NAVY,
                pick("Retribution Class Battleship", 345, customName="Long Vigil"),
                pick(
                    "Escort Squadron",
                    0,
                    pick("Sword Rapid Strike Vessel", 70, number=2),
                    pick("Firestorm Rapid Strike Vessel", 40),
                    pick("Ldr  7"),
                    customName="Red Squadron",
                ),
            )
        ],
    )
)
