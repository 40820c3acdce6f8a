<!-- @component A minefield: dormant mines inside a line of beacons. It takes its side's colour from its parent. -->
<script lang="ts">
  import type { Shape } from "../../api/types";
  import { place } from "../../game/geometry";
  import { area, outline, sprinkle } from "../../game/shapes";
  import { MINE, scatter } from "../paths";

  const { shape, seed }: { shape: Shape; seed: string } = $props();

  const MOST = 120;

  const mines = $derived.by(() => {
    const next = scatter(seed);
    return sprinkle(shape, Math.min(MOST, area(shape) / 3.2), next).map((at) =>
      place(at, next() * 45, 0.035 + next() * 0.02),
    );
  });
</script>

<path d={outline(shape)} fill="currentColor" fill-opacity="0.09" />
<path class="hair" d={outline(shape)} stroke="currentColor" stroke-opacity="0.75" stroke-dasharray="7 3 1 3" />
{#each mines as transform, i (i)}
  <path d={MINE} {transform} fill="currentColor" fill-opacity="0.65" />
{/each}
{#each shape.points as corner, i (i)}
  <circle transform={place(corner)} r="0.3" fill="currentColor" />
{/each}
