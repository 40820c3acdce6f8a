<!-- @component Faint stars and dust over `width` × `height` cm from 0,0, always the same for one size. -->
<script lang="ts">
  import { line, scatter } from "./paths";

  const { width, height }: { width: number; height: number } = $props();
  const id = $props.id();

  const MAGNITUDES = [
    { perSquareMetre: 190, size: 0.16, colour: "#9fb4d655" },
    { perSquareMetre: 55, size: 0.24, colour: "#c4d3ee70" },
    { perSquareMetre: 9, size: 0.36, colour: "#f4e6cc99" },
  ];
  const MOST_STARS = 3000;
  const DUST = [
    { cx: 0.24, cy: 0.3, colour: "#2b4a86" },
    { cx: 0.8, cy: 0.76, colour: "#54305f" },
  ];

  const layers = $derived.by(() => {
    const next = scatter("stars");
    return MAGNITUDES.map(({ perSquareMetre, size, colour }) => {
      const length = Math.min((perSquareMetre * width * height) / 10_000, MOST_STARS);
      // A round cap on a line of no length is the cheapest dot.
      const stars = Array.from({ length }, () => `${line([[next() * width, next() * height]])}h0`);
      return { size, colour, stars: stars.join("") };
    });
  });
</script>

<g pointer-events="none">
  {#each DUST as { cx, cy, colour }, n (n)}
    <radialGradient id="{id}-{n}" {cx} {cy} r="0.55">
      <stop stop-color={colour} stop-opacity="0.17" />
      <stop offset="1" stop-color={colour} stop-opacity="0" />
    </radialGradient>
    <rect {width} {height} fill="url(#{id}-{n})" stroke="none" />
  {/each}
  {#each layers as { size, colour, stars } (size)}
    <path d={stars} fill="none" stroke={colour} stroke-width={size} stroke-linecap="round" />
  {/each}
</g>
