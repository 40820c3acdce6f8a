<!-- Where the admiral's hint would take the ships, and what it names. -->
<script lang="ts">
  import type { Board, Schemas } from "../api/types";
  import { line, place } from "../game/geometry";
  import type { Camera } from "./camera.svelte";
  import Ghost from "./Ghost.svelte";
  import Reticle from "./Reticle.svelte";

  let { hint, board, camera }: { hint: Schemas["Hint"]; board: Board; camera: Camera } = $props();

  const ink = "var(--good)";
  const unit = $derived(camera.unit);
  const spot = $derived(hint.line.at(-1));
</script>

<g data-hint pointer-events="none">
  {#each hint.pieces as id, i (i)}<Reticle {board} {id} {unit} {ink} label={i ? "Target" : "Hint"} strong />{/each}
  {#each hint.ghosts as pose (pose.id)}<Ghost {camera} piece={board.ships[pose.id]} {pose} {ink} />{/each}
  {#if hint.line.length > 1}<path class="hair" d={line(hint.line)} stroke={ink} stroke-dasharray="7 4" />{/if}
  {#if spot}<path transform={place(spot, 0, unit)} d="M-9,0h18M0,-9v18" stroke={ink} stroke-width="2" />{/if}
</g>
