import { api, ApiError } from "../api/client";
import type { Command, Schemas, Side, Table } from "../api/types";
import { Playback } from "./playback.svelte";
import { settings } from "./settings.svelte";

const RETRY_MS = 1000;

export interface Notice {
  reason: string;
  rule: string;
}

/** One game on the server: the latest table, and the requests that change it, one at a time. */
export class Battle {
  readonly playback = new Playback();
  table = $state.raw<Table | null>(null);
  busy = $state(false);
  offline = $state(false);
  /** Stops asking the bots to play on. */
  paused = $state(false);
  notice = $state.raw<Notice | null>(null);
  #closed = false;

  /** Whether events that the server has sent are still to be shown. */
  readonly behind = $derived(this.playback.playing || this.playback.cursor < this.playback.events.length);
  readonly idle = $derived(!this.busy && !this.behind);

  /** Only a `replay` needs the boards of the past, which are slow to work out in a long battle. */
  constructor(
    readonly id: string,
    private readonly replay: boolean,
  ) {}

  close(): void {
    this.#closed = true;
    this.playback.pause();
  }

  /** Reads the whole game afresh, since another window may have undone events that this one holds. */
  async refresh(): Promise<void> {
    this.busy = true;
    while (!this.#closed) {
      try {
        this.#show(await api.table(this.id, 0, this.replay), false);
        break;
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        if (error.status) {
          this.notice = { reason: error.message, rule: error.rule };
          break;
        }
        this.offline = true;
        await new Promise((resume) => setTimeout(resume, RETRY_MS));
      }
    }
    this.busy = this.offline = false;
  }

  togglePause(): void {
    this.paused = !this.paused;
    if (this.paused) this.playback.pause();
    else this.playback.play();
  }

  play(command: Command) {
    return this.#change(() => api.change(this.id, "commands", { ...this.#seat(), command }));
  }

  delegate(task: Schemas["DelegateRequest"]["task"], ship = "") {
    return this.#change(() => api.change(this.id, "delegate", { ...this.#seat(), task, ship }));
  }

  setStandingOrder(kind: string, threshold: number | null) {
    return this.#change(() => api.change(this.id, "standing-orders", { ...this.#seat(), kind, threshold }));
  }

  advance() {
    return this.#change(() => api.change(this.id, "advance", { since: this.playback.events.length }));
  }

  async undo(): Promise<void> {
    if (this.table?.undo_ban) this.notice = this.table.undo_ban;
    else await this.#change(() => api.change(this.id, "undo", this.#seat()), false);
  }

  /** Tells the player of a failed request, and catches up with the server where that helps. */
  async recover(error: unknown): Promise<void> {
    if (!(error instanceof ApiError)) throw error;
    if (error.status === 0) return this.refresh();
    if (error.status === 409) {
      await this.refresh();
      this.notice = { reason: "The battle had moved on in another window. The table is now up to date.", rule: "" };
    } else {
      this.notice = { reason: error.message, rule: error.rule };
      this.paused = !!this.table?.running;
    }
  }

  #seat() {
    const { seat, version } = this.table!;
    return { seat: seat as Side, version, since: this.playback.events.length };
  }

  async #change(send: () => Promise<Table>, animate = true): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.notice = null;
    try {
      this.#show(await send(), animate);
    } catch (error) {
      await this.recover(error);
    } finally {
      this.busy = false;
    }
  }

  #show(table: Table, animate: boolean): void {
    if (this.#closed) return;
    if (!table.running) this.paused = false;
    this.playback.load(table);
    this.table = table;
    if (!animate || settings.speed === "off") this.playback.skip();
    else if (!this.paused) this.playback.play();
  }
}
