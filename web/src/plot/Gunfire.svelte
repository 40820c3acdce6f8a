<!-- Lances and warp cannon are a steady beam, a nova cannon one shell, and the rest a spray of tracer. -->
<script lang="ts">
  import type { Point } from "../api/types";
  import { ahead, bearing, between, clamp, line } from "../game/geometry";

  let { kind, from, to, t, unit }: { kind: string; from: Point; to: Point; t: number; unit: number } = $props();

  const beam = $derived(line([from, between(from, to, clamp(t * 4))]));
  const tracer = $derived(
    Array.from({ length: 12 }, (_, i) => {
      const across = bearing(from, to) + 90;
      const start = ahead(from, across, (((i * 3) % 7) - 3) * 3 * unit);
      const end = ahead(to, across, (((i * 5) % 9) - 4) * 3 * unit);
      const head = t * 2.4 - i * 0.09;
      return head > 0 && head < 1.1 ? line([clamp(head - 0.1), clamp(head)].map((s) => between(start, end, s))) : "";
    }).join(""),
  );
</script>

<g stroke-linecap="round">
  {#if kind === "lances" || kind === "warp-cannon"}
    {const glow = $derived(kind === "lances" ? "#7fd4ff" : "#d07aff")}
    <g opacity={clamp(3 - 3 * t)}>
      <path class="hair" d={beam} stroke={glow} stroke-width={8 + 2 * Math.sin(t * 30)} opacity="0.3" />
      <path class="hair" d={beam} stroke="#f0fbff" stroke-width="2" />
    </g>
  {:else if kind === "pyro-acid" || kind === "bio-plasma"}
    <path class="hair" d={tracer} stroke="#8dff5a" stroke-width={kind === "bio-plasma" ? 12 : 6} opacity="0.3" />
    <path class="hair" d={tracer} stroke="#e6ffc4" stroke-width={kind === "bio-plasma" ? 4 : 1.5} />
  {:else if kind === "template"}
    {const shell = $derived(line([clamp(t * 2.5 - 0.2), clamp(t * 2.5)].map((s) => between(from, to, s))))}
    {#if t < 0.45}
      <path class="hair" d={shell} stroke="#ffb86b" stroke-width="9" opacity="0.35" />
      <path class="hair" d={shell} stroke="#fff" stroke-width="3" />
    {/if}
  {:else}
    <path class="hair" d={tracer} stroke="#ff9d45" stroke-width={kind === "bombardment-cannon" || kind === "heavy-gunz" ? 9 : 5} opacity="0.3" />
    <path class="hair" d={tracer} stroke="#ffe9b8" stroke-width="1.5" />
  {/if}
</g>
