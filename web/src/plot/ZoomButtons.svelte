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

<div>
  {#each board.surfaces.length ? surfaces(board) : [] as surface (surface.left)}
    {const { name, left, width } = $derived(surface)}
    {const ships = $derived(onTable(board).filter(({ at }) => at[0] >= left && at[0] <= left + width).length)}
    <button class="surface" title="Look at it" onclick={() => camera.reframe(surface)}>{name} <b>{ships}</b></button>
  {/each}
  {#each buttons as { icon, label, run } (icon)}
    <button aria-label={label} title={label} onclick={run}><Icon name={icon} /></button>
  {/each}
</div>

<style>
  div {
    display: flex;
    gap: 4px;
    margin-left: auto;
  }
  button {
    padding: 0;
    background: #0f1621cc;
    color: var(--muted);
  }
  .surface {
    padding: 0 9px;
    font-size: 13px;
    white-space: nowrap;
  }
</style>
