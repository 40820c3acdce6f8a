<!-- @component A class's silhouette with its prow to the right, as wide as its space. What cannot move stands upright. -->
<script lang="ts">
  import type { ClassData, Side } from "../api/types";
  import { designOf } from "../art/hulls";
  import Silhouette from "../art/Silhouette.svelte";

  const { data, side }: { data: ClassData; side: Side } = $props();

  const fit = $derived(designOf(data.name, data.faction, data.type).portrait ?? 1);
</script>

<svg viewBox="-60 -28 120 56" aria-hidden="true">
  <g transform={data.speed ? `rotate(90) scale(${fit})` : "scale(0.6)"}>
    <Silhouette shipClass={data.name} faction={data.faction} type={data.type} {side} radius={38.5} />
  </g>
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    overflow: visible;
  }
</style>
