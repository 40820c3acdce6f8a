<!-- All that lies under the pieces: the tables, the sun, the deployment zones and the overlays. -->
<script lang="ts">
  import type { Board, Point } from "../api/types";
  import { colour } from "../game/board";
  import { place } from "../game/geometry";
  import { drawn, surfaces } from "../game/layout.svelte";
  import Overlay from "./Overlay.svelte";
  import Surface from "./Surface.svelte";

  let { board, unit }: { board: Board; unit: number } = $props();

  const GLARE = 22;
  const HEADINGS = { north: 0, east: 90, south: 180, west: 270, "": -45 };

  const { sunward, overlays, zones } = $derived(board);
  const width = $derived(board.table[0]);
  const height = $derived(board.table[1]);
  const tables = $derived(surfaces(board));
  const sun = $derived(HEADINGS[sunward]);
  const [across, deep] = $derived(sun % 180 ? [height, width] : [width, height]);
  const centre = $derived<Point>([width / 2, height / 2]);
</script>

<pattern id="hatching" width="3" height="3" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
  <rect width="0.5" height="3" fill="var(--danger)" opacity="0.16" />
</pattern>
<clipPath id="tables">
  {#each tables as { left, width, height } (left)}<rect x={drawn([left, 0])[0]} y={-height} {width} {height} />{/each}
</clipPath>
{#each tables as surface (surface.left)}<Surface {surface} {unit} />{/each}
{#if sunward}
  <linearGradient id="glare" x2="0" y2="1">
    <stop stop-color="#ffc56b" stop-opacity="0.22" />
    <stop offset="0.3" stop-color="#ffb04f" stop-opacity="0.07" />
    <stop offset="1" stop-color="#ffb04f" stop-opacity="0" />
  </linearGradient>
  <g transform="{place(centre, sun)} translate(0 {-deep / 2})" data-sunward={sunward}>
    <rect x={-across / 2} width={across} height={GLARE} fill="url(#glare)" />
    <path class="hair" d="M{-across / 2},0h{across}" stroke="#ffd48a" stroke-width="2.5" />
    <g transform="translate({across * 0.3}) scale({unit}) translate(0 -10) rotate({sun === 180 ? 180 : 0})">
      <text class="caption" y="4" fill="#ffd48a">Sunward edge</text>
    </g>
  </g>
{/if}
{#each Object.entries(overlays) as [id, shape] (id)}<Overlay {id} {shape} {unit} {sun} />{/each}
{#each Object.entries(zones) as [side, zone] (side)}
  {const [x, y] = $derived(drawn([zone.left, zone.top]))}
  {const box = $derived({ x, y, width: zone.right - zone.left, height: zone.top - zone.bottom })}
  {const north = $derived(zone.top + zone.bottom > height)}
  {const rear = $derived(place([zone.left + box.width / 2, north ? zone.top : zone.bottom], 0, unit))}
  <g color={colour(side)}>
    <rect {...box} fill="currentColor" opacity="0.07" />
    <rect {...box} class="hair" stroke="currentColor" stroke-dasharray="6 5" opacity="0.6" data-zone={side} />
    <text class="caption" transform={rear} y={north ? 15 : -7} fill="currentColor">
      {board.sides[side].name} deploys here
    </text>
  </g>
{/each}
