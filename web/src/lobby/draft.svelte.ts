/** The new-game form's choices. Whether they make a legal game is for the server to say. */

import { api } from "../api/client";
import type { Catalogue, Fleet, NewGame, ScenarioCard, Schemas, Side } from "../api/types";
import type { Library, SavedFleet } from "../fleets/library";
import { DraftSide } from "./fleet.svelte";
import { SIDES, sideName } from "./words";

/** The server's limit on a name. */
export const LONGEST_NAME = 80;
export const SUB_PLOTS = "sub-plots";
export const ADVANTAGE_CARDS = "advantage-cards";

export class Draft {
  scenario: ScenarioCard;
  /** 0 leaves the size to the fleets. */
  points = $state(0);
  battlezone = $state("");
  turnLimit = $state("");
  choices = $state<Record<string, string>>({});
  /** The set-up options for planetary defences. They belong to the chosen scenario. */
  defences = $state.raw<Record<string, string>>({});
  subPlots = $state(false);
  name = $state("");
  seed = $state("");
  realDice = $state(false);
  rules = $state<string[]>([]);
  ruleValues = $state<Record<string, string>>({});
  deck = $state.raw<Schemas["DeckSheet"] | null>(null);
  sides = $state.raw<Record<Side, DraftSide>>({ a: new DraftSide("person"), b: new DraftSide("captain") });
  /** How the last attack roll went. */
  rolled = $state("");
  /** Until factions are chosen, each scenario brings its usual ones. */
  #factionsChosen = false;
  #stocking: Promise<void> = Promise.resolve();

  constructor(
    readonly catalogue: Catalogue,
    readonly library: Library,
  ) {
    this.scenario = $state.raw(catalogue.scenarios[0]);
    this.chooseScenario(this.scenario);
  }

  budget(side: Side): number | undefined {
    const budget = this.scenario.sizes.find(({ points }) => points === this.points)?.budgets[side];
    return budget && budget - this.setAside(side);
  }

  /** The options of the chosen rules that count as things stand, each with its `value`. */
  ruleChoices() {
    const all = this.catalogue.rules
      .flatMap(({ id, choices }) => (this.rules.includes(id) ? choices : []))
      .map((choice) => ({ ...choice, value: this.ruleValues[choice.id] ?? choice.values[0] }));
    return all.filter(({ only_with: need }) => !need || all.some(({ id, value }) => id === need[0] && value === need[1]));
  }

  /** The points that the side spends on something other than ships. */
  setAside(side: Side): number {
    const bought = this.ruleChoices().filter((choice) => choice.side === side);
    return bought.reduce((sum, { price, value }) => sum + price * (Number(value) || 0), 0);
  }

