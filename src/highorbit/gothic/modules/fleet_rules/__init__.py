"""Special rules of classes, crews and commanders."""

from typing import Final

from highorbit.gothic.hooks import Module
from highorbit.gothic.modules.fleet_rules.crews import (
    BargeLord,
    LeadershipModifier,
    MarkOfSlaanesh,
    Renegade,
    SpaceMarineLeadership,
)
from highorbit.gothic.modules.fleet_rules.merchantmen import CrampedBays, MerchantCrew, MerchantDrives
from highorbit.gothic.modules.fleet_rules.q_ship import QShip
from highorbit.gothic.modules.fleet_rules.sensors import DetectionGear, LongRangeTargeting, TargetingMatrix

MODULES: Final[list[Module]] = [
    SpaceMarineLeadership(),
    BargeLord(),
    Renegade(),
    MarkOfSlaanesh(),
    LeadershipModifier("sensor-probes", "Sensor probes", 1),
    LeadershipModifier("legion-discipline", "Legion discipline", 1),
    LeadershipModifier("better-leadership", "Improved command systems", 1),
    LeadershipModifier("worse-leadership", "Faulty command systems", -1),
    DetectionGear(),
    TargetingMatrix(),
    LongRangeTargeting(),
    MerchantDrives(),
    MerchantCrew(),
    CrampedBays(),
    QShip(),
    # These have no hooks: the option itself has the effect, or the scenarios look for the rule.
    Module("mark-of-tzeentch", "Mark of Tzeentch", "Its commander has one more re-roll."),
    Module("drop-pods", "Drop pods", "Scores two assault points a turn in a Planetary Assault."),
    Module("exterminator", "Planet-killing weapons", "Serves as an Exterminator without losing its prow armament."),
    Module("venerable", "Venerable", "Worth its full points to the enemy if crippled, and 150% if destroyed."),
    Module("transport", "Transport", "Carries the cargo or troops that a scenario is fought over."),
    Module("heavy-transport", "Heavy transport", "Counts as two transports."),
    Module("armed-freighter", "Armed freighter", "Counts as half a transport."),
]
