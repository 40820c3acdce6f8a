<script lang="ts">
  import World, { type Climate } from "../art/terrain/World.svelte";
  import { centre, tint } from "./hexes";
  import Mark from "./Mark.svelte";
  import type { Place } from "./types";

  const { place }: { place: Place } = $props();

  const radius = $derived(place.major ? 21 : 16);
  /** A system's name is clear of the rings that the map draws round it. */
  const below = $derived(place.kind ? 47 : radius + 17);
  const colour = $derived(tint(place.owner));

  const CLIMATES: Record<string, Climate> = {
    "agri-world": { ground: "#4d8a3f", marks: "#d3c765", air: "#c4f0a0" },
    "civilised-world": { ground: "#2f6486", marks: "#5f9a62", air: "#7fc0f0" },
    "forge-world": { ground: "#8c3524", marks: "#f08a3c", air: "#ff9d6b" },
    "hive-world": { ground: "#5a4a78", marks: "#cdb6ee", air: "#d2b0ff" },
    "mining-world": { ground: "#96683f", marks: "#4f3823", air: "#f0c48a" },
    "penal-colony": { ground: "#a9c3cf", marks: "#50707f", air: "#dff4ff" },
  };
</script>

<g transform="translate({centre(place.at)})" data-place={place.id}>
  <circle class="shadow" r={radius + 4} />
  <g opacity={place.stale ? 0.7 : 1}>
    <World {radius} moon={place.kind === "uninhabited"} climate={CLIMATES[place.kind]} sun={120} seed={place.name} />
    {#if place.owner}
      <circle r={radius + 3.5} stroke={colour} stroke-dasharray={place.stale ? "4 3" : undefined} />
    {/if}
    {#each place.marks as mark, n (n)}
      {const [angle, size] = $derived([75 + (place.kind ? 48 : 29) * n, place.kind ? 1.7 : 1])}
      <g transform="rotate({angle}) translate(0 {radius + 9 * size}) rotate({-angle}) scale({size})">
        <title>{[mark.name, mark.summary].filter(Boolean).join(": ")}</title>
        <Mark id={mark.id} />
      </g>
    {/each}
  </g>
  {#if place.army !== null}<text class="army" y="4.5">{place.army}{place.stale ? "?" : ""}</text>{/if}
  {#if place.kind}<text class="kind" y={below + 14}>{place.summary}</text>{/if}
  <text y={below} fill={place.owner ? colour : "#c3ccd9"}>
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
  .kind {
    fill: var(--muted);
    font-size: 11.5px;
    font-weight: 400;
  }
  .army {
    fill: #fff;
    stroke: #070b12aa;
    stroke-width: 2.5px;
  }
</style>