  chooseScenario(scenario: ScenarioCard): Promise<void> {
    [this.scenario, this.points] = [scenario, scenario.size];
    this.subPlots &&= !scenario.dealt;
    this.choices = Object.fromEntries(scenario.choices.map(({ id, values }) => [id, values[0]]));
    this.defences = {};
    if (this.#factionsChosen || scenario.dealt) return this.restock();
    for (const side of SIDES.filter((side) => !this.sides[side].edited)) {
      this.sides[side].faction = scenario.factions[side] ?? this.sides[side].faction;
      this.sides[side].useStock(scenario.fleets[side], this.catalogue.classes);
    }
    return this.rules.length ? this.restock() : (this.#stocking = Promise.resolve());
  }

  chooseFaction(side: Side, faction: string, list = ""): Promise<void> {
    [this.sides[side].faction, this.sides[side].list, this.#factionsChosen] = [faction, list, true];
    return this.restock(side);
  }

  /** A saved fleet or one from a file. `source` tells them apart. */
  async chooseFleet(side: Side, fleet: Fleet, source: string): Promise<void> {
    await this.#stocking.catch(() => undefined);
    const chosen = this.sides[side];
    chosen.load(fleet, this.catalogue.classes);
    chosen.faction = this.library.lists.find(({ id }) => id === fleet.list)?.faction ?? chosen.faction;
    [chosen.source, this.#factionsChosen] = [source, true];
  }

  /** Puts the fleet on side A, in a battle that has room for it and against forces of about its size. */
  async openBattleFor({ id, fleet, points }: SavedFleet): Promise<void> {
    await this.chooseFleet("a", fleet, id);
    const open = this.catalogue.scenarios.filter((one) => ["skirmish", "fleet-engagement"].includes(one.id));
    await this.chooseScenario(open.find((one) => one.most_ships >= fleet.ships.length) ?? open[0]);
    const sizes = this.scenario.sizes.map((size) => size.points);
    this.points = sizes.find((size) => size >= points) ?? sizes.at(-1) ?? Math.min(Math.max(points, 250), 20_000);
    await this.restock();
  }

  /** Fetches default forces. A fleet that the player has changed is kept, unless it is the one to `replace`. */
  restock(replace?: Side): Promise<void> {
    if (this.scenario.dealt) return (this.#stocking = Promise.resolve());
    const request = { scenario: this.scenario.id, points: this.points || null, factions: this.#factions() };
    const set_aside = { a: this.setAside("a"), b: this.setAside("b") };
    const stocking = api.forces({ ...request, rules: this.rules, set_aside, options: this.defences }).then(({ fleets }) => {
      if (stocking !== this.#stocking) return;
      for (const side of SIDES.filter((side) => side === replace || !this.sides[side].edited)) {
        this.sides[side].useStock(fleets[side], this.catalogue.classes);
      }
    });
    return (this.#stocking = stocking);
  }

  /** The attacker plays side a, and takes its player, faction and ships there. */
  async rollForIt(): Promise<void> {
    const roll = await api.attackRoll({ factions: this.#factions(), seed: this.#seed() });
    const [first, second] = SIDES.map((side) => `${this.sides[side].faction} ${roll.rolls[side].join(", ")}`);
    if (roll.attacker === "b") this.swapSides();
    const attacker = `The ${this.sides.a.faction} fleet attacks as Side A`;
    const outcome = roll.chooses ? `${attacker}, and may pick another scenario.` : `A draw, so both were rolled. ${attacker}.`;
    this.rolled = `${first}; ${second}. ${outcome}`;
    this.#factionsChosen = true;
    await this.chooseScenario(this.catalogue.scenarios.find(({ id }) => id === roll.scenario) ?? this.scenario);
  }

  swapSides(): void {
    [this.sides, this.#factionsChosen] = [{ a: this.sides.b, b: this.sides.a }, true];
  }

  /** The game as the form shows it. Throws if the form is not filled in. */
  async request(): Promise<NewGame> {
    await this.#stocking;
    const common = this.#common();
    const options = { ...common.options, ...this.choices };
    if (this.scenario.dealt) return { ...common, scenario: this.scenario.id, options };
    const empty = SIDES.find((side) => !this.sides[side].ships.length);
    if (empty) throw new Error(`${sideName(empty)} has no ships. Add at least one.`);
    const fleets = { a: this.sides.a.fleet(), b: this.sides.b.fleet() };
    const points = this.points || null;
    return { ...common, scenario: this.scenario.id, points, fleets, options: { ...options, ...this.defences } };
  }

  /** Another scenario with its default forces, and the form's players and options. */
  requestFor(scenario: ScenarioCard): NewGame {
    return { ...this.#common(), scenario: scenario.id, factions: this.#factionsChosen ? this.#factions() : {} };
  }

  #common(): NewGame {
    const { a, b } = this.sides;
    const plots: Record<string, string> = this.subPlots ? { "sub-plot-a": a.subPlot, "sub-plot-b": b.subPlot } : {};
    const choices = Object.fromEntries(this.ruleChoices().map(({ id, value }) => [id, value]));
    return {
      name: this.name.trim(),
      players: { a: a.player, b: b.player },
      rules: this.subPlots ? [...this.rules, SUB_PLOTS] : this.rules,
      options: { battlezone: this.battlezone, "turn-limit": this.turnLimit, ...plots, ...choices },
      deck: this.rules.includes(ADVANTAGE_CARDS) ? this.deck?.text : "",
      seed: this.#seed(),
      real_dice: this.realDice,
    };
  }

  #factions(): Record<Side, string> {
    return { a: this.sides.a.list || this.sides.a.faction, b: this.sides.b.list || this.sides.b.faction };
  }

  #seed(): number | null {
    const seed = this.seed.trim();
    if (!/^\d*$/.test(seed) || !Number.isSafeInteger(Number(seed))) {
      throw new Error(`The seed must be a whole number from 0 to ${Number.MAX_SAFE_INTEGER}.`);
    }
    return seed ? Number(seed) : null;
  }
}
