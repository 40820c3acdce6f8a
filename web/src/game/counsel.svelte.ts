import { api } from "../api/client";
import type { Schemas, Table } from "../api/types";
import type { Battle } from "./battle.svelte";

/** The admiral's hint. It is for one table, and lapses when the game moves on. */
export class Counsel {
  #asked = $state.raw<{ table: Table; hint: Schemas["Hint"] | null } | null>(null);
  readonly #current = $derived.by(() => (this.#asked?.table === this.battle.table ? this.#asked : null));
  readonly hint = $derived(this.#current?.hint ?? null);
  readonly thinking = $derived(this.#current?.hint === null);
  readonly offered = $derived.by(() => {
    const { table, idle } = this.battle;
    return idle && !!table?.waiting.includes(table.seat);
  });

  constructor(private readonly battle: Battle) {}

  async ask(): Promise<void> {
    if (!this.offered || this.#current) return;
    const table = this.battle.table!;
    const asked = (this.#asked = { table, hint: null });
    try {
      const hint = await api.hint(table.id, table.seat, table.version);
      if (this.#asked === asked) this.#asked = { table, hint };
    } catch (error) {
      if (this.#current !== asked) return;
      this.dismiss();
      await this.battle.recover(error);
    }
  }

  follow(): void {
    if (this.hint) this.battle.play(this.hint.command);
  }

  dismiss(): void {
    this.#asked = null;
  }

  /** Says whether it used the key. */
  key(key: string): boolean {
    if (key === "m" && this.hint) this.follow();
    else if (key === "m") this.ask();
    else if (key === "escape" && this.#current) this.dismiss();
    else return false;
    return true;
  }
}
