<!-- @component The ground: woods and a river for the eye, a 6″ grid, and the mountains, which block fire. -->
<script lang="ts">
  import type { Point } from "../api/types";
  import { circle, polygon, scatter } from "../art/paths";
  import { place } from "../game/geometry";
  import type { Board } from "./siege.svelte";

  let { width, height, mountains }: { width: number; height: number; mountains: Board["mountains"] } = $props();

  const CONTOURS = ["#1d2723", "#29322c", "#384038", "#4c534b", "#8b948f"];

  function outline(seed: string, radius: number, rough: number, corners = 26): Point[] {
    const next = scatter(seed);
    const [a, b] = [next() * 7, next() * 7];
    return Array.from({ length: corners }, (_, i) => {
      const angle = (i / corners) * 2 * Math.PI;
      const reach = radius * (1 + rough * (Math.sin(2 * angle + a) + Math.sin(5 * angle + b) / 2 + next() - 0.5));
      return [reach * Math.sin(angle), reach * Math.cos(angle)];
    });
  }

  const patches = $derived.by(() => {
    const next = scatter("land");
    return Array.from({ length: 30 }, (_, i) => ({
      at: [next() * width, next() * height] as Point,
      path: polygon(outline(`patch ${i}`, 2 + next() * 6, 0.16, 40)),
      fill: ["#27452c", "#4a4426", "#050b0c"][i % 3],
    }));
  });
  const lights = $derived.by(() => {
    const next = scatter("farms");
    return Array.from({ length: 110 }, () => circle(next() * width, -next() * height, 0.05)).join("");
  });
  const river = $derived(
    `M${width * 0.56},${-height}c-3,6 4,7 3,13s6,5 11,6s5,8 ${width * 0.44 - 14},9`,
  );
  const marks = (length: number) => Array.from({ length: Math.ceil(length / 6) - 1 }, (_, i) => (i + 1) * 6);
  const grid = $derived([...marks(width).map((x) => `M${x},0V${-height}`), ...marks(height).map((y) => `M0,${-y}H${width}`)]);
</script>

<clipPath id="land"><rect y={-height} {width} {height} /></clipPath>
<radialGradient id="dusk" r="0.75">
  <stop offset="0.35" stop-color="#0a1626" stop-opacity="0" />
  <stop offset="1" stop-color="#0a1626" stop-opacity="0.8" />
</radialGradient>
<g data-surface="Main table" clip-path="url(#land)">
  <rect y={-height} {width} {height} fill="#111c19" />
  {#each patches as { at, path, fill }, i (i)}<path transform={place(at)} d={path} {fill} opacity="0.2" />{/each}
  <path d={river} fill="none" stroke="#16303f" stroke-width="0.55" stroke-linecap="round" />
  <path d={lights} fill="#e3b862" opacity="0.3" />
  <rect y={-height} {width} {height} fill="url(#dusk)" />
  {#each mountains as { x, y, radius }, n (n)}
    <g transform={place([x, y])}>
      {#each CONTOURS as fill, i (i)}
        <path d={polygon(outline(`peak ${n} ${i}`, radius * (0.96 - i * 0.2), 0.03 + i * 0.04))} {fill} />
      {/each}
      <path d="M0,0L{radius * 0.7},{-radius * 0.7}A{radius},{radius} 0 0 1 {-radius * 0.7},{radius * 0.7}Z" fill="#04070c" opacity="0.28" />
      <circle class="hair" r={radius} stroke="#8b948f" stroke-opacity="0.3" stroke-dasharray="2 4" />
    </g>
  {/each}
  <path class="hair" d={grid.join("")} stroke="#9fc4c0" stroke-opacity="0.06" />
</g>
<rect class="hair" y={-height} {width} {height} stroke="#4a5f7d" stroke-width="1.5" />
