<!-- @component An asteroid field or a rocky ring, lit from the table heading `sun`. -->
<script lang="ts">
  import type { Shape } from "../../api/types";
  import { ahead } from "../../game/geometry";
  import { drawn } from "../../game/layout.svelte";
  import { area, outline, sprinkle } from "../../game/shapes";
  import { polygon, scatter } from "../paths";

  const { shape, seed, sun }: { shape: Shape; seed: string; sun: number } = $props();

  const MOST = 420;

  const rocks = $derived.by(() => {
    const next = scatter(seed);
    return sprinkle(shape, Math.min(MOST, area(shape) / 2), next).map((at) => {
      const size = 0.16 + next() ** 4 * 0.85;
      const corners = Array.from({ length: 7 }, (_, n) =>
        drawn(ahead(at, sun - 80 + n * 51 + next() * 20, size * (0.7 + next() * 0.4))),
      );
      return { whole: polygon(corners), lit: polygon([...corners.slice(0, 4), drawn(ahead(at, sun, -size / 4))]) };
    });
  });
</script>

<path d={outline(shape)} fill="#a08c70" fill-opacity="0.1" fill-rule="evenodd" />
<path class="hair" d={outline(shape)} stroke="#a08c70" stroke-opacity="0.45" stroke-dasharray="2 4" />
<path d={rocks.map(({ whole }) => whole).join("")} fill="#4c453e" />
<path d={rocks.map(({ lit }) => lit).join("")} fill="#948672" />
