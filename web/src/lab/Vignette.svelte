<!-- @component The picture of a kind of experiment. -->
<script lang="ts">
  import Silhouette from "../art/Silhouette.svelte";
  import Starfield from "../art/Starfield.svelte";
  import type { Inquiry } from "./requests";

  const { kind }: { kind: Inquiry } = $props();
</script>

{#snippet ship(side: "a" | "b", shipClass: string, at: string, heading: number, radius = 7, type = "cruiser")}
  <g transform="translate({at}) rotate({heading})">
    <Silhouette {shipClass} faction={side === "a" ? "Imperial" : "Chaos"} {type} {side} {radius} />
  </g>
{/snippet}

<svg viewBox="0 0 80 40" aria-hidden="true">
  <Starfield width={80} height={40} />
  {#if kind === "odds"}
    <path class="line" d="M17 24 34 13M18.5 26 35.5 14.5" stroke-dasharray="1 0.8" />
    {@render ship("a", "Lunar", "15 27", 140)}
    {@render ship("b", "Murder", "38 12", 300)}
    {#each [5, 13, 19, 14, 7, 2.5] as height, n (n)}
      <rect x={49 + n * 4.4} y={33 - height} width="3.4" {height} rx="0.5" fill={n ? "var(--accent)" : "#46566d"} />
    {/each}
  {:else if kind === "match"}
    {@render ship("a", "Lunar", "16 10", 90)}
    {@render ship("a", "Gothic", "23 21", 90)}
    {@render ship("b", "Murder", "57 10", 270)}
    {@render ship("b", "Carnage", "64 21", 270)}
    <rect x="8" y="31" width="35" height="3" rx="0.6" fill="var(--side-a)" />
    <rect x="43.6" y="31" width="28.4" height="3" rx="0.6" fill="var(--side-b)" />
  {:else if kind === "comparison"}
    <g opacity="0.5">{@render ship("a", "Lunar", "17 12", 90)}</g>
    <ellipse class="line" cx="17" cy="28" rx="12" ry="6" />
    {@render ship("a", "Lunar", "17 28", 90)}
    <rect x="35" y="10.5" width="22" height="3" rx="0.6" fill="#46566d" />
    <rect x="35" y="26.5" width="22" height="3" rx="0.6" fill="var(--side-a)" />
    <rect x="57.6" y="26.5" width="14" height="3" rx="0.6" fill="var(--accent)" />
  {:else}
    <path d="M8 34C44 34 36 6 72 6" fill="none" stroke="var(--side-b)" stroke-width="0.7" />
    <path class="line" d="M8 20H72M40 20V35" stroke-dasharray="1 0.8" />
    <circle cx="40" cy="20" r="1.6" fill="var(--accent)" />
    {@render ship("a", "Retribution", "20 10", 90, 9, "battleship")}
    {@render ship("b", "Murder", "62 29", 270)}
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    background: radial-gradient(ellipse at 50% 60%, #1b2b44, var(--bg) 85%);
  }
  .line {
    fill: none;
    stroke: var(--accent);
    stroke-width: 0.25;
  }
</style>
