<!-- One table's stars and 10 cm grid. Any but the main one has the planet's limb along its south edge. -->
<script lang="ts">
  import type { Surface } from "../api/types";
  import Starfield from "../art/Starfield.svelte";
  import { place } from "../game/geometry";

  let { surface, unit }: { surface: Surface; unit: number } = $props();
  const id = $props.id();

  const LIMB = 16;
  const HAZE = 14;
  const { name, left, width, height } = $derived(surface);

  function grid(step: number): string {
    const marks = (length: number) => Array.from({ length: Math.ceil(length / step) - 1 }, (_, i) => (i + 1) * step);
    const upright = marks(width).map((x) => `M${x},0V${-height}`);
    return [...upright, ...marks(height).map((y) => `M0,${-y}H${width}`)].join("");
  }
</script>

<g transform={place([left, 0])} data-surface={name}>
  <rect y={-height} {width} {height} fill="#09101b" />
  <g transform="translate(0 {-height})"><Starfield {width} {height} /></g>
  <path class="hair" d={grid(10)} stroke="#7fa6d6" stroke-opacity="0.055" />
  <path class="hair" d={grid(30)} stroke="#7fa6d6" stroke-opacity="0.08" />
  <rect class="hair" y={-height} {width} {height} stroke="#4a5f7d" stroke-width="1.5" />
  {#if left}
    <linearGradient id="{id}-haze" x2="0" y2="1">
      <stop stop-color="#4f9be0" stop-opacity="0" />
      <stop offset="0.75" stop-color="#4f9be0" stop-opacity="0.13" />
      <stop offset="1" stop-color="#8fd0ff" stop-opacity="0.4" />
    </linearGradient>
    <linearGradient id="{id}-ground" x2="0" y2="1">
      <stop stop-color="#b8e0f8" />
      <stop offset="0.1" stop-color="#4a88b0" />
      <stop offset="0.45" stop-color="#1d4258" />
      <stop offset="1" stop-color="#04070c" />
    </linearGradient>
    <rect y={-HAZE} {width} height={HAZE} fill="url(#{id}-haze)" />
    <path d="M-5,5Q{width / 2},-5 {width + 5},5V{LIMB}H-5Z" fill="url(#{id}-ground)" />
    <text class="caption" transform="translate({width / 2} {-height}) scale({unit})" y="-7" fill="var(--muted)">
      {name}
    </text>
  {/if}
</g>
