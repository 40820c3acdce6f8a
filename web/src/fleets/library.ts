/** The fleet lists and the saved fleets, and the way in for a file. */

import { request, requestText } from "../api/client";
import type { Fleet, Schemas } from "../api/types";
import { links } from "../router.svelte";

export type FleetList = Schemas["FleetListCard"];
export type Reading = Schemas["Reading"];
export type SavedFleet = Schemas["SavedFleet"];

export interface Library {
  lists: FleetList[];
  saved: SavedFleet[];
}

export const FLEET_FILES = "a roster (.ros, .rosz or New Recruit JSON) or a fleet file";
const USUAL_BUDGET = 1500;

export const fleetApi = {
  lists: () => request<FleetList[]>("GET", "/fleet-lists"),
  saved: () => request<SavedFleet[]>("GET", "/fleets"),
  add: (fleet: Fleet, budget = USUAL_BUDGET) => request<SavedFleet>("POST", "/fleets", { fleet, budget }),
  replace: (id: string, body: Schemas["SaveRequest"]) => request<SavedFleet>("PUT", `/fleets/${id}`, body),
  remove: (id: string) => request<void>("DELETE", `/fleets/${id}`),
  read: (file: Blob) => request<Reading>("POST", "/fleets/read", file),
  fill: (fleet: Fleet, points: number) => request<Fleet>("POST", "/fleets/fill", { fleet, points }),
  file: (fleet: Fleet) => requestText("POST", "/fleets/file", fleet),
  sheets: (fleet: Fleet) => request<Schemas["FleetSheets"]>("POST", "/fleets/sheets", fleet),
};

export async function loadLibrary(): Promise<Library> {
  const [lists, saved] = await Promise.all([fleetApi.lists(), fleetApi.saved()]);
  return { lists, saved };
}

export function findSaved(saved: SavedFleet[], id: string): SavedFleet {
  const found = saved.find((one) => one.id === id);
  if (!found) throw new Error("There is no such fleet. It may have been deleted.");
  return found;
}

export const titleOf = (fleet: { name: string }): string => fleet.name || "Unnamed fleet";

/** What each import had to say, by the id of the fleet that it became, until the player has read it. */
export const readings = new Map<string, Reading>();

/** Throws if the file is a roster of which nothing can be used. */
export async function readFleet(file: File): Promise<Reading> {
  const reading = await fleetApi.read(file);
  if (!reading.fleet.ships.length && !reading.fleet.classes.length) {
    throw new Error(["The roster has no ship that High Orbit knows.", ...reading.unmatched].join(" "));
  }
  return reading;
}

/** Saves what was read as a new fleet, and gives the link to it. */
export async function keepReading(reading: Reading): Promise<string> {
  const rounded = Math.ceil((reading.roster_points ?? 0) / 250) * 250;
  const { id } = await fleetApi.add(reading.fleet, rounded > 0 ? Math.min(rounded, 20_000) : USUAL_BUDGET);
  if (reading.roster_points !== null) readings.set(id, reading);
  return links.fleet(id);
}

export const importFleet = async (file: File): Promise<string> => keepReading(await readFleet(file));
