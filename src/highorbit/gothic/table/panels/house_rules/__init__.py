"""A panel for each house rule."""

from highorbit.gothic.table.panels.house_rules.blackstone_link import LinkPanel
from highorbit.gothic.table.panels.house_rules.boarding_to_capture import CapturePanel
from highorbit.gothic.table.panels.house_rules.logistic_support import SupplyPanel
from highorbit.gothic.table.panels.house_rules.planet_killer import HeavyShotPanel
from highorbit.gothic.table.panels.house_rules.repair_parties import RepairPartyPanel
from highorbit.gothic.table.panels.panel import Panel

PANELS: list[Panel] = [LinkPanel(), RepairPartyPanel(), CapturePanel(), SupplyPanel(), HeavyShotPanel()]
