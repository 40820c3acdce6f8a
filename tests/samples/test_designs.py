"""A campaign's save names its ships' classes and options, so the data must go on honouring those names."""

import json
from pathlib import Path

from highorbit.campaign.register import design
from highorbit.gothic.classes import common_options
from highorbit.gothic.fleet_lists import find_fleet_list
from highorbit.gothic.scenarios.forces import half_loads

SAMPLE = json.loads(Path(__file__).with_name("designs-v1.json").read_text("utf-8"))


def test_no_fleet_list_or_option_has_lost_its_name():
    assert [find_fleet_list(id).id for id in SAMPLE["fleet_lists"]] == SAMPLE["fleet_lists"]
    assert set(SAMPLE["options"]) <= {option.id for option in common_options()}


def test_every_design_still_holds_the_damage_and_the_cargo_that_a_save_may_give_it():
    for key, figures in SAMPLE["hits_and_holds"].items():
        name, *options = key.split("|")
        profile, (hits, hold) = design(name, tuple(options)), map(int, figures.split())
        assert profile.name == name and profile.hits >= hits and half_loads(profile) >= hold, key
