import { ApiError } from "../api/client";
import { online } from "../online/online.svelte";
import { go } from "../router.svelte";
import { same } from "./hexes";
import { linkTo } from "./links";
import { campaigns } from "./requests";
import type { CampaignTable, Directive, Flotilla, Hex, Values } from "./types";

const RETRY_MS = 1000;

/** One campaign on the server, and what the person at the screen is doing with it. */
export class Campaign {
  table = $state.raw<CampaignTable | null>(null);
  busy = $state(false);
  offline = $state(false);
  problem = $state("");
  /** A place, a fleet or a register. With none, the panel shows the battles and the report. */
  selected = $state("");
  /** The place that the button under the pointer is about. */
  pointed = $state("");
  /** The directive whose form, forecast or warning is open. */
  open = $state.raw<Directive | null>(null);
  /** Where the selected fleet would go, while a hex is being chosen for it. */
  cursor = $state.raw<Hex | null>(null);
  /** The screen is hidden until the next person has taken it. */
  covered = $state(false);
  #closed = false;

  readonly place = $derived(this.table?.situation.chart.places.find(({ id }) => id === this.selected));
  readonly fleet = $derived(this.table?.situation.chart.fleets.find(({ id }) => id === this.selected));
  readonly register = $derived(this.table?.situation.registers.find(({ id }) => id === this.selected));

  constructor(readonly id: string) {}

  close(): void {
    this.#closed = true;
  }

  async refresh(): Promise<void> {
    this.busy = true;
    while (!this.#closed) {
      try {
        this.#show(await campaigns.table(this.id));
        break;
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        if (error.status) {
          this.problem = error.message;
          break;
        }
        this.offline = true;
        await new Promise((resume) => setTimeout(resume, RETRY_MS));
      }
    }
    this.busy = this.offline = false;
  }

  /** Another player's order must not close the form that this one is filling in. */
  async catchUp(): Promise<void> {
    const [open, phase] = [this.open, this.table?.situation.phase];
    await this.refresh();
    if (phase === this.table?.situation.phase) this.open = open;
  }

  select(id: string): void {
    [this.selected, this.cursor, this.problem] = [id, null, ""];
  }

  /** Gives the directive's command, or first opens what it needs. */
  take(directive: Directive): void {
    this.problem = directive.ban;
    if (directive.ban) return;
    if (directive.how !== "at-once" || directive.warning) this.open = directive;
    else this.play(directive.command);
  }

  /** An attack shows its forecast first. */
  async send(fleet: Flotilla, to: Hex): Promise<void> {
    this.cursor = null;
    if (!fleet.move) return;
    const command = { ...fleet.move.command, to };
    const prospect = await this.#attempt(() => this.forecast(command));
    if (prospect?.chances.length) this.open = { ...fleet.move, command, label: "Give the order" };
    else if (prospect && (fleet.route.length || !same(to, fleet.at))) await this.play(command);
  }

  forecast(command: Values) {
    return campaigns.forecast(this.id, this.table!.seat, command);
  }

  play(command: Values): Promise<boolean> {
    return this.#change("commands", { ...this.#seat(), command });
  }

  delegate(): Promise<boolean> {
    return this.#change("delegate", this.#seat());
  }

  advance(): Promise<boolean> {
    return this.#change("advance", {});
  }

  async visit(engagement: string): Promise<void> {
    const battle = await this.#attempt(() => campaigns.battle(this.id, this.table!.seat, engagement));
    if (battle) go(linkTo(battle));
  }

  #seat() {
    return { seat: this.table!.seat, version: this.table!.version };
  }

  async #change(route: "commands" | "delegate" | "advance", body: object): Promise<boolean> {
    const table = await this.#attempt(() => campaigns.change(this.id, route, body));
    if (table) this.#show(table);
    return Boolean(table);
  }

  /** One request at a time. After a lost or stale one, the campaign is read again. */
  async #attempt<T>(ask: () => Promise<T>): Promise<T | undefined> {
    if (this.busy) return;
    [this.busy, this.problem] = [true, ""];
    try {
      return await ask();
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (!error.status || error.status === 409) await this.refresh();
      this.problem = error.status ? error.message : "The connection was lost. Check that your last order is there.";
    } finally {
      this.busy = false;
    }
  }

  #show(table: CampaignTable): void {
    const stage = (each: CampaignTable | null) =>
      `${each?.seat} ${each?.situation.turn} ${each?.situation.phase} ${each?.situation.decision?.title}`;
    if (table.seat !== this.table?.seat) this.covered = !!table.seat && online.sharesScreen(table) && !table.result;
    if (stage(table) !== stage(this.table) || (this.table?.situation.focus ?? "") !== table.situation.focus) {
      this.select(table.situation.focus);
    }
    [this.table, this.open, this.pointed] = [table, null, ""];
  }
}
