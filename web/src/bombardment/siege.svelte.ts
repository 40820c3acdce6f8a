import { request } from "../api/client";
import type { Schemas } from "../api/types";
import { Playback } from "../game/playback.svelte";
import { Session } from "../game/session.svelte";

export type Board = Schemas["SiegeBoard"];
export type Table = Schemas["SiegeTable"];
export type Piece = Schemas["PieceCard"];
export type Design = Schemas["DesignSheet"];
export type Task = Schemas["SiegeTask"];
export type Posting = Schemas["Posting"];
export type Preview = Schemas["SiegePreview"];
export type Command = Schemas["SiegeCommandRequest"]["command"];
export type Aim = Schemas["SiegePreviewRequest"]["aim"];

export const RULESET = "bombardment";
export const PHASES = ["movement", "fire", "assault"];
/** From the surface up. */
export const LEVELS = ["Surface", "Lower atmosphere", "Upper atmosphere", "Low orbit"];

/** A game of Planetary Bombardment on the server. */
export class Siege extends Session<Board, Table> {
  constructor(id: string, replay: boolean) {
    super(id, `/bombardments/${id}`, new Playback<Board>((board) => board.pieces), replay);
  }

  play(command: Command) {
    return this.act("commands", { command });
  }

  preview(aim: Aim) {
    return request<Preview>("POST", `${this.path}/preview`, { seat: this.table!.seat, aim });
  }

  delegate(task: Schemas["SiegeDelegateRequest"]["task"], piece = "") {
    return this.act("delegate", { task, piece });
  }
}
