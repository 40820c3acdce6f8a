<!-- @component Gas, or with `rift` a tear in space. Gradients give the soft edge, since a blur is slow to draw. -->
<script lang="ts">
  import type { Shape } from "../../api/types";
  import { ahead, between, distance, line } from "../../game/geometry";
  import { drawn } from "../../game/layout.svelte";
  import { area, middle, outline, sprinkle } from "../../game/shapes";
  import { scatter } from "../paths";

  const { shape, seed, rift = false }: { shape: Shape; seed: string; rift?: boolean } = $props();
  const id = $props.id();

  const inks = $derived(rift ? ["#b04ae0", "#f0509a"] : ["#4fa89a", "#6a8fc8"]);
  const puffs = $derived.by(() => {
    const next = scatter(seed);
    const number = Math.min(shape.inner ? 130 : 40, Math.max(10, area(shape) / 4));
    const size = Math.sqrt(area(shape) / number);
    return sprinkle(shape, number, next).map((at) => ({ at: drawn(at), r: size * (1 + next() * 0.7) }));
  });
  /** Cracks run from the middle towards the furthest corners. */
  const cracks = $derived.by(() => {
    if (!rift) return "";
    const next = scatter(seed);
    const centre = middle(shape.points);
    const ends = shape.radius ? [20, 95, 170, 230, 300].map((way) => ahead(centre, way, shape.radius)) : shape.points;
    const crack = (end: typeof centre) =>
      Array.from({ length: 8 }, (_, n) =>
        ahead(between(centre, end, n / 8), next() * 360, n && distance(centre, end) * 0.07),
      );
    return ends.slice(0, 6).map(crack).map(line).join("");
  });
</script>

{#each inks as ink, n (n)}
  <radialGradient id="{id}-{n}">
    <stop stop-color={ink} stop-opacity="0.3" />
    <stop offset="0.5" stop-color={ink} stop-opacity="0.14" />
    <stop offset="1" stop-color={ink} stop-opacity="0" />
  </radialGradient>
{/each}
<path d={outline(shape)} fill={rift ? "#1a0626" : inks[0]} fill-opacity={rift ? 0.8 : 0.07} fill-rule="evenodd" />
{#each puffs as { at, r }, n (n)}<circle cx={at[0]} cy={at[1]} {r} fill="url(#{id}-{+(n % 3 === 0)})" />{/each}
<path class="hair" d={outline(shape)} stroke={inks[0]} stroke-opacity="0.4" stroke-dasharray="2 4" />
{#if rift}
  <path class="hair" d={cracks} stroke="#f08aff" stroke-width="5" stroke-opacity="0.25" stroke-linejoin="round" />
  <path class="hair" d={cracks} stroke="#ffe6ff" stroke-width="1.2" />
{/if}
