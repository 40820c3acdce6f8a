<!-- @component A city section, two units across. All look alike until their type is known. -->
<script lang="ts" module>
  import { circle } from "../art/paths";

  const blocks = (places: number[], side: number) =>
    places.flatMap((x) => places.map((y) => `M${x} ${y}h${side}v${side}h${-side}Z`)).join("");
  const STYLES: Record<string, { ink: string; ground: string; roofs: string }> = {
    "": { ink: "#aab4c2", ground: "#232a33", roofs: blocks([-0.8, 0.1], 0.7) },
    residential: { ink: "#9fd8ae", ground: "#1c3026", roofs: blocks([-0.82, -0.38, 0.06, 0.5], 0.3) },
    industrial: {
      ink: "#ffb066",
      ground: "#3a2817",
      roofs: "M-0.82 0.8V-0.1l0.4 -0.35v0.35l0.4 -0.35v0.35l0.4 -0.35V-0.82h0.26v0.5h0.18V0.8Z",
    },
    governmental: { ink: "#d3c2ff", ground: "#2b2542", roofs: circle(0, 0, 0.58) + blocks([-0.84, 0.56], 0.28) },
  };
</script>

<script lang="ts">
  let { focus, health = 1 }: { focus: string; health?: number } = $props();

  const { ink, ground, roofs } = $derived(STYLES[focus]);
</script>

<rect x="-0.97" y="-0.97" width="1.94" height="1.94" rx="0.08" fill={health ? ground : "#14100f"} stroke={ink} stroke-width="0.05" stroke-opacity={health ? 0.8 : 0.3} />
<path d={roofs} fill={ink} opacity={0.08 + 0.26 * health} />
{#if health < 1}
  <path d={circle(0.35, -0.3, 0.5 * (1 - health)) + circle(-0.4, 0.3, 0.4 * (1 - health))} fill={health ? "#e8532b" : "#000"} opacity="0.5" />
{/if}
{#if !health}<path d="M-0.8 -0.8l1.6 1.6M0.8 -0.8l-1.6 1.6" stroke="#ff8a70" stroke-width="0.06" opacity="0.6" />{/if}
<text y="0.3" font-size="0.9" font-weight="600" text-anchor="middle" fill={ink} stroke="#04070c" stroke-width="0.14" paint-order="stroke">
  {focus ? focus[0].toUpperCase() : "?"}
</text>
