<!-- @component A defence as the shop shows it, in a box of 100 units centred on 0,0. -->
<script lang="ts">
  import type { Side } from "../api/types";
  import OrdnanceMarker from "../art/OrdnanceMarker.svelte";
  import Silhouette from "../art/Silhouette.svelte";
  import type { Ware } from "../game/builder.svelte";

  const { ware, side }: { ware: Ware; side: Side } = $props();

  const FIELD = ["-24 -22", "6 -28", "28 -6", "-2 0", "-28 10", "-8 28", "22 24"];
</script>

<svg viewBox="-50 -50 100 100" aria-hidden="true">
  {#if ware.sheet}
    {const { name, faction, type } = $derived(ware.sheet)}
    <Silhouette shipClass={name} {faction} {type} {side} radius={ware.sheet.hits > 1 ? 34 : 42} />
  {:else if ware.kind !== "minefield"}
    <g transform="scale({ware.marker ? 34 : 20})"><OrdnanceMarker kind={ware.marker || "mine"} {side} strength={1} radius={1} /></g>
  {:else}
    {#each FIELD as at (at)}
      <g transform="translate({at}) scale(8)"><OrdnanceMarker kind="mine" {side} strength={1} radius={1} /></g>
    {/each}
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    border-radius: 50%;
    background: radial-gradient(#22344d, #0a111b 72%);
  }
</style>
