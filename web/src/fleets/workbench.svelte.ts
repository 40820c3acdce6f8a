/** A saved fleet while it is being built. Every change is saved at once, and can be undone. */

import type { ClassData, Fleet } from "../api/types";
import { DraftShip, DraftSide, type FleetShip } from "../lobby/fleet.svelte";
import { messageOf } from "../lobby/words";
import { fleetApi, type FleetList, type SavedFleet } from "./library";

const UNDO_STEPS = 100;

export class Workbench extends DraftSide {
  budget = $state(0);
  selected = $state.raw<DraftShip>();
  saving = $state(false);
  /** Why the last change is not saved. */
  unsaved = $state("");
  history = $state.raw<string[]>([]);
  readonly id: string;
  #revision: number;
  #noted: string;
  #stored: string;
  #typing = false;
  #writes: Promise<void> = Promise.resolve();

  constructor(
    saved: SavedFleet,
    readonly lists: FleetList[],
    readonly stock: ClassData[],
  ) {
    super("");
    [this.id, this.#revision, this.budget] = [saved.id, saved.revision, saved.budget];
    this.#show(saved.fleet);
    const lost = saved.fleet.ships.length - this.ships.length;
    if (lost) throw new Error(`This release of High Orbit does not know the class of ${lost} of the fleet's ships.`);
    this.#noted = JSON.stringify(this.fleet());
    this.#stored = JSON.stringify([this.fleet(), this.budget]);
  }

  get fleetList(): FleetList {
    return this.lists.find(({ id }) => id === this.list) ?? this.lists[0];
  }

  /** The ships by squadron, with those in none first. Names that differ only in case or spacing are one. */
  get groups(): { key: string; ships: DraftShip[] }[] {
    const key = (ship: DraftShip) => ship.squadron.trim().replace(/\s+/g, " ").toLowerCase();
    const keys = ["", ...this.ships.map(key)].filter((one, index, all) => all.indexOf(one) === index);
    const groups = keys.map((one) => ({ key: one, ships: this.ships.filter((ship) => key(ship) === one) }));
    return groups.filter(({ ships }) => ships.length);
  }

  /** An escort joins the last of its class, unless it is to start a squadron. */
  buy(data: ClassData, offer: Partial<FleetShip>, newSquadron = false): void {
    const sister = newSquadron ? undefined : this.ships.findLast((ship) => ship.data.name === data.name);
    const squadron = data.type === "escort" ? (sister?.squadron ?? this.#freeName(data.name)) : "";
    this.ships.push((this.selected = new DraftShip(data, { ...offer, squadron })));
  }

  duplicate(ship: DraftShip): void {
    const options = ship.commander ? ship.report?.without_commander : ship.options;
    this.selected = new DraftShip(ship.data, { ...ship.entry(), name: "", commander: "", options });
    this.ships.splice(this.ships.indexOf(ship) + 1, 0, this.selected);
  }

  remove(gone: DraftShip[]): void {
    const place = this.ships.indexOf(gone[0]);
    this.ships = this.ships.filter((ship) => !gone.includes(ship));
    if (this.selected && gone.includes(this.selected)) this.selected = this.ships[place] ?? this.ships.at(-1);
  }

  /** A class of the same name is replaced, so that a file can be edited and opened again. */
  addClasses(classes: ClassData[]): void {
    const kept = this.classes.filter(({ name }) => !classes.some((data) => data.name === name));
    this.#show({ ...this.fleet(), classes: [...kept, ...classes] });
  }

  /** Spends the rest of the budget, or with `afresh` all of it. */
  async fill(afresh: boolean): Promise<void> {
    const before = this.fleet();
    const { ships } = await fleetApi.fill(afresh ? { ...before, ships: [] } : before, this.budget);
    if (JSON.stringify(before.ships) !== JSON.stringify(this.fleet().ships)) return;
    this.#show({ ...this.fleet(), ships });
    if (!afresh && JSON.stringify(before.ships) === JSON.stringify(this.fleet().ships)) {
      throw new Error("No ship of the list fits in what is left of the budget.");
    }
  }

  undo(): void {
    const last = this.history.at(-1);
    if (last === undefined) return;
    [this.history, this.#noted, this.#typing] = [this.history.slice(0, -1), last, false];
    this.#show(JSON.parse(last));
  }

  /** Takes note of the fleet as it is now. A run of changes to names is one step to undo. */
  changed(now: string): void {
    const shape = (text: string) => text.replace(/"(name|squadron)":"(\\.|[^"\\])*"/g, "");
    if (now !== this.#noted) {
      const typing = shape(now) === shape(this.#noted);
      if (!(typing && this.#typing)) this.history = [...this.history, this.#noted].slice(-UNDO_STEPS);
      [this.#noted, this.#typing] = [now, typing];
    }
    this.save();
  }

  /** Writes go one at a time, each with the fleet as it is by then. */
  save(): Promise<void> {
    this.saving = true;
    const write = this.#writes.then(async () => {
      const [fleet, budget] = [this.fleet(), this.budget];
      const state = JSON.stringify([fleet, budget]);
      try {
        if (state !== this.#stored) {
          this.#revision = (await fleetApi.replace(this.id, { fleet, budget, revision: this.#revision })).revision;
        }
        [this.#stored, this.unsaved] = [state, ""];
      } catch (error) {
        this.unsaved = messageOf(error);
      }
      this.saving = write !== this.#writes;
    });
    return (this.#writes = write);
  }

  #show(fleet: Fleet): void {
    const place = this.selected ? this.ships.indexOf(this.selected) : 0;
    this.load(fleet, this.stock);
    this.selected = this.ships[place] ?? this.ships[0];
  }

  #freeName(stem: string): string {
    const taken = this.groups.map(({ key }) => key);
    for (let number = 1; ; number++) {
      const name = `${stem.slice(0, 64)} Squadron${number > 1 ? ` ${number}` : ""}`;
      if (!taken.includes(name.toLowerCase())) return name;
    }
  }
}
