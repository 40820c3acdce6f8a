<!-- A salvo or a wave. From far off a wave is one token with its strength, and close up each squadron is drawn. -->
<script lang="ts">
  import type { MarkerCard } from "../api/types";
  import OrdnanceMarker from "../art/OrdnanceMarker.svelte";
  import { colour } from "../game/board";
  import { distance, line, place, type Pose } from "../game/geometry";
  import { shrink } from "./labels";

  /** Radii in pixels. */
  const SMALLEST = 10;
  const SMALLEST_SQUADRON = 5;

  let { marker, pose, unit, ghost }: { marker: MarkerCard; pose: Pose; unit: number; ghost?: boolean } = $props();

  const { kind, side, strength, craft, places, at, heading } = $derived(marker);
  const radius = $derived(Math.max(SMALLEST * shrink(unit), marker.radius / unit));
  const each = $derived(places.length > 1 ? distance(places[0], places[1]) / 2 : 0);
  const apart = $derived(each / unit >= SMALLEST_SQUADRON);
</script>

{#if !ghost && distance(at, marker.reach) > 0}
  {const run = $derived(line([pose.at, marker.reach]))}
  <path class="hair" d={run} stroke={colour(side)} stroke-dasharray="2 5" stroke-opacity="0.6" />
{/if}
<g transform={place(pose.at, pose.heading)} data-marker={ghost ? null : marker.id}>
  {#if apart}
    {#each places as [x, y], i (i)}
      <g transform="rotate({-heading}) translate({x - at[0]} {at[1] - y}) rotate({heading})">
        <OrdnanceMarker kind={craft[i]} {side} strength={1} radius={each * 1.2} />
      </g>
    {/each}
  {:else}
    <OrdnanceMarker {kind} {craft} {side} {strength} radius={radius * unit} />
  {/if}
</g>
{#if strength > 1 && shrink(unit) > 0.7 && !apart}
  <text class="caption" transform={place(pose.at, 0, unit)} x={radius + 4} y="4" fill={colour(side)}>{strength}</text>
{/if}
