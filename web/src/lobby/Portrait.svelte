<!-- @component A class's silhouette with its prow to the right, as wide as its space. What cannot move stands upright. -->
<script lang="ts">
  import type { ClassData, Side } from "../api/types";
  import Silhouette from "../art/Silhouette.svelte";

  const { data, side }: { data: ClassData; side: Side } = $props();
</script>

<svg viewBox="-60 -28 120 56" aria-hidden="true">
  <g transform={data.speed ? `rotate(90) scale(${data.type === "defence" && data.hits > 12 ? 0.65 : 1})` : "scale(0.6)"}>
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
