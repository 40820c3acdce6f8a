<!-- @component A piece's picture, about two units across with its nose up, in the current colour. -->
<script lang="ts" module>
  import { circle, mirrored } from "../art/paths";

  /** A body, and lighter detail upon it. */
  const SHAPES: Record<string, [string, string]> = {
    capital: [
      mirrored("0,-1.45 0.22,-1.1 0.3,-0.35 0.62,-0.1 0.7,0.75 0.48,0.85 0.42,1.2 0.14,1.2 0,1.05"),
      mirrored("0,-0.9 0.1,-0.6 0.16,0.55 0,0.7") + mirrored("0.38,0.1 0.52,0.15 0.54,0.6 0.38,0.6"),
    ],
    warship: [
      mirrored("0,-1.2 0.22,-0.75 0.22,0.05 0.58,0.45 0.58,0.95 0.3,0.78 0.2,1 0,0.92"),
      mirrored("0,-0.75 0.09,-0.5 0.1,0.5 0,0.6"),
    ],
    bomber: [
      mirrored("0,-0.95 0.25,-0.7 0.25,-0.3 0.42,-0.3 0.42,-0.6 0.72,-0.6 0.72,0.6 0.3,0.6 0.22,0.95 0,0.95"),
      mirrored("0.51,-0.45 0.63,-0.45 0.63,0.4 0.51,0.4") + circle(0, -0.3, 0.12),
    ],
    escort: [mirrored("0,-0.95 0.18,-0.3 0.62,0.65 0.2,0.45 0,0.7"), mirrored("0,-0.45 0.08,-0.1 0,0.3")],
    transport: [
      mirrored("0,-1.05 0.28,-0.9 0.3,-0.55 0.55,-0.45 0.55,0.65 0.3,0.75 0.3,1.02 0,1.02"),
      [-0.33, 0, 0.33].map((y) => mirrored(`0.08,${y} 0.42,${y} 0.42,${y + 0.2} 0.08,${y + 0.2}`)).join(""),
    ],
    lander: [
      mirrored("0,-0.75 0.28,-0.6 0.36,-0.1 0.8,0.25 0.8,0.6 0.3,0.55 0.22,0.75 0,0.75"),
      mirrored("0,-0.5 0.16,-0.42 0.16,0.3 0,0.3"),
    ],
    satellite: [
      circle(0, 0, 0.36) + mirrored("0.45,-0.3 1.05,-0.3 1.05,0.3 0.45,0.3") + mirrored("0,-0.95 0.16,-0.5 0,-0.5"),
      mirrored("0.72,-0.24 0.78,-0.24 0.78,0.24 0.72,0.24"),
    ],
    battery: [mirrored("0,-0.75 0.65,-0.38 0.65,0.38 0,0.75"), ""],
    troops: [mirrored("0,-0.5 0.5,-0.5 0.5,0.15 0,0.6"), ""],
    missiles: [[-0.3, 0, 0.3].map((x) => `M${x} ${Math.abs(x) - 0.55}l0.1 0.25v0.5h-0.2v-0.5Z`).join(""), ""],
  };
  const ARMS: Record<string, string> = {
    guns: circle(0, 0.05, 0.24) + "M-0.06 -0.55h0.12v0.5h-0.12Z",
    missiles: [-0.17, 0.17].flatMap((x) => [-0.17, 0.17].map((y) => circle(x, y, 0.11))).join(""),
  };
</script>

<script lang="ts">
  let { kind, look = "" }: { kind: string; look?: string } = $props();

  const shape = $derived(SHAPES[kind === "ship" ? look : kind]);
</script>

{#if shape}
  <path d={shape[0]} fill="currentColor" stroke="#04070c" stroke-width="0.16" paint-order="stroke" stroke-linejoin="round" />
  <path d={shape[1] + (ARMS[look] ?? "")} fill="#0b1320" opacity="0.72" />
{:else}
  <circle r="0.68" fill="#1b1518" stroke="currentColor" stroke-width="0.1" stroke-dasharray={kind === "blank" ? 0.18 : 0} />
  <text y="0.32" font-size="0.9" font-weight="600" text-anchor="middle" fill="currentColor">{kind === "blank" ? "0" : "?"}</text>
{/if}
