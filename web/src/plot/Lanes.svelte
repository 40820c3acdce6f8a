<!-- Each salvo's first run, with the ships that it would meet. -->
<script lang="ts">
  import type { Preview } from "../api/types";
  import { pieceOf } from "../game/board";
  import { line, place } from "../game/geometry";
  import type { Helm } from "../game/helm.svelte";
  import type { Camera } from "./camera.svelte";
  import Grip from "./Grip.svelte";
  import Reticle from "./Reticle.svelte";

  let { helm, camera, preview }: { helm: Helm; camera: Camera; preview: Preview } = $props();

  const ink = $derived(preview.ban ? "var(--danger)" : "var(--accent)");
</script>

{#each preview.lanes as lane, i (i)}
  {const run = $derived(line([lane.start, lane.end]))}
  <path d={run} stroke={ink} stroke-width="2" opacity="0.2" />
  <path class="hair" d={run} stroke={ink} stroke-width="1.5" stroke-dasharray="7 4" />
  {#each lane.contacts as id (id)}
    {const friend = $derived(pieceOf(helm.table.board, id)?.side === helm.table.seat)}
    <Reticle board={helm.table.board} {id} unit={camera.unit} label={friend ? "Friendly!" : "Contact"} strong />
  {/each}
  <g transform={place(lane.end, 0, camera.unit)}>
    <circle r="12" fill="var(--panel)" stroke={ink} stroke-width="1.5" />
    <text class="caption" y="4" fill={ink}>{lane.strength}</text>
  </g>
  <Grip
    name="salvo-{i + 1}"
    at={lane.end}
    {camera}
    ondrag={(to) => (i ? helm.splitSalvo({ split_to: to }) : helm.pointAt(to))}
  />
{/each}
