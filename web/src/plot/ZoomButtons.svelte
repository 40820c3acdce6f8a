<script lang="ts">
  import type { Snippet } from "svelte";
  import Icon from "../panels/Icon.svelte";
  import type { Lens } from "./camera.svelte";

  let { camera, children }: { camera: Lens; children?: Snippet } = $props();

  const buttons = [
    { icon: "plus", label: "Zoom in", run: () => camera.zoom(1.4) },
    { icon: "minus", label: "Zoom out", run: () => camera.zoom(1 / 1.4) },
    { icon: "frame", label: "Frame the fleets", run: () => camera.reframe("fleets") },
    { icon: "table", label: "Show the whole table", run: () => camera.reframe("table") },
  ] as const;
</script>

<div>
  {@render children?.()}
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
</style>
