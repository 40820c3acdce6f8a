<script lang="ts">
  import type { MarkerCard } from "../api/types";
  import OrdnanceMarker from "../art/OrdnanceMarker.svelte";
  import { colour } from "../game/board";
  import { line, place, type Pose } from "../game/geometry";

  const SMALLEST = 10;

  let { marker, pose, unit }: { marker: MarkerCard; pose: Pose; unit: number } = $props();

  const run = $derived(line([pose.at, marker.reach]));
  const radius = $derived(Math.max(SMALLEST, marker.radius / unit));
</script>

<path class="hair" d={run} stroke={colour(marker.side)} stroke-dasharray="2 5" opacity="0.7" />
<g transform={place(pose.at, pose.heading, (radius * unit) / marker.radius)} data-marker={marker.id}>
  <OrdnanceMarker kind={marker.kind} side={marker.side} strength={marker.strength} radius={marker.radius} />
</g>
<text class="caption" transform={place(pose.at, 0, unit)} x={radius + 6} y="4" fill={colour(marker.side)}>
  {marker.strength}
</text>
