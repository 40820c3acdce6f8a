<script lang="ts">
  import type { Board } from "../api/types";
  import { onTable } from "../game/board";
  import { surfaces } from "../game/layout.svelte";
  import Icon from "../panels/Icon.svelte";
  import type { Camera } from "./camera.svelte";

  let { camera, board }: { camera: Camera; board: Board } = $props();

  const buttons = [
    { icon: "plus", label: "Zoom in", run: () => camera.zoom(1.4) },
    { icon: "minus", label: "Zoom out", run: () => camera.zoom(1 / 1.4) },
    { icon: "frame", label: "Frame the fleets", run: () => camera.reframe("fleets") },
    { icon: "table", label: "Show the whole table", run: () => camera.reframe("table") },
  ] as const;
</script>

{#if board.surfaces.length}
  <div class="surfaces" role="group" aria-label="Look at">
    {#each surfaces(board) as surface (surface.left)}
      {const { name, left, width } = $derived(surface)}
      {const ships = $derived(onTable(board).filter(({ at }) => at[0] >= left && at[0] <= left + width).length)}
      <button onclick={() => camera.reframe(surface)}>{name} <b>{ships}</b></button>
    {/each}
  </div>
{/if}
<div>
  {#each buttons as { icon, label, run } (icon)}
    <button aria-label={label} title={label} onclick={run}><Icon name={icon} /></button>
  {/each}
</div>

<style>
  div {
    position: absolute;
    top: 8px;
    right: 8px;
    display: grid;
    gap: 4px;
  }
  button {
    padding: 0;
    background: #0f1621cc;
    color: var(--muted);
  }
  .surfaces {
    right: calc(var(--target) + 12px);
  }
  .surfaces button {
    justify-content: space-between;
    padding: 0 9px;
    font-size: 13px;
  }
</style>
