"""The special rules that `data/refits.toml` names."""

from typing import Final

from highorbit.gothic.hooks import Module
from highorbit.gothic.modules.engines import ImprovedThrusters, TightTurns
from highorbit.gothic.modules.fleet_rules.sensors import DetectionGear, LongRangeTargeting
from highorbit.gothic.modules.refits import crews, drives, gifts, hulls, weapons
from highorbit.gothic.modules.refits.distortion import DistortionCharges

REFIT_MODULES: Final[list[Module]] = [
    crews.Drilled("expert-gunnery", "Expert gunnery", ["lock-on"]),
    crews.Drilled("skilled-engineers", "Skilled engineers", ["all-ahead-full", "burn-retros"]),
    crews.Drilled("adept-trimsman", "Adept trimsman", ["come-to-new-heading"]),
    crews.Drilled("eldar-disciplined-crew", "Disciplined crew", []),
    crews.DisciplinedCrew(),
    crews.EliteCrew("elite-command-crew", False),
    crews.EliteCrew("eldar-elite-command-crew", True),
    crews.Foresight(crews.WARLOCK, "Warlock", "It may try for an order after another ship's command check has failed."),
    crews.OrderBonus("arrester-engines", "Arrester engines", ["burn-retros", "come-to-new-heading"]),
    crews.OrderBonus("auto-loaders", "Auto-loaders", ["reload-ordnance"]),
    crews.OrderBonus("superior-fire-control", "Superior fire control", ["lock-on"]),
    crews.LogicEngines(),
    crews.Mask(),
    DetectionGear("improved-sensor-array", "Improved sensor array"),
    ImprovedThrusters("secondary-reactors", "Secondary reactors", 2),
    ImprovedThrusters("dark-eldar-phoenix-sails", "Phoenix sails"),
    TightTurns("manoeuvring-thrusters", "Manoeuvring thrusters"),
    drives.EvasiveJets(),
    drives.NavigationalShields(),
    drives.PolarizationField(),
    drives.Faster("phoenix-sails", "Phoenix sails"),
    drives.Faster("dark-eldar-stream-flow-enhancers", "Stream flow enhancers"),
    drives.StreamFlow(),
    drives.LateTurn("celestial-dragon-engine", "Celestial dragon engine", 90.0, False),
    drives.LateTurn("moon-gossamer-rigging", "Moon gossamer rigging", 45.0, True),
    hulls.ExtraRepairs("superior-damage-control", "Superior damage control", 1),
    hulls.CrystalWeb(),
    hulls.Talons(),
    hulls.Veterans("battle-stance", "Battle stance"),
    hulls.Veterans("veteran-training", "Veteran training"),
    hulls.Troops("space-marine-company", "Space Marine company", 1),
    hulls.Troops("space-marine-terminators", "Space Marine Terminators", 2),
    hulls.Troops("chaos-bodyguard", "Chaos bodyguard", 1),
    hulls.Troops("chaos-legions", "Chaos Legions", 1),
    hulls.Troops("deadly-warriors", "Deadly warriors", 2),
    LongRangeTargeting("turbo-weapons", "Turbo-weapons"),
    weapons.Obscured("netherfield", "Netherfield"),
    weapons.Obscured("ward-of-chaos", "Ward of Chaos"),
    weapons.ClarificationStones(),
    weapons.TargetingNodes(),
    weapons.EldarAces(),
    DistortionCharges(),
    gifts.Smitten(),
    gifts.DaemonicEntities(),
    # These have no hooks: the option changes the data sheet, or the rules read the sheet.
    Module(
        "excellent-pilots", "Excellent pilots", "Its bombers re-roll poor attack runs, and its fighters stay on 4+."
    ),
    Module("auxiliary-power-relays", "Auxiliary power relays", "+5 cm speed."),
    Module("additional-shield-generator", "Additional shield generator", "One more shield."),
    Module("reinforced-hull", "Reinforced hull", "A quarter more hits, and 5 cm less speed."),
    Module("overload-shield-capacitors", "Overload shield capacitors", "A hit on its shields is ignored on a 6."),
    Module("extra-turrets", "Extra turrets", "One more turret."),
    Module("motion-tracking-targeters", "Motion-tracking targeters", "Manoeuvring costs its guns a quarter, not half."),
    Module("drunken-weave", "Drunken weave", "Unless it is braced, it saves each point of damage on a 6."),
    Module("bonesinger", "Bonesinger", "Its delicate hull takes critical hits only on 5+."),
    Module("gestalt-spirit-stone", "Gestalt spirit stone", "No modifier lowers its leadership in a test."),
    Module("structural-purity", "Structural purity", "One more hit."),
    Module("gravitic-accelerators", "Gravitic accelerators", "Its ordnance goes 10 cm further on its first move."),
    Module("enhanced-crystal-focusing", "Enhanced crystal focusing", "Its batteries and lances reach 15 cm further."),
    Module("thunderhawk-gunships", "Thunderhawk gunships", "Its bays are halved, and launch only Thunderhawks."),
    Module("space-marine-boarding-torpedoes", "Space Marine boarding torpedoes", "It can launch boarding torpedoes."),
    Module("piratical-renegades", "Piratical renegades", "Any tubes can launch boarders, and any bays assault boats."),
    Module("vortex-of-chaos", "Vortex of Chaos", "Enemies within 15 cm count as touching a blast marker."),
]
