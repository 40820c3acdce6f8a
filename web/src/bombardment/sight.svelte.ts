import type { Point } from "../api/types";
import { distance } from "../game/geometry";
import { Lens } from "../plot/camera.svelte";
import type { Board, Piece } from "./siege.svelte";

/** Pixels to the inch. */
const CLOSEST = 36;
const TAP_PIXELS = 20;

export const inPlay = (board: Board) => Object.values(board.pieces).filter(({ status }) => status === "active");

/** The camera, and the levels that the player has filtered out. */
export class Sight extends Lens {
  faded = $state([false, false, false, false]);

  /** `home` gives the points to keep in frame. With none, the whole table is. */
  constructor(
    private readonly board: () => Board,
    private readonly home: () => Point[],
  ) {
    super();
  }

  reframe(what: "fleets" | "table", glide = true): void {
    const home = what === "fleets" ? this.home() : [];
    if (home.length) this.frame(home, 3, 36, CLOSEST, false, glide);
    else this.frame([[0, 0], this.board().table], 0, 26, CLOSEST, what === "table", glide);
  }

  /** With `alone`, shows that level only, or all of them if it already was the only one. */
  filter(level: number, alone = false): void {
    const only = this.faded.every((faded, other) => faded === (other !== level));
    this.faded = this.faded.map((faded, other) => (alone ? !only && other !== level : faded !== (other === level)));
  }

  /** The unfiltered pieces under a point, nearest first. */
  piecesAt(pieces: Piece[], at: Point): Piece[] {
    const half = this.board().section_side / 2;
    const under = (piece: Piece) =>
      piece.kind === "section"
        ? piece.at.every((middle, axis) => Math.abs(middle - at[axis]) <= half)
        : distance(piece.at, at) <= TAP_PIXELS * this.unit;
    return pieces
      .filter((piece) => !this.faded[piece.level] && under(piece))
      .sort((a, b) => distance(a.at, at) - distance(b.at, at));
  }
}
