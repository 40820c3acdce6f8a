import { chaos } from "./chaos";
import { common } from "./common";
import { darkEldar } from "./dark-eldar";
import { defences } from "./defences";
import type { Design, Shipyard } from "./design";
import { eldar } from "./eldar";
import { imperial } from "./imperial";
import { orks } from "./orks";
import { spaceMarines } from "./space-marines";
import { tyranids } from "./tyranids";

const shipyards: Record<string, Shipyard> = {
  imperial,
  chaos,
  orks,
  eldar,
  "dark eldar": darkEldar,
  "space marines": spaceMarines,
  tyranids,
  "planetary defences": defences,
};

// Names come from saved games, so "constructor" must not find anything.
const entry = <T>(table: Record<string, T>, name: string): T | undefined =>
  Object.hasOwn(table, name.toLowerCase()) ? table[name.toLowerCase()] : undefined;

/** The class's own design, or else the nearest by faction and type. */
export function designOf(shipClass: string, faction: string, type: string): Design {
  const shipyard = entry(shipyards, faction) ?? common;
  return (
    entry(shipyard.classes, shipClass) ??
    entry(common.classes, shipClass) ??
    entry(shipyard.types, type) ??
    entry(common.types, type) ??
    common.types.cruiser
  );
}
