<!-- A ship's name, hits and special order, the same size at any zoom. -->
<script lang="ts">
  import type { Point, ShipCard } from "../api/types";
  import OrderIcon from "../art/OrderIcon.svelte";
  import { colour, isHulk } from "../game/board";
  import { place } from "../game/geometry";
  import { shortName } from "./labels";

  let { ship, at, offset, unit }: { ship: ShipCard; at: Point; offset: Point; unit: number } = $props();

  const half = $derived(ship.starting_hits * 3);
  const pips = (from: number, to: number, height: number) =>
    Array.from({ length: to - from }, (_, i) => `M${(from + i) * 6 - half},9h4.5v${-height}h-4.5z`).join("");
</script>

<g transform="{place(at, 0, unit)} translate({offset[0]} {offset[1]})" color={colour(ship.side)}>
  <text class="caption" y="-1" fill={isHulk(ship) ? "var(--muted)" : "currentColor"}>{shortName(ship)}</text>
  {#if isHulk(ship)}
    <text class="caption" y="11" fill="var(--muted)">hulk</text>
  {:else}
    <path d={pips(0, ship.hits, 5)} fill="currentColor" />
    <path d={pips(ship.hits, ship.starting_hits, 1.5)} fill="var(--muted)" opacity="0.7" />
    {#if ship.crippled || ship.criticals.length}
      <path d="M{-half - 9},2l5.5,10h-11zm0,3.5v3.5m0,1v1" fill="var(--danger)" stroke="var(--bg)" stroke-width="1.2" />
    {/if}
    {#if ship.order}
      <g transform="translate({half + 10} 9) scale(0.6)" color="var(--accent)">
        <circle r="14" fill="var(--bg)" />
        <OrderIcon order={ship.order} />
      </g>
    {/if}
  {/if}
</g>
