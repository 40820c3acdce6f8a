/** The new-game form's choices. Whether they make a legal game is for the server to say. */

import type { Catalogue, ClassData, NewGame, ScenarioCard, Side } from "../api/types";
import { SIDES, sideName } from "./words";

/** The server's limit on a name. */
export const LONGEST_NAME = 80;

export interface DraftShip {
  data: ClassData;
  name: string;
  leadership: number | null;
}

export class DraftSide {
  player = $state("");
  name = $state("");
  ships = $state<DraftShip[]>([]);
  readonly points = $derived(this.ships.reduce((sum, ship) => sum + ship.data.points, 0));

  add(data: ClassData): void {
    this.ships.push({ data, name: "", leadership: null });
  }
}

export class Draft {
  scenario: ScenarioCard;
  name = $state("");
  seed = $state("");
  rules = $state<string[]>([]);
  readonly sides: Record<Side, DraftSide> = { a: new DraftSide(), b: new DraftSide() };
  #stock = "";

  constructor(readonly catalogue: Catalogue) {
    this.scenario = $state.raw(catalogue.scenarios[0]);
    this.sides.a.player = "person";
    this.sides.b.player = "captain";
    this.#useStockFleets();
  }

  /** Fleets that the player has changed are kept. */
  chooseScenario(id: string): void {
    this.scenario = this.catalogue.scenarios.find((scenario) => scenario.id === id) ?? this.scenario;
    if (JSON.stringify(this.#fleets()) === this.#stock) this.#useStockFleets();
  }

  /** Throws if the form is not filled in. */
  request(): NewGame {
    const empty = SIDES.find((side) => !this.sides[side].ships.length);
    if (empty) throw new Error(`${sideName(empty)} has no ships. Add at least one.`);
    const seed = this.seed.trim();
    if (!/^\d*$/.test(seed) || !Number.isSafeInteger(Number(seed))) {
      throw new Error(`The seed must be a whole number from 0 to ${Number.MAX_SAFE_INTEGER}.`);
    }
    return {
      scenario: this.scenario.id,
      name: this.name.trim(),
      fleets: this.#fleets(),
      players: { a: this.sides.a.player, b: this.sides.b.player },
      rules: this.rules,
      seed: seed ? Number(seed) : null,
    };
  }

  #fleets(): NewGame["fleets"] {
    const fleet = ({ name, ships }: DraftSide) => ({
      name: name.trim(),
      ships: ships.map((ship) => ({ class: ship.data.name, name: ship.name.trim(), leadership: ship.leadership })),
    });
    return { a: fleet(this.sides.a), b: fleet(this.sides.b) };
  }

  #useStockFleets(): void {
    for (const side of SIDES) {
      const { name, ships } = this.scenario.fleets[side];
      this.sides[side].name = name;
      this.sides[side].ships = ships.flatMap((ship) =>
        this.catalogue.classes
          .filter((data) => data.name === ship.class)
          .map((data) => ({ data, name: ship.name, leadership: ship.leadership })),
      );
    }
    this.#stock = JSON.stringify(this.#fleets());
  }
}
