import { ApiError, request } from "../api/client";
import type { Table } from "../api/types";
import { patched } from "./patch";
import type { Moment, Playback } from "./playback.svelte";
import { settings } from "./settings.svelte";

const RETRY_MS = 1000;
/** With animation off, a battle between bots still needs to be slow enough to watch. */
const STILL_MS = 250;

/** What the tables of all rulesets have in common. */
export type Seen<B = Moment> = Pick<
  Table,
  "id" | "name" | "players" | "seat" | "version" | "running" | "since" | "frames" | "question" | "undo_ban" | "result"
> & { before: B; board: B; controls: { prompt: string } };

export interface Notice {
  reason: string;
  rule: string;
}

/** One game on the server: the latest table, and the requests that change it, one at a time. */
export class Session<B extends Moment = Moment, T extends Seen<B> = Seen<B>> {
  table = $state.raw<T | null>(null);
  busy = $state(false);
  offline = $state(false);
  /** Stops asking the bots to play on. */
  paused = $state(false);
  notice = $state.raw<Notice | null>(null);
  #closed = false;

  /** Whether events that the server has sent are still to be shown. */
  readonly behind = $derived.by(() => this.playback.playing || this.playback.cursor < this.playback.events.length);
  readonly idle = $derived(!this.busy && !this.behind);

  /** `path` is the game's route. Only a `replay` needs the boards of the past, which are slow to work out. */
  constructor(
    readonly id: string,
    protected readonly path: string,
    readonly playback: Playback<B>,
    private readonly replay: boolean,
  ) {}

  look(since: number, patches = false) {
    return request<T>("GET", `${this.path}?since=${since}&patches=${patches}`);
  }

  /** An effect that asks the bots to play on whenever all that they have done has been shown. */
  keepRunning = () => {
    if (!this.table?.running || !this.idle || this.paused) return;
    const timer = setTimeout(() => this.advance(), settings.speed === "off" && !this.table.seat ? STILL_MS : 0);
    return () => clearTimeout(timer);
  };

  close(): void {
    this.#closed = true;
    this.playback.pause();
  }

  /** Reads the whole game afresh, since another window may have undone events that this one holds. */
  async refresh(): Promise<void> {
    this.busy = true;
    while (!this.#closed) {
      try {
        this.#show(await this.look(0, this.replay), false);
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

  /** Shows what others have done. An answer can replace the last event, so that one is fetched again. */
  async catchUp(afresh: boolean): Promise<void> {
    if (this.replay) return;
    if (afresh) return this.refresh();
    const { events } = this.playback;
    this.busy = true;
    try {
      const table = await this.look(Math.max(0, events.length - 1), true);
      if (table.seat !== this.table?.seat) return await this.refresh();
      const stands = events.length && JSON.stringify(table.frames[0]?.event) === JSON.stringify(events.at(-1));
      const rest = stands && { since: events.length, before: patched(table.before, table.frames[0].patch), frames: table.frames.slice(1) };
      this.#show({ ...table, ...rest }, true);
    } catch (error) {
      await this.recover(error);
    } finally {
      this.busy = false;
    }
  }

  togglePause(): void {
    this.paused = !this.paused;
    if (this.paused) this.playback.pause();
    else this.playback.play();
  }

  advance() {
    return this.#change("advance", { since: this.playback.events.length });
  }

  async undo(): Promise<void> {
    if (this.table?.undo_ban) this.notice = this.table.undo_ban;
    else await this.#change("undo", this.#seat(), false);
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

  /** Changes the game for the seat that is shown. */
  protected act(route: string, body: object) {
    return this.#change(route, { ...this.#seat(), ...body });
  }

  #seat() {
    const { seat, version } = this.table!;
    return { seat, version, since: this.playback.events.length };
  }

  async #change(route: string, body: object, animate = true): Promise<void> {
    if (this.busy) return;
    this.busy = true;
    this.notice = null;
    try {
      this.#show(await request<T>("POST", `${this.path}/${route}`, body), animate);
    } catch (error) {
      await this.recover(error);
    } finally {
      this.busy = false;
    }
  }

  #show(table: T, animate: boolean): void {
    if (this.#closed) return;
    if (!table.running) this.paused = false;
    this.playback.load(table);
    this.table = table;
    if (!animate || settings.speed === "off") this.playback.skip();
    else if (!this.paused) this.playback.play();
  }
}
