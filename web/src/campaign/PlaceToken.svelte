<script lang="ts">
  import World from "../art/terrain/World.svelte";
  import { centre, tint } from "./hexes";
  import Mark from "./Mark.svelte";
  import type { Place } from "./types";

  const { place }: { place: Place } = $props();

  const radius = $derived(place.major ? 21 : 16);
  const colour = $derived(tint(place.owner));
</script>

<g transform="translate({centre(place.at)})" data-place={place.id}>
  <circle class="shadow" r={radius + 4} />
  <g opacity={place.stale ? 0.7 : 1}>
    <World {radius} moon={false} sun={120} seed={place.name} />
    {#if place.owner}
      <circle r={radius + 3.5} stroke={colour} stroke-dasharray={place.stale ? "4 3" : undefined} />
    {/if}
    {#each place.marks as mark, n (n)}
      <g transform="rotate({75 + 29 * n}) translate(0 {radius + 9}) rotate({-75 - 29 * n})"><Mark id={mark.id} /></g>
    {/each}
  </g>
  <text class="army" y="4.5">{place.army}{place.stale ? "?" : ""}</text>
  <text y={radius + 17} fill={place.owner ? colour : "#c3ccd9"}>
    {place.name}{place.owner ? ` · ${place.owner.toUpperCase()}` : ""}
  </text>
</g>

<style>
  circle {
    fill: none;
    stroke-width: 2;
  }
  .shadow {
    fill: var(--bg);
  }
  text {
    font-size: 14px;
    font-weight: 600;
    paint-order: stroke;
    stroke: #070b12;
    stroke-linejoin: round;
    stroke-width: 3.5px;
    text-anchor: middle;
  }
  .army {
    fill: #fff;
    stroke: #070b12aa;
    stroke-width: 2.5px;
  }
</style>
