<!-- The table's surface: stars, a 10 cm grid and the deployment zones. -->
<script lang="ts">
  import type { Board } from "../api/types";
  import Starfield from "../art/Starfield.svelte";
  import { colour } from "../game/board";
  import { place } from "../game/geometry";

  let { board, unit }: { board: Board; unit: number } = $props();

  const width = $derived(board.table[0]);
  const height = $derived(board.table[1]);

  function grid(step: number): string {
    const marks = (length: number) => Array.from({ length: Math.ceil(length / step) - 1 }, (_, i) => (i + 1) * step);
    const upright = marks(width).map((x) => `M${x},0V${-height}`);
    return [...upright, ...marks(height).map((y) => `M0,${-y}H${width}`)].join("");
  }
</script>

<rect y={-height} {width} {height} fill="#09101b" />
<g transform="translate(0 {-height})"><Starfield {width} {height} /></g>
<path class="hair" d={grid(10)} stroke="#7fa6d6" stroke-opacity="0.055" />
<path class="hair" d={grid(30)} stroke="#7fa6d6" stroke-opacity="0.08" />
<rect class="hair" y={-height} {width} {height} stroke="#4a5f7d" stroke-width="1.5" />
{#each Object.entries(board.zones) as [side, zone] (side)}
  {const box = $derived({ x: zone.left, y: -zone.top, width: zone.right - zone.left, height: zone.top - zone.bottom })}
  {const north = $derived(zone.top + zone.bottom > height)}
  {const rear = $derived(place([box.x + box.width / 2, north ? zone.top : zone.bottom], 0, unit))}
  <g color={colour(side)}>
    <rect {...box} fill="currentColor" opacity="0.07" />
    <rect {...box} class="hair" stroke="currentColor" stroke-dasharray="6 5" opacity="0.6" data-zone={side} />
    <text class="caption" transform={rear} y={north ? 15 : -7} fill="currentColor">
      {board.sides[side].name} deploys here
    </text>
  </g>
{/each}
