import { untrack } from "svelte";
import { isOnTable, locate } from "../game/board";
import { ahead } from "../game/geometry";
import type { Helm } from "../game/helm.svelte";
import type { Camera } from "./camera.svelte";

/** Frames the fleets as each phase opens, and keeps whatever the player must look at on screen. */
export function followHelm(camera: Camera, helm: Helm): void {
  const phase = $derived(`${helm.table.board.turn} ${helm.table.board.side} ${helm.table.board.phase}`);
  const wanted = $derived.by(() => {
    const { ship, controls, question, table } = helm;
    const inspected = table.board.ships[helm.inspected];
    if (inspected) return isOnTable(inspected) ? [inspected.at] : [];
    const placed = question?.choices.flatMap(({ at }) => (at ? [at] : [])) ?? [];
    if (placed.length || !ship || !isOnTable(ship)) return placed;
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
