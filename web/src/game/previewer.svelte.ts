import { ApiError } from "../api/client";
import type { Aim, Ban, Preview } from "../api/types";
import type { Session } from "./session.svelte";

interface Previewing<A, P extends { command: unknown }> extends Session {
  preview(aim: A): Promise<P>;
  play(command: P["command"]): Promise<void>;
}

/** Asks the server what an aim comes to. One request is out at a time, and only the latest aim waits behind it. */
export class Previewer<A = Aim, P extends { command: unknown; ban: Ban | null } = Preview> {
  aim = $state.raw<A | null>(null);
  preview = $state.raw<P | null>(null);
  pending = $state(false);
  #work = Promise.resolve();
  #cleared = 0;

  constructor(private readonly battle: Previewing<A, P>) {}

  point(aim: A): void {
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
    let asked: A | null = null;
    while (this.aim && this.aim !== asked) {
      asked = this.aim;
      const cleared = this.#cleared;
      try {
        const preview = await this.battle.preview(asked);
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
      const { table, playback } = this.battle;
      const now = await this.battle.look(playback.events.length).catch(() => null);
      if (now?.version !== table?.version) return this.battle.recover(new ApiError(409, error.message));
    }
    await this.battle.recover(error);
  }
}
