import { request } from "../api/client";
import type { GameSummary, NewGame, Schemas } from "../api/types";

/** The new-game form's choices for Planetary Bombardment. */
export class SiegePlan {
  chosen = $state(false);
  size = $state("full");
  file = $state.raw({ name: "", text: "" });
  forces = $state.raw<Schemas["SiegeForces"] | null>(null);

  /** Keeps a size and a forces file only if the server takes them. */
  async muster(size = this.size, file = this.file): Promise<void> {
    this.forces = await request("POST", "/bombardments/forces", { size, forces: file.text });
    [this.size, this.file] = [size, file];
  }

  start({ name, players, seed, real_dice }: NewGame): Promise<GameSummary> {
    return request("POST", "/bombardments", { name, players, seed, real_dice, size: this.size, forces: this.file.text });
  }
}
