<script lang="ts">
  import Icon from "../panels/Icon.svelte";
  import type { Camera } from "./camera.svelte";

  let { camera }: { camera: Camera } = $props();

  const buttons = [
    { icon: "plus", label: "Zoom in", run: () => camera.zoom(1.4) },
    { icon: "minus", label: "Zoom out", run: () => camera.zoom(1 / 1.4) },
    { icon: "frame", label: "Frame the fleets", run: () => camera.reframe("fleets") },
    { icon: "table", label: "Show the whole table", run: () => camera.reframe("table") },
  ] as const;
</script>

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
</style>
