import { api, ApiError } from "../api/client";
import type { Aim, Preview, Side } from "../api/types";
import type { Battle } from "./battle.svelte";

/** Asks the server what an aim comes to. One request is out at a time, and only the latest aim waits behind it. */
export class Previewer {
  aim = $state.raw<Aim | null>(null);
  preview = $state.raw<Preview | null>(null);
  pending = $state(false);
  #work = Promise.resolve();
  #cleared = 0;

  constructor(private readonly battle: Battle) {}

  point(aim: Aim): void {
    this.aim = aim;
    if (!this.pending) this.#work = this.#ask();
  }

  clear(): void {
    this.#cleared++;
    this.aim = this.preview = null;
  }

  /** Gives the command for the latest aim, even if its preview is still on the way. */
  async confirm(): Promise<void> {
    const cleared = this.#cleared;
    await this.#work;
    if (!this.preview || cleared !== this.#cleared) return;
    if (this.preview.ban) this.battle.notice = this.preview.ban;
    else await this.battle.play(this.preview.command);
  }

  async #ask(): Promise<void> {
    this.pending = true;
    let asked: Aim | null = null;
    while (this.aim && this.aim !== asked) {
      asked = this.aim;
      const cleared = this.#cleared;
      try {
        const preview = await api.preview(this.battle.id, this.battle.table!.seat as Side, asked);
        if (cleared === this.#cleared) this.preview = preview;
      } catch (error) {
        if (cleared !== this.#cleared || this.battle.busy) continue;
        this.preview = null;
        await this.#recover(error);
      }
    }
    this.pending = false;
  }

  /** Aims are only made at what the table offers, so a refusal suggests that another window has played on. */
  async #recover(error: unknown): Promise<void> {
    if (error instanceof ApiError && error.status === 422) {
      const { id, table, playback } = this.battle;
      const now = await api.table(id, playback.events.length).catch(() => null);
      if (now?.version !== table?.version) return this.battle.recover(new ApiError(409, error.message));
    }
    await this.battle.recover(error);
  }
}
