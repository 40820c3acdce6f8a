/** One side of the new-game form. Its points, and what each ship may take, come from the server. */

import { api } from "../api/client";
import type { ClassData, Fleet, Schemas } from "../api/types";
import { messageOf } from "./words";

export type FleetShip = Fleet["ships"][number];

export class DraftShip {
  name = $state("");
  squadron = $state("");
  commander = $state("");
  leadership = $state<number | null>(null);
  options = $state.raw<string[]>([]);
  report = $state.raw<Schemas["ShipOffers"]>();

  constructor(
    readonly data: ClassData,
    readonly given: Partial<FleetShip> = {},
  ) {
    this.name = given.name ?? "";
    this.squadron = given.squadron ?? "";
    this.commander = given.commander ?? "";
    this.leadership = given.leadership ?? null;
    this.options = given.options ?? [];
  }

  /** What sets it apart from its class, in a few words. */
  get outfit(): string {
    return [this.name.trim(), this.given.role, this.squadron.trim(), ...this.fitted].filter(Boolean).join(" · ");
  }

  get fitted(): string[] {
    const offers = [...(this.report?.commanders ?? []), ...(this.report?.options ?? [])];
    return offers.filter(({ chosen }) => chosen).map(({ name }) => name);
  }

  /** `options` follow from the last report, so only their difference from it is applied: it may be a click behind. */
  refit(options: string[]): void {
    const before = this.report?.options.filter(({ chosen }) => chosen).map(({ id }) => id) ?? [];
    const kept = this.options.filter((id) => options.includes(id) || !before.includes(id));
    this.options = [...kept, ...options.filter((id) => !before.includes(id) && !kept.includes(id))];
  }

  appoint(commander: string): void {
    if (!this.report) return;
    this.refit(this.report.commanders.find(({ id }) => id === commander)?.options ?? this.report.without_commander);
    this.commander = commander;
  }

  entry(): FleetShip {
    const { role = "" } = this.given;
    const { commander, leadership, options } = this;
    const [name, squadron] = [this.name.trim(), this.squadron.trim()];
    return { class: this.data.name, name, leadership, role, squadron, commander, options };
  }
}

export class DraftSide {
  player = $state("");
  name = $state("");
  faction = $state("");
  /** The fleet list. Without one, the server goes by the ships. */
  list = $state("");
  /** The player's own ship classes. */
  classes = $state.raw<ClassData[]>([]);
  /** The id of the saved fleet that the ships came from. */
  source = $state("");
  subPlot = $state("random");
  ships = $state<DraftShip[]>([]);
  points = $state<number>();
  advice = $state.raw<string[]>([]);
  shortfalls = $state.raw<Schemas["Shortfall"][]>([]);
  #stock = $state("[]");
  #checks = 0;
  readonly edited = $derived(JSON.stringify(this.fleet().ships) !== this.#stock);

  constructor(player: string) {
    this.player = player;
  }

  add(data: ClassData): void {
    // Escorts sail in squadrons, so a new one joins the last of its class.
    const sister = data.type === "escort" ? this.ships.findLast((ship) => ship.data === data) : undefined;
    this.ships.push(new DraftShip(data, { squadron: sister?.squadron }));
  }

  enlist(ships: FleetShip[], classes: ClassData[]): void {
    for (const ship of ships) {
      this.ships.push(...[...classes, ...this.classes].filter((data) => data.name === ship.class).map((data) => new DraftShip(data, ship)));
    }
  }

  useStock(fleet: Fleet | undefined, classes: ClassData[]): void {
    if (this.source) [this.name, this.source] = ["", ""];
    [this.ships, this.classes] = [[], []];
    this.enlist(fleet?.ships ?? [], classes);
    this.#stock = JSON.stringify(this.fleet().ships);
  }

  /** Takes over a whole fleet, which then counts as the player's own. */
  load(fleet: Fleet, classes: ClassData[]): void {
    [this.ships, this.name, this.list, this.classes] = [[], fleet.name, fleet.list, fleet.classes];
    this.enlist(fleet.ships, classes);
    this.#stock = "";
  }

  fleet(): Fleet {
    return { name: this.name.trim(), list: this.list, ships: this.ships.map((ship) => ship.entry()), classes: this.classes };
  }

  /** Asks the server about the fleet as it is now. A reply that has been overtaken is dropped. */
  async check(scenario: string, rules: string[]): Promise<void> {
    const [number, ships] = [++this.#checks, [...this.ships]];
    const fleet = { name: "", list: this.list, classes: this.classes, ships: ships.map((ship) => ship.entry()), scenario, rules: [...rules] };
    try {
      const report = ships.length ? await api.checkFleet(fleet) : { points: 0, ships: [], problems: [], shortfalls: [] };
      if (number !== this.#checks) return;
      [this.points, this.advice, this.shortfalls] = [report.points, report.problems, report.shortfalls];
      ships.forEach((ship, index) => (ship.report = report.ships[index]));
    } catch (error) {
      if (number === this.#checks) [this.points, this.advice] = [undefined, [messageOf(error)]];
    }
  }
}
