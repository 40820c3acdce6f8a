import { untrack } from "svelte";
import { isOnTable, isShip, locate, pieceOf } from "../game/board";
import { ahead } from "../game/geometry";
import type { Helm } from "../game/helm.svelte";
import type { Camera } from "./camera.svelte";

/** Centimetres kept in view around a marker. */
const ELBOW_ROOM = 15;

/** Frames the fleets as each phase opens, and keeps whatever the player must look at on screen. */
export function followHelm(camera: Camera, helm: Helm): void {
  const phase = $derived(`${helm.table.board.turn} ${helm.table.board.side} ${helm.table.board.phase}`);
  const wanted = $derived.by(() => {
    const { ship, marker, controls, question, table, tool } = helm;
    const inspected = pieceOf(table.board, helm.inspected);
    if (inspected) return !isShip(inspected) || isOnTable(inspected) ? [inspected.at] : [];
    const placed = question?.choices.flatMap(({ at }) => (at ? [at] : [])) ?? [];
    if (placed.length) return placed;
    const aimed = tool?.start ? [tool.start] : [];
    if (marker) return [...aimed, ...[0, 90, 180, 270].map((way) => ahead(marker.at, way, ELBOW_ROOM))];
    if (!ship || !isOnTable(ship)) return aimed;
    if (aimed.length) return [ship.at, ...aimed];
    const reach = controls?.move?.maximum ?? controls?.launch?.speed ?? 0;
    return [ship.at, ahead(ship.at, ship.heading, reach), locate(table.board, helm.target) ?? ship.at];
  });

  $effect(() => {
    void phase;
    untrack(() => camera.follow());
  });
  $effect(() => {
    const points = wanted;
    untrack(() => camera.reveal(points));
  });
}
