<!-- A ship's name, hits and special order, the same size at any zoom. -->
<script lang="ts">
  import type { Point, ShipCard } from "../api/types";
  import OrderIcon from "../art/OrderIcon.svelte";
  import { colour, isHulk } from "../game/board";
  import { place } from "../game/geometry";
  import { MOST_PIPS, shrink, type Label } from "./labels";

  let { ship, at, text, offset, unit }: { ship: ShipCard; at: Point; unit: number } & Label = $props();

  const pitch = $derived(6 * shrink(unit) * Math.min(1, MOST_PIPS / ship.starting_hits));
  const half = $derived((ship.starting_hits * pitch) / 2);
  const pips = (from: number, to: number, height: number) =>
    Array.from({ length: to - from }, (_, i) => (from + i) * pitch - half)
      .map((x) => `M${x},9v${-height}h${pitch * 0.75}v${height}z`)
      .join("");
</script>

<g transform="{place(at, 0, unit)} translate({offset[0]} {offset[1]})" color={colour(ship.side)}>
  <text class="caption" y="-1" fill={isHulk(ship) ? "var(--muted)" : "currentColor"}>{text}</text>
  {#if isHulk(ship)}
    <text class="caption" y="11" fill="var(--muted)">hulk</text>
  {:else if !ship.quadrants.length}
    {#if ship.starting_hits > 1}<path d={pips(0, ship.hits, 5)} fill="currentColor" />{/if}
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
