import type { Board, Point } from "../api/types";
import { locate, onTable } from "../game/board";
import { distance, nearest } from "../game/geometry";
import type { Helm } from "../game/helm.svelte";

/** Half a fingertip, in pixels. */
const REACH = 22;

/** The ship or marker under a tap. Going by the nearest centre tells overlapping ones apart. */
export function pieceAt(board: Board, at: Point, unit: number): string {
  const pieces = [...onTable(board), ...Object.values(board.ordnance)];
  const within = pieces.filter((piece) => distance(piece.at, at) <= Math.max(piece.radius, REACH * unit));
  return nearest(within, (piece) => distance(piece.at, at))?.id ?? "";
}

/** A tap answers the question, aims torpedoes or a tool, picks a piece or sends the ghost, in that order. */
export function tap(helm: Helm, at: Point, unit: number): void {
  const { playback } = helm.battle;
  if (playback.playing) return playback.skip();
  const { board } = playback;
  const piece = pieceAt(board, at, unit);
  if (!helm.live) return helm.pick(piece);
  const placed = helm.question?.choices.filter((choice) => choice.at) ?? [];
  const choice = nearest(placed, (each) => distance(each.at!, at), Math.max(board.blast_radius, REACH * unit));
  const aim = helm.previewer.aim?.aim;
  if (choice) return helm.answer(choice.id);
  // A tool without a heading is aimed at things, so only a piece that is waiting for its turn takes over from it.
  const aiming = helm.tool?.start && helm.tool.heading === null;
  if (aiming && !helm.pressing.includes(piece)) return helm.pointAt(locate(board, piece) ?? at);
  if (aim === "launch" && !helm.owns(piece)) helm.pointAt(at);
  if (piece in board.ships || (piece && (!aim || aim === "fire" || helm.pressing.includes(piece)))) helm.pick(piece);
  else helm.pointAt(at);
}
