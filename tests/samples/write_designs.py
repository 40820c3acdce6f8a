"""Adds today's classes, options and fleet lists to the sample of those that campaign saves may name."""

import json
from pathlib import Path

from highorbit.campaign.register import design
from highorbit.core.schema.errors import BadInput
from highorbit.gothic.classes import common_options, ship_classes
from highorbit.gothic.fleet_lists import fleet_lists
from highorbit.gothic.scenarios.forces import half_loads

SAMPLE = Path(__file__).with_name("designs-v1.json")


def designs():
    """Each class as it stands and with each variant, and each common option on the first class that takes it."""
    names = [data.name for data in ship_classes()]
    wanted = [[(name,)] for name in names]
    wanted += [[(data.name, option.id)] for data in ship_classes() for option in data.options]
    wanted += [[(name, option.id) for name in names] for option in common_options()]
    for candidates in wanted:
        for name, *options in candidates:
            try:
                profile = design(name, tuple(options))
            except BadInput:
                continue
            yield "|".join([name, *options]), f"{profile.hits} {half_loads(profile)}"
            break


if __name__ == "__main__":
    old = json.loads(SAMPLE.read_text("utf-8")) if SAMPLE.exists() else {}
    sample = {
        "fleet_lists": sorted({*old.get("fleet_lists", []), *(each.id for each in fleet_lists())}),
        "options": sorted({*old.get("options", []), *(each.id for each in common_options())}),
        "hits_and_holds": dict(designs()) | old.get("hits_and_holds", {}),
    }
    SAMPLE.write_text(json.dumps(sample, indent=0) + "\n", "utf-8")
