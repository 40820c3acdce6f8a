import { api } from "../api/client";
import type { Aim, Board, Command, Schemas, Side, Table } from "../api/types";
import { Playback } from "./playback.svelte";
import { Session } from "./session.svelte";

/** A game of Battlefleet Gothic on the server. */
export class Battle extends Session<Board, Table> {
  constructor(id: string, replay: boolean) {
    super(id, `/games/${id}`, new Playback<Board>((board) => board.ships), replay);
  }

  play(command: Command) {
    return this.act("commands", { command });
  }

  preview(aim: Aim) {
    return api.preview(this.id, this.table!.seat as Side, aim);
  }

  delegate(task: Schemas["DelegateRequest"]["task"], ship = "") {
    return this.act("delegate", { task, ship });
  }

  setStandingOrder(kind: string, threshold: number | null) {
    return this.act("standing-orders", { kind, threshold });
  }
}
