<!-- A fireball, its shock wave and its debris. -->
<script lang="ts">
  import type { Point } from "../api/types";
  import { ahead, line, place } from "../game/geometry";

  let { at, radius, t }: { at: Point; radius: number; t: number } = $props();

  const id = $props.id();
  const grown = $derived(1 - (1 - t) ** 3);
  const debris = $derived(
    Array.from({ length: 14 }, (_, i) => {
      const reach = grown * (0.6 + ((i * 7) % 5) / 10);
      return line([ahead([0, 0], i * 137.5, reach * 0.8), ahead([0, 0], i * 137.5, reach)]);
    }).join(""),
  );
</script>

<radialGradient {id}>
  <stop offset="0" stop-color="#fff" />
  <stop offset="0.3" stop-color="#ffdf94" />
  <stop offset="0.65" stop-color="#f0742f" stop-opacity="0.6" />
  <stop offset="1" stop-color="#b3301a" stop-opacity="0" />
</radialGradient>
<g transform={place(at, 0, radius)} opacity={1 - t * t}>
  <circle r={0.25 + 0.65 * grown} fill="url(#{id})" />
  <circle class="hair" r={grown} stroke="#ffd9a0" opacity="0.6" />
  <path class="hair" d={debris} stroke="#ffe7b8" stroke-width="1.5" />
</g>
